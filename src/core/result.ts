import type { CommandOrigin, ComponentKind, EffectKind, FileRole, ReachedScript, Trigger } from './vocabulary.js';

// The public shapes. Every string in them has its secrets masked; all but paths also have invisible characters spelt out.

export type Level = 'error' | 'warning' | 'note';
export type PolicyName = 'permissive' | 'warn-only' | 'strict' | 'paranoid';
export type FailOn = Level | 'never';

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
  readonly hosts: readonly string[];
  readonly effects: readonly EffectKind[];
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

/** What a repository makes agents load, run and allow. Commands come in order of how little starts them. */
export interface Inventory {
  readonly agents: readonly { readonly id: string; readonly name: string }[];
  readonly loaded: readonly LoadedFile[];
  readonly commands: readonly InventoryCommand[];
  readonly connections: readonly InventoryConnection[];
  readonly permissions: readonly InventoryPermission[];
  readonly unread: readonly UnreadFile[];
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
  readonly kind: 'hook' | 'server' | 'command' | 'host' | 'permission';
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
  readonly unreviewed: readonly { readonly path: string; readonly reason: string }[];
  /** Those that were answered, apart from the `cached` ones. */
  readonly requests: number;
  readonly cached: number;
  readonly tokens: number;
  /** Not all of them were counted by an endpoint. */
  readonly tokensEstimated: boolean;
  /** What a dry run would send: each prompt, after the instructions. */
  readonly preview?: { readonly instructions: string; readonly prompts: readonly string[] };
}

export interface ScanResult {
  readonly target: string;
  /** The commit that was read, for a git source. */
  readonly commit?: string;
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
  readonly inventory: Inventory;
  readonly coverage: Coverage;
  /** Sentences on how the run went, such as what the target tried to switch off. */
  readonly notices: readonly string[];
  /** Present when the run compared a change with its base. */
  readonly changes?: readonly CapabilityChange[];
  /** Present when a review was asked for. */
  readonly review?: ReviewSummary;
}

/** A target that could not be scanned. */
export interface Failure {
  readonly target: string;
  readonly message: string;
}
