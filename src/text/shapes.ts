import { lazy } from './lazy.js';
import { lowBytesOf } from './low-bytes.js';

/** A sequence of classes, each of which matches one ASCII character. */
type Shape = readonly RegExp[];

interface Machine {
  /** One bit for each class of each shape: those that a character belongs to. */
  readonly classesOf: Int32Array;
  readonly firsts: number;
  readonly lasts: number;
  /** The length of each shape, by the bit of its last class. */
  readonly lengths: ReadonlyMap<number, number>;
}

function compile(shapes: readonly Shape[]): Machine {
  const classesOf = new Int32Array(256);
  const lengths = new Map<number, number>();
  let [firsts, lasts, bit] = [0, 0, 1];
  for (const shape of shapes) {
    firsts |= bit;
    for (const member of shape) {
      for (let code = 0; code < 128; code++) {
        if (member.test(String.fromCharCode(code))) classesOf[code] = (classesOf[code] as number) | bit;
      }
      bit <<= 1;
    }
    lasts |= bit >> 1;
    lengths.set(bit >> 1, shape.length);
  }
  return { classesOf, firsts, lasts, lengths };
}

function startsOf({ classesOf, firsts, lasts, lengths }: Machine, bytes: Uint8Array, length: number): number[] {
  const starts: number[] = [];
  let state = 0;
  for (let at = 0; at < length; ) {
    do state = ((state << 1) | firsts) & (classesOf[bytes[at++] as number] as number);
    while (at < length && (state & lasts) === 0);
    for (let ended = state & lasts; ended !== 0; ended &= ended - 1) {
      starts.push(at - (lengths.get(ended & -ended) as number));
    }
  }
  return starts;
}

/**
 * Finds where a regex could start when it starts with common characters, on which it would stumble at every word
 * (shift-and). The shapes have at most 30 classes between them.
 */
export class Shapes {
  readonly #machine: () => Machine;

  constructor(...shapes: readonly Shape[]) {
    this.#machine = lazy(() => compile(shapes));
  }

  /** Every offset at which a shape starts, and perhaps others. */
  startsIn(text: string): number[] {
    return startsOf(this.#machine(), lowBytesOf(text), text.length);
  }
}
