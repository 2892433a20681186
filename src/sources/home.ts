import { realpathSync } from 'node:fs';
import { posix, resolve, sep } from 'node:path';
import { AgentLintError, reasonOf } from '../core/errors.js';
import type { Home } from '../core/home.js';
import type { Chunk, Entry, Tree } from '../core/tree.js';
import { compareText, folderOf, isUnder, joinPath } from '../text/paths.js';
import { FolderTree } from './folder.js';

/** The folder of the tree under which the rest of the disk lies. */
const SYSTEM = '(system)';
const HOME_NAME = /^(?:~|\$\{?(?:HOME|userHome)\}?|%USERPROFILE%)(?=\/|$)/;
const ANY_HOME = /^(?:\/root|\/(?:home|Users)\/[^/]+)(?=\/|$)/;

/** With forward slashes and no drive, as commands are analysed. */
function plain(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/').replace(/^(?:\/\/\?\/)?[A-Za-z]:(?=\/)/, ''));
}

/** A home folder, with its links made relative so that they can be followed inside the tree. */
export class HomeTree implements Tree, Home {
  readonly location = [];
  readonly root: string;
  readonly #folder: FolderTree;
  readonly #system: FolderTree | undefined;
  readonly #spellings: readonly string[];

  /** Without `systemRoot` nothing outside the folder is read, and it may be a copy of any user's home. */
  constructor(folder: string, systemRoot?: string) {
    try {
      this.root = realpathSync(folder);
      this.#folder = new FolderTree(this.root);
      this.#folder.list('');
    } catch (error) {
      throw new AgentLintError(`cannot open ${folder}: ${reasonOf(error)}`);
    }
    this.#system = systemRoot === undefined ? undefined : new FolderTree(systemRoot);
    this.#spellings = [resolve(folder), this.root].map(plain);
  }

  pathOf(written: string): string | undefined {
    const path = plain(written.replaceAll('\\', '/').replace(HOME_NAME, () => this.root)).replace(/(?<=.)\/$/, '');
    if (!path.startsWith('/')) return undefined;
    const own = this.#spellings.find((spelling) => isUnder(path, spelling));
    const home = own ?? (this.#system ? undefined : ANY_HOME.exec(path)?.[0]);
    if (home !== undefined) return path.slice(home.length + 1);
    return this.#system && joinPath(SYSTEM, path.slice(1));
  }

  placeOf(folder: string): string | undefined {
    return this.pathOf(folder) ?? (folder.startsWith('/') ? folder.slice(1) : undefined);
  }

  list(folder: string): Entry[] {
    const [tree, inner, prefix] = this.#split(folder);
    const entries = tree.list(inner).map((entry): Entry => {
      const path = joinPath(prefix, entry.path);
      if (entry.target === undefined) return { ...entry, path };
      const from = `${prefix ? '' : this.root.replaceAll(sep, '/')}/${inner}`;
      const target = plain(entry.target);
      const reached = this.pathOf(posix.isAbsolute(target) ? target : `${from}/${target}`);
      if (reached === undefined) return { ...entry, path };
      return { ...entry, path, target: posix.relative(`/${folderOf(path)}`, `/${reached}`) || '.' };
    });
    if (folder !== '' || !this.#system) return entries;
    const system: Entry = { path: SYSTEM, kind: 'folder' };
    return [...entries.filter(({ path }) => path !== SYSTEM), system].sort((a, b) => compareText(a.path, b.path));
  }

  read(entry: Entry, offset: number, length: number): Chunk {
    const [tree, path] = this.#split(entry.path);
    return tree.read({ ...entry, path }, offset, length);
  }

  #split(path: string): [tree: FolderTree, inner: string, prefix: string] {
    return this.#system && isUnder(path, SYSTEM)
      ? [this.#system, path.slice(SYSTEM.length + 1), SYSTEM]
      : [this.#folder, path, ''];
  }
}
