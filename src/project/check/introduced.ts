import type { Location } from '../../core/result.js';
import type { RawFinding } from '../../scan/findings.js';
import { grouped } from '../../text/group.js';
import { acceptanceBy } from '../lock/acceptance.js';
import { compareApprovals, entriesIn } from '../lock/difference.js';
import type { LockedCommand, LockedConnection } from '../lock/lock.js';
import type { Placed } from '../lock/manifest.js';
import type { Inspection } from './inspection.js';

type Runnable = Placed<LockedCommand | LockedConnection>;

function overlap(a: Location, b: Location): boolean {
  return a.path === b.path && a.line <= b.endLine && b.line <= a.endLine;
}

/** Whether a finding lies on a command or server, or on a path that starts there. */
export function concerns({ location, steps, evidence }: RawFinding, item: Runnable): boolean {
  const isNamed =
    location.path === item.location.path && [...evidence.values()].some(({ server }) => server === item.entry.name);
  return isNamed || [location, ...steps.map((step) => step.location)].some((place) => overlap(place, item.location));
}

/** Tells the findings of `now` that are not among `findings`, which are those of `before`. */
export function absentFrom(
  findings: readonly RawFinding[],
  before: Inspection,
  now: Inspection,
): (finding: RawFinding) => boolean {
  const entries = findings.map(({ fingerprint, evidence, location }) => {
    return { fingerprint, evidence: [...evidence.keys()], via: before.waysTo(location.path) };
  });
  const isKnown = acceptanceBy(entries, now);
  return (finding) => !isKnown(finding);
}

/** A warning says that a person must look at a command, so it is due again when the command or its scripts change. */
export function dueAgain(before: Inspection, now: Inspection): (finding: RawFinding) => boolean {
  const { commands, connections } = compareApprovals(entriesIn(before.manifest()), entriesIn(now.manifest()));
  const changed = new Set([...commands, ...connections].map((item) => item.now));
  const placed = [...now.manifest().commands, ...now.manifest().connections];
  const byPath = grouped(placed, ({ entry, location }) => (changed.has(entry) ? location.path : []));
  return (finding) =>
    finding.rule.level === 'warning' &&
    (byPath.get(finding.location.path) ?? []).some((item) => concerns(finding, item));
}
