import type { Range } from './form.js';
import { endOfString } from './outline.js';

const DEFINITION = /(?:async +)?def /y;

/** Where the text before `end` ends, without the blank lines and comments that it closes with. */
function endOfCode(text: string, start: number, end: number): number {
  let last = end;
  for (let line = text.lastIndexOf('\n', last - 1); line >= start; line = text.lastIndexOf('\n', last - 1)) {
    if (!/^\s*(?:#|$)/.test(text.slice(line, last))) break;
    last = line;
  }
  return last;
}

/** The bodies of the outermost functions, each from its colon on. This goes by indentation, and is far cheaper than parsing. */
export function bodiesIn(text: string): Range[] {
  // These end a line, or reset its indentation, where the search below would not see it.
  if (/\r(?!\n)|\f/.test(text)) return [];
  const tokens = /'''|"""|['"]|#.*|:(?=[ \t]{0,80}[#\r\n])|\n[ \t]*(?=[^\s#)\]}])|$/g;
  const bodies: Range[] = [];
  let indent = 0;
  let start: number | undefined;
  for (let found = tokens.exec(text); found; found = found[0] ? tokens.exec(text) : null) {
    const [token] = found;
    if (token[0] === '"' || token[0] === "'") {
      const end = endOfString(text, found.index, token);
      if (end === undefined) return [];
      tokens.lastIndex = Math.min(text.length, end);
    } else if (token === ':') {
      if (indent > 0) start ??= tokens.lastIndex;
    } else if (token[0] !== '#' && (indent === 0 || token.length <= indent)) {
      if (start !== undefined) bodies.push({ start, end: endOfCode(text, start, found.index) });
      DEFINITION.lastIndex = tokens.lastIndex;
      [indent, start] = [DEFINITION.test(text) ? token.length : 0, undefined];
    }
  }
  return bodies.filter(({ start, end }) => start < end);
}
