import { LIMITS } from '../../core/limits.js';
import type { GitRepository } from './command.js';
import { tryGit } from './run.js';

export interface Blob {
  /** The whole blob, or its start. */
  readonly bytes: Buffer;
  readonly size: number;
}

/** Starting git costs as much as reading about a megabyte through it. */
const BATCH_BYTES = 6 * 1024 * 1024;
const KEPT_BYTES = 2 * BATCH_BYTES;
/** For a blob's header and bookkeeping. It also has empty blobs count towards what is kept. */
const OVERHEAD_BYTES = 200;
const FEWEST_AHEAD = 8;
const LOOK_BEHIND = 512;
const AHEAD_PER_READ = 6;

/** Reads `ids` in order until `maxBytes` have come. The last blob may be cut short, and a missing one is left out. */
export function readBlobs(repository: GitRepository, ids: readonly string[], maxBytes: number): Map<string, Blob> {
  const input = `${ids.join('\n')}\n`;
  const { ok, stdout, truncated, complaint } = tryGit(repository, ['cat-file', '--batch', '--buffer'], {
    input,
    maxBytes,
  });
  const blobs = new Map<string, Blob>();
  for (let start = 0, end = stdout.indexOf('\n'); end >= 0; end = stdout.indexOf('\n', start)) {
    const [id = '', type, sizeText] = stdout.toString('latin1', start, end).split(' ');
    const size = Number(sizeText ?? -1);
    if (type === 'blob') blobs.set(id, { bytes: stdout.subarray(end + 1, end + 1 + size), size });
    start = end + size + 2;
  }
  if (!ok && !truncated && blobs.size === 0) throw new Error(`git cannot read it: ${complaint}`);
  return blobs;
}

/** Reads blobs through few git processes. It reads ahead in proportion to how many neighbours have been wanted. */
export class BlobReader {
  readonly #repository: GitRepository;
  readonly #ids: readonly string[];
  readonly #wasRead: Uint8Array;
  readonly #kept = new Map<string, Blob>();
  #keptBytes = 0;

  /** `ids` are in the order of the tree. */
  constructor(repository: GitRepository, ids: readonly string[]) {
    this.#repository = repository;
    this.#ids = ids;
    this.#wasRead = new Uint8Array(ids.length);
  }

  /** The blob at `position`, complete up to `end`. */
  read(position: number, end: number): Blob {
    const id = this.#ids[position] as string;
    const covers = (blob?: Blob): blob is Blob => blob !== undefined && blob.bytes.length >= Math.min(end, blob.size);
    this.#wasRead[position] = 1;
    const kept = this.#kept.get(id);
    if (covers(kept)) return kept;

    // Git cannot start in the middle of a blob, so a long one is read again, as far as a scan ever goes.
    const isLong = end > BATCH_BYTES - OVERHEAD_BYTES;
    const blobs = isLong
      ? readBlobs(this.#repository, [id], Math.max(end, LIMITS.searchedBytesPerFile) + BATCH_BYTES)
      : readBlobs(this.#repository, [id, ...this.#ahead(position)], BATCH_BYTES);
    const blob = blobs.get(id);
    if (!covers(blob)) throw new Error('the repository does not have its contents');
    this.#keep(blobs);
    return blob;
  }

  #ahead(position: number): string[] {
    const behind = this.#wasRead.subarray(Math.max(0, position - LOOK_BEHIND), position);
    const count = FEWEST_AHEAD + AHEAD_PER_READ * behind.reduce((sum, read) => sum + read, 0);
    const next = this.#ids.slice(position + 1, position + 1 + count);
    const wanted = new Set(next.filter((id, i) => !this.#wasRead[position + 1 + i] && !this.#kept.has(id)));
    wanted.delete(this.#ids[position] as string);
    return [...wanted];
  }

  #keep(blobs: ReadonlyMap<string, Blob>): void {
    for (const [id, blob] of blobs) {
      this.#drop(id);
      this.#kept.set(id, blob);
      this.#keptBytes += blob.bytes.length + OVERHEAD_BYTES;
    }
    for (const id of this.#kept.keys()) {
      if (this.#keptBytes <= KEPT_BYTES || blobs.has(id)) break;
      this.#drop(id);
    }
  }

  #drop(id: string): void {
    const blob = this.#kept.get(id);
    if (blob) this.#keptBytes -= blob.bytes.length + OVERHEAD_BYTES;
    this.#kept.delete(id);
  }
}
