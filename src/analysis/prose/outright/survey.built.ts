import { append } from '../../../text/group.js';
import { LEXICONS } from './lexicons.js';
import { NAMES_OF_LITERALS } from './literals.js';
import { patternsOfTable } from './statements.js';
import { bitOf } from './terms.js';
import { entriesOf, entriesOfNames, type Outline } from './witnesses.js';

const phrases = LEXICONS.flatMap(({ phrases }, language) =>
  phrases.flatMap(([term, ...slots]) => {
    const bit = bitOf(term);
    return bit === 0 ? [] : entriesOf(slots, language === 0 ? bit : 0, language === 0 ? 0 : bit);
  }),
);
const outlines = new Map<number, Outline[]>();
for (const [key, outline] of phrases.concat(...NAMES_OF_LITERALS.map(([term, names]) => entriesOfNames([term], names))))
  append(outlines, key, outline);

export const KEYS = [...outlines.keys()];
/** For each key, as JSON, since a scan meets few of them. */
export const OUTLINES = [...outlines.values()].map((list) => JSON.stringify(list));
export const NEEDS = patternsOfTable().map((pattern) => pattern.needs);
