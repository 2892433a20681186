import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { reasonOf } from '../../core/errors.js';
import type { Tree } from '../../core/tree.js';
import { VERSION } from '../../core/version.js';
import { sha256 } from '../../text/digest.js';
import { writeAtomically } from '../lock/atomic.js';
import type { OwnLock } from './own-lock.js';

/** A listing of a folder, or a read of part of a file. */
type Look = readonly [folder: string] | readonly [file: string, offset: number, length: number];

interface Stored<T> {
  readonly key: string;
  readonly looks: readonly (readonly [Look, digest: string])[];
  readonly outcome: T;
}

function watched(tree: Tree, note: (look: Look, digest: string) => void): Tree {
  const noting = <T>(look: Look, work: () => T, digestOf: (seen: T) => string): T => {
    try {
      const seen = work();
      note(look, digestOf(seen));
      return seen;
    } catch (error) {
      note(look, reasonOf(error));
      throw error;
    }
  };
  return {
    location: tree.location,
    list: (folder) =>
      noting(
        [folder],
        () => tree.list(folder),
        (entries) => sha256(JSON.stringify(entries)),
      ),
    read: (entry, offset, length) =>
      noting(
        [entry.path, offset, length],
        () => tree.read(entry, offset, length),
        ({ bytes, size, executable }) => `${sha256(bytes)} ${size} ${executable}`,
      ),
  };
}

/**
 * The outcome of the last scan, kept beside a lock. A scan depends only on what it lists and reads, so the outcome
 * stands for as long as all of that, the lock, the settings and this program are the same.
 */
export class LastRun<T> {
  /** To be scanned in place of the tree that was given. */
  readonly tree: Tree;
  readonly #source: Tree;
  readonly #path: string;
  readonly #looks = new Map<string, Stored<T>['looks'][number]>();

  constructor(
    tree: Tree,
    readonly lock: OwnLock,
    readonly settings: unknown,
  ) {
    this.#source = tree;
    this.#path = join(lock.folder, 'last-run.json');
    // A file that changed during the scan is noted twice, and can then never match.
    this.tree = watched(tree, (look, digest) => this.#looks.set(`${digest} ${look}`, [look, digest]));
  }

  /** Nothing if anything has changed, or if the record is missing or damaged. */
  recall(): T | undefined {
    try {
      const { key, looks, outcome }: Stored<T> = JSON.parse(readFileSync(this.#path, 'utf8'));
      return key === this.#key() && looks.every(([look, digest]) => this.#digestOf(look) === digest)
        ? outcome
        : undefined;
    } catch {
      return undefined;
    }
  }

  remember(outcome: T): void {
    try {
      writeAtomically(this.#path, JSON.stringify({ key: this.#key(), looks: [...this.#looks.values()], outcome }));
    } catch {
      // The next run only takes longer.
    }
  }

  #key(): string {
    return sha256(JSON.stringify([VERSION, statSync(__filename).ctimeMs, this.lock.state, this.settings]));
  }

  #digestOf([path, offset, length = 0]: Look): string {
    let digest = '';
    const tree = watched(this.#source, (_, seen) => {
      digest = seen;
    });
    try {
      if (offset === undefined) tree.list(path);
      else tree.read({ path, kind: 'file' }, offset, length);
    } catch {
      // The failure is what was noted.
    }
    return digest;
  }
}
