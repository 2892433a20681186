// How the survey knows a phrase at a glance: by its words, in any order. The build and the scan must agree on it.
import { FIRST_UNSPACED } from './tokens.js';

/** A stem is known by its first few letters: as many as it has of these. */
export const STEM_LETTERS = 4;
export const LONG_STEM_LETTERS = 6;
export const STEM_MARK = 0x2a;

export function mixed(key: number, letter: number): number {
  return (Math.imul(key, 0x01000193) + letter) | 0;
}

function isUnspaced(word = ''): boolean {
  return word.charCodeAt(0) >= FIRST_UNSPACED;
}

/** What the survey can see of some folded words: each word or start of a stem, and each pair of unspaced characters. */
function visible(words: readonly string[]): string[] {
  return words.flatMap((word, i) => {
    if (isUnspaced(word)) return isUnspaced(words[i + 1]) ? word + words[i + 1] : [];
    return word.endsWith('*')
      ? `${word.slice(0, word.length > LONG_STEM_LETTERS ? LONG_STEM_LETTERS : STEM_LETTERS)}*`
      : word;
  });
}

/** Lists of keys, the rarest first. A sentence that holds the phrase has a key of each. */
export function witnessesOf(slots: readonly (readonly (readonly string[])[])[]): number[][] {
  const rarity = (words: readonly string[]): number =>
    Math.min(...words.map((word) => (isUnspaced(word) ? 6 : word.length)));
  const witnesses = slots
    .map((slot) => slot.map(visible))
    .flatMap((choices) => {
      const depth = Math.min(...choices.map(({ length }) => length));
      return Array.from({ length: depth }, (_, i) => choices.map((words) => words[i] as string));
    })
    .sort((a, b) => rarity(b) - rarity(a));
  if (witnesses.length === 0) throw new Error(`"${slots.flat(2).join(' ')}" is too short to look for`);
  const keyOf = (word: string): number => Array.from(word, (letter) => letter.charCodeAt(0)).reduce(mixed, 0);
  return witnesses.map((words) => [...new Set(words.map(keyOf))]);
}
