import type { Location } from '../../core/result.js';
import type { RawFinding } from '../../scan/findings.js';
import type { Message } from '../../text/message.js';
import { compareApprovals, entriesIn } from '../lock/difference.js';
import type { LockedCommand, LockedConnection } from '../lock/lock.js';
import type { Placed } from '../lock/manifest.js';
import type { Inspection } from './inspection.js';

type Runnable = Placed<LockedCommand | LockedConnection>;

function overlap(a: Location, b: Location): boolean {
  return a.path === b.path && a.line <= b.endLine && b.line <= a.endLine;
}

/** Whether a finding lies on a command or server, or on a path that starts there. */
export function concerns({ location, steps, about }: RawFinding, item: Runnable): boolean {
  const isNamed = about?.server === item.entry.name && location.path === item.location.path;
  return isNamed || [location, ...steps.map((step) => step.location)].some((place) => overlap(place, item.location));
}

/** Numbers are left out, since they may be lines or sizes. */
function quotedIn({ values }: Message): string[] {
  return values.flatMap((value) =>
    typeof value === 'object' ? quotedIn(value) : typeof value === 'string' ? [value] : [],
  );
}

/** The same text is another finding when it stands for other values or hosts, or is reached from another file. */
function identityOf({ fingerprint, message, about, steps }: RawFinding): string {
  return JSON.stringify([fingerprint, quotedIn(message), about?.hosts?.toSorted(), steps[0]?.location.path]);
}

export function absentFrom(findings: readonly RawFinding[]): (finding: RawFinding) => boolean {
  const known = new Set(findings.map(identityOf));
  return (finding) => !known.has(identityOf(finding));
}

/** A warning says that a person must look at a command, so it is due again when the command or its scripts change. */
export function dueAgain(before: Inspection, now: Inspection): (finding: RawFinding) => boolean {
  const { commands, connections } = compareApprovals(entriesIn(before.manifest()), entriesIn(now.manifest()));
  const changed = new Set([...commands, ...connections].map((item) => item.now));
  const byPath = new Map<string, Runnable[]>();
  for (const item of [...now.manifest().commands, ...now.manifest().connections]) {
    if (!changed.has(item.entry)) continue;
    if (!byPath.has(item.location.path)) byPath.set(item.location.path, []);
    byPath.get(item.location.path)?.push(item);
  }
  return (finding) =>
    finding.rule.level === 'warning' &&
    (byPath.get(finding.location.path) ?? []).some((item) => concerns(finding, item));
}
