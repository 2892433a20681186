// Says which terms each sentence may hold, so that only the few that may fit a pattern are parsed.
import { KEY_FACTOR, STEM_MARK } from '../keys';

/** `fit` is 0 if it fits no pattern, 1 if it may with a host, and 2 if it may without. */
declare function addSentence(start: i32, end: i32, terms: i32, fit: i32): void;
declare const hostBit: i32;

/** For each slot, the number of the last sentence with a word in it, and then its first entry. */
const SLOTS = memory.data(8 * 0x10000);
/** An entry is its key, these two links, the last sentence that had its word, and its outline. */
const NEXT_IN_SLOT = 4;
const NEXT_PENDING = 8;
const SEEN = 12;
const OUTLINE = 16;
/** What each pattern needs, with 0 after each and one more at the end. */
export const NEEDS = memory.data(4096);
let pending: usize, previous: i32;
let sentence = 1;

function slotOf(key: i32): usize {
  return ((key * 0x9e3779b1) >>> 16) << 3;
}

/** Files the outlines of witnesses.ts that lie from `from` to `to`. Their entries follow, and it returns their end. */
export function addOutlines(from: usize, to: usize): usize {
  let entry = to;
  for (let outline = from; outline < to; outline += 4 * load<i32>(outline)) {
    for (let i = 0; i < load<i32>(outline, 12); i++, entry += OUTLINE + 4) {
      const key = load<i32>(outline + 4 * i, 16);
      store<i32>(entry, key);
      store<usize>(entry, load<usize>(slotOf(key), SLOTS + 4), NEXT_IN_SLOT);
      store<usize>(entry, outline, OUTLINE);
      store<usize>(slotOf(key), entry, SLOTS + 4);
    }
  }
  return entry;
}

export function see(key: i32): void {
  const slot = slotOf(key);
  store<i32>(slot, sentence, SLOTS);
  for (let entry = load<usize>(slot, SLOTS + 4); entry; entry = load<usize>(entry, NEXT_IN_SLOT)) {
    if (load<i32>(entry) !== key || load<i32>(entry, SEEN) === sentence) continue;
    store<i32>(entry, sentence, SEEN);
    store<usize>(entry, pending, NEXT_PENDING);
    pending = entry;
  }
}

export function survey(keys: usize, words: i32): void {
  for (let at = keys; at < keys + 12 * words; at += 12) {
    const key = load<i32>(at);
    if (key === 0x2e || previous === 0x2e) see(previous * KEY_FACTOR + key);
    previous = key;
    inline.always(see(key));
    inline.always(see(load<i32>(at, 4) * KEY_FACTOR + STEM_MARK));
    if (load<i32>(at, 4) !== key) inline.always(see(load<i32>(at, 8) * KEY_FACTOR + STEM_MARK));
  }
}

function holds(outline: usize): bool {
  const end = outline + 4 * load<i32>(outline);
  for (let list = outline + 16 + 4 * load<i32>(outline, 12); list < end; list += 4 + 4 * load<i32>(list)) {
    let left = load<i32>(list);
    while (left > 0 && load<i32>(slotOf(load<i32>(list + 4 * left)), SLOTS) !== sentence) left--;
    if (left === 0) return false;
  }
  return true;
}

function fits(terms: i32): bool {
  for (let at = NEEDS; terms && load<i32>(at); at += 4) {
    while (load<i32>(at) & terms) at += 4;
    if (!load<i32>(at)) return true;
    while (load<i32>(at)) at += 4;
  }
  return false;
}

export function endSentence(start: i32, end: i32): void {
  let english = 0;
  let foreign = 0;
  for (; pending; pending = load<usize>(pending, NEXT_PENDING)) {
    const outline = load<usize>(pending, OUTLINE);
    if (!holds(outline)) continue;
    english |= load<i32>(outline, 4);
    foreign |= load<i32>(outline, 8);
  }
  sentence++;
  const mayFit = fits(english) || ((foreign & ~english) !== 0 && fits(foreign));
  addSentence(
    start,
    end,
    english | foreign,
    mayFit ? 1 + i32(fits(english & ~hostBit) || fits(foreign & ~hostBit)) : 0,
  );
}
