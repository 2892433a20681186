import { LIMITS, MB } from '../../core/limits.js';
import { isBinaryData } from '../../text/binary.js';
import { Spool } from './spool.js';

/** Where a file's contents are in the store. */
export interface Contents {
  readonly size: number;
  readonly start: number;
  /** Less than `size` where the scan would read no further. */
  readonly kept: number;
}

/** Holds what the scan can read of each file in memory, since nothing is unpacked to disk. */
export class ContentStore {
  readonly #spool = new Spool();
  unpackedBytes = 0;

  constructor(readonly mostBytes: number) {}

  /** Counts bytes before they are unpacked, so that a bomb costs nothing. */
  reserve(bytes: number): void {
    if (this.unpackedBytes + bytes > this.mostBytes)
      throw new Error(`it unpacks to more than ${this.mostBytes / MB} MB`);
    this.unpackedBytes += bytes;
  }

  /** Reads `chunks` to their end, so that damage anywhere is noticed. They must come to `size` bytes. */
  async store(path: string, size: number, chunks: AsyncIterable<Buffer>): Promise<Contents> {
    const { windowBytes, searchedBytesPerFile } = LIMITS;
    const spool = this.#spool;
    const start = spool.length;
    let end = start + searchedBytesPerFile + windowBytes;
    for await (const chunk of chunks) {
      const hadWindow = spool.length - start >= windowBytes;
      spool.append(chunk.subarray(0, end - spool.length));
      const fillsWindow = !hadWindow && spool.length - start >= windowBytes;
      if (fillsWindow && isBinaryData(path, spool.read(start, start + windowBytes))) end = spool.length;
    }
    return { size, start, kept: spool.length - start };
  }

  read({ size, start, kept }: Contents, offset: number, length: number): Buffer {
    const end = Math.min(size, offset + length);
    if (end > kept) throw new Error(`only its first ${Math.floor(kept / MB)} MB were kept from the archive`);
    return this.#spool.read(start + offset, start + end);
  }
}
