import type { CapabilityChange } from '../../core/result.js';
import type { InspectionSubjects } from '../../core/subjects/inspection.js';
import type { Overflow, RawFinding } from '../../scan/findings.js';
import { counted } from '../../text/message.js';
import { isAllowed } from '../config/config.js';
import { acceptanceBy } from '../lock/acceptance.js';
import { versionOf } from '../lock/difference.js';
import { driftFrom } from '../lock/drift.js';
import { hasExpired } from '../lock/lock.js';
import { findingsOn, type Inspection } from './inspection.js';
import { concerns } from './introduced.js';
import type { Settings } from './settings.js';

/** The part of an inspection that a check is about. */
export interface Outcome {
  readonly findings: readonly RawFinding[];
  readonly overflow: readonly Overflow[];
  readonly subjects?: readonly InspectionSubjects[];
  readonly changes?: readonly CapabilityChange[];
  readonly notices?: readonly string[];
  readonly newWaysTo?: (path: string) => readonly string[];
}

/** An inspection's findings, with those for whatever differs from the lock. Only a whole tree can show that something is gone. */
export function findingsOf(inspection: Inspection, settings: Settings, isWhole: boolean): RawFinding[] {
  const { lock, proposedLock, config } = settings;
  if (!lock) return [...inspection.findings];
  const proposed = new Set([...(proposedLock?.commands ?? []), ...(proposedLock?.connections ?? [])].map(versionOf));
  const isAccepted = acceptanceBy(lock.findings, inspection);
  const errors = inspection.findings.filter(
    (item) => item.rule.level === 'error' && !isAllowed(config, item) && !isAccepted(item),
  );
  const drift = driftFrom(lock, inspection.manifest(), inspection.repository, (item) => {
    if (!proposed.has(versionOf(item.entry))) return false;
    const scripts = new Set('scripts' in item.entry ? item.entry.scripts.map(({ path }) => path) : []);
    return !errors.some((finding) => concerns(finding, item) || scripts.has(finding.location.path));
  });
  return [...inspection.findings, ...findingsOn(drift.filter(({ kind }) => isWhole || kind === 'drift'))];
}

export function touches({ location, steps, related }: RawFinding, includes: (path: string) => boolean): boolean {
  return includes(location.path) || [...steps, ...related].some((step) => includes(step.location.path));
}

/** The findings that obeyed comments drop. */
export function suppressedIn(inspection: Inspection, { comments }: Settings): Set<RawFinding> {
  const named = inspection.suppressions.flatMap(({ findings }) => findings);
  if (comments === 'all') return new Set(named);
  return new Set(comments === 'none' ? [] : named.filter(acceptanceBy(comments, inspection)));
}

/** Drops what comments and the lock excuse, and says how much that was. */
export function excuse(
  findings: readonly RawFinding[],
  inspection: Inspection,
  settings: Settings,
): { findings: RawFinding[]; notices: string[] } {
  const suppressed = suppressedIn(inspection, settings);
  const isAccepted = acceptanceBy(settings.lock?.findings ?? [], inspection);
  const unsuppressed = findings.filter((finding) => !suppressed.has(finding));
  // What differs from the lock is approved by recording it, never by accepting the finding.
  const left = unsuppressed.filter((finding) => finding.rule.id.startsWith('lock/') || !isAccepted(finding));
  const counts = [
    [findings.length - unsuppressed.length, 'suppressed by comments'],
    [unsuppressed.length - left.length, 'accepted in the lock'],
  ] as const;
  const clauses = counts.flatMap(([count, how]) => (count > 0 ? [`${counted(count, 'finding')} ${how}`] : []));
  const ended = new Set(settings.lock?.findings.filter(hasExpired).map(({ fingerprint }) => fingerprint));
  const due = left.filter(({ fingerprint }) => ended.has(fingerprint)).length;
  const notices = [
    ...(clauses.length > 0 ? [`Not shown: ${clauses.join(', ')}.`] : []),
    ...(due > 0 ? [`The approval of ${counted(due, 'finding')} has expired.`] : []),
  ];
  return { findings: left, notices };
}
