import { LIMITS } from '../../core/limits.js';
import type { Chunk, Entry, Tree } from '../../core/tree.js';
import { Catalogue, type Item } from '../catalogue.js';
import { ContentStore, type Contents } from './contents.js';

export interface ArchiveItem extends Item {
  readonly executable?: boolean;
  readonly target?: string;
  /** A file without them is encrypted. */
  readonly contents?: Contents;
}

export const ENCRYPTED = 'it is encrypted';

/** The reader of each format fills `catalogue` and `store`. */
export class ArchiveTree implements Tree {
  readonly catalogue: Catalogue<ArchiveItem>;
  readonly store: ContentStore;

  constructor(
    readonly location: readonly string[],
    mostBytes = LIMITS.unpackedBytes,
    installedAs?: (name: string) => string,
  ) {
    this.catalogue = new Catalogue(LIMITS.archiveEntries, installedAs);
    this.store = new ContentStore(mostBytes);
  }

  list(folder: string): Entry[] {
    return this.catalogue.list(folder, (link) => link.target ?? '');
  }

  read(entry: Entry, offset: number, length: number): Chunk {
    const { contents, executable = false } = this.catalogue.get(entry.path) ?? {};
    if (!contents) throw new Error(ENCRYPTED);
    return { bytes: this.store.read(contents, offset, length), size: contents.size, executable };
  }
}
