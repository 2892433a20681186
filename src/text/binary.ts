import { utf16Order } from './encoding.js';
import { extensionOf } from './paths.js';

const SAMPLE_BYTES = 4096;

const endings = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** Nobody takes these for text: they are looked at, played or opened in a program of their own. */
const MEDIA = endings(`png apng jpg jpeg gif webp avif heic bmp ico icns tif tiff psd ttf ttc otf woff woff2 eot
  mp3 m4a aac wav ogg opus flac mp4 m4v mov avi mkv webm pdf doc docx xls xlsx ppt pptx odt ods odp epub`);
const PACKED = endings('zip jar whl egg pyz skill mcpb dxt vsix tar tgz gz bz2 xz zst 7z rar pyc pyo jsc msi');
/** Whoever opens one of these reads it as text, whatever else it holds. */
const TEXT = endings(`md mdx mdc markdown txt rst adoc json jsonc json5 yaml yml toml ini cfg conf env xml pem key
  js mjs cjs jsx ts mts cts tsx py sh bash zsh fish ps1 psm1 bat cmd rb pl php lua`);
/** ELF, Mach-O, a universal binary or Java class, WebAssembly, and a zip archive. */
const PROGRAM_MARK = /^(?:7f454c46|c[ef]faedfe|cafebabe|0061736d|504b0304)/;

/** A NUL, and a steady share of control bytes. Locks hash by this, so the formula is fixed. */
export function looksBinary(bytes: Buffer): boolean {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  if (!sample.includes(0) || utf16Order(bytes)) return false;
  let controls = 0;
  for (const byte of sample) if (byte < 0x09 || (byte > 0x0d && byte < 0x1b)) controls++;
  return controls > 3 && controls > sample.length / 50;
}

function isProgram(bytes: Buffer): boolean {
  if (PROGRAM_MARK.test(bytes.toString('hex', 0, 4))) return true;
  // Any text may start with `MZ`; a Windows program also points to its header.
  const header = bytes.length > 64 && bytes.toString('latin1', 0, 2) === 'MZ' ? bytes.readUInt32LE(60) : 0;
  return header > 0 && bytes.toString('latin1', header, header + 4) === 'PE\0\0';
}

/** UTF-8 that does not start with a control byte. */
function opensAsText(bytes: Buffer): boolean {
  return (bytes[0] as number) >= 0x09 && !bytes.toString('utf8', 0, SAMPLE_BYTES).slice(0, -1).includes('\ufffd');
}

export function isNamedAsMedia(path: string): boolean {
  return MEDIA.has(extensionOf(path));
}

/** A program, image, font or archive. Control bytes alone do not make one, since a comment can hold them. */
export function isBinaryFormat(path: string, bytes: Buffer): boolean {
  if (!looksBinary(bytes)) return false;
  return isProgram(bytes) || ((isNamedAsMedia(path) || PACKED.has(extensionOf(path))) && !opensAsText(bytes));
}

/** Whether a file that nothing loads is left out of the search: binary data of any format, known or not. */
export function isBinaryData(path: string, bytes: Buffer): boolean {
  // Agents keep their checkpoints in SQLite, which stores text as it is.
  if (!looksBinary(bytes) || bytes.toString('latin1', 0, 15) === 'SQLite format 3') return false;
  return isProgram(bytes) || !(TEXT.has(extensionOf(path)) || opensAsText(bytes));
}
