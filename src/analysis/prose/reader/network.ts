// Only + - * and /, in a fixed order, so every machine gets the same bits.
import { MODEL, weightsFile } from './weights.js';

/** Rows are worked out this many at a time, and are stored so: an LSTM's gates for one unit, or any four outputs. */
const LANES = 4;
/** Half of an LSTM's work depends only on the piece, and is kept for this many. */
const KEPT_PIECES = 4096;
const ONE = Float64Array.of(1);

/** A linear map. Each group of rows is its biases and then its columns. */
class Layer {
  readonly #weights: Float64Array;

  constructor(
    inputs: number,
    readonly outputs: number,
    take: (count: number) => Float32Array,
  ) {
    this.#weights = new Float64Array(take((inputs + 1) * outputs));
  }

  /** Inputs past the end of `input` count as 0. */
  apply(input: Float64Array): Float64Array {
    const sums = new Float64Array(this.outputs);
    this.add(sums, ONE, -1);
    this.add(sums, input, 0);
    return sums;
  }

  /** Adds what `input` gives through the columns from `first` on. */
  add(sums: Float64Array, input: Float64Array, first: number): void {
    const weights = this.#weights;
    const rowLength = weights.length / sums.length;
    for (let row = 0; row < sums.length; row += LANES) {
      let a = sums[row] as number;
      let b = sums[row + 1] as number;
      let c = sums[row + 2] as number;
      let d = sums[row + 3] as number;
      let at = (row * rowLength + (first + 1) * LANES) | 0;
      for (let column = 0; column < input.length; column++, at += LANES) {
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
  }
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

function tanh(x: number): number {
  return 2 * sigmoid(2 * x) - 1;
}

class Lstm {
  readonly #kept = new Array<{ piece: number; sums: Float64Array } | undefined>(KEPT_PIECES);

  constructor(
    readonly gates: Layer,
    readonly vectorOf: (piece: number) => Float64Array,
  ) {}

  /** The first `unseen` pieces set the state, and leave no peak of their own. */
  run(pieces: readonly number[], unseen: number, peaks: Float64Array): void {
    const { width, state } = MODEL.network;
    const sums = new Float64Array(LANES * state);
    const values = new Float64Array(state);
    const cells = new Float64Array(state);
    for (const [step, piece] of pieces.entries()) {
      sums.set(this.#sumsFor(piece));
      this.gates.add(sums, values, width);
      for (let unit = 0, at = 0; unit < state; unit++, at += LANES) {
        const kept = sigmoid(sums[at + 1] as number) * (cells[unit] as number);
        const cell = kept + sigmoid(sums[at] as number) * tanh(sums[at + 2] as number);
        const value = sigmoid(sums[at + 3] as number) * tanh(cell);
        cells[unit] = cell;
        values[unit] = value;
        if (step >= unseen && value > (peaks[unit] as number)) peaks[unit] = value;
      }
    }
  }

  #sumsFor(piece: number): Float64Array {
    const kept = this.#kept[piece % KEPT_PIECES];
    if (kept?.piece === piece) return kept.sums;
    const sums = this.gates.apply(this.vectorOf(piece));
    this.#kept[piece % KEPT_PIECES] = { piece, sums };
    return sums;
  }
}

/** The second stage: an LSTM each way over the pieces' vectors, the peak of each unit, and two layers over those. */
export class Network {
  readonly #forward: Lstm;
  readonly #backward: Lstm;
  readonly #hidden: Layer;
  readonly #output: Layer;

  constructor(outputs: number) {
    const { width, state, hidden } = MODEL.network;
    const vectors = ['vectors-0', 'vectors-1'].map(weightsFile);
    const vectorOf = (piece: number): Float64Array =>
      new Float64Array(new Int8Array(vectors[piece & 1] as ArrayBuffer, (piece >> 1) * width, width));
    const numbers = new Float32Array(weightsFile('network'));
    let taken = 0;
    const take = (count: number): Float32Array => {
      taken += count;
      return numbers.subarray(taken - count, taken);
    };
    this.#forward = new Lstm(new Layer(width + state, LANES * state, take), vectorOf);
    this.#backward = new Lstm(new Layer(width + state, LANES * state, take), vectorOf);
    this.#hidden = new Layer(2 * state, hidden, take);
    this.#output = new Layer(hidden, outputs, take);
  }

  run(lead: readonly number[], pieces: readonly number[]): Float64Array {
    const { state } = MODEL.network;
    const peaks = new Float64Array(2 * state).fill(-1);
    this.#forward.run([...lead, ...pieces], lead.length, peaks.subarray(0, state));
    this.#backward.run(pieces.toReversed(), 0, peaks.subarray(state));
    return this.#output.apply(this.#hidden.apply(peaks).map((value) => Math.max(0, value)));
  }
}
