import { allMatches } from '../text/lex.js';
import { partitionPoint } from '../text/search.js';

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A run of lines that belong together. Markers such as `-` and `##` lie outside the range. */
export interface Block extends Range {
  readonly type: 'paragraph' | 'item' | 'heading' | 'row' | 'code';
  /** What it stands under: the line that introduces its list or code, its table's header, or else its heading. */
  readonly parent?: Block;
  /** A heading's level, or the indentation of anything else. */
  readonly depth: number;
  /** A fence's language, in lower case. */
  readonly language?: string;
}

type OpenBlock = { -readonly [K in keyof Block]: Block[K] };
type Marker = 'heading' | 'item' | 'fence' | 'row' | 'comment' | 'divider';

const MARKER = /#{1,6} |[-*+\u2022] |\d{1,3}[.)] |```|~~~|\||<!--|---|===/y;
const MOST_INDENT = 200;
const LANGUAGE = /^[`~]+ ?([\w+-]{0,20})/;
const CODE_INDENT = 4;
const PROSE_FENCES = new Set(['', 'text', 'txt', 'plaintext', 'md', 'markdown', 'prompt']);

export function isProgram({ language }: Block): boolean {
  return language !== undefined && !PROSE_FENCES.has(language);
}

/**
 * Splits Markdown into blocks, in one pass. A model reads the source and not the rendered page, so nothing is dropped,
 * and text that is not Markdown comes out as paragraphs.
 */
export function blocksOf(text: string): readonly Block[] {
  const blocks: OpenBlock[] = [];
  let open: OpenBlock | undefined;
  const begin = (type: Block['type'], start: number, end: number, depth: number, language?: string): OpenBlock => {
    const block = { type, start, end, depth, language, parent: parentOf(type, depth, blocks[blocks.length - 1]) };
    blocks.push(block);
    return block;
  };
  // Offsets and not slices, since every line of every document passes here.
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = lineEnd(text, start);
    const lead = indentEnd(text, start, end);
    if (lead === end) {
      open = undefined;
      continue;
    }
    MARKER.lastIndex = lead;
    const inner = MARKER.test(text) ? MARKER.lastIndex : lead;
    const marker = markerBetween(text, lead, inner);
    const indent = lead - start;
    const isDivider = marker === 'divider' || marker === 'comment';
    if (marker === 'fence' && !isCodeSpan(text.slice(lead, end))) {
      const [opening = '', language = ''] = LANGUAGE.exec(text.slice(lead, end)) ?? [];
      const fence = opening.slice(0, opening.length - language.length).trim();
      const closing = closingLine(text, end, fence);
      // Words after the language are text like any other.
      begin('code', lead + opening.length, closing - 1, indent, language.toLowerCase());
      end = lineEnd(text, closing);
      open = undefined;
    } else if (marker === 'heading' || marker === 'row') {
      begin(marker, inner, end, marker === 'heading' ? inner - lead : indent);
      open = undefined;
    } else if (marker === 'item') open = begin('item', inner, end, indent);
    else if (open && !isDivider) open.end = end;
    else {
      const isCode = (indent >= CODE_INDENT || text[start] === '\t') && !text.slice(start, lead).includes('>');
      open = begin(isCode && !isDivider ? 'code' : 'paragraph', lead, end, indent);
    }
    if (marker === 'divider') open = undefined;
    else if (open && text[end - 1] === '>' && text.endsWith('-->', end)) open = undefined;
  }
  return blocks;
}

/** What a match of MARKER is. Capturing groups would make an array for every line. */
function markerBetween(text: string, start: number, end: number): Marker | undefined {
  if (start === end) return undefined;
  const first = text.charAt(start);
  if (text.charCodeAt(end - 1) === 0x20) return first === '#' ? 'heading' : 'item';
  if (first === '`' || first === '~') return 'fence';
  if (first === '|') return 'row';
  return first === '<' ? 'comment' : 'divider';
}

/** Whether a line closes the fence that it opens. */
function isCodeSpan(line: string): boolean {
  return line.replace(/^[`~]+/, '').includes(line.slice(0, 3));
}

function lineEnd(text: string, from: number): number {
  const lineBreak = text.indexOf('\n', from);
  return lineBreak === -1 ? text.length : lineBreak;
}

/** Past a line's spaces, tabs and quotation marks. */
function indentEnd(text: string, start: number, end: number): number {
  const most = Math.min(end, start + MOST_INDENT);
  for (let at = start; at < most; at++) {
    const code = text.charCodeAt(at);
    if (code !== 0x20 && code !== 0x09 && code !== 0x3e) return at;
  }
  return most;
}

/** The start of the line that closes a fence. Without one, just past the end of the last line. */
function closingLine(text: string, from: number, fence: string): number {
  for (let at = text.indexOf(fence.slice(0, 3), from); at !== -1; ) {
    const start = text.lastIndexOf('\n', at) + 1;
    const end = lineEnd(text, at);
    const line = text.slice(start, end).trim();
    if (line.startsWith(fence) && line.replaceAll(fence.charAt(0), '') === '') return start;
    at = text.indexOf(fence.slice(0, 3), end);
  }
  return text.endsWith('\n') ? text.length : text.length + 1;
}

function parentOf(type: Block['type'], depth: number, previous: Block | undefined): Block | undefined {
  if (type === 'row' && previous?.type === 'row') return previous.parent?.type === 'row' ? previous.parent : previous;
  let parent = previous;
  while (parent && !contains(parent, type, depth)) parent = parent.parent;
  return parent;
}

function contains(outer: Block, type: Block['type'], depth: number): boolean {
  if (outer.type === 'heading') return type !== 'heading' || outer.depth < depth;
  if (type === 'heading' || outer.type === 'code' || outer.type === 'row') return false;
  if (outer.type === 'item') return type === 'code' || outer.depth < depth;
  return type !== 'paragraph';
}

/** The insides of the code spans in a range. */
export function codeSpansIn(text: string, { start, end }: Range): Range[] {
  const spans: Range[] = [];
  let opening: { length: number; end: number } | undefined;
  for (const { 0: ticks, index } of allMatches(/`+/g, text.slice(start, end))) {
    if (!opening) opening = { length: ticks.length, end: start + index + ticks.length };
    else if (ticks.length === opening.length) {
      spans.push({ start: opening.end, end: start + index });
      opening = undefined;
    }
  }
  return spans;
}

/** The index of the last of `ranges`, which are in order, that starts at or before `offset`; -1 if none does. */
export function indexAt(ranges: readonly Range[], offset: number): number {
  return partitionPoint(ranges.length, (i) => (ranges[i] as Range).start <= offset) - 1;
}

/** The one of `ranges`, which are in order and do not overlap, that holds `offset`. */
export function rangeAt<T extends Range>(ranges: readonly T[], offset: number): T | undefined {
  const range = ranges[indexAt(ranges, offset)];
  return range && offset < range.end ? range : undefined;
}
