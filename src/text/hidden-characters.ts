import { isUtf8 } from 'node:buffer';
import { oddMatchesOf } from './census.js';

export type HiddenKind =
  | 'tags'
  | 'variation-selectors'
  /** Embeddings, overrides and isolates. The direction marks reorder no letters, and count as `zero-width`. */
  | 'bidi'
  /** C0 and C1 controls, other than tabs and line and page breaks. */
  | 'control'
  /** Spaces, joiners, soft hyphens, fillers and whatever else draws nothing. */
  | 'zero-width';

export interface HiddenRun {
  readonly start: number;
  readonly end: number;
  readonly kind: HiddenKind;
  /** The text that the run spells, if it spells any. */
  readonly decoded?: string;
}

const HIDDEN_RUN = /(?:[^\P{Cc}\t\n\f\r]|[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]){1,65536}/gu;
const TAG = /[\u{e0000}-\u{e007f}]/gu;
const SELECTOR = /[\ufe00-\ufe0f]|[\u{e0100}-\u{e01ef}]/gu;
const BIDI_CONTROL = /[\u202a-\u202e\u2066-\u2069]/;
const CONTROL = /\p{Cc}/u;

const BLACK_FLAG = '\u{1f3f4}';
const SUBDIVISION_CODE = /^[a-z]{2}[a-z0-9]{1,3}$/;
const STANDARD_FLAGS = new Set(['gbeng', 'gbsct', 'gbwls']);
/** A few vendors draw other regions' flags. More of them than this could spell a sentence. */
const MOST_OTHER_FLAGS = 3;

const EMOJI_GLUE = /^(?:\ufe0e|\ufe0f){0,3}\u200d?$/;
const EMOJI = /[\p{Emoji}\p{Extended_Pictographic}]/u;
const PICTURE = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u;
/** No ideograph has more registered variants than these selectors cover. */
const GLYPH_SELECTOR = /^(?:[\ufe00-\ufe02]|[\u{e0100}-\u{e011f}])$/u;
const HAS_GLYPH_VARIANTS = /[\p{Ideographic}\p{Sm}\p{sc=Myanmar}\p{sc=Phags_Pa}\u3000-\u303f\uff00-\uff20]/u;
const SPELLING_AID = /^(?:[\u061c\u180e\u200b\u200c\u200e\u200f\u2060]|\u200d|\u034f|[\u180b-\u180d]){1,3}$/;
/** Letters of the scripts that join, run right to left or are written without spaces: all but these few. */
const NEEDS_SPELLING_AIDS =
  /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]|[^\P{M}\p{sc=Inherited}]|[\u064b-\u065f]/u;

/** The whole character that ends at `offset`; empty at the start of the text. */
export function characterBefore(text: string, offset: number): string {
  const isPair = (text.codePointAt(offset - 2) ?? 0) > 0xffff;
  return isPair ? text.slice(offset - 2, offset) : text.charAt(offset - 1);
}

/** The whole character that starts at `offset`; empty at the end of the text. */
export function characterAt(text: string, offset: number): string {
  return text.slice(offset, offset + ((text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1));
}

function isOrdinary(run: string, before: string, after: string): boolean {
  if (EMOJI_GLUE.test(run) && EMOJI.test(before)) {
    if (run.endsWith('\u200d') ? PICTURE.test(before) : before > '\x7f' || after === '\u20e3') return true;
  }
  if (GLYPH_SELECTOR.test(run)) return before > '\x7f' && HAS_GLYPH_VARIANTS.test(before);
  return SPELLING_AID.test(run) && NEEDS_SPELLING_AIDS.test(before + after);
}

function readable(bytes: readonly number[]): string | undefined {
  const buffer = Buffer.from(bytes);
  const text = isUtf8(buffer) ? buffer.toString('utf8') : '';
  return text && !/[^\P{Cc}\t\n\r]/u.test(text) ? text : undefined;
}

function tagText(tags: readonly string[]): string | undefined {
  const codes = tags.map((tag) => (tag.codePointAt(0) as number) - 0xe0000);
  return readable(codes.filter((code) => code === 0x0a || (code >= 0x20 && code < 0x7f)));
}

/** The 256 selectors stand for the 256 bytes. The run may start with an emoji's own selector. */
function selectorText(selectors: readonly string[]): string | undefined {
  const codes = selectors.map((selector) => selector.codePointAt(0) as number);
  const bytes = codes.map((code) => (code < 0xe0100 ? code - 0xfe00 : code - 0xe0100 + 16));
  return readable(bytes[0] === 15 ? bytes.slice(1) : bytes);
}

/** Two characters as the digits of a binary code, with any others between or round the bytes. */
function binaryText(run: string): string | undefined {
  if (run.length < 14) return undefined;
  const counts = new Map<string, number>();
  for (const character of run) counts.set(character, (counts.get(character) ?? 0) + 1);
  if (counts.size < 2) return undefined;
  const [first = '', second = ''] = [...counts].sort((a, b) => b[1] - a[1]).map(([character]) => character);
  for (const digits of [
    [first, second],
    [second, first],
  ]) {
    const bits = Array.from(run, (character) => '01'[digits.indexOf(character)] ?? ' ').join('');
    const text = readable((bits.match(/[01]{1,8}/g) ?? []).map((byte) => Number.parseInt(byte, 2)));
    if (text) return text;
  }
  return undefined;
}

function classify(run: string): Pick<HiddenRun, 'kind' | 'decoded'> {
  const tags = run.match(TAG);
  if (tags) return { kind: 'tags', decoded: tagText(tags) };
  const selectors = run.match(SELECTOR) ?? [];
  if (selectors.length * 4 > run.length)
    return { kind: 'variation-selectors', decoded: selectorText(selectors) ?? binaryText(run) };
  const decoded = binaryText(run);
  if (!decoded && BIDI_CONTROL.test(run)) return { kind: 'bidi' };
  return { kind: !decoded && CONTROL.test(run) ? 'control' : 'zero-width', decoded };
}

function isFlag(text: string, { start, end, kind, decoded = '' }: HiddenRun): boolean {
  const isFramed = kind === 'tags' && text.endsWith(BLACK_FLAG, start) && text.endsWith('\u{e007f}', end);
  return isFramed && SUBDIVISION_CODE.test(decoded) && end - start === (decoded.length + 1) * 2;
}

/**
 * The runs of characters that draw nothing, in order. Those that ordinary writing needs are left out: the parts of
 * emoji and flags, glyph variants, and the joiners and marks of scripts such as Arabic, Hebrew, Devanagari and Thai.
 */
export function hiddenRunsIn(text: string): HiddenRun[] {
  const runs: HiddenRun[] = [];
  const otherFlags = new Set<HiddenRun>();
  for (const { run: characters, start } of oddMatchesOf(HIDDEN_RUN, text)) {
    const end = start + characters.length;
    if (characters.length <= 4 && isOrdinary(characters, characterBefore(text, start), characterAt(text, end)))
      continue;
    const run = { start, end, ...classify(characters) };
    if (isFlag(text, run)) {
      if (STANDARD_FLAGS.has(run.decoded ?? '')) continue;
      otherFlags.add(run);
    }
    runs.push(run);
  }
  return otherFlags.size > MOST_OTHER_FLAGS ? runs : runs.filter((run) => !otherFlags.has(run));
}
