import type { Block } from '../../syntax/markdown.js';
import { partitionPoint } from '../../text/search.js';
import type { CueReader } from './cue-reader.js';
import { numberOf } from './meaning.js';
import type { Needs } from './needs.js';
import { isProgram } from './sentence.js';
import { SIGNALS } from './signals.js';

const STRIDE = SIGNALS.length;
/** A little less than 32 ordinary sentences take. */
const CHARS_PER_BATCH = 1024;

/**
 * Which signals each sentence of a text may hold. It costs a fraction of building the sentences, of which few are ever
 * needed. Sentences are numbered through the text and kept in batches of 32, as one number for each signal.
 */
export class Survey {
  count = 0;
  #batches: Int32Array;
  /** The number of each block's first sentence. */
  readonly #firsts: Int32Array;

  constructor(reader: CueReader, text: string, units: Uint16Array, blocks: readonly Block[]) {
    this.#batches = new Int32Array(STRIDE * (1 + Math.floor(text.length / CHARS_PER_BATCH)));
    this.#firsts = new Int32Array(blocks.length);
    const prose = numberOf('prose');
    for (let index = 0; index < blocks.length; index++) {
      const block = blocks[index] as Block;
      const isProse = !isProgram(block);
      this.#firsts[index] = this.count;
      for (reader.open(text, units, block); reader.next(); this.count++) {
        const batch = STRIDE * (this.count >> 5);
        if (batch === this.#batches.length) this.#grow();
        reader.mark(this.#batches, batch, 1 << this.count);
        if (isProse) (this.#batches[batch + prose] as number) |= 1 << this.count;
      }
    }
  }

  /** The numbers of the sentences that may meet some needs. */
  find(needs: Needs): number[] {
    const found: number[] = [];
    for (let first = 0; first < this.count; first += 32) {
      for (let bits = this.#meeting(needs, first >> 5); bits !== 0; bits &= bits - 1) {
        const number = first + 31 - Math.clz32(bits & -bits);
        if (number < this.count) found.push(number);
      }
    }
    return found;
  }

  /** Whether any of up to 32 sentences, from `first` to `last`, may meet some needs. */
  holds(needs: Needs, first: number, last: number): boolean {
    const from = Math.max(0, first);
    const to = Math.min(last, this.count - 1);
    const head = -1 << from;
    const tail = ~(-2 << to);
    if (from >> 5 === to >> 5) return this.#meeting(needs, from >> 5, head & tail) !== 0;
    return this.#meeting(needs, from >> 5, head) !== 0 || this.#meeting(needs, to >> 5, tail) !== 0;
  }

  /** The number of the first sentence in or after a block. */
  firstIn(block: number): number {
    return this.#firsts[block] ?? this.count;
  }

  /** The index of a sentence's block, and its own index in that block. */
  placeOf(number: number): [number, number] {
    const firsts = this.#firsts;
    const block = partitionPoint(firsts.length - 1, (i) => (firsts[i + 1] as number) <= number);
    return [block, number - (firsts[block] as number)];
  }

  #meeting(needs: Needs, batch: number, among = -1): number {
    const { code } = needs;
    const batches = this.#batches;
    const base = STRIDE * batch;
    let met = 0;
    for (let at = 0; at < code.length; ) {
      const lineEnd = at + 1 + (code[at++] as number);
      let bits = among;
      while (bits !== 0 && at < lineEnd) {
        let any = 0;
        for (let left = code[at++] as number; left > 0; left--) any |= batches[base + (code[at++] as number)] as number;
        bits &= any;
      }
      met |= bits;
      at = lineEnd;
    }
    return met;
  }

  #grow(): void {
    const batches = new Int32Array(2 * this.#batches.length);
    batches.set(this.#batches);
    this.#batches = batches;
  }
}
