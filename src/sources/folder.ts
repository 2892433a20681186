import { isUtf8 } from 'node:buffer';
import { closeSync, constants, type Dirent, fstatSync, openSync, readdirSync, readlinkSync, readSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import type { Chunk, Entry, Tree } from '../core/tree.js';
import { compareText, joinPath } from '../text/paths.js';

// A file may be swapped for a link or a FIFO between listing and opening.
const OPEN_FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

function kindOf(dirent: Dirent<string | Buffer>): Entry['kind'] {
  if (dirent.isFile()) return 'file';
  if (dirent.isDirectory()) return 'folder';
  return dirent.isSymbolicLink() ? 'link' : 'special';
}

export class FolderTree implements Tree {
  readonly location: readonly string[];
  readonly root: string;
  /** The real bytes of each path that is not valid UTF-8. */
  readonly #rawPaths = new Map<string, Buffer>();

  constructor(root: string) {
    this.root = resolve(root);
    this.location = this.root.split(sep).filter(Boolean);
  }

  list(folder: string): Entry[] {
    const onDisk = this.#onDisk(folder);
    const dirents = readdirSync(onDisk, { withFileTypes: true });
    const isPlain = typeof onDisk === 'string' && !dirents.some((dirent) => dirent.name.includes('\ufffd'));
    const entries = isPlain
      ? dirents.map((dirent) => this.#entry(joinPath(folder, dirent.name), dirent))
      : this.#listByBytes(folder, Buffer.from(onDisk));
    return entries.sort((a, b) => compareText(a.path, b.path));
  }

  read(entry: Entry, offset: number, length: number): Chunk {
    const descriptor = openSync(this.#onDisk(entry.path), OPEN_FLAGS);
    try {
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) throw new Error('it is not a regular file');
      const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, stats.size - offset)));
      let filled = 0;
      for (let count = -1; filled < bytes.length && count !== 0; filled += count) {
        count = readSync(descriptor, bytes, filled, bytes.length - filled, offset + filled);
      }
      return { bytes: bytes.subarray(0, filled), size: stats.size, executable: (stats.mode & 0o111) !== 0 };
    } finally {
      closeSync(descriptor);
    }
  }

  #listByBytes(folder: string, onDisk: Buffer): Entry[] {
    const taken = new Set<string>();
    return readdirSync(onDisk, { withFileTypes: true, encoding: 'buffer' }).map((dirent) => {
      let path = joinPath(folder, dirent.name.toString());
      // Different bad bytes decode to the same replacement character; one name must not shadow the other.
      if (taken.has(path)) path = joinPath(folder, `${taken.size}\ufffd${dirent.name}`);
      taken.add(path);
      const raw = Buffer.concat([onDisk, Buffer.from('/'), dirent.name]);
      if (!isUtf8(raw) || path.includes('\ufffd')) this.#rawPaths.set(path, raw);
      return this.#entry(path, dirent);
    });
  }

  #entry(path: string, dirent: Dirent<string | Buffer>): Entry {
    const kind = kindOf(dirent);
    if (kind !== 'link') return { path, kind };
    return { path, kind, target: readlinkSync(this.#onDisk(path)).replaceAll(sep, '/') };
  }

  #onDisk(path: string): string | Buffer {
    return this.#rawPaths.get(path) ?? `${this.root}/${path}`;
  }
}
