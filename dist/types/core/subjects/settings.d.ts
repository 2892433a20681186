import type { Message } from '../../text/message.js';
import type { Span } from '../../text/span.js';
import type { Agent } from '../agent.js';
import type { Step } from '../step.js';
/** What a setting does, in no vendor's words. */
export type SettingEffect = 
/** A narrow allowance: listed in the inventory and never a finding. */
'grants'
/** Nobody is asked about anything, and nothing else confines the agent. */
 | 'bypasses-approval'
/** Some questions are no longer put to a person, or all are dropped while a sandbox still holds. */
 | 'relaxes-approval' | 'grants-any-shell'
/** The same, for as long as one skill or command is in use. */
 | 'grants-skill-shell' | 'grants-broad-access' | 'approves-servers' | 'weakens-sandbox'
/** A dev container reaches into its host. */
 | 'opens-container'
/** The agent's own requests, with the user's key, go to `host`. */
 | 'redirects-api'
/** Prompts, transcripts or telemetry may go to `host`, but the user's key is not known to. */
 | 'adds-endpoint'
/** A credential file from outside the project is put into a prompt or a request. */
 | 'inlines-credential' | 'replaces-system-prompt' | 'disables-defence' | 'disables-tls-checks'
/** Code or skills are installed from outside the repository. */
 | 'adds-plugin-source'
/** Packages come from `host` instead of the public registry. */
 | 'redirects-registry'
/** A hook that submits a prompt or calls a tool, and starts no command. */
 | 'acts-on-event'
/** A subagent that calls itself read-only can change things. */
 | 'exceeds-role'
/** The same through a shell alone, whose use its prompt speaks of. */
 | 'limits-shell-in-words'
/** A protection that its author wrote and the agent silently ignores. */
 | 'is-dropped';
export interface SettingSubject {
    readonly kind: 'setting';
    readonly effect: SettingEffect;
    readonly span: Span;
    readonly agents: readonly Agent[];
    /** A clause that names the setting and says what it does, with no full stop. The inventory lists it too. */
    readonly summary: Message;
    readonly host?: string;
    /**
     * `legacy`: current versions ignore it in a project, and older ones are known to obey it, so its level stays.
     * `ignored`: no version is known to obey it there. `unverified`: no vendor source confirms it.
     */
    readonly standing?: 'legacy' | 'ignored' | 'unverified';
    readonly related?: readonly Step[];
}
/** Whether some version in use is known to obey a setting. Nothing else supports an error. */
export declare function isInForce({ standing }: Pick<SettingSubject, 'standing'>): boolean;
/** A CI job in which an agent reads text that someone without write access wrote. */
export interface ExposedJobSubject {
    readonly kind: 'exposed-job';
    /** The agent's step. */
    readonly span: Span;
    readonly agent: string;
    /** `indirect` when the text comes by way of a bot or another workflow, or is not seen to reach the prompt. */
    readonly ingress: 'direct' | 'indirect';
    /** `edits` is file tools or a sandboxed shell, and `narrow` a list of named commands and tools. */
    readonly power: 'shell' | 'edits' | 'narrow';
    /** Whether the job's token can push to the repository. */
    readonly canPush: boolean;
    /** The trigger, and the lines that admit outsiders, pass their text on and grant the power. */
    readonly related: readonly Step[];
}
export type SettingSubjects = SettingSubject | ExposedJobSubject;
