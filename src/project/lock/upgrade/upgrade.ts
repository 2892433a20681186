import type { OutdatedLockSubject } from '../../../core/subjects/inspection.js';
import { pathSpan } from '../../../text/span.js';
import type { Inspection } from '../../check/inspection.js';
import { LOCK_FILE } from '../../config/names.js';
import { LOCK_VERSION, type Lock } from '../lock.js';
import { FindingMatcher } from './findings.js';
import { Hashes } from './hashes.js';
import { upgradeRunnables, withOverlooked } from './runnables.js';

// A version 1 lock records neither a finding's evidence nor the ways to a file, and has fewer hashes. This works out
// what its approvals amount to in one tree, so that nothing else need know of version 1.

export interface Upgrade {
  /** What the old lock is known to have approved. */
  readonly certain: Lock;
  /** That, and what it may have approved but has no hash of. */
  readonly assumed: Lock;
  /** Says what is only assumed, if anything is. */
  readonly subjects: readonly OutdatedLockSubject[];
}

/** With `gitRoot`, history tells what is new since the lock from what its release did not see. */
export function upgrade(lock: Lock, inspection: Inspection, gitRoot?: string): Upgrade {
  const hashes = new Hashes(lock, inspection.repository);
  const matcher = new FindingMatcher(lock, inspection, hashes);
  const commented = new Set(inspection.suppressions.flatMap(({ findings }) => findings));
  const findings = matcher.match(
    lock.findings,
    inspection.findings.filter((finding) => !commented.has(finding)),
  );
  const seal = lock.seal && { ...lock.seal, suppressed: matcher.match(lock.seal.suppressed, [...commented]).certain };
  const known = upgradeRunnables(lock, inspection, hashes, true);
  const assumed = gitRoot === undefined ? known : withOverlooked(known, inspection, hashes, gitRoot);
  const paths = [...hashes.lacking.keys()].sort();
  const isUnasked = [...hashes.lacking.values()].includes(true);
  return {
    certain: {
      ...upgradeRunnables(lock, inspection, hashes, false),
      version: LOCK_VERSION,
      findings: findings.certain,
      seal,
    },
    assumed: { ...assumed, version: LOCK_VERSION, findings: findings.assumed, seal },
    subjects: paths.length > 0 ? [{ kind: 'outdated-lock', span: pathSpan(LOCK_FILE), paths, isUnasked }] : [],
  };
}
