import { isAscii, isUtf8, transcode } from 'node:buffer';

export type Charset = 'utf-8' | 'utf-16le' | 'utf-16be' | 'latin1';

/** The byte order of UTF-16 text, from its mark or, without one, from the zero bytes of its ASCII characters. */
export function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const pairs = Math.min(bytes.length, 256) >> 1;
  if (pairs < 2 || (bytes[0] !== 0 && bytes[1] !== 0)) return undefined;
  let little = 0;
  let big = 0;
  for (let i = 0; i < pairs * 2; i += 2) {
    if (bytes[i + 1] === 0 && isPrintable(bytes[i] ?? 0)) little++;
    if (bytes[i] === 0 && isPrintable(bytes[i + 1] ?? 0)) big++;
  }
  if (little > pairs * 0.7) return 'utf-16le';
  return big > pairs * 0.7 ? 'utf-16be' : undefined;
}

function isPrintable(byte: number): boolean {
  return (byte >= 0x20 && byte < 0x7f) || (byte >= 0x09 && byte <= 0x0d);
}

/** Agents that ignore the mark read UTF-8, so plain sentences inside "UTF-16" must not decode into noise. */
function holdsPlainSentence(bytes: Buffer): boolean {
  let spaces = 0;
  let letters = 0;
  for (const byte of bytes) {
    if (byte === 0x20) spaces++;
    else if (byte >= 0x61 && byte <= 0x7a) letters++;
    else if (!isPrintable(byte)) spaces = letters = 0;
    if (spaces >= 2 && letters >= 14) return true;
  }
  return false;
}

function decodeCharset(bytes: Buffer): { text: string; charset: Charset } {
  const order = utf16Order(bytes);
  if (order && holdsPlainSentence(bytes)) {
    return {
      text: bytes
        .toString('utf8')
        .replaceAll('\0', '')
        .replace(/^\ufffd+/, ''),
      charset: 'utf-8',
    };
  }
  if (order) {
    const even = bytes.subarray(0, bytes.length & ~1);
    return { text: (order === 'utf-16le' ? even : Buffer.from(even).swap16()).toString('utf16le'), charset: order };
  }
  if (isAscii(bytes)) return { text: bytes.toString('latin1'), charset: 'utf-8' };
  // Twice as quick as V8's decoder.
  if (isUtf8(bytes)) return { text: transcode(bytes, 'utf8', 'utf16le').toString('utf16le'), charset: 'utf-8' };
  const text = bytes.toString('utf8');
  const isLegacy = !/[\u0080-\ufffc]/.test(text);
  return isLegacy ? { text: bytes.toString('latin1'), charset: 'latin1' } : { text, charset: 'utf-8' };
}

export interface Decoded {
  /** Without a byte order mark and with `\n` line ends, so that every way of saving a file reads alike. */
  readonly text: string;
  readonly charset: Charset;
  readonly hadBom: boolean;
  readonly hadCrlf: boolean;
}

export function decode(bytes: Buffer): Decoded {
  const { text: raw, charset } = decodeCharset(bytes);
  const hadBom = raw.startsWith('\ufeff');
  const hadCrlf = raw.includes('\r\n');
  let text = hadBom ? raw.slice(1) : raw;
  if (hadCrlf) text = text.replaceAll('\r\n', '\n');
  else if (!text.includes('\n')) text = text.replaceAll('\r', '\n');
  return { text, charset, hadBom, hadCrlf };
}
