import type { Value } from './value.js';

export interface OptionSyntax {
  /** The options that take a value, separated by spaces: `-o --output`. */
  readonly valued?: string;
  /** Options end at the first operand, as they do for a program that starts another. */
  readonly stopAtOperand?: boolean;
  /** `-name` is one option, not four. */
  readonly singleDash?: boolean;
}

/** A command's arguments, read as getopt would. */
export class Options {
  readonly operands: Value[] = [];
  readonly #given: { name: string; value?: Value }[] = [];
  readonly #valued: string;

  constructor(args: readonly Value[], { valued = '', stopAtOperand, singleDash }: OptionSyntax = {}) {
    this.#valued = valued;
    let i = 0;
    for (let argument = args[i]; argument; argument = args[i]) {
      const isOption = argument.text.length > 1 && argument.text.startsWith('-');
      if (!isOption && stopAtOperand) break;
      i++;
      if (argument.text === '--') break;
      if (!isOption) this.operands.push(argument);
      else if (singleDash || argument.text.startsWith('--')) i += this.#readLong(argument, args[i]);
      else i += this.#readCluster(argument, args[i]);
    }
    this.operands = this.operands.concat(args.slice(i));
  }

  has(names: string): boolean {
    return this.#given.some(({ name }) => isAmong(name, names));
  }

  values(names: string): Value[] {
    return this.#given.flatMap(({ name, value }) => (value && isAmong(name, names) ? [value] : []));
  }

  value(names: string): Value | undefined {
    return this.values(names).at(-1);
  }

  /** Both readers return how many further arguments they used. */
  #readLong(argument: Value, next: Value | undefined): number {
    const equals = argument.text.indexOf('=');
    const name = equals === -1 ? argument.text : argument.text.slice(0, equals);
    const takesNext = equals === -1 && isAmong(name, this.#valued);
    const attached = equals === -1 ? undefined : { ...argument, text: argument.text.slice(equals + 1) };
    this.#given.push({ name, value: takesNext ? next : attached });
    return Number(takesNext);
  }

  #readCluster(argument: Value, next: Value | undefined): number {
    const letters = new Set<string>();
    for (let at = 1; at < argument.text.length; at++) {
      const name = `-${argument.text[at]}`;
      if (isAmong(name, this.#valued)) {
        const text = argument.text.slice(at + 1);
        this.#given.push({ name, value: text ? { ...argument, text } : next });
        return Number(!text);
      }
      if (letters.size < letters.add(name).size) this.#given.push({ name });
    }
    return 0;
  }
}

/** Whether `word` is one of the space-separated `words`. */
export function isAmong(word: string | undefined, words: string): boolean {
  if (!word) return false;
  for (let at = words.indexOf(word); at !== -1; at = words.indexOf(word, at + 1)) {
    const end = at + word.length;
    if ((at === 0 || words[at - 1] === ' ') && (end === words.length || words[end] === ' ')) return !word.includes(' ');
  }
  return false;
}
