import type { SyntaxProblem } from '../core/data.js';
import { KB, LIMITS } from '../core/limits.js';
import { endOfExcess } from '../text/lex.js';
import { type Edit, layerOf, rewrite } from '../text/rewrite.js';
import { type MappedText, sliceText } from '../text/span.js';

/** What a parser is given, and why that is not all. */
export interface Part {
  readonly source: MappedText;
  readonly problem?: SyntaxProblem;
}

const ITEM = /\n {0,100}(?:- )?|[,[{]|[-?] /g;

export function tooDeep(source: MappedText, at: number): SyntaxProblem {
  const reason = `it nests more than ${LIMITS.nestingDepth} levels deep`;
  return { kind: 'too-deep', span: source.spanOf(at, at + 1), reason };
}

export function tooLarge(source: MappedText, reason: string): SyntaxProblem {
  return { kind: 'too-large', span: source.spanOf(0, 0), reason };
}

export function edited(source: MappedText, edits: readonly Edit[]): MappedText {
  return edits.length === 0 ? source : rewrite(layerOf(source), edits);
}

function cutToLimits(source: MappedText, format: string): Part {
  const { text } = source;
  const { parsedChars, itemsPerFile } = LIMITS;
  const crowdedAt = endOfExcess(ITEM, text.slice(0, parsedChars), itemsPerFile);
  if (!crowdedAt && text.length <= parsedChars) return { source };
  const end = crowdedAt ? crowdedAt - 1 : parsedChars;
  const amount = crowdedAt ? `${itemsPerFile} lines and items` : `${parsedChars / KB} KB`;
  return {
    source: sliceText(source, 0, text.lastIndexOf('\n', end) + 1 || end),
    problem: tooLarge(source, `it has over ${amount} of ${format}`),
  };
}

/** Of each stretch, only the last line break and the indentation after it stay. */
function withoutPadding(source: MappedText, padding: Iterable<readonly [number, number]>): MappedText {
  const { text } = source;
  const edits: Edit[] = [];
  const drop = (start: number, end: number): void => {
    const lastBreak = text.slice(start, end).lastIndexOf('\n');
    const isIndentation = start === 0 || text[start - 1] === '\n';
    if (lastBreak > 0) edits.push({ start, end: start + lastBreak, text: '' });
    else if (lastBreak === -1 && end - start > 1 && !isIndentation) edits.push({ start, end, text: ' ' });
  };
  let [from, to] = [0, 0];
  for (const [start, end] of padding) {
    if (start > to) {
      drop(from, to);
      from = start;
    }
    to = end;
    // What lies between these stretches is past the limit already.
    if (edits.length > LIMITS.parsedChars) break;
  }
  drop(from, to);
  return edited(source, edits);
}

/**
 * As much YAML or TOML as may be parsed, in whole lines where it has them. Comments and blanks, which `paddingIn` finds,
 * count against no limit.
 */
export function allowedPart(
  source: MappedText,
  format: 'YAML' | 'TOML',
  paddingIn: (text: string) => Iterable<readonly [number, number]>,
): Part {
  const isShort = source.text.length <= LIMITS.itemsPerFile;
  return isShort ? { source } : cutToLimits(withoutPadding(source, paddingIn(source.text)), format);
}
