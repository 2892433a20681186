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

/** Whether a part of what the user asked for could not be done. */
export function isUnfinished({ review, inventory }: Pick<ScanResult, 'review' | 'inventory'>): boolean {
  return review?.status === 'unfinished' || inventory.pointers.some(({ problem }) => problem !== undefined);
}

/** By its own findings, or by those of something that it points to. */
export function hasFailed(result: Pick<ScanResult, 'counts' | 'failOn' | 'inventory'>): boolean {
  return reachesFailingLevel(result) || result.inventory.pointers.some(({ followed }) => followed?.passed === false);
}

export function passes(result: Pick<ScanResult, 'counts' | 'failOn' | 'review' | 'inventory'>): boolean {
  return !hasFailed(result) && !isUnfinished(result);
}

export function levelUnder(policy: PolicyName, rule: RuleMeta): Level {
  return policy === 'paranoid' ? (rule.paranoidLevel ?? rule.level) : rule.level;
}
