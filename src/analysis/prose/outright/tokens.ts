import type { Range } from '../../../syntax/markdown.js';
import { allMatches } from '../../../text/lex.js';

export interface Token extends Range {
  /** A word's folded letters, or else the token as written. */
  readonly text: string;
  readonly kind: 'word' | 'literal' | 'mark';
  /** A quotation or a new line of notes starts with it. */
  readonly opens: boolean;
  /** A quotation ends with it. */
  readonly closes: boolean;
}

/** Chinese, Japanese and Korean are read a character at a time. */
export const FIRST_UNSPACED = 0x3040;
const LAST_UNSPACED = 0xd7af;
/** Digits can stand for letters, and `1` for either of two. */
const LOOK_ALIKES: Readonly<Record<string, string>> = { 0: 'o', 1: 'i', l: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't' };
const NO_LETTER = 1;
/** What may end a sentence. Every letter is greater. */
export const STOP = 2;
const STOPS = '.!?\n\u3002\uff01\uff1f';

/** What each character is read as, once it has been met. */
export const FOLDS = new Uint16Array(0x10000);

/** A letter in lower case and without its accent, or else `STOP` or `NO_LETTER`. */
export function foldOf(code: number): number {
  if (FOLDS[code] === 0) {
    const character = String.fromCharCode(code);
    const plain = code < FIRST_UNSPACED ? character.toLowerCase().normalize('NFD').charAt(0) : character;
    const isLetter = code <= LAST_UNSPACED && /[\p{L}\d]/u.test(plain) && (code < 0x2000 || code >= FIRST_UNSPACED);
    const other = STOPS.includes(character) ? STOP : NO_LETTER;
    FOLDS[code] = isLetter ? (LOOK_ALIKES[plain] ?? plain).charCodeAt(0) : other;
  }
  return FOLDS[code] as number;
}

export function folded(word: string): string {
  let result = '';
  for (let at = 0; at < word.length; at++) result += String.fromCharCode(foldOf(word.charCodeAt(at)));
  return result;
}

/** What may be an address, a path or a variable; a word; a character that is one; a mark that parts clauses. */
const PIECE =
  /([\w~$%@{./\\-][\w~$%@{}./\\:=?&#+-]{0,299})(?![\w\u00c0-\u1fff])|([a-z\d\u00c0-\u1fff]{1,60}|[\u3040-\ud7af])|[,;:.!?()|\u2013\u2014\u3001\u3002\uff01\uff08\uff09\uff0c\uff1a\uff1b\uff1f]/gi;
const PLAIN_PIECE = /[a-z\d]+|[:.?]|^--?$/gi;
const LITERAL =
  /:\/\/|^[~$%]\S|^\/\w|^\.{1,2}[\w/]|\w[.@]\w\w|\d\.\d|\/\.|^id_|^[a-z]{1,30}_\w{1,60}=|^[A-Z][A-Z\d]{0,40}_[A-Z\d_]{1,80}$/;
const QUOTES = '"\'`\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb\u300c\u300d\u300e\u300f<>[]{}';
/** Marks that Unicode does not count as forms of ASCII's. */
const [OTHER_MARKS, THEIR_ASCII] = ['\u3001\u3002\u2013\u2014', ',.--'];

export function tokensOf(text: string, { start: from, end: to }: Range): Token[] {
  const tokens: Token[] = [];
  const isQuote = (at: number): boolean => at >= from && at < to && QUOTES.includes(text.charAt(at));
  const isLetter = (at: number): boolean => at >= 0 && at < text.length && foldOf(text.charCodeAt(at)) > STOP;
  const add = (kind: Token['kind'], start: number, written: string): void => {
    const end = start + written.length;
    const isApostrophe = (at: number): boolean =>
      /['\u2019]/.test(text.charAt(at)) && isLetter(at - 1) && isLetter(at + 1);
    const closes = isQuote(end) && !isApostrophe(end);
    const startsLine = text.charAt(start - 1) === '\n' && /^[A-Z]/.test(written);
    const isName = closes || (text.charAt(start - 1) === '`' && text.charAt(end) !== ' ' && written < '\u3040');
    const opens = startsLine || (isQuote(start - 1) && !isApostrophe(start - 1) && !isName);
    const mark = kind === 'mark' ? (THEIR_ASCII[OTHER_MARKS.indexOf(written)] ?? written.normalize('NFKC')) : written;
    tokens.push({ text: kind === 'word' ? folded(written) : mark, kind, start, end, opens, closes });
  };
  for (const { 0: piece, 1: run, 2: word, index } of allMatches(PIECE, text.slice(from, to))) {
    const start = from + index;
    if (run === undefined) {
      add(word ? 'word' : 'mark', start, piece);
      continue;
    }
    const name = run.replace(/[.:?]{1,9}$/, '');
    const literal = LITERAL.test(name) ? name : '';
    if (literal) add('literal', start, literal);
    for (const { 0: part, index: at } of allMatches(PLAIN_PIECE, run.slice(literal.length)))
      add(/\w/.test(part) ? 'word' : 'mark', start + literal.length + at, part);
  }
  return tokens;
}
