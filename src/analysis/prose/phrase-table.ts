import type { Signal, VerbForm } from './signals.js';

/**
 * A language's phrases as a graph of words, in which equal endings are shared. A state is an offset into the cells: these
 * fields, and then a key and a state for each way on, in the order of the keys. A word's key is its hash, and a stem's is
 * the complement of that, so stems come first.
 */
export const STATE = {
  /** An index into the meanings, or -1, for the phrase that ends here. */
  meaning: 0,
  /** The same with its themes. */
  hint: 1,
  /** A bit for the hash of each word that may come next. */
  followers: 2,
  stems: 3,
  ways: 4,
  size: 5,
} as const;

/** Plain data, so that the build can store it. */
export interface PhraseTable {
  readonly script?: string;
  readonly markers: readonly number[];
  readonly fillers: readonly number[];
  readonly hasFixedOrder: boolean;
  readonly negatesAfter: boolean;
  readonly meanings: readonly (readonly [VerbForm, ...Signal[]])[];
  /** 32-bit numbers, in base64. */
  readonly cells: string;
  readonly root: number;
}
