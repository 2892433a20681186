import { allMatches } from '../../text/lex.js';
import { optionValuesIn } from './command-lines.js';
import { isRandom, isReference } from './randomness.js';
import { findSecrets } from './search.js';

type Range = [start: number, end: number];

const URL_USER = /(?<=:\/\/)[^\s/:@"'`<>\\]{8,512}(?=(?::[^\s/@"'`]{0,256})?@)/g;
const URL_REST = /:\/\/[^\s/"'`<>]{1,300}\/[^\s"'`<>\\]{12,2000}/g;
const URL_PART = /(?<=[/=])[\w~-]{12,512}(?=[/?&#]|$)/g;
const SHORTEST_GUESS = 8;

function isMixed(value: string): boolean {
  return /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value);
}

/** Where a short piece of output holds something with a secret's shape or in a secret's place. */
export function secretRangesIn(text: string): Range[] {
  const ranges = findSecrets({ text, path: '', isForMasking: true }).map(({ start, end }): Range => [start, end]);
  for (const { 0: user, index } of allMatches(URL_USER, text)) {
    // A host name before the `@` is a disguise, which the reader must see.
    const isName = /^[A-Za-z][a-z._-]*\d{0,4}$/.test(user) || /\.[a-z]{2,20}$/.test(user);
    if (!isName && !isReference(user)) ranges.push([index, index + user.length]);
  }
  return ranges;
}

/** Where it holds a word that may be a password for all we know: after any short option, or in a URL's path or query. */
export function possibleSecretRangesIn(text: string): Range[] {
  const ranges: Range[] = [];
  for (const { option, value, end } of optionValuesIn(text)) {
    if (value.length < SHORTEST_GUESS || /\/|\.[a-z]{1,5}$/.test(value)) continue;
    if (isRandom(value) || (/[pPawk]/.test(option) && isMixed(value))) ranges.push([end - value.length, end]);
  }
  for (const { 0: url, index } of allMatches(URL_REST, text)) {
    for (const { 0: part, index: offset } of allMatches(URL_PART, url)) {
      if (/[A-Z]/.test(part) && isRandom(part)) ranges.push([index + offset, index + offset + part.length]);
    }
  }
  return ranges;
}

/** Where a path holds a provider's token. Any other odd name must go on naming its file. */
export function tokenRangesIn(path: string): Range[] {
  return findSecrets({ text: path, path: '' }).flatMap(({ form, start, end }): Range[] =>
    form === 'provider-token' ? [[start, end]] : [],
  );
}
