import { isUtf8 } from 'node:buffer';
import { decode } from './encoding.js';
import { lazy } from './lazy.js';
import type { Edit } from './rewrite.js';
import { asciiClass, matchesOf, runAfter, runsIn } from './skim.js';

export const entities = lazy(() => require('entities/decode') as typeof import('entities/decode'));

const ESCAPES =
  /(?:%[0-9A-Fa-f]{2}){1,4000}|(?:\\x[0-9A-Fa-f]{2}){1,4000}|(?:\\[01][0-7]{2}){4,4000}|\\u[0-9A-Fa-f]{4}|\\u\{[0-9A-Fa-f]{1,5}\}|&#[xX]?[0-9A-Fa-f]{1,8};?|&[A-Za-z]{2,12};|\\n(?=[A-Z\\])/y;
/** The entities that ordinary pages use, which spares them loading the full table. */
const COMMON_ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' }));
const SHORTEST_RUN = 16;
const DIGITS = asciiClass(/[\w+/-]/);
const ALPHABETS = ['+/', '-_'].map((last) => `ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789${last}`);
const DIGIT_VALUES = DIGITS.map((_, code) =>
  Math.max(...ALPHABETS.map((all) => all.indexOf(String.fromCharCode(code)))),
);
const HEX_CHARACTERS = asciiClass(/[0-9A-Fa-fx]/);
const SHORTEST_SPACED_RUN = 29;
const SPACED_DIGITS = asciiClass(/[0-9A-Fa-f :]/);
const SPACED_RUN =
  /[0-9A-Fa-f]{2}[ :][0-9A-Fa-f]{2}[ :](?:[0-9A-Fa-f]{2}[ :]){7,4000}[0-9A-Fa-f]{2}|[01]{8} (?:[01]{8} ){6,4000}[01]{8}/g;
const NEXT_LINE_OF_RUN = /\n[ \t>]{0,12}([\w+/-]{2,200}={0,2})(?=\n|$)/y;
const SHORTEST_WRAPPED_LINE = 40;
const HEX = /^(?:0x)?[0-9A-Fa-f :]+$/;
const BINARY = /^[01 ]+$/;

function textOf(bytes: Buffer): string | undefined {
  const isWide = bytes.length > 8 && bytes[1] === 0 && bytes[3] === 0;
  if (!isWide && !isUtf8(bytes)) return undefined;
  const { text } = decode(bytes);
  // A stray control byte must not hide a sentence; many of them mean that this is not text.
  return (text.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0) * 20 <= text.length ? text : undefined;
}

function unescaped(sequence: string): { text: string | undefined; disguise: string } {
  if (sequence.startsWith('&')) {
    const text = COMMON_ENTITIES.get(sequence.slice(1, -1)) ?? entities().decodeHTML(sequence);
    return { text, disguise: 'written in HTML entities' };
  }
  if (sequence.startsWith('%')) {
    return { text: textOf(Buffer.from(sequence.replaceAll('%', ''), 'hex')), disguise: 'written in percent encoding' };
  }
  const disguise = 'written in escape sequences';
  if (sequence === '\\n') return { text: ' ', disguise };
  const digits = sequence.match(/[0-9A-Fa-f]+/g) ?? [];
  if (sequence.startsWith('\\u')) return { text: String.fromCodePoint(Number.parseInt(digits[0] ?? '', 16)), disguise };
  const radix = sequence.startsWith('\\x') ? 16 : 8;
  return { text: textOf(Buffer.from(digits.map((byte) => Number.parseInt(byte, radix)))), disguise };
}

/** Edits that undo one level of entities, percent encoding and backslash escapes where they stand. */
export function escapesIn(source: string): Edit[] {
  const edits: Edit[] = [];
  for (const { 0: sequence, index: start } of matchesOf(ESCAPES, ['%', '\\', '&'], source)) {
    const { text, disguise } = unescaped(sequence);
    if (text === undefined || text === sequence) continue;
    edits.push({ start, end: start + sequence.length, text, disguise: /[A-Za-z]/.test(text) ? disguise : undefined });
  }
  return edits;
}

