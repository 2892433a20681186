import { entriesOf, select } from '../../core/data.js';
import { msg } from '../../text/message.js';
import type { Located } from '../../text/span.js';
import { editDistance } from '../../text/suggest.js';
import { emitSetting, verdict } from './settings.js';
import { all, type Part, type Site } from './site.js';

/** A name this long can take a second slip and still not be another name. */
const LONG_NAME = 14;

/** Agents spell one name as `SessionStart`, `sessionStart` and `session_start`. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[_\s-]/g, '');
}

export function words(list: string): string[] {
  return list.split(/\s+/);
}

/** A new name of a vendor's differs by a word. A slip differs by a letter, or by the order of two. */
function isSlip(typed: string, known: string): boolean {
  if (typed[0] !== known[0] || Math.abs(typed.length - known.length) > 2) return false;
  const distance = editDistance(typed, known);
  const sorted = (name: string): string => [...name].sort().join('');
  return distance <= 1 || (distance === 2 && (known.length >= LONG_NAME || sorted(typed) === sorted(known)));
}

/** Reports `name` if it is none of `own` but nearly one. `others` are real names elsewhere, and so are no slips. */
export function checkSpelling(
  name: Located<string>,
  own: readonly string[],
  site: Site,
  others: readonly string[] = [],
): void {
  // JSON has no comments, so people switch a key off with a mark in front.
  if (own.includes(name.value) || !/^[a-z]/i.test(name.value)) return;
  const typed = plainName(name.value);
  const isSame = (known: string): boolean => plainName(known) === typed;
  const meant =
    own.find(isSame) ??
    (others.some(isSame) ? undefined : [...own, ...others].find((known) => isSlip(typed, plainName(known))));
  const found = meant ? verdict('is-dropped', msg`does nothing: the agent knows it as "${meant}"`) : undefined;
  emitSetting(msg`"${name.value}"`, name.span, found, site);
}

/** The keys of the map at `path`, or at the top if that is empty. */
export function keysAmong(path: string, known: readonly string[], others?: readonly string[]): Part {
  return (data, site) => {
    for (const { key } of entriesOf(path ? select(data, path) : data)) checkSpelling(key, known, site, others);
  };
}

/** The three lists of rules, as most agents keep them. */
export const permissionKeys = all(keysAmong('', ['permissions']), keysAmong('permissions', ['allow', 'deny', 'ask']));
