import { append } from '../../../text/group.js';
import { LEXICONS } from './lexicons.js';
import { NAMES_OF_LITERALS } from './literals.js';
import { patternsOfTable } from './statements.js';
import { bitOf } from './terms.js';
import { entriesOf, entriesOfNames, type Outline } from './witnesses.js';

const phrases = LEXICONS.flatMap(({ phrases }, isForeign) =>
  phrases.flatMap(([term, ...slots]) =>
    bitOf(term) ? entriesOf(slots, isForeign ? 0 : bitOf(term), isForeign ? bitOf(term) : 0) : [],
  ),
);
const outlines = new Map<number, Outline[]>();
for (const [key, outline] of phrases.concat(...NAMES_OF_LITERALS.map(([term, names]) => entriesOfNames([term], names))))
  append(outlines, key, outline);

export const KEYS = [...outlines.keys()];
/** For each key, as JSON, since a scan meets few of them. */
export const OUTLINES = [...outlines.values()].map((list) => JSON.stringify(list));
export const NEEDS = patternsOfTable().map((pattern) => pattern.needs);
