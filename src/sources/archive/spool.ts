import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { LIMITS, MB } from '../../core/limits.js';

/** Small enough to inflate for the sake of one file, and large enough to compress well. */
const SEGMENT_BYTES = 64 * 1024;
const PLAIN_SEGMENTS = LIMITS.plainBytes / SEGMENT_BYTES;
/** Neighbours in a folder are mostly neighbours in the archive, in some order. */
const RECENT_SEGMENTS = 128;

/** Bytes in memory that are written once and then read in any order. All but the first few megabytes are compressed. */
export class Spool {
  readonly #segments: Buffer[] = [];
  readonly #recent = new Map<number, Buffer>();
  readonly #open = Buffer.alloc(SEGMENT_BYTES);
  #length = 0;
  #heldBytes = 0;

  get length(): number {
    return this.#length;
  }

  append(bytes: Buffer): void {
    for (let from = 0; from < bytes.length; ) {
      const copied = bytes.copy(this.#open, this.#length % SEGMENT_BYTES, from);
      from += copied;
      this.#length += copied;
      if (this.#length % SEGMENT_BYTES === 0) this.#closeSegment();
    }
  }

  read(start: number, end: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.max(0, end - start));
    for (let at = start; at < end; ) {
      at += this.#segment(Math.floor(at / SEGMENT_BYTES)).copy(bytes, at - start, at % SEGMENT_BYTES);
    }
    return bytes;
  }

  #closeSegment(): void {
    const bytes = this.#segments.length < PLAIN_SEGMENTS ? this.#open : deflateRawSync(this.#open, { level: 1 });
    this.#heldBytes += bytes.length;
    if (this.#heldBytes > LIMITS.heldBytes) {
      throw new Error(`its files need more than ${LIMITS.heldBytes / MB} MB of memory`);
    }
    // A buffer of its own, since a slice of zlib's or of Node's pool would keep the rest alive.
    const segment = Buffer.allocUnsafeSlow(bytes.length);
    bytes.copy(segment);
    this.#segments.push(segment);
  }

  #segment(index: number): Buffer {
    const stored = this.#segments[index];
    if (!stored || index < PLAIN_SEGMENTS) return stored ?? this.#open;
    const bytes = this.#recent.get(index) ?? inflateRawSync(stored, { chunkSize: SEGMENT_BYTES + 1 });
    this.#recent.delete(index);
    this.#recent.set(index, bytes);
    if (this.#recent.size > RECENT_SEGMENTS) this.#recent.delete(this.#recent.keys().next().value as number);
    return bytes;
  }
}
