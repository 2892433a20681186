import { compilePhrases } from './compile-phrases.js';
import type { PhraseTable } from './phrase-table.js';
import { LANGUAGES } from './word-lists.js';

/** Compiling them takes longer than scanning a small repository does, so the bundle holds the result. */
export const PHRASE_TABLES: readonly PhraseTable[] = Object.values(LANGUAGES).map(compilePhrases);
