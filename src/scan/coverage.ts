import type { Coverage } from '../core/result.js';

const EXAMPLE_PATHS = 5;

export class CoverageCounter {
  readonly #read = new Set<string>();
  readonly #skipped = new Map<string, { count: number; paths: string[] }>();
  #bytes = 0;

  /** True the first time that a file is counted. */
  read(path: string, bytes: number): boolean {
    if (this.#read.has(path)) return false;
    this.#read.add(path);
    this.#bytes += bytes;
    return true;
  }

  skip(reason: string, path: string): void {
    const skipped = this.#skipped.get(reason) ?? { count: 0, paths: [] };
    this.#skipped.set(reason, skipped);
    if (skipped.count++ < EXAMPLE_PATHS) skipped.paths.push(path);
  }

  result(): Coverage {
    const skipped = [...this.#skipped].map(([reason, { count, paths }]) => ({ reason, count, paths }));
    return { filesRead: this.#read.size, bytesRead: this.#bytes, skipped };
  }
}
