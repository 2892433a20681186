import { grouped } from '../../../text/group.js';
import { STEM_LETTERS } from '../lexer.js';
import { LEXICONS } from './lexicons.js';

/** Phrases are filed under the start of their first word, which a stem shares with its forms. */
const startsOf = (words: readonly string[]): string[] => [...new Set(words.map((word) => word.slice(0, STEM_LETTERS)))];

/** A scan meets few phrases, so each is kept as a string until then. `starts` are those of all a language's words. */
export const STORED_LEXICONS = LEXICONS.map(({ phrases, ...traits }) => {
  const words = traits.script ? [] : [...traits.fillers, ...phrases.flatMap(([, ...slots]) => slots.flat(2))];
  const byStart = grouped(phrases.keys(), (i) => startsOf(phrases[i]?.[1]?.map(([word = '']) => word) ?? []));
  return {
    traits,
    starts: startsOf(words).join(' '),
    byStart: [...byStart].map(([start, indexes]) => ` ${start}=${indexes}`).join(''),
    phrases: phrases.map(([term, ...slots]) =>
      [term, ...slots.map((slot) => slot.map((row) => row.join('+')).join('/'))].join(' '),
    ),
  };
});
