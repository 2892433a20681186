// The first stage: logistic regression over hashed words, stems and pairs of stems, which picks passages for the second.
import type { Block, Range } from '../../../syntax/markdown.js';
import { lazy } from '../../../text/lazy.js';
import { KEYS_PER_WORD, type Lexer } from '../lexer.js';
import { MODEL, weightsFile } from './weights.js';

/** One or two sentences. Consecutive passages of a block share one. */
export interface Passage extends Range {
  /** The first stage's. */
  readonly score: number;
  /** The end of the line that introduces its list, table, fence or quotation: "Never:" makes a ban of what follows. */
  readonly lead?: Range;
}

type Sum = { start: number; end: number; sum: number; words: number; isPaired: boolean };

/** Anything shorter ("Step 1.", "e.g.") stays with the sentence after it. */
const FEWEST_WORDS = 4;
/** Keeps one word from deciding a short passage. */
const ADDED_WORDS = 4;
const LONGEST_LEAD = 80;
/** Five words in a row, or as much without spaces. Code has these only in its comments and strings. */
const WORDS_IN_CODE = /(?: [a-z'\u00c0-\u052f]{1,20},?){4} |[\u3040-\u9fff]{10}|(?: [\uac00-\ud7af]{1,10}){4}/i;

const weights = lazy(() => new Int8Array(weightsFile('linear')));

/** As `features` in training/linear.py. */
function sumOf(table: Int8Array, keys: Int32Array, length: number): number {
  let sum = 0;
  for (let at = 0, last = 0, earlier = 0; at < length; at += KEYS_PER_WORD) {
    const stem = keys[at + 2] as number;
    sum +=
      (table[Math.imul(keys[at] as number, 0x9e3779b1) >>> 12] as number) +
      (table[Math.imul(keys[at + 1] as number, 0x85ebca6b) >>> 12] as number) +
      (table[Math.imul(last ^ stem, 0xc2b2ae35) >>> 12] as number) +
      (table[Math.imul(earlier ^ stem, 0x27d4eb2f) >>> 12] as number);
    earlier = last;
    last = Math.imul(stem, 0x165667b1);
  }
  return sum;
}

function leadOf(text: string, { type, parent }: Block, previous: Block | undefined): Range | undefined {
  const isAnnounced = previous !== undefined && text.charAt(previous.end - 1) === ':';
  const lead = type === 'paragraph' ? isAnnounced && previous : type !== 'heading' && parent;
  return lead ? { start: Math.max(lead.start, lead.end - LONGEST_LEAD), end: lead.end } : undefined;
}

/** Takes the parts of a page in turn. Together, passages hold all of it but markers and lines of code. */
export class Picker {
  /** Those that score `gate` or more, in order. */
  readonly passages: Passage[] = [];
  readonly #weights = weights();
  /** The last sentence, and the one being read. */
  #last: Sum | undefined;
  #open: Sum | undefined;

  constructor(
    readonly text: string,
    readonly blocks: readonly Block[],
    readonly gate: number,
  ) {}

  take({ keys, length, start, end, endsField }: Lexer, block: number, isCode: boolean): void {
    const isSkipped =
      isCode &&
      length > 0 &&
      (length < FEWEST_WORDS * KEYS_PER_WORD || !WORDS_IN_CODE.test(this.text.slice(start, end)));
    if (length > 0 && !isSkipped) {
      this.#open ??= { start, end, sum: 0, words: 0, isPaired: this.#last !== undefined };
      this.#open.end = end;
      this.#open.sum += sumOf(this.#weights, keys, length);
      this.#open.words += length / KEYS_PER_WORD;
    }
    const last = this.#last;
    const open = this.#open;
    const isLast = endsField || isSkipped;
    if (!isLast && (open?.words ?? 0) < FEWEST_WORDS) return;
    const final = open ?? last;
    // A sentence is read alone only if it has no neighbour.
    if (last && open) this.#pick(block, last.start, open.end, last.sum + open.sum, last.words + open.words);
    else if (isLast && final?.isPaired === false) this.#pick(block, final.start, final.end, final.sum, final.words);
    this.#last = isLast ? undefined : open;
    this.#open = undefined;
  }

  #pick(block: number, from: number, to: number, sum: number, words: number): void {
    const score = MODEL.linear.bias + (MODEL.linear.scale * sum) / Math.sqrt(words + ADDED_WORDS);
    if (score < this.gate) return;
    const written = this.text.slice(from, to);
    const [start, end] = [from + written.search(/\S/), from + written.trimEnd().length];
    const lead = leadOf(this.text, this.blocks[block] as Block, this.blocks[block - 1]);
    this.passages.push({ start, end, score, lead });
  }
}
