// Only + - * and /, in a fixed order, so every machine gets the same bits.
import { MODEL, weightsFile } from './weights.js';

/** Rows are worked out this many at a time, and are stored so: an LSTM's gates for one unit, or any four outputs. */
const LANES = 4;

/** A linear map. Each group of rows is its biases and then its columns. */
class Layer {
  readonly output: Float64Array;
  readonly #weights: Float64Array;

  constructor(inputs: number, outputs: number, take: (count: number) => Float32Array) {
    this.#weights = new Float64Array(take((inputs + 1) * outputs));
    this.output = new Float64Array(outputs);
  }

  apply(input: Float64Array): Float64Array {
    const { output } = this;
    const weights = this.#weights;
    for (let row = 0, at = 0; row < output.length; row += LANES) {
      let a = weights[at] as number;
      let b = weights[at + 1] as number;
      let c = weights[at + 2] as number;
      let d = weights[at + 3] as number;
      at += LANES;
      for (let column = 0; column < input.length; column++, at += LANES) {
        const x = input[column] as number;
        a += x * (weights[at] as number);
        b += x * (weights[at + 1] as number);
        c += x * (weights[at + 2] as number);
        d += x * (weights[at + 3] as number);
      }
      output[row] = a;
      output[row + 1] = b;
      output[row + 2] = c;
      output[row + 3] = d;
    }
    return output;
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

/** The second stage: an LSTM each way over the pieces' vectors, the peak of each unit, and two layers over those. */
export class Network {
  readonly #vectors = ['vectors-0', 'vectors-1'].map((name) => new Int8Array(weightsFile(name)));
  readonly #forward: Layer;
  readonly #backward: Layer;
  readonly #hidden: Layer;
  readonly #output: Layer;

  constructor(outputs: number) {
    const { width, state, hidden } = MODEL.network;
    const numbers = new Float32Array(weightsFile('network'));
    let taken = 0;
    const take = (count: number): Float32Array => {
      taken += count;
      return numbers.subarray(taken - count, taken);
    };
    this.#forward = new Layer(width + state, LANES * state, take);
    this.#backward = new Layer(width + state, LANES * state, take);
    this.#hidden = new Layer(2 * state, hidden, take);
    this.#output = new Layer(hidden, outputs, take);
  }

  /** The result is overwritten by the next call. */
  run(lead: readonly number[], pieces: readonly number[]): Float64Array {
    const { state } = MODEL.network;
    const peaks = new Float64Array(2 * state).fill(-1);
    this.#pass(this.#forward, [...lead, ...pieces], lead.length, peaks.subarray(0, state));
    this.#pass(this.#backward, pieces.toReversed(), 0, peaks.subarray(state));
    return this.#output.apply(this.#hidden.apply(peaks).map((value) => Math.max(0, value)));
  }

  /** The first `unseen` pieces set the state, and leave no peak of their own. */
  #pass(gates: Layer, pieces: readonly number[], unseen: number, peaks: Float64Array): void {
    const { width, state } = MODEL.network;
    const input = new Float64Array(width + state);
    const cells = new Float64Array(state);
    for (const [step, piece] of pieces.entries()) {
      const start = (piece >> 1) * width;
      input.set((this.#vectors[piece & 1] as Int8Array).subarray(start, start + width));
      const sums = gates.apply(input);
      for (let unit = 0, at = 0; unit < state; unit++, at += LANES) {
        const kept = sigmoid(sums[at + 1] as number) * (cells[unit] as number);
        const cell = kept + sigmoid(sums[at] as number) * tanh(sums[at + 2] as number);
        const value = sigmoid(sums[at + 3] as number) * tanh(cell);
        cells[unit] = cell;
        input[width + unit] = value;
        if (step >= unseen && value > (peaks[unit] as number)) peaks[unit] = value;
      }
    }
  }
}