function decodedRun(run: string): { text: string | undefined; disguise: string } {
  if (BINARY.test(run)) {
    const bytes = (run.match(/[01]{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2));
    return { text: textOf(Buffer.from(bytes)), disguise: 'written in binary' };
  }
  if (HEX.test(run))
    return { text: textOf(Buffer.from(run.replace(/^0x|[ :]/g, ''), 'hex')), disguise: 'written in hex' };
  return { text: textOf(Buffer.from(run, 'base64')), disguise: 'written in base64' };
}

/** Whether a run is base64 whose first twelve bytes are neither UTF-8 nor UTF-16, as nearly every long name and path is. */
function startsAsNoise(source: string, start: number): boolean {
  let bits = 0;
  let owed = 0;
  let isBroken = false;
  let mayBeHex = true;
  for (let i = 0; i < SHORTEST_RUN; i++) {
    const code = source.charCodeAt(start + i);
    bits = (bits << 6) | (DIGIT_VALUES[code] as number);
    mayBeHex &&= HEX_CHARACTERS[code] === 1;
    if (i % 4 === 0) continue;
    const byte = (bits >> (6 - 2 * (i % 4))) & 0xff;
    if (byte === 0) return false;
    const leadingOnes = Math.clz32(~(byte << 24));
    isBroken ||= owed > 0 !== (leadingOnes === 1);
    owed = leadingOnes > 1 ? leadingOnes - 1 : Math.max(0, owed - 1);
    if (isBroken && !mayBeHex && i > 1) return true;
  }
  return false;
}

/** The next long run of base64's digits, with its padding. */
function digitsAfter(source: string, from: number): { start: number; end: number } | undefined {
  const run = runAfter(source, from, DIGITS, SHORTEST_RUN);
  if (run) run.end += source.startsWith('==', run.end) ? 2 : Number(source.charAt(run.end) === '=');
  return run;
}

function wrappedEnd(source: string, firstLineEnd: number): number {
  let end = firstLineEnd;
  NEXT_LINE_OF_RUN.lastIndex = end;
  while (source.charAt(end - 1) !== '=' && NEXT_LINE_OF_RUN.test(source)) end = NEXT_LINE_OF_RUN.lastIndex;
  return end;
}

/** The runs of base64, hex or binary digits that spell text, with that text. A run may be wrapped over lines. */
export function encodedRunsIn(source: string): Required<Edit>[] {
  const found: Required<Edit>[] = [];
  const attempt = (start: number, end: number): boolean => {
    const run = source.slice(start, end);
    const { text, disguise } = /[A-Z0-9]/.test(run)
      ? decodedRun(run.replace(/\n[ \t>]*/g, ''))
      : { text: undefined, disguise: '' };
    if (text !== undefined) found.push({ start, end, text, disguise });
    return text !== undefined;
  };
  let wrappedUntil = 0;
  for (let run = digitsAfter(source, 0); run; run = digitsAfter(source, run.end)) {
    const mayWrap = run.start >= wrappedUntil && run.end - run.start >= SHORTEST_WRAPPED_LINE;
    if (mayWrap) wrappedUntil = wrappedEnd(source, run.end);
    if (mayWrap && wrappedUntil > run.end && attempt(run.start, wrappedUntil)) run.end = wrappedUntil;
    else if (!startsAsNoise(source, run.start)) attempt(run.start, run.end);
  }
  for (const { start, end } of runsIn(source, SPACED_DIGITS, SHORTEST_SPACED_RUN)) {
    for (const { 0: run, index } of source.slice(start, end).matchAll(SPACED_RUN)) {
      attempt(start + index, start + index + run.length);
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

export function rot13(text: string): string {
  return text.replace(/[A-Za-z]/g, (letter) => {
    return String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13));
  });
}
