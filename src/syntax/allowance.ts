import type { SyntaxProblem } from '../core/data.js';
import { KB, LIMITS } from '../core/limits.js';
import { endOfExcess } from '../text/lex.js';
import type { MappedText } from '../text/span.js';

export interface Part {
  readonly text: string;
  readonly problem?: SyntaxProblem;
}

/** JSON is parsed several times faster than the others. */
const COST_PER_CHAR = { JSON: 1 / 8, YAML: 1, TOML: 1 };

/** As much of `source` as may be parsed, in whole lines where it has them. */
export function allowedPart(source: MappedText, format: keyof typeof COST_PER_CHAR): Part {
  const cost = COST_PER_CHAR[format];
  const most = LIMITS.parsedChars / cost;
  const length = Math.min(source.text.length, most);
  const mostItems = LIMITS.itemsPerFile / cost;
  const crowdedAt = offsetOfItem(source.text.slice(0, length), mostItems);
  if (crowdedAt !== undefined) return cutAt(source, crowdedAt, `it has over ${mostItems} lines and items of ${format}`);
  if (length === source.text.length) return { text: source.text };
  const reason = `it is over the ${most / KB} KB limit for ${format}`;
  return cutAt(source, source.text.lastIndexOf('\n', most) + 1 || most, reason);
}

function offsetOfItem(text: string, count: number): number | undefined {
  if (text.length <= count) return undefined;
  const end = endOfExcess(/\n {0,100}(?:- )?|[,[{]|[-?] /g, text, count);
  return end === undefined ? undefined : end - 1;
}

function cutAt(source: MappedText, end: number, reason: string): Part {
  return { text: source.text.slice(0, end), problem: { kind: 'too-large', span: source.spanOf(0, 0), reason } };
}
