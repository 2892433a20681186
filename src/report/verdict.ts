import { ANSWERS, isUnfinished } from '../core/policy.js';
import type { Answer, Failure, ScanResult, Verdict } from '../core/result.js';
import { counted } from '../text/message.js';
import { visible } from './escape.js';
import { followedWith, labelOf, unreadPointers, unreadThings } from './pointers.js';

export const ANSWER_PHRASES: Readonly<Record<Answer, string>> = {
  'do-not-open': 'Do not open this',
  review: 'Review these things first',
  'nothing-found': 'Nothing found',
};

/** For a column of a table. */
export const ANSWER_WORDS: Readonly<Record<Answer, string>> = {
  'do-not-open': 'Do not open',
  review: 'Review first',
  'nothing-found': 'Nothing found',
};

export type Headline = Omit<Verdict, 'unread'>;
type Grounds = Omit<ScanResult, 'target' | 'verdict'>;

/** The title of the finding that comes first, and whether other kinds are as bad. */
function leadingCause({ components, findings, omitted, rules }: Grounds, level: 'error' | 'warning'): string {
  const first = findings[components[0]?.findings[0] ?? 0];
  const ids = new Set(
    [first ?? [], findings, omitted].flat().flatMap((item) => (item.level === level ? item.ruleId : [])),
  );
  const [id] = ids;
  const title = visible(rules.find((rule) => rule.id === id)?.title ?? `There is a finding at the level ${level}`);
  const others = ids.size > 1 ? ', and more' : '';
  return title.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase()) + others;
}

/** `hiddenWarnings` are those that the policy does not show. They must not turn into "nothing found". */
export function verdictOf(result: Grounds, hiddenWarnings = 0): Verdict {
  const { counts, coverage, inventory, review, policy, changes, since } = result;
  const pointers = unreadPointers(inventory);
  const unread = [...new Set([...inventory.unread.map(({ path }) => path), ...pointers.map(labelOf)])];
  const unfinished = review?.status === 'unfinished' ? ['the review did not finish'] : [];
  const caveats = [...unreadThings(inventory), ...unfinished];
  const verdict = (answer: Answer, ...why: string[]): Verdict => ({
    answer,
    reason: [...why, ...caveats].join('; '),
    unread,
  });
  if (counts.error > 0) return verdict('do-not-open', leadingCause(result, 'error'));
  const blocked = followedWith(inventory, 'do-not-open');
  if (blocked) return verdict('do-not-open', `there are errors in ${blocked} that it points to`);
  if (counts.warning > 0) return verdict('review', leadingCause(result, 'warning'));
  if (hiddenWarnings > 0) return verdict('review', `the policy ${policy} hides ${counted(hiddenWarnings, 'warning')}`);
  const doubtful = followedWith(inventory, 'review');
  if (doubtful) return verdict('review', `there is something to review in ${doubtful} that it points to`);
  const gained = since ? (changes ?? []).filter(({ change }) => change === 'added').length : 0;
  if (gained > 0) return verdict('review', `it adds ${counted(gained, 'thing')} to what the older version could do`);
  // A change to your own repository is not held up by the plugins that it leaves alone.
  const isConcerned = (path: string): boolean => !changes || !!since || changes.some((change) => change.path === path);
  const lacksPlugin = pointers.some(({ kind, location }) => kind === 'plugin' && isConcerned(location.path));
  if (lacksPlugin || isUnfinished(result)) return verdict('review');
  const scope = changes && !since ? 'this change' : `the ${counted(coverage.filesRead, 'file')} read`;
  return verdict('nothing-found', `no error or warning in ${scope}`);
}

export function compareVerdicts(a: Headline, b: Headline): number {
  return ANSWERS.indexOf(a.answer) - ANSWERS.indexOf(b.answer);
}

export function worstFirst(results: readonly ScanResult[]): ScanResult[] {
  return results.toSorted(
    (a, b) =>
      compareVerdicts(a.verdict, b.verdict) || b.counts.error - a.counts.error || b.counts.warning - a.counts.warning,
  );
}

/** The worst answer among the targets. One that was not scanned is something to review. */
export function overallVerdict(results: readonly ScanResult[], failures: readonly Failure[]): Headline {
  const [only] = results;
  const total = results.length + failures.length;
  if (only && total === 1) return { answer: only.verdict.answer, reason: only.verdict.reason };
  const count = (answer: Answer): number => results.filter(({ verdict }) => verdict.answer === answer).length;
  const [blocked, doubtful] = [count('do-not-open'), count('review')];
  const partial = results.filter(({ verdict }) => verdict.unread.length > 0).length;
  const clauses = [
    [blocked, blocked === 1 ? 'has errors' : 'have errors'],
    [doubtful, doubtful === 1 ? 'needs a review' : 'need a review'],
    [failures.length, 'could not be scanned'],
    [partial, 'could not be read in full'],
  ] as const;
  const said = clauses
    .filter(([number]) => number > 0)
    .map(([number, what], i) => `${i === 0 ? `${number} of ${counted(total, 'target')}` : number} ${what}`);
  if (blocked > 0) return { answer: 'do-not-open', reason: said.join(', ') };
  if (doubtful + failures.length > 0) return { answer: 'review', reason: said.join(', ') };
  return {
    answer: 'nothing-found',
    reason: [`no error or warning in ${counted(total, 'target')}`, ...said].join('; '),
  };
}

export function verdictLine({ answer, reason }: Headline): string {
  return `${ANSWER_PHRASES[answer]}: ${reason}.`;
}
