// The first stage: logistic regression over hashed words, stems and pairs of stems, which picks passages for the second.

declare function holdsWords(start: i32, end: i32): bool;
declare function addPassage(start: i32, end: i32, score: f64): void;
declare const bias: f64, scale: f64;

export const WEIGHTS = memory.data(1 << 20);
/** Anything shorter ("Step 1.", "e.g.") stays with the sentence after it. */
const FEWEST_WORDS = 4;
/** Keeps one word from deciding a short passage. */
const ADDED_WORDS = 4;
export let gate: f64;
/** Of the last sentence, of the one being read, and the end of the two. Nothing is left of them after a block. */
let start: i32, sum: i32, words: i32, isPaired: bool;
let openStart: i32, openSum: i32, openWords: i32, end: i32;

function weightOf(hash: i32): i32 {
  return load<i8>(hash >>> 12, WEIGHTS);
}

/** Takes the parts of a page in turn. Together, passages hold all of it but markers and lines of code. */
export function pick(keys: usize, count: i32, from: i32, to: i32, endsField: bool, isCode: bool): void {
  const isSkipped = isCode && count > 0 && (count < FEWEST_WORDS || !holdsWords(from, to));
  if (count > 0 && !isSkipped) {
    if (openWords === 0) openStart = from;
    end = to;
    openWords += count;
    // As `features` in training/linear.py.
    for (let at = keys, last = 0, earlier = 0; at < keys + 12 * count; at += 12) {
      const stem = load<i32>(at, 8);
      openSum += weightOf(load<i32>(at) * 0x9e3779b1) + weightOf(load<i32>(at, 4) * 0x85ebca6b);
      openSum += weightOf((last ^ stem) * 0xc2b2ae35) + weightOf((earlier ^ stem) * 0x27d4eb2f);
      earlier = last;
      last = stem * 0x165667b1;
    }
  }
  const isLast = endsField || isSkipped;
  if (!isLast && openWords < FEWEST_WORDS) return;
  const isPair = words > 0 && openWords > 0;
  // A sentence is read alone only if it has no neighbour.
  if (isPair || (isLast && !isPaired && words + openWords > 0)) {
    const score = bias + (scale * (sum + openSum)) / sqrt(f64(words + openWords + ADDED_WORDS));
    if (score >= gate) addPassage(words > 0 ? start : openStart, end, score);
  }
  isPaired = isPair && !isLast;
  start = openStart;
  sum = isLast ? 0 : openSum;
  words = isLast ? 0 : openWords;
  openSum = openWords = 0;
}
