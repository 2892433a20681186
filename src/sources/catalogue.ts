import { AgentLintError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import type { IrregularEntrySubject } from '../core/subjects/sources.js';
import type { Entry } from '../core/tree.js';
import { compareText, folderOf, joinPath, nameOf } from '../text/paths.js';
import { pathSpan } from '../text/span.js';

export interface Irregularity extends Pick<IrregularEntrySubject, 'problem' | 'other'> {
  readonly path: string;
}

export function irregularEntries(irregularities: readonly Irregularity[]): IrregularEntrySubject[] {
  return irregularities.map(({ path, ...rest }) => ({ kind: 'irregular-entry', span: pathSpan(path), ...rest }));
}

export interface Item {
  readonly kind: Entry['kind'];
  /** Of a link's target. */
  readonly targetLength?: number;
}

type Folder<T> = Map<string, T | undefined>;

const NEEDS_TIDYING = /(?:^|\/)\.{0,2}(?:\/|$)|\.\.\\|^\\|^[A-Za-z]:[/\\]/;
const ESCAPES = /(?:^|[/\\])\.\.(?:[/\\]|$)|^[/\\]|^[A-Za-z]:[/\\]/;

/** Where `tar` and `unzip` would put an entry: inside the root, whatever its name asks for. */
export function tidyPath(name: string): string {
  if (!NEEDS_TIDYING.test(name)) return name;
  const parts = ESCAPES.test(name) ? name.replace(/^[A-Za-z]:/, '').split(/[/\\]/) : name.split('/');
  return parts.filter((part) => part !== '' && part !== '.' && part !== '..').join('/');
}

export function escapesRoot(name: string): boolean {
  return ESCAPES.test(name);
}

/**
 * Turns the flat, untrusted list of names that git and archives give into folders.
 * No entry hides another: one whose place is taken is listed under `(copy N)/`, so that both are scanned.
 */
export class Catalogue<T extends Item> {
  readonly irregularities: Irregularity[] = [];
  /** By path, then by name. A subfolder's value is `undefined`. */
  readonly #folders = new Map<string, Folder<T>>([['', new Map()]]);
  #count = 0;
  #copies = 0;

  /** `installedAs` says where an installer puts an entry, so that two which it puts in one place collide. */
  constructor(
    readonly maxEntries: number,
    readonly installedAs = (name: string): string => name,
  ) {}

  /** Returns the path at which the item is listed. */
  add(name: string, item: T): string {
    if (name.length > LIMITS.pathChars)
      throw new AgentLintError(`a path is longer than ${LIMITS.pathChars} characters`);
    // A folder is counted when it is created, whether by an entry of its own or by one beneath it.
    if (item.kind !== 'folder') this.#spend(name.length + (item.targetLength ?? 0));
    const path = tidyPath(this.installedAs(name)) || (item.kind === 'folder' ? '' : '(no name)');
    if (path !== name && path !== '' && escapesRoot(name)) {
      this.note({ problem: 'escapes', path, other: name });
    }
    if (this.#place(path, item)) return path;
    // Different bad bytes decode to the same replacement character, which is no collision.
    if (!path.includes('\ufffd')) this.note(this.#collisionAt(path));
    let copy: string;
    do copy = `(copy ${++this.#copies})/${path}`;
    while (!this.#place(copy, item));
    return copy;
  }

  note(irregularity: Irregularity): void {
    if (this.irregularities.push(irregularity) > LIMITS.irregularEntries) {
      throw new AgentLintError(`more than ${LIMITS.irregularEntries} of its entries escape or collide`);
    }
  }

  get(path: string): T | undefined {
    return this.#folders.get(folderOf(path))?.get(nameOf(path));
  }

  list(folder: string, targetOf: (link: T) => string): Entry[] {
    const entries = [...(this.#folders.get(folder) ?? [])].map(([name, item]): Entry => {
      const path = joinPath(folder, name);
      return item?.kind === 'link'
        ? { path, kind: 'link', target: targetOf(item) }
        : { path, kind: item?.kind ?? 'folder' };
    });
    return entries.sort((a, b) => compareText(a.path, b.path));
  }

  /** Every file, link and submodule. */
  *items(): Iterable<[string, T]> {
    for (const [path, folder] of this.#folders) {
      for (const [name, item] of folder) if (item) yield [joinPath(path, name), item];
    }
  }

  #place(path: string, item: T): boolean {
    if (item.kind === 'folder') return this.#folderAt(path) !== undefined;
    const folder = this.#folderAt(folderOf(path));
    const name = nameOf(path);
    if (!folder || folder.has(name)) return false;
    folder.set(name, item);
    return true;
  }

  /** Creates the folder and its parents, unless something else has one of their names. */
  #folderAt(path: string): Folder<T> | undefined {
    const known = this.#folders.get(path);
    if (known) return known;
    const parent = this.#folderAt(folderOf(path));
    if (!parent || parent.has(nameOf(path))) return undefined;
    this.#spend(path.length);
    const folder: Folder<T> = new Map();
    parent.set(nameOf(path), undefined);
    this.#folders.set(path, folder);
    return folder;
  }

  #collisionAt(path: string): Irregularity {
    for (let above = folderOf(path); above !== ''; above = folderOf(above)) {
      const item = this.get(above);
      if (item) return { problem: item.kind === 'link' ? 'through-link' : 'duplicate', path: above, other: path };
    }
    return { problem: 'duplicate', path, other: path };
  }

  /** A long path or link counts as several entries, since it takes their memory. */
  #spend(chars: number): void {
    this.#count += 1 + (chars >> 8);
    if (this.#count > this.maxEntries) throw new AgentLintError(`it has more than ${this.maxEntries} entries`);
  }
}
