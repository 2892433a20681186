import type { Repository } from '../../../core/repository.js';
import { digestIfReadable } from '../../../scan/gaps.js';
import { grouped } from '../../../text/group.js';
import type { Lock, LockedFile } from '../lock.js';

/** The hashes of whole files that a version 1 lock has, and those that it turns out to lack. */
export class Hashes {
  /** For each path, whether it takes effect unasked. */
  readonly lacking = new Map<string, boolean>();
  readonly #stored: Map<string, LockedFile[]>;
  readonly #matches = new Map<string, boolean>();

  constructor(
    { instructions, commands }: Lock,
    readonly repository: Repository,
  ) {
    const files = [...instructions, ...commands.flatMap(({ scripts }) => scripts)];
    this.#stored = grouped(files, ({ path, part }) => (part === undefined ? path : []));
  }

  /** `undefined` if the lock has no hash of the file. */
  isUnchanged(path: string): boolean | undefined {
    const stored = this.#stored.get(path);
    if (stored && !this.#matches.has(path)) {
      const digest = digestIfReadable(path, this.repository);
      this.#matches.set(
        path,
        stored.every(({ sha256 }) => sha256 === digest),
      );
    }
    return this.#matches.get(path);
  }

  lack(path: string, isUnasked: boolean): void {
    this.lacking.set(path, isUnasked || !!this.lacking.get(path));
  }
}
