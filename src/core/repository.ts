import { sha256 } from '../text/digest.js';
import { folderOf, nameOf } from '../text/paths.js';
import { SourceFile } from '../text/source-file.js';
import { reasonOf } from './errors.js';
import { fileDigest } from './file-digest.js';
import { LIMITS } from './limits.js';
import type { Entry, Tree } from './tree.js';

export type Resolution =
  | { readonly status: 'found'; readonly entry: Entry }
  /** `link` is the link at fault, when the path went through one, or the submodule that it leads into. */
  | { readonly status: 'missing' | 'outside' | 'loop' | 'submodule'; readonly link?: Entry };

const ROOT: Entry = { path: '', kind: 'folder' };
const ABSOLUTE_PATH = /^(?:[/\\~]|[A-Za-z]:[/\\])/;
/** Small, since a file keeps its syntax tree alive, which may be sixty times its size. */
const CACHED_BYTES = 2 * 1024 * 1024;

export function heldBytesOf({ size }: SourceFile): number {
  return Math.min(size, LIMITS.windowBytes);
}

/** A tree with links resolved and reads bounded. Nothing outside the tree can be reached through it. */
export class Repository {
  /** Folders that could not be listed, with the reason. */
  readonly unlisted = new Map<string, string>();
  /** The submodules that paths have led into, since this was last cleared. */
  readonly enteredSubmodules = new Set<string>();
  /** The files that were read for more than a search of their own text. */
  readonly consulted = new Set<string>();
  readonly #listings = new Map<string, readonly Entry[]>();
  readonly #byName = new Map<string, Map<string, Entry>>();
  readonly #recent = new Map<string, SourceFile>();
  readonly #read = new WeakSet<SourceFile>();
  readonly #states = new Map<() => unknown, unknown>();
  #recentBytes = 0;

  constructor(readonly tree: Tree) {}

  /** What is kept for as long as this repository is being scanned: `create` is called once, and is the key. */
  state<T>(create: () => T): T {
    if (!this.#states.has(create)) this.#states.set(create, create());
    return this.#states.get(create) as T;
  }

  /** The entries of a real folder; none if it cannot be listed. */
  list(folder: string): readonly Entry[] {
    let entries = this.#listings.get(folder);
    if (!entries) {
      try {
        entries = this.tree.list(folder);
      } catch (error) {
        this.unlisted.set(folder, reasonOf(error));
        entries = [];
      }
      this.#listings.set(folder, entries);
    }
    return entries;
  }

  /** Follows `.`, `..` and links as the file system would, falling back to another letter case. */
  resolve(path: string): Resolution {
    if (ABSOLUTE_PATH.test(path) && !this.#child('', path.split('/', 1)[0] ?? '')) return { status: 'outside' };
    // Most paths lie in a real folder that has been looked into before, and the walk can start there.
    const folder = folderOf(path);
    const isKnown = folder !== '' && this.#byName.has(folder);
    const pending = isKnown ? [nameOf(path)] : path.split('/').reverse();
    let current: Entry = isKnown ? { path: folder, kind: 'folder' } : ROOT;
    let link: Entry | undefined;
    let hops = 0;
    // Levels above the root. A path may come back in by the root's own name, as when `.claude` itself is scanned.
    let above = 0;
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (name === '' || name === '.') continue;
      if (current.kind === 'submodule' && name !== '..') {
        this.enteredSubmodules.add(current.path);
        return { status: 'submodule', link: current };
      }
      if (current.kind !== 'folder' && current.kind !== 'submodule') return { status: 'missing', link };
      if (name === '..') {
        if (current.path === '' && link) return { status: 'outside', link };
        if (current.path === '') above++;
        else current = { path: folderOf(current.path), kind: 'folder' };
      } else if (above > 0) {
        if (this.tree.location.at(-above--) !== name) return { status: 'outside' };
      } else {
        const child = this.#child(current.path, name);
        if (!child) return { status: 'missing', link };
        if (child.kind !== 'link') {
          current = child;
          continue;
        }
        link = child;
        if (++hops > LIMITS.linkHops) return { status: 'loop', link };
        if (ABSOLUTE_PATH.test(child.target ?? '')) return { status: 'outside', link };
        pending.push(...(child.target ?? '').split('/').reverse());
      }
    }
    return above > 0 ? { status: 'outside' } : { status: 'found', entry: current };
  }

  /** The real file or folder at `path`, if there is one inside the tree. */
  find(path: string): Entry | undefined {
    const resolution = this.resolve(path);
    return resolution.status === 'found' ? resolution.entry : undefined;
  }

  /** The entry at `path` itself, which may be a link, or the submodule in which it would lie. */
  entryAt(path: string): Entry | undefined {
    const parent = folderOf(path);
    if (this.#byName.has(parent)) return this.#child(parent, nameOf(path));
    const folder = this.find(parent);
    if (folder?.kind === 'folder') return this.#child(folder.path, nameOf(path));
    const resolution = this.resolve(path);
    return resolution.status === 'submodule' ? resolution.link : undefined;
  }

  /** False only if no path that goes on from `folder` with `name` can lead anywhere. It is far cheaper than `resolve`. */
  mayHold(folder: string, name: string): boolean {
    return name === '' || name === '.' || name === '..' || !this.#byName.has(folder) || !!this.#child(folder, name);
  }

  /** A look at a file that records nothing. What an agent really loads goes through `Context.load`. */
  peek(path: string): SourceFile | undefined {
    const entry = this.find(path);
    try {
      return entry?.kind === 'file' ? this.read(entry) : undefined;
    } catch {
      // The walk reports the file as unreadable.
      return undefined;
    }
  }

  /** The file, or its first window. Recent files are kept, so that they are decoded and parsed once. */
  read(entry: Entry, keep = true): SourceFile {
    const recent = this.#recent.get(entry.path);
    if (recent) return recent;
    const { bytes, size, executable } = this.tree.read(entry, 0, LIMITS.windowBytes);
    const file = new SourceFile(entry.path, bytes, { size, executable });
    this.#read.add(file);
    if (keep) this.keep(file);
    return file;
  }

  /** The SHA-256 of a whole file, however large, and whichever line ends git gave it; or of a submodule's commit. */
  digestOf(path: string): string | undefined {
    const entry = this.find(path);
    if (entry) this.consulted.add(entry.path);
    if (entry?.commit) return sha256(entry.commit);
    return entry?.kind === 'file' ? fileDigest(this.tree, entry) : undefined;
  }

  /** Lets a file that was read from the tree wait without its content. */
  release(file: SourceFile): void {
    if (this.#read.has(file))
      file.release(() => this.tree.read({ path: file.path, kind: 'file' }, 0, LIMITS.windowBytes).bytes);
  }

  keep(file: SourceFile): void {
    this.consulted.add(file.path);
    if (this.#recent.has(file.path)) return;
    this.#recent.set(file.path, file);
    this.#recentBytes += heldBytesOf(file);
    for (const [path, oldest] of this.#recent) {
      if (this.#recentBytes <= CACHED_BYTES || oldest === file) break;
      this.#recent.delete(path);
      this.#recentBytes -= heldBytesOf(oldest);
    }
  }

  #child(folder: string, name: string): Entry | undefined {
    let byName = this.#byName.get(folder);
    if (!byName) {
      const entries = this.list(folder);
      byName = new Map();
      for (const entry of entries) {
        const own = nameOf(entry.path);
        byName.set(own, entry).set(`/${own.toLowerCase()}`, entry);
      }
      this.#byName.set(folder, byName);
    }
    return byName.get(name) ?? byName.get(`/${name.toLowerCase()}`);
  }
}
