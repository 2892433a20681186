import { closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs';
import { Readable } from 'node:stream';

const STREAM_BYTES = 128 * 1024;

/** The bytes of an archive, on disk or in memory. */
export interface ArchiveInput {
  readonly size: number;
  bytes(start: number, end: number): Buffer;
  stream(start: number, end: number): Readable;
}

export function bufferInput(buffer: Buffer): ArchiveInput {
  const bytes = (start: number, end: number): Buffer => buffer.subarray(start, end);
  return { size: buffer.length, bytes, stream: (start, end) => Readable.from([bytes(start, end)]) };
}

export async function withFileInput(path: string, read: (input: ArchiveInput) => Promise<void>): Promise<void> {
  const descriptor = openSync(path, 'r');
  try {
    await read({
      size: fstatSync(descriptor).size,
      bytes(start, end) {
        const bytes = Buffer.allocUnsafe(end - start);
        return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
      },
      stream: (start, end) =>
        createReadStream(path, { start, end: Math.max(start, end - 1), highWaterMark: STREAM_BYTES }),
    });
  } finally {
    closeSync(descriptor);
  }
}
