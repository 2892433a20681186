import { createHash } from 'node:crypto';
import { looksBinary } from '../text/binary.js';
import { sha256 } from '../text/digest.js';
import { LIMITS } from './limits.js';
import type { Entry, Tree } from './tree.js';

const CHUNK_BYTES = 8 * LIMITS.windowBytes;

/** Git on Windows checks text out with CRLF throughout. Mixed line ends stay, since they can change what a shell does. */
function withPlainLineEnds(bytes: Buffer): Buffer {
  if (!bytes.includes('\r\n') || looksBinary(bytes)) return bytes;
  const text = bytes.toString('latin1');
  return /(?<!\r)\n/.test(text) ? bytes : Buffer.from(text.replaceAll('\r\n', '\n'), 'latin1');
}

/** Locks store it, so this formula is fixed. */
export function fileDigest(tree: Tree, entry: Entry): string {
  const { bytes, size } = tree.read(entry, 0, CHUNK_BYTES);
  if (size <= CHUNK_BYTES) return sha256(withPlainLineEnds(bytes));
  const hash = createHash('sha256').update(bytes);
  for (let offset = CHUNK_BYTES; offset < Math.min(size, LIMITS.hashedBytes); offset += CHUNK_BYTES) {
    hash.update(tree.read(entry, offset, CHUNK_BYTES).bytes);
  }
  return (size > LIMITS.hashedBytes ? hash.update(String(size)) : hash).digest('hex');
}
