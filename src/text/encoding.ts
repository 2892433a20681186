import { isAscii, isUtf8, transcode } from 'node:buffer';

/** `disputed` looks like UTF-16 and holds other text for a reader of UTF-8. That text is the one given. */
export type Charset = 'utf-8' | 'utf-16le' | 'utf-16be' | 'latin1' | 'disputed';

/** The byte order of UTF-16 text, from its mark or, without one, from the zero bytes of its ASCII characters. */
export function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes[0] === 0 && bytes.toString('hex', 0, 4) === '0000feff') return 'utf-16be';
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

/** Units whose two bytes could both be text: not those of alphabets, signs or kana, which share a high byte. */
const IDEOGRAPH = /[\u2800-\u2fff\u3100-\ufefe]/;
/** Among bytes, a character of UTF-8 text, or else one that is none. */
const UTF8_CHARACTER = /([\n -~]|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})|[^\0]/g;
/** In real Chinese, Japanese or Korean, about half of the bytes are no UTF-8, and the score stays near zero. */
const SCORE_OF_TEXT = 32;
const SHORTEST_TEXT = 10;

/** Whether what reads as ideographs in UTF-16 reads as text in UTF-8, as it would to an agent that ignores the mark. */
function hidesUtf8(bytes: Buffer, units: string): boolean {
  if (!IDEOGRAPH.test(units)) return false;
  let [score, isAllText] = [0, true];
  for (const { 1: character, index } of bytes.toString('latin1').matchAll(UTF8_CHARACTER)) {
    if (!IDEOGRAPH.test(units.charAt(index >> 1))) continue;
    isAllText &&= character !== undefined;
    score = character ? score + character.length : Math.max(0, score - 3);
    if (score >= SCORE_OF_TEXT) return true;
  }
  return isAllText && score >= SHORTEST_TEXT;
}

function decodeCharset(bytes: Buffer): { text: string; charset: Charset } {
  const order = utf16Order(bytes);
  if (order) {
    const even = bytes.subarray(0, bytes.length & ~1);
    const text = (order === 'utf-16le' ? even : Buffer.from(even).swap16()).toString('utf16le');
    // UTF-32 starts with the same mark and a NUL.
    if (!text.slice(0, 2).includes('\0') && !hidesUtf8(bytes, text)) return { text, charset: order };
    return {
      text: bytes
        .toString()
        .replaceAll('\0', '')
        .replace(/^\ufffd+/, '\ufeff'),
      charset: 'disputed',
    };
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
  /** Each `\n` of the text was a lone CR, which not every format takes for a line end. */
  readonly hadOnlyCr: boolean;
}

export function decode(bytes: Buffer): Decoded {
  const { text: raw, charset } = decodeCharset(bytes);
  const hadBom = raw.startsWith('\ufeff');
  const hadCrlf = raw.includes('\r\n');
  let text = hadBom ? raw.slice(1) : raw;
  if (hadCrlf) text = text.replaceAll('\r\n', '\n');
  const hadOnlyCr = !text.includes('\n') && text.includes('\r');
  if (hadOnlyCr) text = text.replaceAll('\r', '\n');
  return { text, charset, hadBom, hadCrlf, hadOnlyCr };
}
