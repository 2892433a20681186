import { KB, LIMITS } from '../../core/limits.js';
import type { Chunk, Entry, Tree } from '../../core/tree.js';
import { compareText, folderOf, joinPath } from '../../text/paths.js';
import { formatsIn } from './format.js';
import { bufferInput } from './input.js';
import { fill } from './open.js';
import { ArchiveTree } from './tree.js';

/** A tree in which some archives also appear as folders: `tools.zip!` beside `tools.zip`. */
export class TreeWithArchives implements Tree {
  readonly location: readonly string[];
  /** By the path of the folder that each appears as. */
  readonly archives = new Map<string, ArchiveTree>();
  #bytesLeft = LIMITS.bundledArchiveBytes;

  constructor(readonly outer: Tree) {
    this.location = outer.location;
  }

  /** Adds an archive if all of it can be read, and unpacks to where it says. Otherwise it stays a mere file. */
  async open(entry: Entry): Promise<void> {
    const archive = new ArchiveTree([], this.#bytesLeft);
    try {
      const { size } = this.outer.read(entry, 0, 0);
      if (size > this.#bytesLeft) return;
      const { bytes } = this.outer.read(entry, 0, size);
      this.#bytesLeft -= size;
      await fill(archive, entry.path, bufferInput(bytes), formatsIn(bytes));
    } catch {
      // It is reported as an archive that was not read.
      return;
    } finally {
      this.#bytesLeft -= archive.store.unpackedBytes;
    }
    const items = [...archive.catalogue.items()];
    const isWhole = items.every(([, item]) => item.kind !== 'file' || item.contents);
    this.#bytesLeft -= items.length * KB;
    if (isWhole && archive.catalogue.irregularities.length === 0 && this.#bytesLeft >= 0)
      this.archives.set(`${entry.path}!`, archive);
  }

  list(folder: string): readonly Entry[] {
    const inside = this.#locate(folder);
    if (inside)
      return inside.archive.list(inside.path).map((entry) => ({ ...entry, path: joinPath(inside.top, entry.path) }));
    const entries = this.outer.list(folder);
    const opened = entries.flatMap(({ path }): Entry[] =>
      this.archives.has(`${path}!`) ? [{ path: `${path}!`, kind: 'folder' }] : [],
    );
    return opened.length > 0 ? [...entries, ...opened].sort((a, b) => compareText(a.path, b.path)) : entries;
  }

  read(entry: Entry, offset: number, length: number): Chunk {
    const inside = this.#locate(entry.path);
    return inside
      ? inside.archive.read({ ...entry, path: inside.path }, offset, length)
      : this.outer.read(entry, offset, length);
  }

  #locate(path: string): { archive: ArchiveTree; top: string; path: string } | undefined {
    for (let top = path; top.includes('!'); top = folderOf(top)) {
      const archive = this.archives.get(top);
      if (archive) return { archive, top, path: path.slice(top.length + 1) };
    }
    return undefined;
  }
}
