import { isAscii, isUtf8 } from 'node:buffer';
import { LIMITS } from '../../core/limits.js';
import type { Chunk, Entry, Tree } from '../../core/tree.js';
import { FolderTree } from '../../sources/folder.js';
import { BlobReader } from '../../sources/git/blobs.js';
import { indexTree } from '../../sources/git/tree.js';
import { KeywordSet } from '../../text/keywords.js';
import { compareText, joinPath } from '../../text/paths.js';
import { partitionPoint } from '../../text/search.js';

const LINK_MODE = '120000';
const SUBMODULE_MODE = '160000';
const ANCESTOR = '1';

// Names are kept as one character for each byte, because that is the order in which git sorts them.
const asBytes = (path: string): string => Buffer.from(path).toString('latin1');
const asText = (name: string): string => Buffer.from(name, 'latin1').toString();

/**
 * The index, searched in place. A commit concerns a few folders of a repository that may have thousands, so nothing
 * is built for the rest.
 */
export class StagedTree implements Tree {
  readonly location: readonly string[];
  readonly #root: string;
  readonly #listing: Buffer;
  /** Records of the form `MODE ID STAGE<tab>PATH<nul>`, sorted by path. */
  readonly #text: string;
  #expected = new Map<string, number>();
  #reader: BlobReader | undefined;

  private constructor(root: string, listing: Buffer) {
    this.location = new FolderTree(root).location;
    this.#root = root;
    this.#listing = listing;
    this.#text = listing.toString('latin1');
  }

  /** `listing` is what git prints for `LIST_INDEX`. */
  static open(root: string, listing: Buffer): Tree {
    // Names that are not UTF-8 can decode to one path.
    return isUtf8(listing) ? new StagedTree(root, listing) : indexTree(root);
  }

  /** The links, and every file whose path may hold one of `keywords` once its case is folded. */
  candidates(keywords: readonly string[]): Pick<Entry, 'path' | 'kind'>[] {
    const records = new Set<number>();
    new KeywordSet([...keywords, `${LINK_MODE} `]).scan(
      this.#listing,
      (_, end) => void records.add(this.#recordAt(end)),
    );
    const foreignLetters = isAscii(this.#listing) ? [] : this.#text.matchAll(/[\x80-\xff]+/g);
    for (const { index } of foreignLetters) records.add(this.#recordAt(index));
    return [...records]
      .filter((record) => this.#counts(record))
      .map((record) => ({ path: asText(this.#nameOf(record)), kind: this.#kindOf(record) }));
  }

  /** Says which files will be read, so that one git process can fetch many. */
  expect(paths: readonly string[]): void {
    const records = [...new Set(paths)].sort().flatMap((path) => this.#find(path) ?? []);
    const ids = [...new Set(records.map((record) => this.#idOf(record)))];
    this.#expected = new Map(ids.map((id, position) => [id, position]));
    this.#reader = new BlobReader(this.#root, ids);
  }

  list(folder: string): Entry[] {
    const prefix = folder === '' ? '' : asBytes(`${folder}/`);
    const entries: Entry[] = [];
    for (let record = this.#firstFrom(prefix); record < this.#text.length; ) {
      const name = this.#nameOf(record);
      if (!name.startsWith(prefix)) break;
      const slash = name.indexOf('/', prefix.length);
      const path = joinPath(folder, asText(name.slice(prefix.length, slash === -1 ? undefined : slash)));
      const counts = this.#counts(record);
      if (counts) entries.push(slash === -1 ? this.#entryOf(record, path) : { path, kind: 'folder' });
      // "0" is the character after "/".
      record = slash === -1 || !counts ? this.#after(record) : this.#firstFrom(`${name.slice(0, slash)}0`);
    }
    return entries.sort((a, b) => compareText(a.path, b.path));
  }

  read({ path }: Entry, offset: number, length: number): Chunk {
    const record = this.#find(path);
    if (record === undefined || this.#kindOf(record) !== 'file') throw new Error('it is not a regular file');
    return this.#content(record, offset, length);
  }

  #content(record: number, offset: number, length: number): Chunk {
    const id = this.#idOf(record);
    const position = this.#expected.get(id);
    const reader = position === undefined || !this.#reader ? new BlobReader(this.#root, [id]) : this.#reader;
    const { bytes, size } = reader.read(position ?? 0, offset + length);
    const executable = this.#text.startsWith('100755', record);
    return { bytes: Buffer.from(bytes.subarray(offset, offset + length)), size, executable };
  }

  #entryOf(record: number, path: string): Entry {
    const kind = this.#kindOf(record);
    if (kind === 'submodule') return { path, kind, commit: this.#idOf(record) };
    return kind === 'link'
      ? { path, kind, target: this.#content(record, 0, LIMITS.pathChars).bytes.toString() }
      : { path, kind };
  }

  #find(path: string): number | undefined {
    const name = asBytes(path);
    let record = this.#firstFrom(name);
    if (record < this.#text.length && this.#stageOf(record) === ANCESTOR) record = this.#after(record);
    return record < this.#text.length && this.#nameOf(record) === name ? record : undefined;
  }

  /** A file in conflict has up to three records, of which the first after the ancestor's counts. */
  #counts(record: number): boolean {
    return this.#stageOf(record) === '0' || this.#find(asText(this.#nameOf(record))) === record;
  }

  /** The first record whose name is `name` or later. */
  #firstFrom(name: string): number {
    return partitionPoint(this.#text.length, (offset) => this.#nameOf(this.#recordAt(offset)) < name);
  }

  #recordAt(offset: number): number {
    return this.#text.lastIndexOf('\0', offset - 1) + 1;
  }

  #after(record: number): number {
    return this.#text.indexOf('\0', record) + 1;
  }

  #nameOf(record: number): string {
    return this.#text.slice(this.#text.indexOf('\t', record) + 1, this.#after(record) - 1);
  }

  #stageOf(record: number): string {
    return this.#text.charAt(this.#text.indexOf('\t', record) - 1);
  }

  #idOf(record: number): string {
    const start = record + LINK_MODE.length + 1;
    return this.#text.slice(start, this.#text.indexOf(' ', start));
  }

  #kindOf(record: number): Entry['kind'] {
    if (this.#text.startsWith(LINK_MODE, record)) return 'link';
    return this.#text.startsWith(SUBMODULE_MODE, record) ? 'submodule' : 'file';
  }
}
