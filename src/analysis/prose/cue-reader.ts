import type { VendorFacts } from '../../core/vendor-facts.js';
import type { Block, Range } from '../../syntax/markdown.js';
import { lazy } from '../../text/lazy.js';
import { lexiconsFor } from './languages.js';
import type { Lexicon } from './lexicon.js';
import { literalsFor, meaningOfLiteral } from './literals.js';
import { Matches } from './matches.js';
import { Meaning } from './meaning.js';
import { isProgram, Sentence } from './sentence.js';
import type { Cue } from './signals.js';
import { TOKEN, Tokens } from './tokens.js';

/** A longer sentence is read in overlapping parts, which keeps the work on each one bounded. */
const MOST_TOKENS = 120;
const OVERLAP = 30;
/** By type of token, in words. A word of Chinese, Japanese or Korean takes two or three characters. */
const WIDTHS = [1, 0.375, 1, 0, 0, 0];
const [COMMA, BREAK] = [new Meaning(['comma']), new Meaning(['break'])];
/** No sentence ends with one of these. */
const DANGLING = /^(?:a|an|the|all|any|your|to|of|and|or|not|by|in)$/i;

/** Goes through a block sentence by sentence, and finds the cues in each. It keeps only the one that it is at. */
export class CueReader {
  readonly #tokens = new Tokens();
  #block!: Block;
  #isProgram = false;
  /** The sentence's tokens, and the first of the next. */
  #first = 0;
  #until = 0;
  #resume = 0;
  #lexicons: readonly Lexicon[] = [];
  readonly #matches = new Matches();
  readonly #literals = lazy(() => literalsFor(this.vendors));

  constructor(readonly vendors: VendorFacts) {}

  open(text: string, units: Uint16Array, block: Block, { start, end }: Range = block): void {
    this.#tokens.read(text, units, start, end);
    this.#block = block;
    this.#isProgram = isProgram(block);
    this.#resume = 0;
  }

  /** Moves to the block's next sentence, if it has one. */
  next(): boolean {
    const { types, lineBreaks, count } = this.#tokens;
    let first = this.#resume;
    while (first < count && types[first] === TOKEN.stop) first++;
    if (first >= count) return false;
    const last = Math.min(count, first + MOST_TOKENS);
    let until = first + 1;
    while (until < last && types[until] !== TOKEN.stop && (lineBreaks[until] === -1 || !this.#startsAfresh(until)))
      until++;
    const isCut = until === last && last < count && types[until] !== TOKEN.stop;
    this.#first = first;
    this.#until = until;
    this.#resume = isCut ? until - OVERLAP : until;
    this.#lexicons = lexiconsFor(this.#tokens, first, until);
    return true;
  }

  /** Sets a bit for each signal that the sentence holds, in the numbers from `base` on. */
  mark(bySignal: Int32Array, base: number, bit: number): void {
    this.#matchHints();
    const { count, meanings } = this.#matches;
    for (let i = 0; i < count; i++) {
      const { numbers } = meanings[i] as Meaning;
      for (let j = 0; j < numbers.length; j++) (bySignal[base + (numbers[j] as number)] as number) |= bit;
    }
  }

  /** Every phrase in the sentence, also those that lie inside longer ones. */
  hints(): Cue[] {
    this.#matchHints();
    return this.#cues(this.#places());
  }

  sentence(): Sentence {
    const tokens = this.#tokens;
    const { text, types, starts, ends } = tokens;
    this.#matchShapes();
    for (const lexicon of this.#lexicons) {
      for (let i = this.#first; i < this.#until; ) {
        const meaning = (types[i] as number) <= TOKEN.glyph ? lexicon.meaningAt(tokens, i, this.#until) : undefined;
        if (meaning) this.#matches.add(meaning, i, lexicon.until);
        i = meaning ? lexicon.until : i + 1;
      }
    }
    const places = this.#places();
    const range = { start: starts[this.#first] as number, end: ends[this.#until - 1] as number };
    return new Sentence(text, this.#block, range, this.#cues(places), places.at(-1) as number, this.#lexicons);
  }

  #matchHints(): void {
    this.#matchShapes();
    const lexicons = this.#lexicons;
    for (let i = 0; i < lexicons.length; i++) {
      (lexicons[i] as Lexicon).addHints(this.#tokens, this.#first, this.#until, this.#matches);
    }
  }

  #matchShapes(): void {
    const { text, units, types, starts, ends } = this.#tokens;
    const matches = this.#matches;
    matches.count = 0;
    for (let i = this.#first, until = this.#until; i < until; i++) {
      const type = types[i] as number;
      if (type <= TOKEN.glyph) continue;
      if (type !== TOKEN.literal) matches.add(type === TOKEN.comma ? COMMA : BREAK, i, i + 1);
      else
        matches.add(meaningOfLiteral(text, units, starts[i] as number, ends[i] as number, this.#literals()), i, i + 1);
    }
  }

  /** How many words come before each of the sentence's tokens, and before its end. */
  #places(): number[] {
    const { types } = this.#tokens;
    const places = [0];
    for (let i = this.#first, place = 0; i < this.#until; i++) {
      place += WIDTHS[types[i] as number] as number;
      places.push(place);
    }
    return places;
  }

  #cues(places: readonly number[]): Cue[] {
    const { text, starts, ends } = this.#tokens;
    const { count, meanings, firsts, untils } = this.#matches;
    const cues: Cue[] = [];
    for (let i = 0; i < count; i++) {
      const { signals, form } = meanings[i] as Meaning;
      const first = firsts[i] as number;
      const until = untils[i] as number;
      // No phrase ends in the name of a tag, as "the whole <Host>" would.
      if (until - first > 1 && text.charAt((starts[until - 1] as number) - 1) === '<') continue;
      const start = starts[first] as number;
      const at = places[first - this.#first] as number;
      const next = places[until - this.#first] as number;
      // They come nearly in order, so this is quicker than sorting afterwards.
      let index = cues.length;
      for (; index > 0 && (cues[index - 1] as Cue).start > start; index--) cues[index] = cues[index - 1] as Cue;
      cues[index] = { signals, form, start, end: ends[until - 1] as number, at, next };
    }
    return cues;
  }

  /** Whether the line break before a token ends a sentence that has no full stop, as in lists of rules and in code. */
  #startsAfresh(index: number): boolean {
    const { text, types, starts, ends, lineBreaks } = this.#tokens;
    const [previous, lineBreak] = [types[index - 1], lineBreaks[index] as number];
    if (previous === TOKEN.comma) return false;
    if (this.#isProgram || text.charAt(lineBreak + 1) === '\n') return true;
    if (previous === TOKEN.break || types[index] !== TOKEN.word) return false;
    const end = (starts[index] as number) + 2;
    if (!/[-*#] |\b[A-Z][a-z]/.test(text.slice(Math.max(lineBreak + 1, end - 12), end))) return false;
    return previous !== TOKEN.word || !DANGLING.test(text.slice(starts[index - 1], ends[index - 1]));
  }
}
