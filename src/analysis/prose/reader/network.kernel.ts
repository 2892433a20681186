// The second stage: an LSTM each way over the pieces' vectors, the peak of each unit, and two layers over those.
// Only + - * and /, in a fixed order, so every machine gets the same bits, with SIMD or without.

/** The sizes in model.generated.json. */
const WIDTH = 64;
const STATE = 64;
const HIDDEN = 256;
const OUTPUTS = 12;
const GATES = 4 * (1 + WIDTH + STATE) * 4 * STATE;
/** The forward LSTM's matrix, the backward one's, the hidden layer's and the output's. */
export const WEIGHTS = memory.data(2 * GATES + 4 * ((1 + 2 * STATE) * HIDDEN + (1 + HIDDEN) * OUTPUTS));
/** The last layer's are a score, and one for each label. */
export const SUMS = memory.data(4 * (HIDDEN + 4 * STATE));
export const PIECE = memory.data(WIDTH);
const INPUT = memory.data(4 * (HIDDEN + WIDTH + STATE));
const CELLS = memory.data(8 * STATE);
const PEAKS = memory.data(4 * 2 * STATE);

/** Rows are stored four at a time (an LSTM's gates for one unit): their biases, then their columns. */
function multiply(weights: usize, input: usize, columns: i32, rows: i32): void {
  for (let row = 0; row < rows; row += ASC_FEATURE_SIMD ? 4 : 1) {
    let at = weights + (row >> 2) * 16 * (1 + columns) + 4 * (row & 3);
    if (ASC_FEATURE_SIMD) {
      let sums = v128.load(at);
      for (let x = input; x < input + 4 * columns; x += 16, at += 64) {
        const a = f32x4.add(sums, f32x4.mul(v128.load32_splat(x), v128.load(at, 16)));
        const b = f32x4.add(a, f32x4.mul(v128.load32_splat(x, 4), v128.load(at, 32)));
        const c = f32x4.add(b, f32x4.mul(v128.load32_splat(x, 8), v128.load(at, 48)));
        sums = f32x4.add(c, f32x4.mul(v128.load32_splat(x, 12), v128.load(at, 64)));
      }
      v128.store(4 * row, sums, SUMS);
    } else {
      let sum = load<f32>(at);
      for (let x = input; x < input + 4 * columns; x += 4, at += 16) sum += load<f32>(x) * load<f32>(at, 16);
      store<f32>(4 * row, sum, SUMS);
    }
  }
}

/** Good to six places. */
function sigmoid(x: f64): f64 {
  const y = (x < -16 ? -16 : x > 16 ? 16 : x) * -0.0625;
  let power = 1 + y * (1 + y * (0.5 + y * (1.0 / 6 + y * (1.0 / 24 + y * (1.0 / 120)))));
  power *= power;
  power *= power;
  power *= power;
  return 1 / (1 + power * power);
}

export function begin(direction: i32): void {
  memory.fill(CELLS, 0, 8 * STATE);
  memory.fill(INPUT + 4 * WIDTH, 0, 4 * STATE);
  for (let unit = 0; unit < STATE; unit++) store<f32>(4 * (direction * STATE + unit), -1, PEAKS);
}

/** Takes the vector in `PIECE`. One that is not seen sets the state, and leaves no peak of its own. */
export function step(direction: i32, isSeen: bool): void {
  for (let i = 0; i < WIDTH; i++) store<f32>(4 * i, f32(load<i8>(i, PIECE)), INPUT);
  multiply(WEIGHTS + direction * GATES, INPUT, WIDTH + STATE, 4 * STATE);
  for (let unit = 0, at = SUMS; unit < STATE; unit++, at += 16) {
    const kept = sigmoid(load<f32>(at, 4)) * load<f64>(8 * unit, CELLS);
    const cell = kept + sigmoid(load<f32>(at)) * (2 * sigmoid(2 * load<f32>(at, 8)) - 1);
    const value = f32(sigmoid(load<f32>(at, 12)) * (2 * sigmoid(2 * cell) - 1));
    const peak = PEAKS + 4 * (direction * STATE + unit);
    store<f64>(8 * unit, cell, CELLS);
    store<f32>(4 * (WIDTH + unit), value, INPUT);
    if (isSeen && value > load<f32>(peak)) store<f32>(peak, value);
  }
}

export function finish(): void {
  multiply(WEIGHTS + 2 * GATES, PEAKS, 2 * STATE, HIDDEN);
  for (let i = 0; i < HIDDEN; i++) store<f32>(4 * i, max<f32>(0, load<f32>(4 * i, SUMS)), INPUT);
  multiply(WEIGHTS + 2 * GATES + 4 * (1 + 2 * STATE) * HIDDEN, INPUT, HIDDEN, OUTPUTS);
}
