// Only + - * and /, in a fixed order, so every machine gets the same bits.
import { MODEL, weightsFile } from './weights.js';

/** Rows are worked out this many at a time, and are stored so: an LSTM's gates for one unit, or any four outputs. */
const LANES = 4;
/** Half of an LSTM's work depends only on the piece, and is kept for this many. */
const KEPT_PIECES = 4096;
const { width: WIDTH, state: STATE, hidden: HIDDEN } = MODEL.network;
/** A score, and one for each label. */
const OUTPUTS = 12;

/** Adds what `input` gives through a matrix, from column `first` on. Each group of rows is its biases, then its columns. */
function addProduct(sums: Float64Array, weights: Float64Array, input: Float64Array, first: number): Float64Array {
  const length = (weights.length / sums.length) | 0;
  for (let row = 0; row < sums.length; row += LANES) addRows(sums, row, weights, row * length + first * LANES, input);
  return sums;
}

/** Apart, since V8 optimises a small function soonest. The mask spares it the checks for overflow. */
function addRows(sums: Float64Array, row: number, weights: Float64Array, start: number, input: Float64Array): void {
  let a = sums[row] as number;
  let b = sums[row + 1] as number;
  let c = sums[row + 2] as number;
  let d = sums[row + 3] as number;
  for (let column = 0, at = start & 0xfffff, count = input.length; column < count; column++, at = (at + 4) & 0xfffff) {
    const x = input[column] as number;
    a += x * (weights[at] as number);
    b += x * (weights[at + 1] as number);
    c += x * (weights[at + 2] as number);
    d += x * (weights[at + 3] as number);
  }
  sums[row] = a;
  sums[row + 1] = b;
  sums[row + 2] = c;
  sums[row + 3] = d;
}

function applied(weights: Float64Array, input: Iterable<number>, outputs: number): Float64Array {
  return addProduct(new Float64Array(outputs), weights, Float64Array.of(1, ...input), 0);
}

/** Good to six places. `Math.exp` is slower, and its last bit is up to the platform. */
function sigmoid(x: number): number {
  const y = Math.max(-16, Math.min(16, x)) / -16;
  let power = 1 + y * (1 + y * (1 / 2 + y * (1 / 6 + y * (1 / 24 + y * (1 / 120)))));
  power *= power;
  power *= power;
  power *= power;
  return 1 / (1 + power * power);
}

const tanh = (x: number): number => 2 * sigmoid(2 * x) - 1;

/** The second stage: an LSTM each way over the pieces' vectors, the peak of each unit, and two layers over those. */
export class Network {
  readonly #vectors = ['vectors-0', 'vectors-1'].map(weightsFile);
  readonly #keptKeys = new Int32Array(2 * KEPT_PIECES).fill(-1);
  readonly #kept = new Float64Array(2 * KEPT_PIECES * LANES * STATE);
  readonly #input = new Float64Array(1 + WIDTH).fill(1);
  /** The forward LSTM's, the backward one's, the hidden layer's and the output's. */
  readonly #matrices: Float64Array[] = [];

  constructor() {
    const gates = (1 + WIDTH + STATE) * LANES * STATE;
    let rest = new Float64Array(new Float32Array(weightsFile('network')));
    for (const size of [gates, gates, (1 + 2 * STATE) * HIDDEN, (1 + HIDDEN) * OUTPUTS]) {
      this.#matrices.push(rest.subarray(0, size));
      rest = rest.subarray(size);
    }
  }

  run(lead: readonly number[], pieces: readonly number[]): Float64Array {
    const peaks = [...this.#peaks(0, [...lead, ...pieces], lead.length), ...this.#peaks(1, pieces.toReversed(), 0)];
    const features = applied(this.#matrices[2] as Float64Array, peaks, HIDDEN).map((value) => Math.max(0, value));
    return applied(this.#matrices[3] as Float64Array, features, OUTPUTS);
  }

  /** The first `unseen` pieces set the state, and leave no peak of their own. */
  #peaks(direction: number, pieces: readonly number[], unseen: number): Float64Array {
    const peaks = new Float64Array(STATE).fill(-1);
    const sums = new Float64Array(LANES * STATE);
    const values = new Float64Array(STATE);
    const cells = new Float64Array(STATE);
    for (const [step, piece] of pieces.entries()) {
      sums.set(this.#sumsFor(direction, piece));
      addProduct(sums, this.#matrices[direction] as Float64Array, values, 1 + WIDTH);
      for (let unit = 0, at = 0; unit < STATE; unit++, at += LANES) {
        const kept = sigmoid(sums[at + 1] as number) * (cells[unit] as number);
        const cell = kept + sigmoid(sums[at] as number) * tanh(sums[at + 2] as number);
        const value = sigmoid(sums[at + 3] as number) * tanh(cell);
        cells[unit] = cell;
        values[unit] = value;
        if (step >= unseen && value > (peaks[unit] as number)) peaks[unit] = value;
      }
    }
    return peaks;
  }

  #sumsFor(direction: number, piece: number): Float64Array {
    const key = 2 * piece + direction;
    const slot = key % this.#keptKeys.length;
    const sums = this.#kept.subarray(slot * LANES * STATE, (slot + 1) * LANES * STATE);
    if (this.#keptKeys[slot] === key) return sums;
    this.#keptKeys[slot] = key;
    this.#input.set(new Int8Array(this.#vectors[piece & 1] as ArrayBuffer, (piece >> 1) * WIDTH, WIDTH), 1);
    return addProduct(sums.fill(0), this.#matrices[direction] as Float64Array, this.#input, 0);
  }
}
