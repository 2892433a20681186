import type { CodeLanguage } from './language.js';

/** A module's name, a key or an option, and not a sentence or a sample of code. */
const PLAIN_WORD = /^[\w@/.-]{0,100}$/;
/** After these, a slash opens a regular expression. */
const BEFORE_PATTERN = /(?:^|[(,=:[!&|?{;]|=>|\breturn)\s{0,8}$/;

/** The offset of `closer`, or of the place at which the literal is cut short. */
export function endOfLiteral(text: string, from: number, closer: string): number {
  const isTemplate = closer === '`';
  const spansLines = isTemplate || closer.length === 3;
  let isInClass = false;
  for (let i = from; i < text.length; i++) {
    const character = text[i];
    if (character === '\\') i++;
    else if (character === '\n' && !spansLines) return i;
    else if (isTemplate && character === '$' && text[i + 1] === '{') return i;
    else if (closer === '/' && (character === '[' || character === ']')) isInClass = character === '[';
    else if (character === closer[0] && !isInClass && text.startsWith(closer, i)) return i;
  }
  return text.length;
}

/**
 * The code without its comments, patterns and strings, but for strings of one plain word.
 * It is far cheaper than parsing, and works on a file that does not parse.
 */
export function outlineOf(language: CodeLanguage, text: string, keepsStrings = false): string {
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
    if (!isComment && (keepsStrings || (mark !== '/' && PLAIN_WORD.test(text.slice(from, end))))) continue;
    kept.push(text.slice(copied, from));
    copied = end;
  }
  return kept.join('') + text.slice(copied);
}

export function withoutComments(language: CodeLanguage, text: string): string {
  return outlineOf(language, text, true).replace(language === 'python' ? /#$/gm : /\/\/$|\/\*\*\//gm, '');
}
