import type { CommandOrigin, ComponentKind, EffectKind, FileRole, PointerKind, ReachedScript, Trigger } from './vocabulary.js';
export type Level = 'error' | 'warning' | 'note';
export type PolicyName = 'permissive' | 'warn-only' | 'strict' | 'paranoid';
export type FailOn = Level | 'never';
export type Answer = 'do-not-open' | 'review' | 'nothing-found';
/** Lines and columns count from 1, in UTF-16 code units; `endColumn` is exclusive. */
export interface Location {
    readonly path: string;
    readonly line: number;
    readonly column: number;
    readonly endLine: number;
    readonly endColumn: number;
}
export interface RelatedLocation {
    readonly location: Location;
    readonly message: string;
    /** Set where the finding itself occurs again. */
    readonly recurs?: boolean;
}
/** One line of a code frame, split round the marked span. */
export interface ExcerptLine {
    readonly line: number;
    readonly before: string;
    readonly marked: string;
    readonly after: string;
}
export interface Finding {
    readonly ruleId: string;
    readonly level: Level;
    readonly message: string;
    readonly location: Location;
    readonly excerpt: readonly ExcerptLine[];
    /** The other lines of a combination. */
    readonly related: readonly RelatedLocation[];
    /** The path that leads to `location`, from the trigger or source onwards. */
    readonly steps: readonly RelatedLocation[];
    /** Stays the same when lines move. */
    readonly fingerprint: string;
    /** From 0 to 1, for a finding that is an estimate. */
    readonly score?: number;
}
/** Findings that a cap cut. They count towards the verdict. */
export interface Omission {
    readonly ruleId: string;
    readonly level: Level;
    readonly count: number;
}
export interface LoadedFile {
    readonly path: string;
    readonly role: FileRole;
    readonly agents: readonly string[];
    readonly bytes: number;
    /** Absent for a file too large to be read whole. */
    readonly sha256?: string;
}
/** A package or image that a command fetches and starts. */
export interface InventoryPackage {
    readonly registry: 'npm' | 'pypi' | 'image';
    readonly name: string;
    /** As written: a version, range, tag or digest. */
    readonly version?: string;
    /** Whether one exact version, commit or digest is named. */
    readonly pinned: boolean;
}
export interface InventoryCommand {
    readonly location: Location;
    readonly origin: CommandOrigin;
    readonly name: string;
    readonly trigger: Trigger;
    readonly agents: readonly string[];
    readonly command: string;
    /** SHA-256 of the command, working folder, environment and hook matcher as written, before masking and shortening. */
    readonly digest: string;
    readonly scripts: readonly ReachedScript[];
    /** The one of `scripts` that does the work, past any launcher. */
    readonly endsIn?: string;
    readonly packages: readonly InventoryPackage[];
    readonly hosts: readonly string[];
    readonly effects: readonly EffectKind[];
    /** The credentials that it reads, and any local data that it sends other than as a matter of course. */
    readonly reads: readonly string[];
    /** The hosts that it sends local data to. */
    readonly sendsTo: readonly string[];
}
/** A remote MCP server, or a hook that posts to a URL. */
export interface InventoryConnection {
    readonly location: Location;
    readonly origin: 'mcp-server' | 'hook';
    readonly name: string;
    readonly agents: readonly string[];
    readonly url: string;
    readonly host?: string;
    /** SHA-256 of the URL, headers and forwarded variables as written. */
    readonly digest: string;
}
export interface InventoryPermission {
    readonly location: Location;
    readonly effect: string;
    readonly agents: readonly string[];
    readonly summary: string;
}
/** Something that an agent would load or run, and that was not read in full. */
export interface UnreadFile {
    readonly path: string;
    /** It takes effect without anyone asking for it. */
    readonly unasked: boolean;
    readonly reason: string;
}
/** Something that the target only points to. It was not read unless it was `followed`. */
export interface Pointer {
    readonly kind: PointerKind;
    /** A submodule's is its path. */
    readonly name: string;
    readonly location: Location;
    /** Its address, as `scan` takes it where it can. */
    readonly source: string;
    readonly ref?: string;
    /** The part of `source` that is meant. */
    readonly folder?: string;
    /** What its own scan came to, under `follow`. */
    readonly followed?: {
        readonly answer: Answer;
        readonly passed: boolean;
    };
    /** Why `follow` could not read it. The run then does not pass. */
    readonly problem?: string;
}
/** What a repository makes agents load, run and allow. Commands come in order of how little starts them. */
export interface Inventory {
    readonly agents: readonly {
        readonly id: string;
        readonly name: string;
    }[];
    readonly loaded: readonly LoadedFile[];
    /** The folders of the plugins among `loaded`. The root is the empty string. */
    readonly plugins: readonly string[];
    readonly commands: readonly InventoryCommand[];
    readonly connections: readonly InventoryConnection[];
    readonly permissions: readonly InventoryPermission[];
    readonly unread: readonly UnreadFile[];
    readonly pointers: readonly Pointer[];
}
export interface Skipped {
    readonly reason: string;
    readonly count: number;
    /** The first few. */
    readonly paths: readonly string[];
}
export interface Coverage {
    readonly filesRead: number;
    readonly bytesRead: number;
    readonly skipped: readonly Skipped[];
}
export interface RuleInfo {
    readonly id: string;
    readonly level: Level;
    readonly title: string;
    readonly why: string;
    readonly fix: string;
    readonly precision: 'medium' | 'high' | 'very-high';
    readonly cwe: readonly number[];
    readonly owasp: readonly string[];
}
/** One thing that a change adds, removes or alters in what the repository runs, reaches or allows. */
export interface CapabilityChange {
    readonly change: 'added' | 'removed' | 'changed';
    readonly kind: 'hook' | 'server' | 'command' | 'host' | 'permission' | 'effect' | 'tool' | 'instructions' | 'source';
    readonly path: string;
    readonly name: string;
    readonly detail: string;
}
/** What a language model read, under `--review`. */
export interface ReviewSummary {
    /** An unfinished review never passes. */
    readonly status: 'finished' | 'unfinished' | 'dry-run';
    readonly model: string;
    readonly reviewed: readonly {
        readonly kind: ComponentKind;
        readonly name: string;
        readonly path: string;
        readonly files: readonly string[];
    }[];
    /** Files of which some part was not reviewed. */
    readonly unreviewed: readonly {
        readonly path: string;
        readonly reason: string;
    }[];
    /** Those that were answered, apart from the `cached` ones. */
    readonly requests: number;
    readonly cached: number;
    readonly tokens: number;
    /** Not all of them were counted by an endpoint. */
    readonly tokensEstimated: boolean;
    /** What a dry run would send: each prompt, after the instructions. */
    readonly preview?: {
        readonly instructions: string;
        readonly prompts: readonly string[];
    };
}
/** What a person should do. Unlike `passed`, it does not depend on the level at which the run fails. */
export interface Verdict {
    readonly answer: Answer;
    /** A clause with no full stop. It quotes nothing from the target, so it can be handed to a model. */
    readonly reason: string;
    /** What an agent would load or run, and the answer does not cover. `inventory.unread` and `.pointers` say more. */
    readonly unread: readonly string[];
}
/** A part of a repository that a person installs, trusts or removes as one, and what it does. */
export interface ComponentSummary {
    readonly kind: ComponentKind;
    /** Empty for a set of hooks, for what lies at the root, and for the project's own files. */
    readonly name: string;
    /** The folder of a plugin or skill, or the file that declares a server or hooks. */
    readonly path: string;
    /** The folder of the plugin that ships it. */
    readonly plugin?: string;
    /** That of its worst finding or copy. */
    readonly level?: Level;
    /** Indexes into the result's `findings`, the most pressing first. */
    readonly findings: readonly number[];
    /** Indexes of other components' warnings that recur in this one. */
    readonly copies: readonly number[];
    /** Those for which `starts` holds, or else those that load it. */
    readonly agents: readonly string[];
    /** The least that starts one of its commands. */
    readonly starts?: Trigger;
    /** For each command: the script that it ends in, its package, or else its line. */
    readonly runs: readonly string[];
    /** The scripts that start those. */
    readonly launchers: readonly string[];
    readonly reads: readonly string[];
    readonly sendsTo: readonly string[];
    readonly hosts: readonly string[];
    readonly effects: readonly EffectKind[];
    readonly unread: readonly string[];
}
/** The archive that a registry gave. */
export interface ScannedPackage {
    readonly registry: 'npm' | 'pypi';
    readonly name: string;
    readonly version: string;
    readonly file: string;
    /** As that registry's lock files write it: `sha512-BASE64` for npm, `sha256:HEX` for PyPI. */
    readonly digest: string;
}
export interface ScanResult {
    readonly target: string;
    /** The commit that was read, for a git source. */
    readonly commit?: string;
    readonly package?: ScannedPackage;
    readonly verdict: Verdict;
    readonly policy: PolicyName;
    readonly failOn: FailOn;
    readonly passed: boolean;
    /** Omitted findings included. */
    readonly counts: Readonly<Record<Level, number>>;
    /** Worst first. */
    readonly findings: readonly Finding[];
    readonly omitted: readonly Omission[];
    /** The rules that the findings name. */
    readonly rules: readonly RuleInfo[];
    /** Worst first. Each finding is in one. */
    readonly components: readonly ComponentSummary[];
    readonly inventory: Inventory;
    readonly coverage: Coverage;
    /** Sentences on how the run went, such as what the target tried to switch off. */
    readonly notices: readonly string[];
    /** Present when the run compared a change with its base. */
    readonly changes?: readonly CapabilityChange[];
    /** Present when a review was asked for. */
    readonly review?: ReviewSummary;
    /** What `changes` start from, when a scan was given an older version. */
    readonly since?: string;
    /** The scans of what the target points to, under `follow`. `passed` and `verdict` take them in. */
    readonly followed?: readonly ScanResult[];
}
/** A target that could not be scanned. */
export interface Failure {
    readonly target: string;
    readonly message: string;
}
