import { isTestPath } from '../analysis/secrets/places.js';
import { LIMITS } from '../core/limits.js';
import type { Inventory, Level } from '../core/result.js';
import { Components } from '../scan/components.js';
import { digestOf } from '../scan/evidence.js';
import { compareLocations, type RawFinding } from '../scan/findings.js';
import { lazy } from '../text/lazy.js';
import { counted, listed, type Message, msg, ownWords, quotedIn } from '../text/message.js';
import { nameOf } from '../text/paths.js';
import { PLAIN_RULES } from './ranking.js';

export interface Rated {
  readonly finding: RawFinding;
  readonly level: Level;
}

/** A long path of the user's by its end. An address stays whole. */
const shortened = (name: string): string => name.replace(/^~(?:\/[^/]{1,100}){2,20}(?=(?:\/[^/]{1,100}){2}$)/, '~/…');

/** The other places, with what they name that the first does not. */
function recurrenceOf(first: RawFinding, rest: readonly RawFinding[]): Message {
  const said = new Set(quotedIn(first.message));
  const names = new Set(
    rest.flatMap(({ message }) => quotedIn(message).findLast((one) => one && !said.has(one)) ?? []),
  );
  const others = names.size > 0 ? msg`, also for ${listed([...new Set([...names].map(shortened))], 3)}` : '';
  return msg`It recurs at ${ownWords(counted(rest.length, 'more place'))}${others}.`;
}

function joined(group: readonly Rated[]): Rated {
  if (group.length === 1) return group[0] as Rated;
  // The surest estimate leads, and a place in a test does not.
  const weightOf = ({ score = 1, location }: RawFinding): number => score - Number(isTestPath(location.path));
  const ordered = group.map(({ finding }) => finding).sort((a, b) => weightOf(b) - weightOf(a));
  const [first, ...rest] = ordered as [RawFinding, ...RawFinding[]];
  const finding = {
    ...first,
    message: msg`${first.message} ${recurrenceOf(first, rest)}`,
    related: [...first.related, ...rest.map(({ location, message }) => ({ location, message, recurs: true }))],
    // So that a new place opens an alert that was dismissed.
    fingerprint: `${digestOf(...group.map((item) => item.finding.fingerprint))}:1`,
  };
  return { finding, level: 'warning' };
}

/** Equal for the same words about the same text. */
function copyKeyOf({ message, excerpt, location }: RawFinding): string {
  return JSON.stringify([message, excerpt.length > 0 ? excerpt.map(({ text }) => text.trim()) : nameOf(location.path)]);
}

/**
 * Shows as one a rule's warnings with one cause in one component, and those with one text or matter anywhere, with the
 * other places as related locations.
 * It comes after locks, suppressions and `--base`, which judge each place by itself.
 */
export function folded(rated: readonly Rated[], inventory: Inventory): Rated[] {
  // The same line of a hook or server may start other code in each plugin.
  const isFoldable = ({ finding, level }: Rated): boolean =>
    level === 'warning' && !PLAIN_RULES.includes(finding.rule.id);
  const components = lazy(() => new Components(inventory));
  const groups = new Map<string, Rated[]>();
  for (const item of rated
    .filter(isFoldable)
    .sort((a, b) => compareLocations(a.finding.location, b.finding.location))) {
    const { rule, cause, matter } = item.finding;
    const { kind, path, name, commands } = components().ofFinding(item.finding);
    // A copy that starts in another way is another matter.
    const keys = [`${rule.id} ${matter ?? `${commands[0]?.trigger ?? 'request'} ${copyKeyOf(item.finding)}`}`];
    if (cause !== undefined) keys.push(JSON.stringify([rule.id, kind, path, name, cause]));
    const group = keys.map((key) => groups.get(key)).find(Boolean) ?? [];
    group.push(item);
    for (const key of keys) if (!groups.has(key)) groups.set(key, group);
  }
  const result = rated.filter((item) => !isFoldable(item));
  const size = LIMITS.placesPerWarning;
  for (const group of new Set(groups.values()))
    for (let at = 0; at < group.length; at += size) result.push(joined(group.slice(at, at + size)));
  return result;
}
