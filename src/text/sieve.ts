// Finds a few hundred keywords, and runs of base64, at two bytes a step: shift-and over the triple of bytes at each even
// offset, after Hyperscan's FDR. `KeywordSet` takes one byte a step, but suits small sets and dense hits better.

/** A mask of 0x5f drops the bit of letter case from a byte, and the high one. */
const FOLDED_BYTES = Array.from({ length: 0x60 }, (_, byte) => byte).filter((byte) => (byte & 0x20) === 0);
/** The state has a bit for each of three triples in each of five groups of keywords. */
const GROUPS = 5;
const WIDTH = 6;
const BASE64 = Buffer.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/');

export interface SieveHits {
  /** Each keyword's start and then its index, in the order of the starts. */
  readonly keywords: number[];
  /** An offset in every run of 26 or more characters of base64, and in some shorter ones. */
  readonly runs: number[];
}

function slotOf(word: number): number {
  return Math.imul(word & 0x5f5f5f5f, 0x1e3779b1) >>> 16;
}

/** Keywords are ASCII, of three characters or more, and match in any letter case. */
export class Sieve {
  /** By the hash of a triple, the bits of the state that it keeps. */
  readonly #triples = new Uint16Array(0x10000);
  /** The bits that any triple keeps, since their keywords have ended. */
  #ended = 0;
  readonly #base64Pairs = new Int8Array(0x6000);
  readonly #keywords: readonly string[];
  /** By the hash of a keyword's first four bytes, or of all three, one more than its index. Others follow in `#next`. */
  readonly #first = new Uint16Array(0x10000);
  readonly #next: number[] = [];
  readonly #openPairs = new Set<string>();

  constructor(keywords: readonly string[]) {
    this.#keywords = keywords.map((keyword) => keyword.toLowerCase());
    for (let index = keywords.length - 1; index >= 0; index--) this.#add(this.#keywords[index] as string, index);
    for (const first of BASE64) for (const second of BASE64) this.#base64Pairs[(first | (second << 8)) & 0x5f5f] = -1;
  }

  scan(bytes: Uint8Array): SieveHits {
    const hits: SieveHits = { keywords: [], runs: [] };
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const triples = this.#triples;
    const pairs = this.#base64Pairs;
    const ended = this.#ended;
    const end = Math.max(0, bytes.length - 2) & ~1;
    let state = 0;
    let run = 0;
    for (let at = 0; at < end; ) {
      // No call and no name from outside in the inner loop, so that all of it stays in registers.
      do {
        const word = view.getInt32(at, true);
        state = ((state << 5) | 0x1f) & ((triples[Math.imul(word & 0x5f5f5f, 0x1e3779b1) >>> 16] as number) | ended);
        run = (run + 1) & (pairs[word & 0x5f5f] as number);
        at = (at + 2) | 0;
      } while (state < 0x400 && run !== 11 && at < end);
      if (run === 11) hits.runs.push(at - 1);
      if (state < 0x400) continue;
      this.#verify(bytes, at - WIDTH, hits);
      this.#verify(bytes, at - WIDTH + 1, hits);
    }
    for (let at = Math.max(0, end - WIDTH + 2); at < bytes.length; at++) this.#verify(bytes, at, hits);
    return hits;
  }

  /** A keyword may start at an even offset or an odd one, where its first triple starts with any byte. */
  #add(keyword: string, index: number): void {
    const slot = slotOf(Buffer.from(keyword.slice(0, 4).padEnd(4, '\0')).readInt32LE());
    this.#next[index] = this.#first[slot] as number;
    this.#first[slot] = index + 1;
    for (let at = -1; at < WIDTH - 1; at++) {
      // A group's keywords fill as many triples, since one that has ended for one of them has ended for all.
      const [shift, filled] = [at & 1, keyword.length + (at & 1)];
      const group = filled === 3 ? 0 : (filled < WIDTH ? 1 : 3) + shift;
      const bit = 1 << (((at + 1) >> 1) * GROUPS + group);
      if (at + 2 > keyword.length) {
        this.#ended |= bit;
        continue;
      }
      const middle = keyword.charCodeAt(at + 1) << 8;
      // A keyword is too long for both ends of a triple to lie outside it.
      if (at < 0) this.#addTriples(middle | (keyword.charCodeAt(1) << 16), 0, bit);
      else if (at + 2 === keyword.length) this.#addTriples(keyword.charCodeAt(at) | middle, 16, bit);
      else
        (this.#triples[slotOf(keyword.charCodeAt(at) | middle | (keyword.charCodeAt(at + 2) << 16))] as number) |= bit;
    }
  }

  /** Those with any byte at `shift`. Many keywords start or end alike, and this runs before any code is optimised. */
  #addTriples(pair: number, shift: number, bit: number): void {
    const key = `${pair} ${bit}`;
    if (this.#openPairs.has(key)) return;
    this.#openPairs.add(key);
    const triples = this.#triples;
    for (let i = 0; i < FOLDED_BYTES.length; i++)
      (triples[slotOf(pair | ((FOLDED_BYTES[i] as number) << shift))] as number) |= bit;
  }

  #verify(bytes: Uint8Array, start: number, hits: SieveHits): void {
    if (start + 3 > bytes.length) return;
    const three = (bytes[start] as number) | ((bytes[start + 1] as number) << 8) | ((bytes[start + 2] as number) << 16);
    const short = this.#first[slotOf(three)] as number;
    const long =
      start + 3 < bytes.length ? (this.#first[slotOf(three | ((bytes[start + 3] as number) << 24))] as number) : 0;
    if (short > 0) this.#compare(short, bytes, start, hits);
    if (long > 0 && long !== short) this.#compare(long, bytes, start, hits);
  }

  #compare(first: number, bytes: Uint8Array, start: number, hits: SieveHits): void {
    for (let index = first - 1; index >= 0; index = (this.#next[index] as number) - 1) {
      const keyword = this.#keywords[index] as string;
      let at = 0;
      for (; at < keyword.length && start + at < bytes.length; at++) {
        const byte = bytes[start + at] as number;
        if ((byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte) !== keyword.charCodeAt(at)) break;
      }
      if (at === keyword.length) hits.keywords.push(start, index);
    }
  }
}
