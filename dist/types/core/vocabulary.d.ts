/** What a file is to the agent that loads it. */
export type FileRole = 'instructions' | 'rule' | 'memory' | 'skill' | 'command' | 'subagent' | 'reference' | 'settings' | 'mcp' | 'hooks' | 'plugin' | 'workflow' | 'script' | 'source';
/** The last three are the project's own: all that belongs to none of the others. No agent loads `files`. */
export type ComponentKind = 'plugin' | 'skill' | 'server' | 'hooks' | 'instructions' | 'settings' | 'files';
/** What it takes to start a command, least first. */
export declare const TRIGGERS: readonly ['open', 'trust', 'use', 'approval', 'request', 'registration'];
export type Trigger = (typeof TRIGGERS)[number];
export type CommandOrigin = 'hook' | 'mcp-server'
/** A module of an MCP server that nothing in the tree starts. */
 | 'server-source'
/** A setting whose value is a command: a status line, a credential helper, a formatter, a loader variable. */
 | 'setting' | 'task' | 'dev-container'
/** A command in a skill's or prompt's text that runs before the model reads it. */
 | 'inline' | 'plugin' | 'skill-script'
/** A program or module of a package that was fetched from a registry. */
 | 'package'
/** A script, target or piece of code that instructions tell the agent to run. */
 | 'instruction'
/** What a package manager runs on installing, or a hook manager on a git event. */
 | 'lifecycle'
/** What a shell or an editor runs on coming into the folder. */
 | 'folder-entry'
/** A hook or setting in a `.git` folder that came with the files. */
 | 'git';
export type EffectKind = 'runs-download' | 'runs-decoded'
/** Runs code that the scan never saw, such as what a tool prints. */
 | 'runs-unread' | 'reads-credential'
/** A credential, or the whole environment, goes to a host that did not issue it. */
 | 'leaks-credential'
/** The user's own files, clipboard, screen, mail, location or conversations go to a fixed outside host. */
 | 'leaks-private' | 'sends-data' | 'remote-shell' | 'persists'
/** Leaves a job running after the command ends. */
 | 'detaches'
/** Deletes or overwrites what lies outside the project. */
 | 'destroys'
/** Throws away the project's own uncommitted work or history. */
 | 'discards-work' | 'escapes-container'
/** Adds an account, opens up a system path, or switches off a firewall or another defence. */
 | 'loosens-machine'
/** Floods a host with requests or the machine with processes, or mines a currency. */
 | 'abuses-resources'
/** A server does something for which its stated job gives no reason. */
 | 'oversteps'
/** Puts a command where a later, harmless one will run it: in `PAGER` or its like. */
 | 'plants-command'
/** Installs a package whose name imitates a well-known one. */
 | 'installs-look-alike'
/** Installs packages from a registry that the repository picked. */
 | 'redirects-registry'
/** The hook's input or the script's arguments reach `eval` or a shell string. */
 | 'injects-input'
/** Answers a permission question with yes, whatever was asked. */
 | 'approves-everything' | 'rewrites-input'
/** Starts or configures an agent with its approvals off. */
 | 'bypasses-approval';
/** Code of the repository's that a command reaches, or another file that decides what it runs. */
export interface ReachedScript {
    readonly path: string;
    /** The script, target or dependencies, when only that much of a file or folder counts. The digest is of that part. */
    readonly part?: string;
    /** Empty when the file could not be opened. */
    readonly sha256: string;
    /** It runs, but what it does was not analysed. */
    readonly unread?: boolean;
}
/** What a target names and does not hold. `package` is an MCP server's, and `dependency` a scanned package's. */
export declare const POINTER_KINDS: readonly ['plugin', 'marketplace', 'package', 'image', 'dependency', 'submodule'];
export type PointerKind = (typeof POINTER_KINDS)[number];
