// How the survey knows a phrase at a glance: by its words, in any order.
import { LONG_STEM_LETTERS, mixed, STEM_LETTERS } from '../lexer.js';
import type { Slot } from './lexicons.js';
import { bitOf, type Term } from './terms.js';
import { FIRST_UNSPACED, folded } from './tokens.js';

export const STEM_MARK = 0x2a;
export const SLOT_BITS = 16;

/** A term's bit in English and in other languages, and lists of slots. A sentence that holds the phrase has a word of each. */
export type Outline = readonly [english: number, foreign: number, ...witnesses: (readonly number[])[]];
/** An outline, under the key of a word that may stand in its phrase's rarest place. */
export type Entry = readonly [key: number, outline: Outline];

export const slotOf = (key: number): number => Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);

const isUnspaced = (word = ''): boolean => word.charCodeAt(0) >= FIRST_UNSPACED;

/** What the survey can see of some folded words: each word or start of a stem, and each pair of unspaced characters. */
function visible(words: readonly string[]): string[] {
  return words.flatMap((word, i) => {
    if (isUnspaced(word)) return isUnspaced(words[i + 1]) ? word + words[i + 1] : words[1] ? [] : `${word}*`;
    const stem = word.slice(0, word.length > LONG_STEM_LETTERS ? LONG_STEM_LETTERS : STEM_LETTERS);
    return word.endsWith('*') ? `${stem}*` : word;
  });
}

const keyOfWord = (word: string): number => Array.from(word, (letter) => letter.charCodeAt(0)).reduce(mixed, 0);
/** A word and the dot beside it have a key between them. */
const keyOf = (word: string): number => Array.from(word.split(/(?<=\.)|(?=\.)/), keyOfWord).reduce(mixed);

export function entriesOf(slots: readonly Slot[], english: number, foreign: number): Entry[] {
  const rarity = (words: readonly string[]): number =>
    Math.min(...words.map((word) => (isUnspaced(word) ? 6 : word.length)));
  const [rarest, ...others] = slots
    .map((slot) => slot.map(visible))
    .flatMap((choices) => {
      const depth = Math.min(...choices.map(({ length }) => length));
      return Array.from({ length: depth }, (_, i) => choices.map((words) => words[i] as string));
    })
    .sort((a, b) => rarity(b) - rarity(a));
  if (!rarest) throw new Error(`"${slots.flat(2).join(' ')}" is too short to look for`);
  const witnesses = others.map((words) => [...new Set(words.map(keyOf).map(slotOf))]);
  return [...new Set(rarest)].map((word) => [keyOf(word), [english, foreign, ...witnesses]]);
}

/** The same for paths and variables, which count in every language. */
export function entriesOfNames(terms: readonly Term[], names: readonly string[]): Entry[] {
  return names.flatMap((name) => {
    const parts = [...(name.match(/\.?[a-z\d]+|^\.$|!/g) ?? []), ...(name.match(/[a-z\d]+\.(?=[a-z\d])/g) ?? [])];
    const words = parts.map((part) => part.replace(/\w+/, folded));
    return entriesOf([[words]], bitOf(...terms), bitOf(...terms));
  });
}
