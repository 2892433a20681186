import type { Range } from '../../../syntax/markdown.js';
import { Ngrams } from './ngrams.js';
import { MODEL, weightsFile } from './weights.js';
import { readWords } from './words.js';

/** Keeps one word from deciding a short passage. */
const ADDED_WORDS = 4;

/** The first stage: logistic regression over hashed n-grams. */
export class Linear extends Ngrams {
  readonly #weights = new Int8Array(weightsFile('linear'));
  #sum = 0;

  protected take(word: number, stem: number, pair: number, gappedPair: number): void {
    const weights = this.#weights;
    this.#sum += (weights[word] as number) + (weights[stem] as number);
    this.#sum += (weights[pair] as number) + (weights[gappedPair] as number);
  }

  score(text: string, range: Range): number {
    this.reset();
    this.#sum = 0;
    readWords(text, range, this);
    return MODEL.linear.bias + (MODEL.linear.scale * this.#sum) / Math.sqrt(this.words + ADDED_WORDS);
  }
}
