import { lazy } from '../../text/lazy.js';
import { Edges } from './edges.js';
import { Lexicon } from './lexicon.js';
import { PHRASE_TABLES } from './phrase-tables.built.js';
import { TOKEN, type Tokens } from './tokens.js';

/** A set of languages is a number with a bit for each table. */
const ENGLISH = 1;
const FIRST_NON_LATIN = 0x370;

/** Each is built when text in its language is first seen. */
const lexicons = PHRASE_TABLES.map((table) => lazy(() => new Lexicon(table)));
const lexiconsOfSet: Lexicon[][] = [];

const languagesByMarker = lazy(() => {
  const owners = new Edges(PHRASE_TABLES.flatMap(({ markers }) => markers).length);
  PHRASE_TABLES.forEach(({ markers }, language) => {
    for (const hash of markers) owners.set(hash, owners.get(hash) | (1 << language));
  });
  return owners;
});

/** Nearly every word is no marker of another language, which this tells at one look, by the end of its hash. */
const HASH_END = 0x7fff;
const mayBeForeign = lazy(() => {
  const flags = new Uint8Array(HASH_END + 1);
  for (const { markers } of PHRASE_TABLES.slice(1)) for (const hash of markers) flags[hash & HASH_END] = 1;
  return flags;
});

const scripts = lazy(() =>
  PHRASE_TABLES.map(({ script }) => (script ? new RegExp(`\\p{sc=${script}}`, 'u') : undefined)),
);
/** With the bit for English, to tell a letter of no listed script from one that has not been met. */
const languagesByLetter = new Uint16Array(0x10000);

function languagesOfLetter(code: number): number {
  languagesByLetter[code] ||= scripts().reduce(
    (set, letter, language) => (letter?.test(String.fromCharCode(code)) ? set | (1 << language) : set),
    ENGLISH,
  );
  return (languagesByLetter[code] as number) & ~ENGLISH;
}

/** The languages in Latin letters whose small words a sentence uses most. */
function elected({ types, units, starts, hashes }: Tokens, first: number, until: number): number {
  const votes = PHRASE_TABLES.map(() => 0);
  for (let i = first; i < until; i++) {
    // Digits fold to letters, which would make a word of any small number.
    if (types[i] !== TOKEN.word || (units[starts[i] as number] as number) <= 0x39) continue;
    const voters = languagesByMarker().get(hashes[i] as number);
    for (let language = 0; voters >> language; language++) (votes[language] as number) += (voters >> language) & 1;
  }
  const [english = 0, ...others] = votes;
  const most = Math.max(...others);
  const isContested = most > 1 || (most === 1 && english < 2);
  const set = others.reduce((chosen, count, i) => (isContested && count === most ? chosen | (2 << i) : chosen), 0);
  return most < 2 || english > 0 ? set | ENGLISH : set;
}

function lexiconsOf(set: number): Lexicon[] {
  return lexicons.filter((_, language) => set & (1 << language)).map((lexicon) => lexicon());
}

/** The lexicons for a sentence: those of its languages in Latin letters, and one for another script. */
export function lexiconsFor(tokens: Tokens, first: number, until: number): readonly Lexicon[] {
  const { types, units, starts, hashes } = tokens;
  const flags = mayBeForeign();
  let marked = 0;
  let scripted = 0;
  for (let i = first; i < until; i++) {
    const initial = units[starts[i] as number] as number;
    if (initial >= FIRST_NON_LATIN) scripted |= languagesOfLetter(initial);
    else if (flags[(hashes[i] as number) & HASH_END] && types[i] === TOKEN.word)
      marked |= languagesByMarker().get(hashes[i] as number);
  }
  // The first script that fits wins, since Japanese also has the characters of Chinese.
  const set = (marked > ENGLISH ? elected(tokens, first, until) : ENGLISH) | (scripted & -scripted);
  lexiconsOfSet[set] ??= lexiconsOf(set);
  return lexiconsOfSet[set];
}
