import { LEXICONS } from './lexicons.js';
import { NAMES_OF_LITERALS } from './literals.js';
import { patternsOfTable } from './statements.js';
import { bitOf } from './terms.js';
import { outlineOf, outlinesOfNames } from './witnesses.js';

const phrases = LEXICONS.flatMap(({ phrases }, isForeign) =>
  phrases.flatMap(([term, ...slots]) =>
    bitOf(term) ? outlineOf(slots, isForeign ? 0 : bitOf(term), isForeign ? bitOf(term) : 0) : [],
  ),
);
const names = NAMES_OF_LITERALS.flatMap(([term, names]) => outlinesOfNames([term], names));

export const OUTLINES = Buffer.from(Int32Array.from([...phrases, ...names]).buffer).toString('base64');
export const NEEDS = [...patternsOfTable().flatMap(({ needs }) => [...needs, 0]), 0];
