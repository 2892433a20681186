import { isAtLeast } from '../../core/policy.js';
import type { ScanResult } from '../../core/result.js';
import type { CheckOptions } from './check.js';
import type { Settings } from './settings.js';

const MOST_RULES = 5;

export const IN_EARLIER_COMMIT =
  'A secret in an earlier commit cannot be approved. Revoke it if it is real, and squash the commits of this branch.';

/** How to clear what fails a change. Only rule ids are quoted, so the command is safe to paste. */
export function howToClear(
  result: ScanResult,
  { config, lock }: Settings,
  { label, trustHead }: CheckOptions,
): string[] {
  const failing = new Set(
    result.findings.filter(({ level }) => isAtLeast(level, result.failOn)).map(({ ruleId }) => ruleId),
  );
  if (result.passed || failing.size === 0) return [];
  // A first lock must hold everything, or the next check would report all the rest as unapproved.
  const isWhole = !lock || failing.size > MOST_RULES || [...failing].some((id) => /^(?:lock|config)\//.test(id));
  const approve = ['agent-lint approve', ...(isWhole ? [] : [...failing].map((id) => `--only ${id}`))].join(' ');
  if (config.signers.length > 0)
    return [`If a finding is wrong, have a signer run "${approve} --sign KEY" on this branch, and commit both files.`];
  const first = `If a finding is wrong, run "${approve}" on this branch and commit the lock`;
  if (trustHead) return [`${first}.`];
  const maintainer = label
    ? `adds the label that the next run names. To accept this commit as it is, a maintainer adds the label ${label.name}`
    : 'runs this check with --trust-head';
  return [`${first}. A maintainer who agrees then ${maintainer}.`];
}
