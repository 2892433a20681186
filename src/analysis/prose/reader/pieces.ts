import { partitionPoint } from '../../../text/search.js';
import { weightsFile } from './weights.js';

const [FNV_SEED, FNV_PRIME] = [0x811c9dc5, 0x01000193];
const [LONGEST_PIECE, LEAD_PIECES, LEAD_END] = [16, 12, '\n'];

/** The network's vocabulary of words and parts of words. A piece's number is the rank of its hash. */
export class Pieces {
  readonly #hashes = new Int32Array(weightsFile('pieces'));

  /** Splits normalised words, taking the longest piece each time. A character that starts none is passed over. */
  of(words: string): number[] {
    const hashes = this.#hashes;
    const pieces: number[] = [];
    for (let start = 0, next = 1; start < words.length; start = next++) {
      const limit = Math.min(words.length, start + LONGEST_PIECE);
      let longest = -1;
      for (let at = start, hash = FNV_SEED; at < limit && (at === start || words[at] !== ' '); at++) {
        hash = Math.imul(hash ^ words.charCodeAt(at), FNV_PRIME);
        const rank = partitionPoint(hashes.length, (i) => (hashes[i] as number) < hash);
        if (hashes[rank] !== hash) continue;
        longest = rank;
        next = at + 1;
      }
      if (longest !== -1) pieces.push(longest);
    }
    return pieces;
  }

  ofLead(words: string): number[] {
    return words ? [...this.of(words).slice(-LEAD_PIECES), ...this.of(LEAD_END)] : [];
  }
}
