// The one pass over every character of a page. The survey and the reader's first stage both work from its keys.
import { FIRST_UNSPACED, KEY_FACTOR, LONG_STEM_LETTERS, STEM_LETTERS, STOP } from './keys';
import { endSentence, see, survey } from './outright/survey.kernel';
import { pick } from './reader/passages.kernel';

export { addOutlines, NEEDS } from './outright/survey.kernel';
export { gate, WEIGHTS } from './reader/passages.kernel';

declare function foldOf(code: i32): i32;
declare function startsBlock(at: i32): bool;
declare function startsField(at: i32): bool;

/** A longer sentence is cut after its next word. A character of Chinese, Japanese or Korean counts as three. */
const LONGEST_PART = 200;
const FOLDS = memory.data(2 * 0x10000);
/** Three keys for each word of the latest part. */
export const KEYS = memory.data(12 * (LONGEST_PART + 4));
export const FREE = __heap_base;
/** Line breaks must follow the text, so that every block ends in a stop. */
export let text: usize, words: i32, unspaced: i32;
let sentenceStart: i32, hasWords: bool, isInSentence: bool;

function codeAt(at: i32): i32 {
  return load<u16>(text + (at << 1));
}

function add(whole: i32, stem: i32, longStem: i32): void {
  const at = 12 * words++;
  store<i32>(at, whole, KEYS);
  store<i32>(at, stem, KEYS + 4);
  store<i32>(at, longStem, KEYS + 8);
}

/** Whether the stop at `at` is the last character of a sentence. In a program, each line is one. */
function isEnd(at: i32, isCode: bool): bool {
  if (codeAt(at) === 0x0a) return isCode || startsBlock(at + 1);
  if (codeAt(at) > 0x3f) return true;
  const next = codeAt(at + 1);
  // Not after "e.g.", and also inside a closing quotation mark or emphasis.
  if (next <= 0x20) return at < 2 || codeAt(at - 2) !== 0x2e;
  return (next === 0x22 || next === 0x2a) && codeAt(at + 2) <= 0x20;
}

/** Reads the part of a block that starts at `start`, which is no more than a sentence, and returns its end. */
export function readPart(start: i32, blockEnd: i32, isCode: bool): i32 {
  words = 0;
  if (!isInSentence) sentenceStart = start;
  for (let at = start, limit = start + LONGEST_PART, key = 0, stem = 0, longStem = 0, letters = 0; ; at++) {
    const code = codeAt(at);
    let letter = i32(load<u16>(code << 1, FOLDS));
    if (letter === 0) {
      letter = foldOf(code);
      store<u16>(code << 1, letter, FOLDS);
    }
    if (u32(letter - STOP - 1) < u32(FIRST_UNSPACED - STOP - 1)) {
      key = key * KEY_FACTOR + letter;
      longStem = select(key, longStem, ++letters <= LONG_STEM_LETTERS);
      stem = select(key, stem, letters <= STEM_LETTERS);
      continue;
    }
    if (letters > 0) add(key, stem, longStem);
    key = letters = 0;
    if (code >> 1 === 0x14 || code >> 1 === 0x7f84) see(0x28 + (code & 1)); // Round brackets, of either width.
    if (letter > STOP) {
      // Its whole key is that of the pair which it ends.
      add(unspaced * KEY_FACTOR + letter, letter, letter);
      unspaced = letter;
      limit -= 2;
    }
    if (letter !== STOP && at < limit) continue;
    const next = code === 0x0a ? codeAt(at + 1) : 0;
    const endsSentence = at >= blockEnd || (letter === STOP && isEnd(at, isCode));
    const endsField = at >= blockEnd || (u32(next - 0x61) < 26 && startsField(at + 1));
    // Inside a sentence, these show a name or an image.
    if (!endsSentence && (code === 0x2e || code === 0x21)) add(code, code, code);
    // Notes are often a sentence a line, with no full stops. A wrapped line seldom starts with a capital.
    const startsNote = u32(next - 0x41) < 26 && codeAt(at - 1) !== 0x2c;
    if (!endsSentence && !endsField && !startsNote && at < limit) continue;
    survey(KEYS, words);
    pick(KEYS, words, start, at + 1, endsField, isCode);
    if (endsSentence && (hasWords || words > 0)) closeSentence(sentenceStart, at);
    isInSentence = !endsSentence;
    hasWords = isInSentence && (hasWords || words > 0);
    return at + 1;
  }
}

function closeSentence(start: i32, end: i32): void {
  while (codeAt(end - 1) <= 0x20) end--;
  // Past blanks and each `<!--`.
  while (start < end && (codeAt(start) <= 0x20 || load<u64>(text + (start << 1)) === 0x2d002d0021003c))
    start += codeAt(start) === 0x3c ? 4 : 1;
  endSentence(start, end);
}

export function readBlock(start: i32, end: i32, isCode: bool): void {
  for (let at = start; at <= end; ) at = readPart(at, end, isCode);
}
