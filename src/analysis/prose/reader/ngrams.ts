import { mix, type WordSink } from './words.js';

export const NGRAM_BITS = 20;

function slotOf(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> (32 - NGRAM_BITS);
}

/** Turns words into features: each word, its stem, and its stem after each of the two stems before it. */
export abstract class Ngrams implements WordSink {
  words = 0;
  #previous = 0;
  #beforePrevious = 0;

  /** Takes the slots of one word's features. */
  protected abstract take(word: number, stem: number, pair: number, gappedPair: number): void;

  reset(): void {
    this.words = this.#previous = this.#beforePrevious = 0;
  }

  add(hash: number, stem: number): void {
    const pair = mix(mix(this.#previous, 1), stem);
    const gappedPair = mix(mix(this.#beforePrevious, 2), stem);
    this.take(slotOf(hash), slotOf(mix(stem, 3)), slotOf(pair), slotOf(gappedPair));
    this.#beforePrevious = this.#previous;
    this.#previous = stem;
    this.words++;
  }
}
