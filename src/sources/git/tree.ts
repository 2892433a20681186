import { resolve, sep } from 'node:path';
import { AgentLintError } from '../../core/errors.js';
import { LIMITS, MB } from '../../core/limits.js';
import type { Chunk, Entry, Tree } from '../../core/tree.js';
import { Catalogue, type Irregularity, type Item } from '../catalogue.js';
import { BlobReader } from './blobs.js';
import type { GitRepository } from './command.js';
import { COMMIT_ID, resolveCommit, tryGit } from './run.js';

interface GitItem extends Item {
  readonly id: string;
  /** Known only in a repository of someone else's objects, and 0 elsewhere. */
  readonly size: number;
  readonly executable: boolean;
  /** Among the tree's files, or among its links. */
  readonly position: number;
}

/** A few objects that name each other can stand for billions of files. */
const FOREIGN_LIMITS = {
  entries: LIMITS.fetchedEntries,
  listingBytes: LIMITS.fetchedListingBytes,
  contentBytes: LIMITS.fetchedBytes,
};
const OWN_LIMITS = {
  entries: LIMITS.ownEntries,
  listingBytes: LIMITS.gitOutputBytes,
  contentBytes: Number.POSITIVE_INFINITY,
};

const KINDS = new Map<string, Entry['kind']>([
  ['040000', 'folder'],
  ['120000', 'link'],
  ['160000', 'submodule'],
]);

/** The files of a commit or of the index, read as objects: no work tree, attribute or filter is involved. */
export class GitTree implements Tree {
  readonly #catalogue: Catalogue<GitItem>;
  readonly #files: BlobReader;
  readonly #links: BlobReader;

  /** `listing` is git's arguments for records of the form `MODE ID ...<tab>PATH`. */
  constructor(
    repository: GitRepository,
    listing: readonly string[],
    readonly location: readonly string[],
  ) {
    const limits = typeof repository === 'string' ? OWN_LIMITS : FOREIGN_LIMITS;
    const { ok, stdout, truncated, complaint } = tryGit(repository, listing, { maxBytes: limits.listingBytes });
    if (truncated) throw new AgentLintError(`its list of files is longer than ${limits.listingBytes / MB} MB`);
    if (!ok) throw new AgentLintError(`git cannot list the files: ${complaint}`);

    this.#catalogue = new Catalogue(limits.entries);
    const files: string[] = [];
    const links: string[] = [];
    let contentBytes = 0;
    for (const { mode, id, size, name } of recordsIn(stdout.toString(), listing[0] === 'ls-files')) {
      const kind = KINDS.get(mode) ?? 'file';
      const position = kind === 'file' ? files.push(id) - 1 : kind === 'link' ? links.push(id) - 1 : -1;
      const targetLength = kind === 'link' ? size : 0;
      this.#catalogue.add(name, { kind, id, size, targetLength, executable: mode === '100755', position });
      contentBytes += size;
    }
    if (contentBytes > limits.contentBytes) {
      throw new AgentLintError(`its files come to more than ${limits.contentBytes / MB} MB`);
    }
    this.#files = new BlobReader(repository, files);
    this.#links = new BlobReader(repository, links);
  }

  get irregularities(): readonly Irregularity[] {
    return this.#catalogue.irregularities;
  }

  items(): Iterable<[string, GitItem]> {
    return this.#catalogue.items();
  }

  list(folder: string): Entry[] {
    const entries = this.#catalogue.list(folder, ({ position }) =>
      this.#links.read(position, LIMITS.pathChars).bytes.toString('utf8', 0, LIMITS.pathChars),
    );
    return entries.map((entry) =>
      entry.kind === 'submodule' ? { ...entry, commit: this.#catalogue.get(entry.path)?.id } : entry,
    );
  }

  read(entry: Entry, offset: number, length: number): Chunk {
    const item = this.#catalogue.get(entry.path);
    if (item?.kind !== 'file') throw new Error('it is not a regular file');
    const { bytes, size } = this.#files.read(item.position, offset + length);
    // A copy, so that a file that is kept does not keep its whole batch.
    return { bytes: Buffer.from(bytes.subarray(offset, offset + length)), size, executable: item.executable };
  }
}

/** `ls-files` prints `MODE ID STAGE`, and `ls-tree` prints `MODE TYPE ID` and perhaps a size. */
function* recordsIn(
  text: string,
  isIndex: boolean,
): Iterable<{ mode: string; id: string; size: number; name: string }> {
  let previous: string | undefined;
  for (let start = 0, end = text.indexOf('\0'); end >= 0; start = end + 1, end = text.indexOf('\0', start)) {
    const tab = text.indexOf('\t', start);
    const name = text.slice(tab + 1, end);
    // A file in conflict is in the index up to three times. Stage 1 is the ancestor, which nobody will commit.
    if (isIndex && text[tab - 1] !== '0' && (text[tab - 1] === '1' || name === previous)) continue;
    previous = name;
    const idStart = isIndex ? start + 7 : text.indexOf(' ', start + 7) + 1;
    const space = text.indexOf(' ', idStart);
    const idEnd = space >= 0 && space < tab ? space : tab;
    const size = isIndex || idEnd === tab ? 0 : Number(text.slice(idEnd, tab)) || 0;
    yield { mode: text.slice(start, start + 6), id: text.slice(idStart, idEnd), size, name };
  }
}

function locationOf(repository: GitRepository): string[] {
  return typeof repository === 'string' ? resolve(repository).split(sep).filter(Boolean) : [];
}

/** The whole tree of a commit. A string `repository` is the root of a work tree. */
export function commitTree(repository: GitRepository, revision: string, location = locationOf(repository)): GitTree {
  const commit = COMMIT_ID.test(revision) ? revision : resolveCommit(repository, revision);
  if (!commit) throw new AgentLintError(`the repository has no commit named ${revision}`);
  // Sizes cost a look at every object, so they are asked for only where they are limited.
  const sizes = typeof repository === 'string' ? [] : ['--long'];
  return new GitTree(repository, ['ls-tree', '-r', '-t', '-z', '--full-tree', ...sizes, commit], location);
}

export const LIST_INDEX = ['ls-files', '--stage', '-z'];

/** What is staged, in the index that `GIT_INDEX_FILE` names if a hook is running. `root` is that of the work tree. */
export function indexTree(root: string): GitTree {
  return new GitTree(root, LIST_INDEX, locationOf(root));
}
