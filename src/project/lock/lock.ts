import { inertJson } from '../../report/escape.js';
import { compareText } from '../../text/paths.js';

// People keep locks for years. A field may be added to a version only if a reader that ignores it stays right.

export const LOCK_VERSION = 2;

/** What the person who approved something added. */
export interface Terms {
  readonly reason?: string;
  /** The last day, in UTC, on which the approval holds: `YYYY-MM-DD`. */
  readonly expires?: string;
}

export interface Approved extends Terms {
  readonly path: string;
  /** The other paths at which an agent can start and come to it: links, importing files, and files with commands. */
  readonly via?: readonly string[];
}

export interface LockedFile {
  readonly path: string;
  /** The script or target, when only that much of the file runs. */
  readonly part?: string;
  readonly sha256: string;
}

export interface LockedConnection extends Approved {
  readonly origin: string;
  readonly name: string;
  /** For the reader, with secrets masked. Only `sha256` is compared. */
  readonly url: string;
  readonly sha256: string;
}

export interface LockedCommand extends Omit<LockedConnection, 'url'> {
  readonly trigger: string;
  /** For the reader, with secrets masked. Only `sha256` is compared. */
  readonly command: string;
  readonly scripts: readonly LockedFile[];
}

export interface LockedFinding extends Approved {
  readonly rule: string;
  readonly message: string;
  readonly fingerprint: string;
  /** Only in version 1. */
  readonly hosts?: readonly string[];
  /** Digests of all that it rests on. Version 1 has none. */
  readonly evidence?: readonly string[];
}

/** What a signature vouches for besides the approvals. */
export interface Seal {
  /** Random and kept for good, so that a signature from another repository is no use here. */
  readonly project: string;
  /** Rises with each signature, so that an older one cannot be brought back. */
  readonly revision: number;
  /** SHA-256 of the config's text, or of no text. */
  readonly config: string;
  /** The findings that comments suppressed. */
  readonly suppressed: readonly LockedFinding[];
}

export interface Lock {
  readonly version: number;
  readonly commands: readonly LockedCommand[];
  readonly connections: readonly LockedConnection[];
  readonly instructions: readonly (LockedFile & Terms)[];
  readonly findings: readonly LockedFinding[];
  /** Only in the answers to `open`: every permission setting, as the inventory words it. */
  readonly permissions?: readonly string[];
  readonly seal?: Seal;
}

export const EMPTY_LOCK: Lock = {
  version: LOCK_VERSION,
  commands: [],
  connections: [],
  instructions: [],
  findings: [],
};

export function hasExpired({ expires }: Terms): boolean {
  return expires !== undefined && expires < new Date().toISOString().slice(0, 10);
}

/** An empty list is left out of the file. */
export function viaOf(ways: readonly string[]): Approved['via'] {
  return ways.length > 0 ? ways : undefined;
}

export function addedWays(before: Pick<Approved, 'via'>, now: readonly string[] = []): string[] {
  const known = new Set(before.via);
  return now.filter((way) => !known.has(way));
}

/** In the order of their fields, which start with the path, and without repeats. */
export function sorted<T>(entries: readonly T[]): T[] {
  const byText = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
  return [...byText].sort(([a], [b]) => compareText(a, b)).map(([, entry]) => entry);
}

export function lockText({ version, commands, connections, instructions, findings, permissions, seal }: Lock): string {
  return inertJson({
    version,
    commands: sorted(commands),
    connections: sorted(connections),
    instructions: sorted(instructions),
    findings: sorted(findings),
    permissions: permissions && sorted(permissions),
    seal: seal && { ...seal, suppressed: sorted(seal.suppressed) },
  });
}
