import type { ParsedScript, SyntaxNode } from 'unbash';
import { LIMITS, type LimitName } from '../core/limits.js';
import { RecentCache } from '../text/recent.js';
import { DeadlineError, withDeadline } from './deadline.js';
import { unbash } from './libraries.js';

export interface ParsedShell {
  readonly script?: ParsedScript;
  /** The work that it took. */
  readonly steps: number;
  /** Where a limit left text unread. */
  readonly cuts: readonly { readonly limit: LimitName; readonly offset: number }[];
}

/** The scripts that were parsed lately, by their text, so that copies are parsed once. */
export function createShellCache(): RecentCache<string, ParsedShell> {
  return new RecentCache(LIMITS.cachedCodeChars);
}

/** A deadline costs a thread. Text this short and with this few brackets cannot be slow, and does without. */
const UNGUARDED = { chars: 4096, brackets: 12 };

const STRUCTURE = /\\.|'[^']*'|"|(?<![^ \t])#|[$<>(][({]|[)}]|;|&&/g;

/** The nesting after a line or, if that passes the limit, the offset of the statement in which it does. */
function nestingOf(line: string, before: number): { depth: number; tooDeepFrom?: number } {
  let [depth, statement, isQuoted] = [before, 0, false];
  STRUCTURE.lastIndex = 0;
  for (let match = STRUCTURE.exec(line); match; match = STRUCTURE.exec(line)) {
    const { 0: mark, index } = match;
    if (mark === '#' && !isQuoted) break;
    if (mark === '"') isQuoted = !isQuoted;
    else if (mark === ')' || mark === '}') depth = Math.max(0, depth - 1);
    else if (mark === ';' || mark === '&&') statement = depth === before && !isQuoted ? index : statement;
    else if (mark.startsWith("'")) STRUCTURE.lastIndex = isQuoted ? index + 1 : STRUCTURE.lastIndex;
    else if (/^[$<>(]/.test(mark)) {
      // Each bracket of `(((` opens a level.
      STRUCTURE.lastIndex--;
      if (++depth > LIMITS.substitutionDepth) return { depth: 0, tooDeepFrom: statement };
    }
  }
  return { depth };
}

/** Blanks what lies past a limit, so that the rest can still be read. Comments and indentation count against none. */
function withinLimits(source: string): Pick<ParsedShell, 'cuts'> & { text: string } {
  const cuts = new Map<LimitName, number>();
  const lines: string[] = [];
  let [depth, start, left] = [0, 0, LIMITS.shellChars];
  for (const line of source.split('\n')) {
    const code = line.trim();
    left -= code.startsWith('#') ? 0 : code.length;
    const kept = left < 0 ? line.slice(0, left) : line;
    const nesting = nestingOf(kept, depth);
    lines.push(kept.slice(0, nesting.tooDeepFrom).padEnd(kept.length));
    if (nesting.tooDeepFrom !== undefined && !cuts.has('substitutionDepth'))
      cuts.set('substitutionDepth', start + nesting.tooDeepFrom);
    if (left < 0) {
      cuts.set('shellChars', start + kept.length);
      break;
    }
    depth = nesting.depth;
    start += line.length + 1;
  }
  return {
    text: cuts.size > 0 ? lines.join('\n') : source,
    cuts: [...cuts].map(([limit, offset]) => ({ limit, offset })),
  };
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
  const isSimple = source.length < UNGUARDED.chars && source.split(/[({[`]/).length <= UNGUARDED.brackets;
  const { text, cuts } = isSimple ? { text: source, cuts: [] } : withinLimits(source);
  try {
    return { ...(isSimple ? parseFully(text) : withDeadline(() => parseFully(text))), cuts };
  } catch (error) {
    const limit = error instanceof DeadlineError ? 'parseMilliseconds' : 'commandDepth';
    return { steps: LIMITS.stepsPerFile, cuts: [{ limit, offset: 0 }] };
  }
}
