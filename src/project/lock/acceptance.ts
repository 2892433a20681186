import type { RawFinding } from '../../scan/findings.js';
import type { Inspection } from '../check/inspection.js';
import { addedWays, hasExpired, type LockedFinding, viaOf } from './lock.js';

export function lockedFinding(finding: RawFinding, { analysis: { sanitiser }, waysTo }: Inspection): LockedFinding {
  const { location, rule, message, fingerprint, evidence } = finding;
  return {
    path: sanitiser.path(location.path),
    rule: rule.id,
    message: sanitiser.message(message),
    fingerprint,
    evidence: [...evidence.keys()].sort(),
    via: viaOf(waysTo(location.path)),
  };
}

/**
 * Whether a finding of `inspection` is one of `entries`. All of its evidence must be known, and every
 * way to its file. Less of either is no reason for a second look.
 */
export function acceptanceBy(
  entries: readonly Omit<LockedFinding, 'path' | 'rule' | 'message'>[],
  { waysTo }: Inspection,
): (finding: RawFinding) => boolean {
  const valid = entries.filter((entry) => !hasExpired(entry));
  const byFingerprint = new Map(valid.map((entry) => [entry.fingerprint, entry]));
  // Findings with the same text are numbered in order, and may have changed places.
  const known = new Set(valid.flatMap(({ evidence = [] }) => evidence));
  return ({ fingerprint, evidence, location }) => {
    const entry = byFingerprint.get(fingerprint);
    if (!entry || addedWays(entry, waysTo(location.path)).length > 0) return false;
    return [...evidence.keys()].every((digest) => known.has(digest));
  };
}
