import { LIMITS } from '../core/limits.js';
import type { Inventory, Level } from '../core/result.js';
import { type Component, Components } from '../scan/components.js';
import { digestOf } from '../scan/evidence.js';
import { compareLocations, type RawFinding } from '../scan/findings.js';
import { append } from '../text/group.js';
import { lazy } from '../text/lazy.js';
import { counted, msg, ownWords } from '../text/message.js';

export interface Rated {
  readonly finding: RawFinding;
  readonly level: Level;
}

function joined(group: readonly Rated[]): Rated {
  const [first, ...rest] = group.map(({ finding }) => finding) as [RawFinding, ...RawFinding[]];
  if (rest.length === 0) return group[0] as Rated;
  const finding = {
    ...first,
    message: msg`${first.message} It recurs at ${ownWords(counted(rest.length, 'more place'))}.`,
    related: [...first.related, ...rest.map(({ location, message }) => ({ location, message }))],
    // So that a new place opens an alert that was dismissed.
    fingerprint: `${digestOf(...group.map((item) => item.finding.fingerprint))}:1`,
  };
  return { finding, level: 'warning' };
}

/**
 * Shows a rule's warnings with one cause in one component as one, with the other places as related locations.
 * It comes after locks, suppressions and `--base`, which judge each place by itself.
 */
export function folded(rated: readonly Rated[], inventory: Inventory): Rated[] {
  const isFoldable = ({ finding, level }: Rated): boolean => level === 'warning' && finding.cause !== undefined;
  const components = lazy(() => new Components(inventory));
  const groups = new Map<Component, Map<string, Rated[]>>();
  for (const item of rated
    .filter(isFoldable)
    .sort((a, b) => compareLocations(a.finding.location, b.finding.location))) {
    const component = components().ofFinding(item.finding);
    const causes = groups.get(component) ?? new Map<string, Rated[]>();
    groups.set(component, causes);
    append(causes, `${item.finding.rule.id} ${item.finding.cause}`, item);
  }
  const result = rated.filter((item) => !isFoldable(item));
  const size = LIMITS.shownPerRuleAndFile;
  for (const group of [...groups.values()].flatMap((causes) => [...causes.values()]))
    for (let at = 0; at < group.length; at += size) result.push(joined(group.slice(at, at + size)));
  return result;
}
