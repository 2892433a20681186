import { globMatcher } from '../text/glob.js';

type Segment = ((name: string) => boolean) | '**';

export function expandBraces(pattern: string): string[] {
  const group = pattern.includes('{') && /\{([^{}]*)\}/.exec(pattern);
  if (!group) return [pattern];
  const [before, after] = [pattern.slice(0, group.index), pattern.slice(group.index + group[0].length)];
  return (group[1] ?? '').split(',').flatMap((choice) => expandBraces(before + choice + after));
}

/** Matches the end of a path, given as lower-case names. */
export class PathPattern {
  readonly #names: readonly string[];
  /** Most patterns are never tried. */
  #compiled?: readonly Segment[];
  /** The folder names that it spells out; a path without them all cannot match. */
  readonly folders: readonly string[];
  readonly lastName: string;

  constructor(pattern: string) {
    const names = pattern.toLowerCase().split('/');
    this.#names = names;
    this.lastName = names.at(-1) ?? '';
    this.folders = names.slice(0, -1).filter((name) => !name.includes('*'));
  }

  get #segments(): readonly Segment[] {
    this.#compiled ??= this.#names.map((name) => (name === '**' ? name : globMatcher(name)));
    return this.#compiled;
  }

  get isExtensionOnly(): boolean {
    return this.#names.length === 1 && /^\*\.\w+$/.test(this.lastName);
  }

  /** Something that every path it matches holds. */
  get keyword(): string {
    if (this.folders[0]) return `${this.folders[0]}/`;
    return this.lastName.split('*').reduce((longest, piece) => (piece.length > longest.length ? piece : longest));
  }

  /** How many leading names lie before the match, or -1. */
  match(names: readonly string[]): number {
    return this.#matchBack(this.#segments.length - 1, names, names.length - 1);
  }

  /** Whether a folder at this path could hold a match by virtue of its name. */
  continuesBelow(names: readonly string[]): boolean {
    if (this.folders.length === 0) return false;
    return this.#segments.some(
      (_, i) => i < this.#segments.length - 1 && this.#matchBack(i, names, names.length - 1) >= 0,
    );
  }

  #matchBack(index: number, names: readonly string[], at: number): number {
    const segment = this.#segments[index];
    if (!segment) return at + 1;
    if (segment !== '**') {
      return at >= 0 && segment(names[at] ?? '') ? this.#matchBack(index - 1, names, at - 1) : -1;
    }
    for (let rest = at; rest >= -1; rest--) {
      const start = this.#matchBack(index - 1, names, rest);
      if (start >= 0) return start;
    }
    return -1;
  }
}
