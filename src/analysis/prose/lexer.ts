// The one pass over every character of a page. The survey and the reader's first stage both work from its keys.
import { lexAt } from '../../text/lex.js';
import { FIRST_UNSPACED, FOLDS, foldOf, STOP } from './outright/tokens.js';

/** A word has three keys: of all its letters, and of as many as these. A stem is known by one of the last two. */
export const STEM_LETTERS = 4;
export const LONG_STEM_LETTERS = 6;
export const KEYS_PER_WORD = 3;
/** A longer sentence is cut after its next word. A character of Chinese, Japanese or Korean counts as three. */
const LONGEST_PART = 200;

/** After a line break: a blank line, or the marker of another block, as in a fence that holds Markdown. */
const NEW_BLOCK = /[ \t]{0,40}(?:[\n|#]|[-*+] |\d{1,3}[.)] )/y;
const FIELD = /\n[a-z][\w-]{0,60}:\s/y;
/** Notes are often a sentence a line, with no full stops. A wrapped line seldom starts with a capital. */
const NEW_NOTE = /(?<!,)\n[A-Z]/y;

export const mixed = (key: number, letter: number): number => (Math.imul(key, 0x01000193) + letter) | 0;

/** Whether the stop at `at` is the last character of a sentence. In a program, each line is one. */
function endsSentence(text: string, at: number, byLine: boolean): boolean {
  const code = text.charCodeAt(at);
  if (code === 0x0a) return byLine || lexAt(NEW_BLOCK, text, at + 1) !== null;
  if (code > 0x3f) return true;
  const next = text.charCodeAt(at + 1);
  // Not after "e.g.", and also inside a closing quotation mark or emphasis.
  if (!(next > 0x20)) return text.charCodeAt(at - 2) !== 0x2e;
  return (next === 0x22 || next === 0x2a) && !(text.charCodeAt(at + 2) > 0x20);
}

/** Reads a text in parts, none of which is more than a sentence. The public fields describe the latest. */
export class Lexer {
  readonly keys = new Int32Array(KEYS_PER_WORD * (LONGEST_PART + 2));
  length = 0;
  start = 0;
  end = 0;
  endsSentence = false;
  /** What follows is another block, or another field of frontmatter. */
  endsField = false;
  closesBracket = false;
  /** Quicker to loop over than the string. A line break after the last makes every block end in a stop. */
  readonly #codes: Uint16Array;
  #limit = 0;
  #unspaced = 0;

  constructor(readonly text: string) {
    const bytes = Buffer.allocUnsafeSlow(2 * text.length + 2);
    bytes.write('\n', bytes.write(text, 'utf16le'), 'utf16le');
    this.#codes = new Uint16Array(bytes.buffer);
  }

  /** Reads the part of a block that starts at `start`. */
  read(start: number, blockEnd: number, byLine: boolean): void {
    const { text } = this;
    this.length = 0;
    this.start = start;
    this.closesBracket = false;
    this.#limit = start + LONGEST_PART;
    for (let at = this.#readWords(start); ; at = this.#readWords(at + 1)) {
      const code = this.#codes[at] as number;
      const isLast = at >= blockEnd;
      this.end = at + 1;
      this.endsSentence = isLast || (FOLDS[code] === STOP && endsSentence(text, at, byLine));
      this.endsField = isLast || (code === 0x0a && lexAt(FIELD, text, at) !== null);
      if (this.endsSentence) return;
      // Inside a sentence, these show a name or an image.
      if (code === 0x2e || code === 0x21) this.#add(code, code, code);
      if (at >= this.#limit || this.endsField || (code === 0x0a && lexAt(NEW_NOTE, text, at))) return;
    }
  }

  #add(whole: number, stem: number, longStem: number): void {
    const { keys, length } = this;
    keys[length] = whole;
    keys[length + 1] = stem;
    keys[length + 2] = longStem;
    this.length = length + KEYS_PER_WORD;
  }

  /** Up to the next stop, or the first break between words past the limit. V8 optimises a small function soonest. */
  #readWords(from: number): number {
    const codes = this.#codes;
    for (let at = from, key = 0, stem = 0, longStem = 0, letters = 0; ; at++) {
      const letter = (FOLDS[codes[at] as number] as number) || foldOf(codes[at] as number);
      if (letter > STOP && letter < FIRST_UNSPACED) {
        key = (Math.imul(key, 0x01000193) + letter) | 0;
        if (++letters <= LONG_STEM_LETTERS) longStem = key;
        if (letters <= STEM_LETTERS) stem = key;
        continue;
      }
      if (letters > 0) this.#add(key, stem, longStem);
      key = letters = 0;
      if (codes[at] === 0x29 || codes[at] === 0xff09) this.closesBracket = true;
      if (letter > STOP) this.#addUnspaced(letter);
      if (letter === STOP || at >= this.#limit) return at;
    }
  }

  /** Its whole key is that of the pair which it ends. */
  #addUnspaced(letter: number): void {
    this.#add(mixed(this.#unspaced, letter), letter, letter);
    this.#unspaced = letter;
    this.#limit -= 2;
  }
}
