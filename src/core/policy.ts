import type { Answer, FailOn, Level, PolicyName, ScanResult } from './result.js';
import type { RuleMeta } from './rule.js';

/** Worst first. */
export const LEVELS: readonly Level[] = ['error', 'warning', 'note'];
export const ANSWERS: readonly Answer[] = ['do-not-open', 'review', 'nothing-found'];
export const FAIL_ON_CHOICES: readonly FailOn[] = [...LEVELS, 'never'];

export const POLICIES: Readonly<Record<PolicyName, { readonly shows: Level; readonly failOn: FailOn }>> = {
  permissive: { shows: 'error', failOn: 'never' },
  'warn-only': { shows: 'note', failOn: 'never' },
  strict: { shows: 'note', failOn: 'error' },
  paranoid: { shows: 'note', failOn: 'warning' },
};

export const POLICY_NAMES = Object.keys(POLICIES) as PolicyName[];

export function isAtLeast(level: Level, threshold: FailOn): boolean {
  return LEVELS.indexOf(level) <= LEVELS.indexOf(threshold as Level);
}

export function reachesFailingLevel({ counts, failOn }: Pick<ScanResult, 'counts' | 'failOn'>): boolean {
  return LEVELS.some((level) => counts[level] > 0 && isAtLeast(level, failOn));
}

export function levelUnder(policy: PolicyName, rule: RuleMeta): Level {
  return policy === 'paranoid' ? (rule.paranoidLevel ?? rule.level) : rule.level;
}
