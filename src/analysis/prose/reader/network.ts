import { Kernel } from '../../../text/kernel.js';
import { MODEL, weightsFile } from './weights.js';

const { width: WIDTH } = MODEL.network;
const OUTPUTS = 12;

/** The second stage. Its arithmetic is in network.kernel.ts. */
export class Network {
  readonly #vectors = ['vectors-0', 'vectors-1'].map(weightsFile);
  readonly #kernel: Kernel<'WEIGHTS' | 'PIECE' | 'SUMS', 'begin' | 'step' | 'finish'>;

  constructor(builds: readonly string[] = require('./network.generated.json')) {
    this.#kernel = new Kernel(builds);
    this.#kernel.put(this.#kernel.exports.WEIGHTS.value, weightsFile('network'));
  }

  /** A score, and one for each label. */
  run(lead: readonly number[], pieces: readonly number[]): number[] {
    const { begin, step, finish, PIECE, SUMS } = this.#kernel.exports;
    const bytes = this.#kernel.bytes();
    [[...lead, ...pieces], pieces.toReversed()].forEach((row, direction) => {
      begin(direction);
      row.forEach((piece, i) => {
        const start = (piece >> 1) * WIDTH;
        this.#vectors[piece & 1]?.copy(bytes, PIECE.value, start, start + WIDTH);
        step(direction, Number(i >= row.length - pieces.length));
      });
    });
    finish();
    return [...new Float32Array(bytes.buffer, SUMS.value, OUTPUTS)];
  }
}
