import type { Edit } from '../text/rewrite.js';
import { bracketStep, type YamlToken, yamlTokens } from './yaml-tokens.js';

function isUnclosedQuote({ type, text }: YamlToken): boolean {
  if (type === 'single-quoted-scalar') return !text.slice(1).replaceAll("''", '').endsWith("'");
  return type === 'double-quoted-scalar' && !text.slice(1).replace(/\\./gs, '').endsWith('"');
}

/** The start of the next quoted or bracketed value that the lexer gives up on. */
function nextBrokenValue(text: string, from: number): number | undefined {
  let [depth, outermost] = [0, 0];
  for (const token of yamlTokens(text, from)) {
    if (depth === 0) outermost = token.start;
    if (token.type === 'flow-error-end' || isUnclosedQuote(token)) return outermost;
    depth = Math.max(0, depth + bracketStep(token));
  }
  return undefined;
}

/** At the top of a document a value needs no indentation, so there the lexer finds its real end. */
function endOfValue(text: string, start: number): number | undefined {
  let depth = 0;
  for (const token of yamlTokens(text, start)) {
    if (token.type === 'flow-error-end' || isUnclosedQuote(token)) return undefined;
    depth += bracketStep(token);
    if (depth === 0) return token.start + token.text.length;
  }
  return undefined;
}

/**
 * The specification wants the later lines of a quoted or bracketed value indented. GitHub's parser, libyaml and its
 * ports do not mind. These edits add that indentation, up to `most` characters of it.
 */
export function missingIndentation(text: string, most: number): Edit[] {
  const edits: Edit[] = [];
  let added = 0;
  for (let start = nextBrokenValue(text, 0); start !== undefined; ) {
    const end = endOfValue(text, start);
    if (end === undefined) break;
    const indentation = ' '.repeat(start - text.lastIndexOf('\n', start));
    let lineStart = text.indexOf('\n', start) + 1;
    for (; lineStart > 0 && lineStart < end; lineStart = text.indexOf('\n', lineStart) + 1) {
      added += indentation.length;
      if (added > most) return edits;
      edits.push({ start: lineStart, end: lineStart, text: indentation });
    }
    start = lineStart > 0 ? nextBrokenValue(text, lineStart) : undefined;
  }
  return edits;
}
