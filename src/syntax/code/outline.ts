import type { CodeLanguage } from './language.js';

/** A module's name, a key or an option, and not a sentence or a sample of code. */
const PLAIN_WORD = /^[\w@/.-]{0,100}$/;
/** After these, a slash opens a regular expression. */
const BEFORE_PATTERN = /(?:^|[(,=:[!&|?{;]|=>|\breturn)\s{0,8}$/;

const FORMAT_PREFIX = /(?<=[ft]r?)/iy;
const PLAIN_HOLES = /^(?:[^{}]{0,400}\{[^{}'"#]{1,100}\}){0,20}[^{}]*$/;

/** By a literal's closer: what may end it, and what may hide such an end. */
const LITERAL_MARKS: Readonly<Record<string, RegExp>> = {
  '"': /["\\\n]/g,
  "'": /['\\\n]/g,
  '"""': /"""|\\/g,
  "'''": /'''|\\/g,
  '`': /[`\\]|\$\{/g,
  '/': /[/[\]\\\n]/g,
};

/** The offset of `closer`, or of the place at which the literal is cut short. */
export function endOfLiteral(text: string, from: number, closer: string): number {
  const marks = LITERAL_MARKS[closer] as RegExp;
  let isInClass = false;
  for (marks.lastIndex = from; marks.test(text); ) {
    const last = marks.lastIndex - 1;
    const mark = text[last];
    if (mark === '\\') marks.lastIndex += text.startsWith('\r\n', last + 1) ? 2 : 1;
    else if (mark === '[' || mark === ']') isInClass = mark === '[';
    else if (mark === '{') return last - 1;
    else if (mark === '\n' || !isInClass) return last + 1 - closer.length;
  }
  return text.length;
}

/** A hole of an f-string may hold the string's own quote, which only the parser can tell from its end. */
function leavesHoleOpen(literal: string): boolean {
  if (PLAIN_HOLES.test(literal)) return false;
  let depth = 0;
  for (const [mark] of literal.matchAll(/\{\{|\{|\}|#|'[^'{}]*'|"[^"{}]*"|['"]/g)) {
    if (mark === '{' || mark === '{{') depth += depth > 0 ? mark.length : mark.length % 2;
    else if (mark === '}') depth = Math.max(0, depth - 1);
    else if (depth > 0 && mark.length === 1) return true;
  }
  return depth > 0;
}

/** The offset after the Python string whose opening quote is at `start`, if that is certain. */
export function endOfString(text: string, start: number, quote: string): number | undefined {
  const end = endOfLiteral(text, start + quote.length, quote);
  FORMAT_PREFIX.lastIndex = start;
  return FORMAT_PREFIX.test(text) && leavesHoleOpen(text.slice(start + quote.length, end))
    ? undefined
    : end + quote.length;
}

/**
 * The code without its comments, patterns and strings, but for strings of one plain word.
 * It is far cheaper than parsing, and works on a file that does not parse.
 */
export function outlineOf(language: CodeLanguage, text: string): string {
  const marks = language === 'python' ? /#|'''|"""|['"]/g : /\/[/*]?|['"`{}]/g;
  const kept: string[] = [];
  /** For each open brace, whether a template goes on after it. */
  const braces: boolean[] = [];
  let copied = 0;
  for (let found = marks.exec(text); found; found = marks.exec(text)) {
    const [mark] = found;
    const from = marks.lastIndex;
    if (mark === '{') braces.push(false);
    if (mark === '{' || (mark === '}' && !braces.pop())) continue;
    if (mark === '/' && !BEFORE_PATTERN.test(text.slice(Math.max(0, found.index - 16), found.index))) continue;
    const isComment = mark === '#' || mark === '//' || mark === '/*';
    const closer = isComment ? (mark === '/*' ? '*/' : '\n') : mark === '}' ? '`' : mark;
    const closed = isComment ? text.indexOf(closer, from) : endOfLiteral(text, from, closer);
    const end = closed === -1 ? text.length : closed;
    const opensHole = closer === '`' && text[end] === '$';
    if (opensHole) braces.push(true);
    marks.lastIndex = end + (opensHole ? 2 : closer.length);
    if (!isComment && mark !== '/' && PLAIN_WORD.test(text.slice(from, end))) continue;
    kept.push(text.slice(copied, from));
    copied = end;
  }
  return kept.join('') + text.slice(copied);
}

/** The outline, with no mark left where a comment was. */
export function skeletonOf(language: CodeLanguage, text: string): string {
  return outlineOf(language, text).replace(language === 'python' ? /#$/gm : /\/\/$|\/\*\*\//gm, '');
}
