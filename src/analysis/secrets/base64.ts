import { lexAt } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import type { Candidate, Outcome, Search } from './detector.js';

const DIGITS = /[A-Za-z0-9+/]*/y;
const LINE_BREAK = /\r?\n[ \t]{0,40}/y;
/** The shortest credential takes more characters than this. */
const SHORTEST_RUN = 24;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** Encoders wrap at 64 or 76 columns, some at 60. */
const NARROWEST_WRAP = 60;
/** For each digit, a mask for each place in a group of four at which it sets no byte's high bit. */
const PLACES_IN_ASCII = new Int32Array(256).map((_, code) => {
  const value = ALPHABET.indexOf(String.fromCharCode(code));
  return value === -1
    ? 0
    : (value & 32 ? 0 : 0x7f) | (value & 8 ? 0 : 0x7f00) | (value & 2 ? 0 : 0x7f0000) | 0x7f000000;
});

/** A run of base64, and how many of its digits come before the first whole group. */
export interface EncodedText {
  readonly start: number;
  readonly skipped: number;
}

/** The run that holds `offset`, if a stretch of it spells ASCII. Names and random digits rarely do. */
export function encodedTextAt(bytes: Uint8Array, offset: number): EncodedText | undefined {
  let start = offset;
  while (start > 0 && PLACES_IN_ASCII[bytes[start - 1] as number] !== 0) start--;
  // Each byte of `fitting` counts the digits in a row that fit, if the latest has that byte's place in its group.
  for (let at = start, fitting = 0; at < bytes.length; at++) {
    const places = PLACES_IN_ASCII[bytes[at] as number] as number;
    if (places === 0) break;
    fitting = (((fitting << 8) | (fitting >>> 24)) + 0x01010101) & places;
    const reached = (fitting + (0x80 - SHORTEST_RUN) * 0x01010101) & 0x80808080;
    if (reached !== 0) return { start, skipped: (at - start - ((31 - Math.clz32(reached)) >> 3)) & 3 };
  }
  return undefined;
}

/** The lines of the run that starts at `offset`. */
function linesAt(text: string, offset: number): { start: number; text: string }[] {
  let start = offset;
  const lines = [];
  for (;;) {
    const line = lexAt(DIGITS, text, start)?.[0] ?? '';
    lines.push({ start, text: line });
    const isWrapped = line.length >= NARROWEST_WRAP && line.length % 4 === 0;
    if (!isWrapped || !lexAt(LINE_BREAK, text, start + line.length)) return lines;
    start = LINE_BREAK.lastIndex;
  }
}

/** Maps the bounds of candidates, which come in order, from the joined digits back to the text. */
function offsetMapper(lines: readonly { start: number; text: string }[]): (digit: number) => number {
  let [index, passed] = [0, 0];
  return (digit) => {
    while (index < lines.length - 1 && digit > passed + (lines[index]?.text.length ?? 0)) {
      passed += lines[index++]?.text.length ?? 0;
    }
    return (lines[index]?.start ?? 0) + digit - passed;
  };
}

/** Gives `find` the text that a run spells. */
export function secretsInBase64(
  search: Search,
  { start, skipped }: EncodedText,
  find: (search: Search) => Candidate[],
): Outcome {
  const { text } = search;
  const lines = linesAt(text, start);
  const digits = lines.map((line) => line.text).join('');
  const decoded = Buffer.from(digits.slice(skipped), 'base64').toString('latin1');
  const offsetOf = offsetMapper(lines);
  const candidates = find({ ...search, text: decoded }).map((candidate) => ({
    ...candidate,
    start: offsetOf(skipped + Math.floor((candidate.start * 4) / 3)),
    end: offsetOf(skipped + Math.ceil((candidate.end * 4) / 3)),
    description: msg`${candidate.description}, encoded in base64`,
  }));
  return { candidates, readTo: offsetOf(digits.length) };
}
