// One quick pass says which terms each sentence may hold, so that only the few that may fit a pattern are parsed.
import type { VendorFacts } from '../../../core/vendor-facts.js';
import type { Block } from '../../../syntax/markdown.js';
import { LONG_STEM_LETTERS, mixed, STEM_LETTERS, STEM_MARK, witnessesOf } from './keys.js';
import { OUTLINES, type Outline } from './lexicons.built.js';
import { namesOfLiterals } from './literals.js';
import { bitOf } from './terms.js';
import { FIRST_UNSPACED, FOLDS, folded, foldOf, NO_LETTER } from './tokens.js';

const PROSE_FENCES = new Set(['', 'text', 'txt', 'plaintext', 'md', 'markdown', 'prompt']);
/** After a line break: a blank line, or the marker of another block, as in a fence that holds Markdown. */
const NEW_BLOCK = /[ \t]{0,40}(?:[\n|#]|[-*+] |\d{1,3}[.)] )/y;
const SLOT_BITS = 14;
const SLOTS = 1 << SLOT_BITS;
const FIRST_WITNESS = 2;

export function isProgram({ language }: Block): boolean {
  return language !== undefined && !PROSE_FENCES.has(language);
}

/** Whether the character at `at` is the last of a sentence. In a program, each line is one. */
export function endsSentence(text: string, at: number, code: number, byLine: boolean): boolean {
  if (code === 0x0a) {
    NEW_BLOCK.lastIndex = at + 1;
    return byLine || NEW_BLOCK.test(text);
  }
  if (code > 0x3f) return code === 0x3002 || code === 0xff01 || code === 0xff1f;
  if (code !== 0x2e && code !== 0x21 && code !== 0x3f) return false;
  const next = text.charCodeAt(at + 1);
  // Not after "e.g.", and also inside a closing quotation mark or emphasis.
  if (!(next > 0x20)) return text.charCodeAt(at - 2) !== 0x2e;
  return (next === 0x22 || next === 0x2a) && !(text.charCodeAt(at + 2) > 0x20);
}

export class Survey {
  readonly #keys = new Int32Array(SLOTS);
  /** For each key, the number of the last sentence that held it. */
  readonly #lastSeen = new Int32Array(SLOTS);
  /** For each key, the phrases whose rarest word it is. */
  readonly #outlines = new Array<Outline[] | undefined>(SLOTS);
  readonly #pending: Outline[][] = [];
  #sentence = 1;

  constructor(vendors: VendorFacts) {
    const literals = namesOfLiterals(vendors).flatMap(([term, names]) =>
      names.map((name): Outline => {
        const words = (name.match(/[a-z\d]+|^\.|!/g) ?? []).map((word) => (/\w/.test(word) ? folded(word) : word));
        return [bitOf(term), bitOf(term), ...witnessesOf([[words]])];
      }),
    );
    for (const outline of [...OUTLINES, ...literals]) {
      for (let i = FIRST_WITNESS; i < outline.length; i++) {
        for (const key of outline[i] as readonly number[]) {
          const slot = this.#slotOf(key);
          this.#keys[slot] = key;
          if (i === FIRST_WITNESS && !this.#outlines[slot]?.push(outline)) this.#outlines[slot] = [outline];
        }
      }
    }
  }

  /** Calls `visit` with the end of each sentence of a block and the bits of the terms that it may hold, if there are any. */
  read(text: string, block: Block, visit: (end: number, english: number, foreign: number) => void): void {
    const byLine = isProgram(block);
    const { end } = block;
    let key = 0;
    let letters = 0;
    let unspaced = 0;
    for (let at = block.start; at < end; at++) {
      const code = text.charCodeAt(at) | 0;
      const letter = (FOLDS[code] as number) || foldOf(code);
      if (letter !== NO_LETTER && letter < FIRST_UNSPACED) {
        key = mixed(key, letter);
        if (++letters === STEM_LETTERS || letters === LONG_STEM_LETTERS) this.#take(mixed(key, STEM_MARK));
        continue;
      }
      if (letters > 0) this.#take(key);
      key = letters = 0;
      if (code === 0x20) continue;
      if (letter !== NO_LETTER) {
        this.#take(mixed(unspaced, letter));
        unspaced = letter;
      } else if (endsSentence(text, at, code, byLine)) this.#finish(at, visit);
      else if (code === 0x2e || (code === 0x21 && text.charCodeAt(at + 1) === 0x5b)) this.#take(code);
    }
    if (letters > 0) this.#take(key);
    this.#finish(end, visit);
  }

  #finish(end: number, visit: (end: number, english: number, foreign: number) => void): void {
    let english = 0;
    let foreign = 0;
    for (let outlines = this.#pending.pop(); outlines; outlines = this.#pending.pop()) {
      for (const outline of outlines) {
        let i = FIRST_WITNESS + 1;
        while (i < outline.length && this.#holdsAny(outline[i] as readonly number[])) i++;
        if (i < outline.length) continue;
        english |= outline[0];
        foreign |= outline[1];
      }
    }
    this.#sentence++;
    if (english | foreign) visit(end, english, foreign);
  }

  #holdsAny(keys: readonly number[]): boolean {
    for (const key of keys) if (this.#lastSeen[this.#slotOf(key)] === this.#sentence) return true;
    return false;
  }

  #slotOf(key: number): number {
    const keys = this.#keys;
    let slot = Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);
    while (keys[slot] !== key && keys[slot] !== 0) slot = (slot + 1) & (SLOTS - 1);
    return slot;
  }

  #take(key: number): void {
    const slot = this.#slotOf(key);
    if (this.#keys[slot] === 0 || this.#lastSeen[slot] === this.#sentence) return;
    this.#lastSeen[slot] = this.#sentence;
    const outlines = this.#outlines[slot];
    if (outlines) this.#pending.push(outlines);
  }
}
