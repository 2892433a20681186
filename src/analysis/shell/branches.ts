import type { Word } from 'unbash';
import type { ShellFunction } from './scope.js';
import { isExact, isKnown, type Value } from './value.js';

/** Neither a number nor one letter, which `let` and `getopts` can leave in any variable. */
const SUBCOMMAND = /^(["']?)([a-z-][\w:-]{0,60})\1$/i;
/** The shell calls these by itself. */
const HANDLER = /^(?:command_not_found_handler?|chpwd|zshexit|TRAP\w+)$/;

/** The `case` branches of one process that its subcommand does not take. Every other branch is walked. */
export class Branches {
  readonly #skipped = new Set<string>();
  /** The names that were run while no function had them. */
  readonly #programs = new Set<string>();
  /** Variables and functions may be reached by other names than their own. */
  isBlurred = false;
  #hasComputedCall = false;

  noteProgram(name: string): void {
    if (isKnown(name)) this.#programs.add(name);
    else this.#hasComputedCall ||= !name.includes('/');
  }

  rulesOut(subject: Value, patterns: readonly Word[], body: string): boolean {
    if (this.isBlurred || !isExact(subject) || !/^[\w:-]{2,60}$/.test(subject.text)) return false;
    const differs = ({ text }: Word): boolean =>
      (SUBCOMMAND.exec(text)?.[2] ?? subject.text).toLowerCase() !== subject.text.toLowerCase() && text.length > 1;
    if (!patterns.every(differs)) return false;
    this.#skipped.add(body);
    return true;
  }

  /** Tells which of the functions that nothing called belong to the skipped branches. */
  unreachable(uncalled: readonly [string, ShellFunction][], text: string): (name: string) => boolean {
    const left = new Map(this.isBlurred || this.#hasComputedCall ? [] : uncalled);
    const found = new Set<string>();
    const bodies = left.size > 0 ? [...this.#skipped] : [];
    for (const body of bodies) {
      for (const name of body.match(/[\w:.-]+/g) ?? []) {
        const node = left.get(name)?.node;
        if (!node || found.has(name) || this.#programs.has(name) || HANDLER.test(name)) continue;
        found.add(name);
        bodies.push(text.slice(node.body.pos, node.body.end));
      }
    }
    return (name) => found.has(name);
  }
}
