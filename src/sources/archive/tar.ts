import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Header } from 'tar/header';
import { LIMITS } from '../../core/limits.js';
import { escapesRoot, tidyPath } from '../catalogue.js';
import { ByteReader } from './byte-reader.js';
import type { ArchiveInput } from './input.js';
import type { ArchiveItem, ArchiveTree } from './tree.js';

// The library decodes headers. The loop is here because its parser passes over what it does not understand,
// and whatever is passed over is a place to hide a file that another tool would unpack.

const BLOCK_BYTES = 512;
const EMPTY_BLOCK = Buffer.alloc(BLOCK_BYTES);
const STREAM_BYTES = 128 * 1024;
const TYPE_OFFSET = 156;

const KINDS = new Map<string, ArchiveItem['kind']>([
  ['Directory', 'folder'],
  ['SymbolicLink', 'link'],
  ['CharacterDevice', 'special'],
  ['BlockDevice', 'special'],
  ['FIFO', 'special'],
]);
/** GNU's long name and long link target, and pax attributes for the next entry or for all that follow. */
const EXTENSION_TYPES = new Set(['L', 'K', 'x', 'X', 'g']);
const ATTRIBUTES = new Set(['path', 'linkpath', 'size']);
const SPARSE = 'it holds a sparse file, which cannot be read';

type Attributes = Map<string, string>;

function untilNul(text: string): string {
  return text.split('\0', 1)[0] ?? '';
}

/** Each record is `LENGTH KEY=VALUE\n`, and a value may hold line breaks. */
function paxAttributes(bytes: Buffer): Attributes {
  const attributes: Attributes = new Map();
  for (let start = 0; start < bytes.length && bytes[start] !== 0; ) {
    const space = bytes.indexOf(' ', start);
    const end = start + Number(bytes.toString('latin1', start, space));
    const equals = bytes.indexOf('=', space);
    if (!(start < space && space < equals && equals < end) || bytes[end - 1] !== 0x0a) {
      throw new Error('an extended header is damaged');
    }
    const key = bytes.toString('utf8', space + 1, equals);
    if (key.startsWith('GNU.sparse.')) throw new Error(SPARSE);
    const value = untilNul(bytes.toString('utf8', equals + 1, end - 1));
    if (ATTRIBUTES.has(key) && value !== '') attributes.set(key, value);
    start = end;
  }
  return attributes;
}

class TarReader {
  /** The latest entry of each name, which is the one that a hard link shares. */
  readonly #latest = new Map<string, ArchiveItem>();
  /** From the extensions that came before the next entry. */
  readonly #attributes: Attributes = new Map();
  #extensionCount = 0;

  constructor(
    readonly input: ByteReader,
    readonly tree: ArchiveTree,
  ) {}

  /** Goes on past an end marker, since `tar --ignore-zeros` does. */
  async readAll(): Promise<void> {
    let isEnded = false;
    while (!(await this.input.isAtEnd())) {
      this.tree.store.reserve(BLOCK_BYTES);
      const block = await this.input.bytes(BLOCK_BYTES);
      isEnded = block.equals(EMPTY_BLOCK);
      if (isEnded) continue;
      // Without the long name, a short one that was cut at a slash would be taken for a folder's.
      const header = new Header(block, 0, { path: this.#attributes.get('path') });
      if (!header.cksumValid || header.size === undefined) throw new Error('a header is damaged');
      const type = block.toString('latin1', TYPE_OFFSET, TYPE_OFFSET + 1);
      if (type === 'S') throw new Error(SPARSE);
      const size = EXTENSION_TYPES.has(type) ? await this.#extension(type, header.size) : await this.#entry(header);
      await this.input.bytes((BLOCK_BYTES - (size % BLOCK_BYTES)) % BLOCK_BYTES);
    }
    if (!isEnded) throw new Error('it is cut short');
  }

  async #extension(type: string, size: number): Promise<number> {
    if (size > LIMITS.tarHeaderBytes) throw new Error('an extended header is too long');
    if (++this.#extensionCount > 2 * LIMITS.archiveEntries) throw new Error('it has too many extended headers');
    this.tree.store.reserve(size);
    const bytes = await this.input.bytes(size);
    const longKey = { L: 'path', K: 'linkpath' }[type];
    for (const [key, value] of longKey ? [[longKey, untilNul(bytes.toString())] as const] : paxAttributes(bytes)) {
      if (type === 'g' || (this.#attributes.get(key) ?? value) !== value) {
        throw new Error(`tools would disagree on an entry's ${key}`);
      }
      this.#attributes.set(key, value);
    }
    return size;
  }

  async #entry(header: Header): Promise<number> {
    const { catalogue, store } = this.tree;
    const name = this.#attributes.get('path') ?? header.path ?? '';
    const target = this.#attributes.get('linkpath') ?? header.linkpath ?? '';
    const size = Number(this.#attributes.get('size') ?? header.size);
    this.#attributes.clear();
    // Any other type is unpacked as a file.
    const kind = KINDS.get(header.type) ?? 'file';
    const hasContents = kind === 'file' && header.type !== 'Link';
    if (!Number.isSafeInteger(size) || size < 0 || (size > 0 && !hasContents) || target.length > LIMITS.pathChars) {
      throw new Error(`the header of ${name} is damaged`);
    }

    let item: ArchiveItem | undefined = { kind, target, targetLength: target.length };
    if (hasContents) {
      store.reserve(size);
      const contents = await store.store(name, size, this.input.chunks(size));
      item = { kind, contents, executable: ((header.mode ?? 0) & 0o111) !== 0 };
    } else if (header.type === 'Link') {
      item = escapesRoot(target) ? undefined : this.#latest.get(tidyPath(target));
      store.reserve(item?.contents?.size ?? 0);
    }
    if (!item) {
      catalogue.note({
        problem: 'hard-link-outside',
        path: catalogue.add(name, { kind: 'special', targetLength: target.length }),
        other: target,
      });
    } else if (item !== this.#latest.get(tidyPath(name))) {
      // GNU tar stores a file that it is given twice as a hard link to itself, which is no collision.
      catalogue.add(name, item);
      this.#latest.set(tidyPath(name), item);
    }
    return size;
  }
}

export async function readTar(input: ArchiveInput, isGzipped: boolean, tree: ArchiveTree): Promise<void> {
  const file = input.stream(0, input.size);
  // A failure of either stream reaches the reader through the last one.
  const stream = isGzipped ? pipeline(file, createGunzip({ chunkSize: STREAM_BYTES }), () => undefined) : file;
  try {
    await new TarReader(new ByteReader(stream), tree).readAll();
  } finally {
    stream.destroy();
  }
}
