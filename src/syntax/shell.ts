import type { ParsedScript, SyntaxNode } from 'unbash';
import { LIMITS, type LimitName } from '../core/limits.js';
import { DeadlineError, withDeadline } from './deadline.js';
import { unbash } from './libraries.js';

export interface ParsedShell {
  readonly script?: ParsedScript;
  /** The work that it took. */
  readonly steps: number;
  /** Where a limit left text unread. */
  readonly cuts: readonly { readonly limit: LimitName; readonly offset: number }[];
}

/** A deadline costs a thread. Text this short and with this few brackets cannot be slow, and does without. */
const UNGUARDED = { chars: 4096, brackets: 12 };

/** Blanks each line on which substitutions pile up past the limit, so that the rest can still be read. */
function withoutDeepLines(text: string): { text: string; offset?: number } {
  let depth = 0;
  let offset: number | undefined;
  let lineStart = 0;
  const lines = text.split('\n').map((line) => {
    const start = lineStart;
    lineStart += line.length + 1;
    for (let at = 0; at < line.length && depth <= LIMITS.substitutionDepth; at++) {
      const character = line[at];
      if (character === '(' || character === '{') depth += Number('$<>('.includes(line[at - 1] ?? ' '));
      else if (character === ')' || character === '}') depth = Math.max(0, depth - 1);
    }
    if (depth <= LIMITS.substitutionDepth) return line;
    depth = 0;
    offset ??= start;
    return ' '.repeat(line.length);
  });
  return { text: offset === undefined ? text : lines.join('\n'), offset };
}

/** The parser is lazy about words. Visiting them all keeps its whole cost under the deadline. */
function parseFully(text: string): { script: ParsedScript; steps: number } {
  const { parse, forEachChild } = unbash();
  const script = parse(text);
  const pending: SyntaxNode[] = [script];
  let steps = 0;
  for (let node = pending.pop(); node; node = pending.pop()) {
    // The text of a node is read again for each one round it.
    steps += 1 + ((node.end - node.pos) >> 7);
    forEachChild(node, (child) => pending.push(child));
  }
  return { script, steps };
}

/** Never throws. There is no script if the parser overran its time or its stack. */
export function parseShell(source: string): ParsedShell {
  const { text, offset } = withoutDeepLines(source.slice(0, LIMITS.shellChars));
  const isSimple = text.length < UNGUARDED.chars && text.split(/[({[`]/).length <= UNGUARDED.brackets;
  const cuts: ParsedShell['cuts'][number][] = [];
  if (offset !== undefined) cuts.push({ limit: 'substitutionDepth', offset });
  if (source.length > LIMITS.shellChars) cuts.push({ limit: 'shellChars', offset: LIMITS.shellChars });
  try {
    return { ...(isSimple ? parseFully(text) : withDeadline(() => parseFully(text))), cuts };
  } catch (error) {
    const limit = error instanceof DeadlineError ? 'parseMilliseconds' : 'commandDepth';
    return { steps: LIMITS.stepsPerFile, cuts: [{ limit, offset: 0 }] };
  }
}
