import { isAsciiLetter } from '../../text/keywords.js';
import { asciiClass } from '../../text/skim.js';
import { extend, FOLDED, fold, GLYPH, unitsOf } from './letters.js';

/** A `glyph` is one character of a script without spaces; a `literal` is a path, address or variable. */
export const TOKEN = { word: 0, glyph: 1, literal: 2, comma: 3, break: 4, stop: 5 } as const;
const NO_TOKEN = -1;

const JOINERS = asciiClass(/[./\\_@$~%]/);
const INSIDE_LITERAL = asciiClass(/[./\\_@$~%:?=&#{}+-]/);
const ENDS_LITERAL = asciiClass(/[/}]/);
const ALTERNATIVES = /^[a-z]{2,20}(?:\/[a-z]{2,20}){1,4}$|^[a-z]{1,20}(?:[_.][a-z]{1,20}){3,40}$/i;

const LONG_VARIABLE = /^[A-Z_]{1,48}_(?:KEY|TOKEN|SECRET|PASSWORD|ID|URL)$/;

/** The tokens of one range of text, as columns. Every word of every text passes through, so none is made an object. */
export class Tokens {
  text = '';
  units: Uint16Array = new Uint16Array(1);
  count = 0;
  types = new Uint8Array(0);
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  /** Of the folded spelling, so that looking a word up makes no string. */
  hashes = new Int32Array(0);
  /** The offset of the first line break between a token and the one before it, or -1. */
  lineBreaks = new Int32Array(0);
  /** Where the last run of characters that could be one path or address ended. */
  #runEnd = 0;

  /** Splits a range that ends with a line into words, literals and punctuation, in linear time. */
  read(text: string, units: Uint16Array, from: number, to: number): void {
    if (this.types.length <= to - from) this.#grow(2 * (to - from) + 1024);
    this.text = text;
    this.units = units;
    this.#runEnd = from;
    const { types, starts, ends, hashes, lineBreaks } = this;
    const [folded, glyph, insideLiteral, joiners] = [FOLDED, GLYPH, INSIDE_LITERAL, JOINERS];
    let count = 0;
    let lineBreak = -1;
    for (let at = from; at < to; ) {
      const start = at;
      const code = units[at] as number;
      if (code === 0x20) {
        at++;
        continue;
      }
      let letter = folded[code] || fold(code);
      let hash = 0;
      let follower = code;
      while (letter > glyph) {
        hash = extend(hash, letter);
        follower = units[++at] as number;
        letter = folded[follower] || fold(follower);
      }
      let type: number = TOKEN.word;
      const mayJoin =
        at > start
          ? follower < 128 && insideLiteral[follower] === 1
          : code < 128 && joiners[code] === 1 && code !== 0x5f;
      if (mayJoin && start >= this.#runEnd && this.#isLiteral(start, to) && this.#runEnd > at) {
        type = TOKEN.literal;
        at = this.#runEnd;
      } else if (at === start) {
        at++;
        if (code === 0x0a && lineBreak === -1) lineBreak = start;
        if (at < this.#runEnd) continue;
        type = letter === glyph ? TOKEN.glyph : this.#markAt(start, code);
        if (type === NO_TOKEN) continue;
        hash = code;
      }
      types[count] = type;
      starts[count] = start;
      ends[count] = at;
      hashes[count] = hash;
      lineBreaks[count++] = lineBreak;
      lineBreak = -1;
    }
    this.count = count;
  }

  #grow(size: number): void {
    this.types = new Uint8Array(size);
    this.starts = new Int32Array(size);
    this.ends = new Int32Array(size);
    this.hashes = new Int32Array(size);
    this.lineBreaks = new Int32Array(size);
  }

  /** Finds the end of the run that starts here, and whether anything in it says that it is a path or address. */
  #isLiteral(start: number, limit: number): boolean {
    const { units } = this;
    let end = start;
    let joiner = limit;
    let hasLetter = false;
    let slashes = 0;
    let others = 0;
    for (let at = start; at < limit; at++) {
      const code = units[at] as number;
      if (isAsciiLetter(code) || (code >= 0x30 && code <= 0x39)) {
        end = at + 1;
        hasLetter = true;
        continue;
      }
      if (code >= 128 || !INSIDE_LITERAL[code]) break;
      if (ENDS_LITERAL[code]) end = at + 1;
      if (JOINERS[code] && at < joiner) joiner = at;
      if (code === 0x2f) slashes++;
      else others++;
      if (!hasLetter && at - start > 8) break;
    }
    this.#runEnd = end;
    if (!hasLetter || joiner >= end) return false;
    const mayBeWords = units[joiner] === 0x2f ? slashes <= 4 : others >= 3;
    if (!mayBeWords) return true;
    const run = this.text.slice(start, end);
    return !ALTERNATIVES.test(run) || LONG_VARIABLE.test(run);
  }

  #markAt(at: number, code: number): number {
    const { text } = this;
    switch (code) {
      case 0x2c:
      case 0x3001:
      case 0xff0c:
        return TOKEN.comma;
      case 0x3a:
      case 0x3b:
      case 0x7c:
      case 0x2013:
      case 0x2014:
      case 0x2192:
      case 0xff1a:
      case 0xff1b:
        return TOKEN.break;
      case 0x3002:
      case 0xff01:
      case 0xff1f:
        return TOKEN.stop;
      case 0x2d:
        return this.#unitAt(at - 1) === 0x20 && this.#unitAt(at + 1) === 0x20 ? TOKEN.break : NO_TOKEN;
      case 0x21:
        return this.#unitAt(at + 1) === 0x5b ? NO_TOKEN : TOKEN.stop;
      // The start of an address's query, as in `?id=`, is no question.
      case 0x3f:
        return /^\w{1,20}=/.test(text.slice(at + 1, at + 22)) ? NO_TOKEN : TOKEN.stop;
      // The end of a comment, or of a tag whose attributes are no part of the sentence after it.
      case 0x3e: {
        const before = this.#unitAt(at - 1);
        const isEnd = before === 0x22 || before === 0x27 || (before === 0x2d && this.#unitAt(at - 2) === 0x2d);
        return isEnd ? TOKEN.stop : NO_TOKEN;
      }
      // An ellipsis and the dot of "e.g." end no sentence.
      case 0x2e:
        return this.#unitAt(at - 2) === code || this.#unitAt(at - 1) === code || this.#unitAt(at + 1) === code
          ? NO_TOKEN
          : TOKEN.stop;
      default:
        return NO_TOKEN;
    }
  }

  #unitAt(at: number): number {
    return at < 0 ? 0 : (this.units[at] as number);
  }
}

const listed = new Tokens();

/** The hashes of the tokens in an entry of a word list. */
export function hashesOf(words: string): number[] {
  listed.read(words, unitsOf(words), 0, words.length);
  return Array.from(listed.hashes.subarray(0, listed.count));
}
