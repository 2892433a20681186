import { inertJson } from '../../report/escape.js';
import type { Sanitiser } from '../../report/sanitiser.js';
import type { RawFinding } from '../../scan/findings.js';
import { compareText } from '../../text/paths.js';

// People keep locks for years. A field may be added to version 1 only if a reader that ignores it stays right.

export const LOCK_VERSION = 1;

export interface LockedFile {
  readonly path: string;
  /** The script or target, when only that much of the file runs. */
  readonly part?: string;
  readonly sha256: string;
}

export interface LockedConnection {
  readonly path: string;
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

export interface LockedFinding {
  readonly path: string;
  readonly rule: string;
  readonly message: string;
  readonly fingerprint: string;
  readonly hosts?: readonly string[];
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
  readonly commands: readonly LockedCommand[];
  readonly connections: readonly LockedConnection[];
  readonly instructions: readonly LockedFile[];
  readonly findings: readonly LockedFinding[];
  readonly seal?: Seal;
}

export const EMPTY_LOCK: Lock = { commands: [], connections: [], instructions: [], findings: [] };

/** Whether a finding is one of `accepted`. The same text that now reaches another host is not. */
export function acceptanceBy(
  accepted: readonly LockedFinding[],
  sanitiser: Sanitiser,
): (finding: RawFinding) => boolean {
  const byFingerprint = new Map(accepted.map((entry) => [entry.fingerprint, entry]));
  return ({ fingerprint, about }) => {
    const entry = byFingerprint.get(fingerprint);
    return entry !== undefined && (about?.hosts ?? []).every((host) => entry.hosts?.includes(sanitiser.value(host)));
  };
}

/** In the order of their fields, which start with the path, and without repeats. */
export function sorted<T>(entries: readonly T[]): T[] {
  const byText = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
  return [...byText].sort(([a], [b]) => compareText(a, b)).map(([, entry]) => entry);
}

export function lockText({ commands, connections, instructions, findings, seal }: Lock): string {
  return inertJson({
    version: LOCK_VERSION,
    commands: sorted(commands),
    connections: sorted(connections),
    instructions: sorted(instructions),
    findings: sorted(findings),
    seal: seal && { ...seal, suppressed: sorted(seal.suppressed) },
  });
}
