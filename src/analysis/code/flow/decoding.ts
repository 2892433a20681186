import { unzipSync } from 'node:zlib';
import { LIMITS } from '../../../core/limits.js';
import { msg } from '../../../text/message.js';
import { setOf } from '../words.js';
import type { Flow } from './flow.js';
import { join } from './joins.js';
import { elementsOf } from './members.js';
import { taintFrom } from './taints.js';
import { type Call, constantOf, data, HOLE, textsOf, type Value } from './values.js';

const ENCODINGS = new Map(
  Object.entries({
    base64:
      'atob base64.b64decode base64.urlsafe_b64decode base64.standard_b64decode base64.decodebytes binascii.a2b_base64',
    hex: 'bytes.fromhex bytearray.fromhex binascii.unhexlify binascii.a2b_hex base64.b16decode',
    compressed: `zlib.decompress gzip.decompress bz2.decompress lzma.decompress zlib.inflate zlib.inflateRaw zlib.gunzip
      zlib.unzip zlib.brotliDecompress`,
    encoded: 'base64.b32decode base64.b85decode base64.a85decode marshal.loads unescape',
    'character-code': 'String.fromCharCode String.fromCodePoint chr',
  }).flatMap(([encoding, names]) => [...setOf(names)].map((name) => [name, encoding])),
);

function encodingOf({ name, method, args }: Call): string | undefined {
  if (name === 'Buffer.from' || name === 'Buffer' || name === 'codecs.decode') {
    const named = constantOf(args[1])?.replace(/[-_]|url|codec/g, '') ?? '';
    return ['base64', 'hex', 'rot13'].includes(named) ? named : undefined;
  }
  if (name === 'bytes' && args[0]?.kind === 'list') return 'character-code';
  return method === 'decrypt' || name.startsWith('crypto.createDecipher') ? 'encrypted' : ENCODINGS.get(name);
}

function rotate(letter: string): string {
  return String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13));
}

function unpacked(text: string): string {
  try {
    return unzipSync(Buffer.from(text, 'latin1'), { maxOutputLength: LIMITS.codeTextChars }).toString('latin1');
  } catch {
    // Another format, or too large: the value is still known to be decoded.
    return HOLE;
  }
}

function decode(flow: Flow, encoding: string, args: readonly Value[]): readonly string[] {
  if (encoding === 'character-code') {
    const codes = args.flatMap((arg) => (arg.kind === 'list' ? elementsOf(flow, arg) : arg));
    const code = (value: Value): number => Number(constantOf(value) ?? 0) & 0xffff;
    return [codes.map((value) => String.fromCharCode(code(value))).join('')];
  }
  return textsOf(args[0]).map((text) => {
    flow.spend(text.length >> 6);
    if (encoding === 'compressed') return unpacked(text);
    if (text.includes(HOLE)) return HOLE;
    if (encoding === 'base64' || encoding === 'hex') return Buffer.from(text, encoding).toString('latin1');
    return encoding === 'rot13' ? text.replace(/[a-z]/gi, rotate) : HOLE;
  });
}

/** Decodes what can be, so that a hidden host, path or command is treated like a plain one. */
export function decodedResult(flow: Flow, call: Call): Value | undefined {
  const encoding = encodingOf(call);
  if (!encoding) return call.name === 'Buffer.from' ? join(call.args.slice(0, 1)) : undefined;
  const taints = flow.taintsOf(...call.args);
  // Decoding what a caller sent hides nothing from a reviewer.
  const isGiven = taints.some(({ kind }) => kind === 'input' || kind === 'parameter');
  const own = isGiven ? [] : [taintFrom('decoded', encoding, call.span, msg`The text is decoded`)];
  return data(decode(flow, encoding, call.args), [...own, ...taints]);
}
