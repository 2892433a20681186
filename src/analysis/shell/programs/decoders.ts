import type { Call, Programs } from '../call.js';
import { readInputs, writeFile } from '../files.js';
import { isAmong, Options } from '../options.js';
import { reportEncryption } from '../tampering.js';
import { connect, send } from '../transfer.js';
import {
  derived,
  EMPTY,
  hole,
  isKnown,
  type LazySpan,
  tainted,
  UNKNOWN,
  type Value,
  without,
  withText,
} from '../value.js';

type Decode = (text: string) => string;

export const fromBase64: Decode = (text) => readable(Buffer.from(text, 'base64'));
const fromHex: Decode = (text) => readable(Buffer.from(text.replace(/\s|0x/g, ''), 'hex'));

/** PowerShell encodes its commands as UTF-16. Bytes that are no text at all are as good as unknown. */
function readable(bytes: Buffer): string {
  const text = bytes.toString(bytes[1] === 0 ? 'utf16le' : 'utf8');
  return text.includes('\uFFFD') || text.includes('\0') ? hole() : text;
}

/** Without `decode`, the result is known only to have been hidden. */
export function decoded(input: Value, encoding: string, at: LazySpan, decode?: Decode): Value {
  const text = decode && isKnown(input.text) ? decode(input.text) : hole();
  return tainted({ text, taints: input.taints }, { kind: 'decoded', name: encoding, at });
}

const ESCAPED_LETTER = /\\(?:x[67]|1[4-7]|u00[67])/;
/** Fewer are a quoting habit; this many spell a word that someone did not want read. */
const ESCAPED_LETTERS_THAT_HIDE = 3;

export function hidesLetters(source: string): boolean {
  return source.split(ESCAPED_LETTER, ESCAPED_LETTERS_THAT_HIDE + 1).length > ESCAPED_LETTERS_THAT_HIDE;
}

function deliver(output: Value, path: Value | undefined, call: Call): Value {
  if (path) writeFile(path, output, call);
  return path ? EMPTY : output;
}

function baseCoder(call: Call): Value {
  const options = new Options(call.args, { valued: '-w -o -b' });
  const input = readInputs(options.operands, call);
  const decode = call.name === 'base64' || options.has('--base64') ? fromBase64 : undefined;
  const decodes = options.has('-d -D --decode') || call.name === 'uudecode';
  return deliver(decodes ? decoded(input, call.name, call.at, decode) : derived([input]), options.value('-o'), call);
}

function xxd(call: Call): Value {
  const options = new Options(call.args, { valued: '-c -l' });
  const input = readInputs(options.operands.slice(0, 1), call);
  return deliver(
    options.has('-r') ? decoded(input, 'hex', call.at, fromHex) : derived([input]),
    options.operands[1],
    call,
  );
}

function openssl(call: Call): Value {
  const options = new Options(call.args, { valued: '-in -out -connect -k -K -iv -pass', singleDash: true });
  const address = options.value('-connect');
  if (address) {
    if (call.isFed) send(call.stdin, address.text, call);
    return connect(address.text, call);
  }
  if (isAmong(options.operands[0]?.text, 'dgst rand sha1 sha256 md5 genrsa req x509')) return UNKNOWN;
  const input = readInputs(options.values('-in'), call);
  const isPlain = !options.has('-k -K -pass');
  if (!options.has('-d') && options.has('-out')) reportEncryption(options.values('-in'), call);
  const output = options.has('-d')
    ? decoded(input, isPlain ? 'base64' : 'ciphertext', call.at, isPlain ? fromBase64 : undefined)
    : derived([input]);
  return deliver(output, options.value('-out'), call);
}

function charactersOf(set: string): string[] {
  const range = (_: string, from: string, to: string): string => {
    const length = Math.max(0, to.charCodeAt(0) - from.charCodeAt(0) + 1);
    return Array.from({ length }, (_, i) => String.fromCharCode(from.charCodeAt(0) + i)).join('');
  };
  return [...set.replaceAll('\\n', '\n').replace(/([!-~])-([!-~])/g, range)];
}

function tr({ args, stdin, at, trace }: Call): Value {
  const options = new Options(args);
  for (const { text } of options.operands) trace.spend(text.length);
  const [from = [], to = []] = options.operands.map(({ text }) => charactersOf(text));
  if (options.has('-c -C') && options.has('-d')) return without(derived([stdin]), 'input');
  if (options.has('-c -C -s') || args.some(({ text }) => text.includes('[:'))) return derived([stdin]);
  const table = new Map(from.map((character, i) => [character, to[i] ?? to.at(-1) ?? '']));
  const translate: Decode = (text) => [...text].map((character) => table.get(character) ?? character).join('');
  const shiftsLetters = to.length > 20 && translate('abc').toLowerCase() !== 'abc';
  if (shiftsLetters) return decoded(stdin, 'shifted letters', at, translate);
  return isKnown(stdin.text) ? withText(stdin, translate(stdin.text)) : derived([stdin]);
}

function compressor(call: Call): Value {
  const options = new Options(call.args);
  const [file] = options.operands;
  const input = readInputs(options.operands, call);
  const expands = options.has('-d --decompress --decrypt') || /un|cat/.test(call.name);
  const output = expands ? decoded(input, 'compressed or encrypted data', call.at) : derived([input]);
  if (!file || options.has('-c --stdout --decrypt') || call.name.endsWith('cat')) return output;
  return deliver(output, withText(file, expands ? file.text.replace(/\.\w{1,4}$/, '') : `${file.text}.gz`), call);
}

export const DECODERS: Programs = {
  'base64 base32 basenc uudecode': baseCoder,
  xxd,
  openssl,
  tr,
  rev: (call) => {
    const input = readInputs(call.args, call);
    // Reversing unknown text twice is a common way to cut from the end.
    if (!isKnown(input.text)) return derived([input]);
    return decoded(input, 'reversed text', call.at, (text) => [...text.trimEnd()].reverse().join(''));
  },
  'gzip gunzip zcat bzip2 bunzip2 bzcat xz unxz xzcat zstd unzstd zstdcat': compressor,
};
