import type { Call } from './call.js';
import { isSame } from './summaries.js';
import { derived, isExact, type Value } from './value.js';
import type { Walk } from './walks.js';

/** The calls of one function or script that have not returned yet. */
export class Activations {
  /** The latest walks of a function with each input. */
  readonly walks = new Map<string, Walk[]>();
  wasEntered = false;
  readonly #open: (readonly Value[])[] = [];

  get isNested(): boolean {
    return this.#open.length > 1;
  }

  get isRunning(): boolean {
    return this.#open.length > 0;
  }

  /**
   * Does `work` for a call, unless it repeats two that are still open: the second sees the variables that the first set.
   * An argument that grows with each call becomes unknown, so that the calls come to repeat.
   */
  enter(call: Call, work: (call: Call) => Value): Value | undefined {
    const outer = this.#open.length > 1 ? this.#open.at(-1) : undefined;
    // Code holds only so many literal words.
    const isLiteral = call.args.length < 4 && call.args.every(isExact);
    const args = outer && !isLiteral ? widened(call.args, outer) : call.args;
    if (outer && this.#open.filter((open) => sameWords(open, args)).length > 1) return undefined;
    this.wasEntered = true;
    this.#open.push(args);
    try {
      return work(outer ? { ...call, args } : call);
    } finally {
      this.#open.pop();
    }
  }
}

function sameWords(a: readonly Value[], b: readonly Value[]): boolean {
  return (
    a.length === b.length && a.every(({ text }, i) => text === b[i]?.text && isSame(a[i]?.otherwise, b[i]?.otherwise))
  );
}

function widened(args: readonly Value[], outer: readonly Value[]): readonly Value[] {
  const kept = args.slice(0, outer.length).map((argument, i) => {
    const before = outer[i]?.text ?? '';
    const grows = argument.text !== before && argument.text.includes(before);
    return grows || !isSame(argument.otherwise, outer[i]?.otherwise) ? derived([argument]) : argument;
  });
  return args.length > outer.length ? [...kept.slice(0, -1), derived(args.slice(Math.max(0, outer.length - 1)))] : kept;
}
