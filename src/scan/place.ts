import type { Repository } from '../core/repository.js';
import type { Location } from '../core/result.js';
import { partitionPoint } from '../text/search.js';
import { detached, pathSpan, type Span } from '../text/span.js';

/** Columns of a line kept on each side of the mark: far more than is shown, so that masking sees whole secrets. */
const MARGIN = 400;
const MOST_EXCERPT_LINES = 3;

export interface RawExcerptLine {
  readonly line: number;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** The span kept inside its file, without line breaks at its ends. */
function bounds({ file: { text }, start, end }: Span): [number, number] {
  let from = Math.max(0, Math.min(start, text.length));
  let to = Math.max(from, Math.min(end, text.length));
  while (to > from && text[to - 1] === '\n') to--;
  while (from < to && text[from] === '\n') from++;
  if (from === text.length && text.endsWith('\n')) from = to = from - 1;
  return [from, to];
}

export function locate(span: Span): Location {
  const [from, to] = bounds(span);
  const { line, column } = span.file.positionAt(from);
  const end = span.file.positionAt(to);
  return { path: span.file.path, line, column, endLine: end.line, endColumn: end.column };
}

/** Finds a place in its file again. */
export function spanAt({ path, line, column, endLine, endColumn }: Location, repository: Repository): Span {
  const file = repository.peek(path);
  if (!file) return pathSpan(path);
  const offsetOf = (wanted: number): number =>
    partitionPoint(file.text.length, (at) => file.positionAt(at).line < wanted);
  return { file, start: offsetOf(line) + column - 1, end: offsetOf(endLine) + endColumn - 1 };
}

export function excerptOf(span: Span): RawExcerptLine[] {
  const { text } = span.file;
  const [from, to] = bounds(span);
  const lines: RawExcerptLine[] = [];
  if (span.end === 0 || span.file.isBinary) return lines;
  for (let at = from; lines.length === 0 || (at < to && lines.length < MOST_EXCERPT_LINES); ) {
    const before = text.slice(Math.max(0, at - MARGIN), at);
    const lead = before.slice(before.lastIndexOf('\n') + 1);
    const [rest = ''] = text.slice(at, at + MARGIN * 2).split('\n', 1);
    const end = lead.length + Math.min(rest.length, to - at);
    lines.push({ line: span.file.positionAt(at).line, text: detached(lead + rest), start: lead.length, end });
    if (rest.length === MARGIN * 2) break;
    at += rest.length + 1;
  }
  return lines;
}
