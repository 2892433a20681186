import type { ParsedScript, SyntaxNode } from 'unbash';
import { reasonOf } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { type Message, msg } from '../text/message.js';
import { withDeadline } from './deadline.js';
import { unbash } from './libraries.js';

export interface ParsedShell {
  readonly script?: ParsedScript;
  readonly problem?: { readonly offset: number; readonly reason: Message };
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
function parseFully(text: string): ParsedScript {
  const { parse, forEachChild } = unbash();
  const script = parse(text);
  const pending: SyntaxNode[] = [script];
  for (let node = pending.pop(); node; node = pending.pop()) forEachChild(node, (child) => pending.push(child));
  return script;
}

/** Never throws. */
export function parseShell(source: string): ParsedShell {
  const { shellChars: sourceChars, substitutionDepth } = LIMITS;
  const { text, offset } = withoutDeepLines(source.slice(0, sourceChars));
  const isSimple = text.length < UNGUARDED.chars && text.split(/[({[`]/).length <= UNGUARDED.brackets;
  try {
    const script = isSimple ? parseFully(text) : withDeadline(() => parseFully(text));
    if (offset !== undefined) {
      return { script, problem: { offset, reason: msg`its substitutions nest more than ${substitutionDepth} deep` } };
    }
    if (source.length <= sourceChars) return { script };
    return {
      script,
      problem: { offset: sourceChars, reason: msg`only its first ${sourceChars} characters were read` },
    };
  } catch (error) {
    return { problem: { offset: 0, reason: msg`it could not be parsed (${reasonOf(error)})` } };
  }
}
