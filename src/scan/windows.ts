import { LIMITS } from '../core/limits.js';
import type { Entry, Tree } from '../core/tree.js';
import { utf16Order } from '../text/encoding.js';
import { type Position, SourceFile } from '../text/source-file.js';

/** Windows overlap by about this much, so that a match across a boundary lies whole in one of them. */
const OVERLAP_BYTES = 8192;

/** Where the next window starts: at a line if there is one near, and never inside a character. */
function cutOf(bytes: Buffer, order: ReturnType<typeof utf16Order>): number {
  let cut = bytes.length - OVERLAP_BYTES;
  if (order) return cut & ~1;
  const lineStart = bytes.lastIndexOf(0x0a, cut) + 1;
  if (lineStart > cut - OVERLAP_BYTES) return lineStart;
  for (let i = 0; i < 3 && ((bytes[cut] ?? 0) & 0xc0) === 0x80; i++) cut--;
  return cut;
}

function advance({ line, column }: Position, text: string): Position {
  let lastBreak = -1;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) {
    line++;
    lastBreak = at;
  }
  return { line, column: lastBreak === -1 ? column + text.length : text.length - lastBreak };
}

/** The windows of a large file that follow `first`, up to the limit on bytes searched. */
export function* laterWindows(tree: Tree, entry: Entry, first: SourceFile): Generator<SourceFile> {
  const order = utf16Order(first.bytes);
  const mark = order ? Buffer.from(order === 'utf-16le' ? [0xff, 0xfe] : [0xfe, 0xff]) : undefined;
  const marked = (bytes: Buffer, offset: number): Buffer => (mark && offset > 0 ? Buffer.concat([mark, bytes]) : bytes);
  const end = Math.min(first.size, LIMITS.searchedBytesPerFile);
  let origin: Position = { line: 1, column: 1 };
  let bytes = first.bytes;
  for (let offset = 0; offset + bytes.length < end && bytes.length > OVERLAP_BYTES * 2; ) {
    const cut = cutOf(bytes, order);
    origin = advance(origin, new SourceFile(entry.path, marked(bytes.subarray(0, cut), offset)).text);
    offset += cut;
    bytes = tree.read(entry, offset, LIMITS.windowBytes).bytes;
    yield new SourceFile(entry.path, marked(bytes, offset), { size: first.size, origin });
  }
}
