import { partitionPoint } from './search.js';
import type { MappedText } from './span.js';

/** Text as a model reads it, which knows the parts that a person would not have read that way. */
export interface Layer extends MappedText {
  /** How any part of a range was disguised, as a phrase that follows "Text": "written in base64". */
  disguiseOf(start: number, end: number): string | undefined;
}

export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** Left out where the edit only tidies, as with `&amp;`. */
  readonly disguise?: string;
}

export function layerOf(mapped: MappedText, disguise?: string): Layer {
  return { text: mapped.text, spanOf: (start, end) => mapped.spanOf(start, end), disguiseOf: () => disguise };
}

/** Applies edits, which are in order and do not overlap, and keeps the way back to the source. */
export function rewrite(source: Layer, edits: readonly Edit[]): Layer {
  if (edits.length === 0) return source;
  const pieces: string[] = [];
  const starts: number[] = [];
  let copied = 0;
  let length = 0;
  for (const { start, end, text } of edits) {
    pieces.push(source.text.slice(copied, start), text);
    starts.push(length + start - copied);
    length += start - copied + text.length;
    copied = end;
  }
  const lastEditAt = (offset: number): number =>
    partitionPoint(starts.length, (i) => (starts[i] as number) <= offset) - 1;
  const sourceOf = (offset: number, side: 'start' | 'end'): number => {
    const index = lastEditAt(side === 'start' ? offset : offset - 1);
    const edit = edits[index];
    if (!edit) return offset;
    const past = offset - (starts[index] as number) - edit.text.length;
    return past < 0 ? edit[side] : edit.end + past;
  };
  return {
    text: pieces.join('') + source.text.slice(copied),
    spanOf: (start, end) => source.spanOf(sourceOf(start, 'start'), sourceOf(end, 'end')),
    disguiseOf(start, end) {
      const [from, to] = [sourceOf(start, 'start'), sourceOf(end, 'end')];
      const touching = edits.slice(Math.max(0, lastEditAt(start)), lastEditAt(end) + 1);
      const edit = touching.find((each) => each.disguise && each.start < to && each.end > from);
      return source.disguiseOf(from, to) ?? edit?.disguise;
    },
  };
}
