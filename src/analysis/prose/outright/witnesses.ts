// How the survey knows a phrase at a glance: by its words, in any order.
import { FIRST_UNSPACED, KEY_FACTOR, LONG_STEM_LETTERS, STEM_LETTERS } from '../keys.js';
import type { Slot } from './lexicons.js';
import { bitOf, type Term } from './terms.js';
import { folded } from './tokens.js';

const isUnspaced = (word = ''): boolean => word.charCodeAt(0) >= FIRST_UNSPACED;

/** What the survey can see of some folded words: each word or start of a stem, and each pair of unspaced characters. */
function visible(words: readonly string[]): string[] {
  return words.flatMap((word, i) => {
    if (isUnspaced(word)) return isUnspaced(words[i + 1]) ? word + words[i + 1] : words[1] ? [] : `${word}*`;
    const stem = word.slice(0, word.length > LONG_STEM_LETTERS ? LONG_STEM_LETTERS : STEM_LETTERS);
    return word.endsWith('*') ? `${stem}*` : word;
  });
}

const mixed = (key: number, next: number): number => (Math.imul(key, KEY_FACTOR) + next) | 0;
const keyOfWord = (word: string): number => Array.from(word, (letter) => letter.charCodeAt(0)).reduce(mixed, 0);
/** A word and the dot beside it have a key between them. */
const keyOf = (word: string): number => Array.from(word.split(/(?<=\.)|(?=\.)/), keyOfWord).reduce(mixed);

/**
 * An outline is its own length, a term's bit in English and in other languages, and lists of keys, each after its length.
 * A sentence that holds the phrase has a word of each list. The first is for the phrase's rarest place.
 */
export function outlineOf(slots: readonly Slot[], english: number, foreign: number): number[] {
  const rarity = (words: readonly string[]): number =>
    Math.min(...words.map((word) => (isUnspaced(word) ? 6 : word.length)));
  const places = slots
    .map((slot) => slot.map(visible))
    .flatMap((choices) => {
      const depth = Math.min(...choices.map(({ length }) => length));
      return Array.from({ length: depth }, (_, i) => choices.map((words) => words[i] as string));
    })
    .sort((a, b) => rarity(b) - rarity(a));
  if (places.length === 0) throw new Error(`"${slots.flat(2).join(' ')}" is too short to look for`);
  const lists = places.map((words) => [...new Set(words.map(keyOf))]).flatMap((keys) => [keys.length, ...keys]);
  return [3 + lists.length, english, foreign, ...lists];
}

/** The same for paths and variables, which count in every language. */
export function outlinesOfNames(terms: readonly Term[], names: readonly string[]): number[] {
  return names.flatMap((name) => {
    const parts = [...(name.match(/\.?[a-z\d]+|^\.$|!/g) ?? []), ...(name.match(/[a-z\d]+\.(?=[a-z\d])/g) ?? [])];
    const words = parts.map((part) => part.replace(/\w+/, folded));
    return outlineOf([[words]], bitOf(...terms), bitOf(...terms));
  });
}
