import { diffLines } from 'diff';
import { LIMITS } from '../../core/limits.js';
import { derivedText, type MappedText, sliceText } from '../../text/span.js';
import type { MaterialFile } from './material.js';

/** A stretch of one file, as it is sent. */
export interface Section extends MaterialFile {
  /** `context` is there to explain the rest, and is not itself under review. */
  readonly part: 'text' | 'added' | 'removed' | 'context';
  readonly isContinued?: boolean;
  readonly text: MappedText;
}

/** Pieces overlap by this much, so that a sentence or command at a cut is whole in one of them. */
const OVERLAP_CHARS = 1000;

/** The end of the text from `start` that fits in `bytes`: the end of a line, if one is near. */
export function endWithin(text: string, start: number, bytes: number): number {
  const { read } = new TextEncoder().encodeInto(text.slice(start, start + bytes), new Uint8Array(bytes));
  if (start + read === text.length) return text.length;
  const lineEnd = text.slice(start, start + read).lastIndexOf('\n') + 1;
  return start + (lineEnd > read / 2 ? lineEnd : read);
}

/** A section in pieces that each fit a request. */
export function split(section: Section): Section[] {
  const { text } = section.text;
  const pieces: Section[] = [];
  for (let start = 0; ; ) {
    const end = endWithin(text, start, LIMITS.reviewRequestBytes);
    pieces.push({ ...section, isContinued: start > 0, text: sliceText(section.text, start, end) });
    if (end === text.length) return pieces;
    start = end - OVERLAP_CHARS;
  }
}

/** What a change did to a file, between the text on either side of each edit. */
export function changedSections(file: MaterialFile, now: MappedText, before: string): Section[] {
  const changes = diffLines(before, now.text, { maxEditLength: LIMITS.reviewChangedLines });
  if (!changes) return [{ ...file, part: 'added', text: now }];
  if (!changes.some(({ added, removed }) => added || removed)) return [];
  const sections: Section[] = [];
  const add = (part: Section['part'], text: MappedText): unknown => sections.push({ ...file, part, text });
  const margin = LIMITS.reviewContextBytes;
  let at = 0;
  for (const [i, { value, added, removed }] of changes.entries()) {
    const end = removed ? at : at + value.length;
    const [after, ahead] = [i > 0 ? margin : 0, i < changes.length - 1 ? margin : 0];
    if (removed) add('removed', derivedText(value, now.spanOf(at, at)));
    else if (added) add('added', sliceText(now, at, end));
    else if (value.length <= after + ahead) add('context', sliceText(now, at, end));
    else {
      if (after > 0) add('context', sliceText(now, at, at + after));
      if (ahead > 0) add('context', sliceText(now, end - ahead, end));
    }
    at = end;
  }
  return sections;
}
