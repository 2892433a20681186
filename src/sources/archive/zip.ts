import { isAscii, isUtf8 } from 'node:buffer';
import { pipeline } from 'node:stream';
import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import { fromRandomAccessReaderPromise, getFileNameLowLevel, RandomAccessReader, type Entry as ZipEntry } from 'yauzl';
import { reasonOf } from '../../core/errors.js';
import { LIMITS, MB } from '../../core/limits.js';
import { nameOf } from '../../text/paths.js';
import type { ArchiveInput } from './input.js';
import type { ArchiveItem, ArchiveTree } from './tree.js';

const [STORED, DEFLATED] = [0, 8];
const [TYPE_BITS, LINK_TYPE] = [0o170000, 0o120000];
const LOCAL_HEADER_SIGNATURE = Buffer.from('PK\x03\x04', 'latin1');
/** A stream for each of many small files costs several times as much as inflating them. */
const MOST_BYTES_AT_ONCE = MB;

type Extent = readonly [start: number, end: number];

/** The directory takes four small reads an entry, which are far quicker without the thread pool. */
class ZipSource extends RandomAccessReader {
  constructor(readonly input: ArchiveInput) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    callback: (error: Error | null, count?: number) => void,
  ): void {
    try {
      process.nextTick(callback, null, this.input.bytes(position, position + length).copy(buffer, offset));
    } catch (error) {
      process.nextTick(callback, error);
    }
  }
}

/** Many tools write UTF-8 without saying so. A plain name can be overridden by a field that only some tools obey. */
function namesOf({ fileNameRaw: raw, generalPurposeBitFlag, extraFields }: ZipEntry): [string, ...string[]] {
  const declared = getFileNameLowLevel(generalPurposeBitFlag, raw, extraFields, false);
  const plain = raw.toString().replaceAll('\\', '/');
  const isOverridden = declared !== getFileNameLowLevel(generalPurposeBitFlag, raw, [], false);
  if (!isOverridden) return [isUtf8(raw) ? plain : declared];
  return isAscii(raw) || (isUtf8(raw) && plain !== declared) ? [declared, plain] : [declared];
}

function unpacked(source: ArchiveInput, entry: ZipEntry, start: number): AsyncIterable<Buffer> | Buffer[] {
  const { compressedSize, uncompressedSize, compressionMethod } = entry;
  if (compressedSize === 0) return [];
  if (Math.max(compressedSize, uncompressedSize) <= MOST_BYTES_AT_ONCE) {
    const stored = source.bytes(start, start + compressedSize);
    const room = uncompressedSize + 64;
    return [compressionMethod === STORED ? stored : inflateRawSync(stored, { maxOutputLength: room, chunkSize: room })];
  }
  const stored = source.stream(start, start + compressedSize);
  return compressionMethod === STORED
    ? stored
    : pipeline(stored, createInflateRaw({ chunkSize: MB / 8 }), () => undefined);
}

async function* verified(source: ArchiveInput, entry: ZipEntry, start: number, name: string): AsyncIterable<Buffer> {
  let [size, checksum] = [0, 0];
  try {
    for await (const chunk of unpacked(source, entry, start)) {
      size += chunk.length;
      if (size > entry.uncompressedSize) break;
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE') {
      throw new Error(`${name} is damaged (${reasonOf(error)})`);
    }
    size = Number.POSITIVE_INFINITY;
  }
  if (size !== entry.uncompressedSize) throw new Error(`${name} is not of the size that it declares`);
  if (checksum !== entry.crc32) throw new Error(`${name} is damaged (its checksum is wrong)`);
}

async function itemOf(
  source: ArchiveInput,
  entry: ZipEntry,
  start: number,
  name: string,
  tree: ArchiveTree,
): Promise<ArchiveItem> {
  const { uncompressedSize: size, compressionMethod } = entry;
  if (name.endsWith('/') && size === 0) return { kind: 'folder' };
  if (entry.isEncrypted()) return { kind: 'file' };
  if (compressionMethod !== STORED && compressionMethod !== DEFLATED) {
    throw new Error(`${name} is compressed by method ${compressionMethod}, and only deflate can be read`);
  }
  tree.store.reserve(size);
  const contents = await tree.store.store(name, size, verified(source, entry, start, name));
  const mode = entry.externalFileAttributes >>> 16;
  if ((mode & TYPE_BITS) === LINK_TYPE && size <= LIMITS.pathChars) {
    // Some tools unpack a link as a file that holds its target, so one that holds lines of text is read as that file.
    const target = tree.store.read(contents, 0, size).toString();
    if (!target.includes('\n')) return { kind: 'link', target, targetLength: size };
  }
  return { kind: 'file', contents, executable: (mode & 0o111) !== 0 };
}

/** Tools that read a zip from its start, not from its directory, would unpack an entry that lies in a gap. */
function checkLayout(source: ArchiveInput, extents: Extent[]): void {
  let covered = 0;
  for (const [start, end] of extents.sort(([a], [b]) => a - b)) {
    if (start < covered) throw new Error('its entries overlap');
    if (source.bytes(covered, Math.min(start, covered + MOST_BYTES_AT_ONCE)).includes(LOCAL_HEADER_SIGNATURE)) {
      throw new Error('it holds an entry that its directory does not list');
    }
    covered = end;
  }
}

/** Finder's attributes, which it stores beside each file's real entry. */
function isFinderData(name: string): boolean {
  return name.startsWith('__MACOSX/') && !name.includes('..') && nameOf(name).startsWith('._');
}

export async function readZip(source: ArchiveInput, tree: ArchiveTree): Promise<void> {
  const options = { decodeStrings: false, validateEntrySizes: false };
  const zip = await fromRandomAccessReaderPromise(new ZipSource(source), source.size, options).catch(() => {
    throw new Error('its directory is missing or damaged');
  });
  if (zip.entryCount > LIMITS.archiveEntries) throw new Error(`it has more than ${LIMITS.archiveEntries} entries`);
  const extents: Extent[] = [[Number(zip.readEntryCursor), zip.fileSize]];
  let storedBytes = 0;
  for await (const entry of zip.eachEntry()) {
    const names = namesOf(entry);
    const local = await zip.readLocalFileHeaderPromise(entry);
    if (!local.fileName.equals(entry.fileNameRaw) || local.compressionMethod !== entry.compressionMethod) {
      throw new Error(`the two headers of ${names[0]} disagree`);
    }
    extents.push([entry.relativeOffsetOfLocalHeader, local.fileDataStart + entry.compressedSize]);
    storedBytes += entry.compressedSize;
    if (storedBytes > zip.fileSize) throw new Error('its entries overlap');
    if (names.every(isFinderData)) continue;
    const item = await itemOf(source, entry, local.fileDataStart, names[0], tree);
    for (const name of new Set(names)) tree.catalogue.add(name, item);
  }
  checkLayout(source, extents);
}
