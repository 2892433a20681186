import { lazy } from './lazy.js';
import { lowBytesOf, PIECE_CHARS } from './low-bytes.js';

interface Automaton {
  readonly classOf: Uint8Array;
  readonly width: number;
  /** Each cell holds the next state, negated when a keyword ends there. A narrow table stays in the cache. */
  readonly next: Int16Array;
  readonly endingAt: readonly (readonly number[])[];
  readonly longest: number;
}

/** Finds many ASCII keywords in one pass over bytes or text, whatever their case (Aho-Corasick). */
export class KeywordSet {
  readonly #automaton: () => Automaton;

  constructor(readonly keywords: readonly string[]) {
    this.#automaton = lazy(() => compile(keywords));
  }

  /** Calls `onHit` with each keyword's index and the offset just past it, until it returns true. */
  scan(input: Uint8Array | string, onHit: (keyword: number, end: number) => boolean | undefined): boolean {
    const automaton = this.#automaton();
    const isText = typeof input === 'string';
    for (let done = 0; done < input.length; done += PIECE_CHARS) {
      const from = Math.max(0, done - automaton.longest);
      const to = Math.min(input.length, done + PIECE_CHARS);
      const offset = isText ? from : 0;
      const hits = hitsIn(automaton, isText ? lowBytesOf(input.slice(from, to)) : input, from - offset, to - offset);
      for (let i = 0; i < hits.length; i += 2) {
        const end = (hits[i] as number) + offset;
        if (end <= done) continue;
        for (const keyword of automaton.endingAt[hits[i + 1] as number] as number[]) {
          if (isText && !isAscii(input, end - (this.keywords[keyword] as string).length, end)) continue;
          if (onHit(keyword, end)) return true;
        }
      }
    }
    return false;
  }

  occursIn(input: Uint8Array | string): boolean {
    return this.scan(input, () => true);
  }
}

function isAscii(text: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (text.charCodeAt(at) > 127) return false;
  return true;
}

/**
 * The offset and the state at each place where a keyword ends, in order. Each step waits for the one before it, so the
 * four quarters of the range are walked side by side, the later ones with a run-up.
 */
function hitsIn({ classOf, width, next, longest }: Automaton, bytes: Uint8Array, from: number, to: number): number[] {
  const gap = Math.max(0, to - from - longest) >> 2;
  const stop = to - 3 * gap;
  const hits: number[][] = [[], [], [], []];
  const noted = (state: number, at: number, quarter: number): number => {
    if (quarter === 0 || at + gap > stop) hits[quarter]?.push(at + quarter * gap, -state);
    return -state | 0;
  };
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let at = from; at < stop; ) {
    // No call in the inner loop, and sums cut to 32 bits, so that all of it stays in registers.
    for (; at < stop && (a | b | c | d) >= 0; at++) {
      a = next[(Math.imul(a, width) + (classOf[bytes[at] as number] as number)) | 0] as number;
      b = next[(Math.imul(b, width) + (classOf[bytes[(at + gap) | 0] as number] as number)) | 0] as number;
      c = next[(Math.imul(c, width) + (classOf[bytes[(at + 2 * gap) | 0] as number] as number)) | 0] as number;
      d = next[(Math.imul(d, width) + (classOf[bytes[(at + 3 * gap) | 0] as number] as number)) | 0] as number;
    }
    if (a < 0) a = noted(a, at, 0);
    if (b < 0) b = noted(b, at, 1);
    if (c < 0) c = noted(c, at, 2);
    if (d < 0) d = noted(d, at, 3);
  }
  return ([] as number[]).concat(...hits);
}

function characterClasses(keywords: readonly string[]): { classOf: Uint8Array; width: number } {
  const classOf = new Uint8Array(256);
  let width = 1;
  for (const character of new Set(keywords.join('').toLowerCase())) {
    if (character.charCodeAt(0) > 127) throw new Error('keywords must be ASCII');
    classOf[character.charCodeAt(0)] = classOf[character.toUpperCase().charCodeAt(0)] = width++;
  }
  return { classOf, width };
}

function compile(keywords: readonly string[]): Automaton {
  const { classOf, width } = characterClasses(keywords);
  const mostStates = keywords.join('').length + 1;
  if (mostStates > 0x7fff) throw new Error('too many keywords');
  const next = new Int16Array(mostStates * width);
  const endingAt: number[][] = [[]];
  const children: number[][] = [[]];
  keywords.forEach((keyword, index) => {
    let state = 0;
    for (let i = 0; i < keyword.length; i++) {
      const symbol = classOf[keyword.charCodeAt(i)] as number;
      if (next[state * width + symbol] === 0) {
        next[state * width + symbol] = endingAt.length;
        children[state]?.push(symbol, endingAt.length);
        endingAt.push([]);
        children.push([]);
      }
      state = next[state * width + symbol] as number;
    }
    endingAt[state]?.push(index);
  });

  // Breadth first: a state's row starts as a copy of its fallback's, which is complete by then.
  const fallback = new Int32Array(endingAt.length);
  const queue = [0];
  for (const state of queue) {
    const inherited = (fallback[state] as number) * width;
    if (state > 0) next.copyWithin(state * width, inherited, inherited + width);
    const edges = children[state] ?? [];
    for (let i = 0; i < edges.length; i += 2) {
      const cell = state * width + (edges[i] as number);
      const child = edges[i + 1] as number;
      fallback[child] = state === 0 ? 0 : Math.abs(next[cell] as number);
      const ending = endingAt[child] as number[];
      ending.push(...(endingAt[fallback[child] as number] as number[]));
      next[cell] = ending.length > 0 ? -child : child;
      queue.push(child);
    }
  }
  const longest = keywords.reduce((most, { length }) => Math.max(most, length), 0);
  return { classOf, width, next, endingAt, longest };
}
