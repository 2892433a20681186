import type { Range } from './form.js';
import { endOfLiteral } from './outline.js';

/** A parse of its own would cost more than a shorter body does. */
const SHORTEST = 240;
/** A longer one mostly wraps a module, and the functions within it are taken instead. */
const LONGEST = 30_000;
const HEAD_CHARS = 100;
const MARKS = /[{}`]|\/\/.*|\/\*|\/|'(?:[^'\\\r\n]|\\[\s\S]){0,2000}'|"(?:[^"\\\r\n]|\\[\s\S]){0,2000}"|['"]|<!--|-->/g;
const COMMENT_END = /\*\/|$/g;
const PATTERN = /(?:[^\\/[\r\n]|\\.|\[(?:[^\\\]\r\n]|\\.){0,200}\]){1,400}\//y;
const BEFORE_PATTERN = /(?<=(?:[(,=:[&|?]|[( ]!|[ \t]return) ?\/)/y;
/** However a slash is read that has such a rest to its line, the braces and strings are the same. */
const PLAIN_REST = /[^/\r\n]{0,400}[\r\n]|(?:[^/'"`{}\r\n]|\/(?![/*])){0,400}[\r\n]/y;
const FUNCTION_HEAD = /(?:=>|\)|\): .{0,100}[\w>\]]|^\s{0,100}\}>{1,9}) ?$/;
const OTHER_HEAD = /\b(?:if|for|while|switch|catch|class|interface|type)\b/;

function endOfMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** Returns the offset at which code goes on: after the template, or in its next hole. */
function skipTemplate(text: string, from: number, open: number[]): number {
  const end = endOfLiteral(text, from, '`');
  return text[end] === '$' && open.push(end) ? end + 2 : end + 1;
}

function looksLikeBody(text: string, { start, end }: Range): boolean {
  if (end - start < SHORTEST || end - start > LONGEST) return false;
  const before = text.slice(Math.max(0, start - HEAD_CHARS), start);
  const head = before.slice(before.lastIndexOf('\n') + 1);
  return FUNCTION_HEAD.test(head) && !OTHER_HEAD.test(head);
}

/**
 * The outermost braces that look like the bodies of functions, in code without JSX. The parser has to confirm each start.
 * Each end is then certain, since braces are left out that hold anything which only a parser could read.
 */
export function bodiesIn(text: string): Range[] {
  const bodies: Range[] = [];
  /** The offset of each open brace, which for a template's is that of its `$`. */
  const open: number[] = [];
  let lastDoubt = -1;
  MARKS.lastIndex = 0;
  for (let found = MARKS.exec(text); found; found = MARKS.exec(text)) {
    const mark = found[0];
    const end = MARKS.lastIndex;
    const start = mark === '}' ? (open.pop() ?? -1) : -1;
    if (mark === '{') open.push(found.index);
    else if (mark === '`' || (start >= 0 && text[start] === '$')) MARKS.lastIndex = skipTemplate(text, end, open);
    else if (mark === '/*') MARKS.lastIndex = endOfMatch(COMMENT_END, text, end);
    else if (mark === '/') {
      const isPattern = endOfMatch(BEFORE_PATTERN, text, end) > 0;
      const after = isPattern ? endOfMatch(PATTERN, text, end) : 0;
      if (after > 0) MARKS.lastIndex = after;
      else if (isPattern || !endOfMatch(PLAIN_REST, text, end)) lastDoubt = end;
    } else if (mark === '}') {
      if (start < 0 || start < lastDoubt || !looksLikeBody(text, { start, end })) continue;
      while ((bodies.at(-1)?.start ?? -1) > start) bodies.pop();
      bodies.push({ start, end });
    } else if (mark.length === 1 || mark === '<!--' || mark === '-->') lastDoubt = end;
  }
  return bodies;
}
