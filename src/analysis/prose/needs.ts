import { numberOf } from './meaning.js';

/** Signals by number, any one of which will do. */
export type Group = readonly number[];
type Line = readonly Group[];

/** Lines that differ only in their last group are one line, whose last group has the signals of both. */
function merged(lines: readonly Line[]): Line[] {
  const byLead = new Map<string, Line>();
  for (const line of lines) {
    const lead = line.slice(0, -1);
    const key = lead.join('+');
    byLead.set(key, [...lead, [...new Set([byLead.get(key)?.at(-1) ?? [], line.at(-1) ?? []].flat())]]);
  }
  return [...byLead.values()];
}

/**
 * What a sentence must hold to be of interest: every group of any one line. "host + fetch obey" is a host, with a word
 * for either fetching or obeying.
 */
export class Needs {
  #code: Int16Array | undefined;

  constructor(readonly lines: readonly string[] | (() => readonly Line[])) {}

  /** For each line its length, and then for each group its length and its signals. */
  get code(): Int16Array {
    this.#code ??= new Int16Array(
      merged(this.#parsed())
        .map((groups) => groups.flatMap((group) => [group.length, ...group]))
        .flatMap((line) => [line.length, ...line]),
    );
    return this.#code;
  }

  #parsed(): readonly Line[] {
    if (typeof this.lines === 'function') return this.lines();
    return this.lines.map((line) => line.split(' + ').map((group) => group.split(' ').map(numberOf)));
  }
}
