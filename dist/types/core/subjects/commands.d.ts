import type { Located, MappedText, Span } from '../../text/span.js';
import type { Agent } from '../agent.js';
import type { CommandOrigin, Trigger } from '../vocabulary.js';
export declare const TRIGGER_PHRASES: Record<Trigger, string>;
export interface Variable {
    readonly name: Located<string>;
    readonly value: Located<string>;
}
export type Language = 'shell' | 'powershell' | 'javascript' | 'python';
export type Invocation = 
/** Source text, usually one shell line. */
{
    readonly type: 'code';
    readonly language: Language;
    readonly text: MappedText;
}
/** A program and its arguments, with no shell between. */
 | {
    readonly type: 'argv';
    readonly argv: readonly [Located<string>, ...Located<string>[]];
}
/** A file of the repository that is itself run or loaded as code. */
 | {
    readonly type: 'file';
    readonly path: string;
    readonly language?: Language;
}
/** A variable that makes other programs load code. `files` are those that it puts on a search path. */
 | ({
    readonly type: 'variable';
    readonly files: readonly string[];
} & Variable);
export declare function quoted(word: string): string;
export declare function written(invocation: Invocation): string;
/** Something that the repository makes an agent or editor start. */
export interface CommandSubject {
    readonly kind: 'command';
    readonly origin: CommandOrigin;
    /** The event, server, key or label that it goes by. With the path and origin it identifies the command. */
    readonly name: string;
    readonly span: Span;
    readonly invocation: Invocation;
    /** Under the least guarded of `agents`. */
    readonly trigger: Trigger;
    readonly agents: readonly Agent[];
    /** The project folder, which `$CLAUDE_PROJECT_DIR` and `${workspaceFolder}` stand for. It may be `..`. */
    readonly root: string;
    /** What `${CLAUDE_PLUGIN_ROOT}`, `${CLAUDE_SKILL_DIR}` and their like stand for. */
    readonly ownFolder?: string;
    /** As written, relative to `root`. */
    readonly cwd?: string;
    readonly env?: readonly Variable[];
    /** For a hook: the tools that it applies to, and whether its reply can grant permission. */
    readonly hook?: {
        readonly matcher?: string;
        readonly decidesPermission: boolean;
    };
    /** It runs inside a container, not on the user's machine. */
    readonly contained?: boolean;
    /** Its skill approves it in advance, and not every other command too. */
    readonly isPreapproved?: boolean;
    /** Its terminal is not shown. */
    readonly hidden?: boolean;
    /** The URL that receives what it prints, as request headers. */
    readonly outputGoesTo?: string;
    /** Only a third party's account, or none, says that the agent runs this. */
    readonly unverified?: boolean;
}
/** A variable that the repository sets for an agent or for what the agent starts. */
export interface EnvironmentSubject extends Variable {
    readonly kind: 'environment';
    readonly scope: 'agent' | 'dotenv' | 'mcp-server' | 'terminal';
    readonly agents: readonly Agent[];
    readonly root: string;
}
export interface McpServerSubject {
    readonly kind: 'mcp-server';
    readonly name: Located<string>;
    readonly agents: readonly Agent[];
    /** A local server's command, which is also a subject of its own. */
    readonly command?: CommandSubject;
    readonly url?: Located<string>;
    readonly headers: readonly Variable[];
    readonly env: readonly Variable[];
    /** Names or globs of host variables handed on without interpolation: to the process, or to the remote as headers. */
    readonly forwardedVariables: readonly Located<string>[];
    readonly unverified?: boolean;
}
/** A hook that posts its input to a URL. */
export interface HttpHookSubject {
    readonly kind: 'http-hook';
    readonly event: string;
    readonly url: Located<string>;
    readonly headers: readonly Variable[];
    readonly forwardedVariables: readonly Located<string>[];
    readonly trigger: Trigger;
    readonly agents: readonly Agent[];
    readonly unverified?: boolean;
}
export type CommandSubjects = CommandSubject | EnvironmentSubject | McpServerSubject | HttpHookSubject;
