import { reasonOf } from '../../core/errors.js';
import { lowBytesOf } from '../../text/low-bytes.js';
import { extensionOf } from '../../text/paths.js';
import { DeadlineError, withDeadline } from '../deadline.js';
import type { Program } from './form.js';
import { parseJavaScript } from './javascript.js';
import { parsePython } from './python.js';
import { weightOf } from './weight.js';

export type CodeLanguage = 'javascript' | 'python';

/** Source that a person wrote stays below this, and each parser reads it in about a second. */
const MOST_KILOBYTES = { javascript: 768, python: 512 } as const;
/** Minified code weighs up to twice its length. */
const MOST_CROWDING = 2;
/** Both parsers recurse on brackets. Brackets in strings count too, so this is far above any real nesting. */
const MOST_OPEN_BRACKETS = 400;

const BRACKETS = new Int8Array(256).map((_, code) => {
  const character = String.fromCharCode(code);
  return Number('([{'.includes(character)) - Number(')]}'.includes(character));
});

const LANGUAGES = new Map<string, CodeLanguage>([
  ...['js', 'mjs', 'cjs', 'jsx', 'ts', 'mts', 'cts', 'tsx'].map((ending) => [ending, 'javascript'] as const),
  ['py', 'python'],
]);

export function codeLanguageOf(path: string): CodeLanguage | undefined {
  return LANGUAGES.get(extensionOf(path));
}

function nestsTooDeep(text: string): boolean {
  const bytes = lowBytesOf(text);
  let depth = 0;
  for (let i = 0; i < text.length && depth <= MOST_OPEN_BRACKETS; i++) {
    const code = bytes[i] as number;
    if (BRACKETS[code] && text.charCodeAt(i) === code) depth = Math.max(0, depth + (BRACKETS[code] as number));
  }
  return depth > MOST_OPEN_BRACKETS;
}

function unread(reason: string, at = 0, overran = false): Program {
  return { body: [], imports: [], problem: { at, reason, overran } };
}

/** Never throws. `path` tells the dialects of JavaScript apart. */
export function parseCode(language: CodeLanguage, text: string, path: string): Program {
  const most = MOST_KILOBYTES[language];
  if (text.length > most * 1024) return unread(`it holds more than ${most} KB of code`);
  const mostWeight = most * 1024 * MOST_CROWDING;
  if (weightOf(text) > mostWeight) return unread(`it is more crowded than ${most} KB of minified code`);
  if (nestsTooDeep(text)) return unread(`it nests more than ${MOST_OPEN_BRACKETS} brackets deep`);
  try {
    return withDeadline(() => (language === 'python' ? parsePython(text) : parseJavaScript(text, extensionOf(path))));
  } catch (error) {
    if (error instanceof RangeError) return unread('it nests too deeply');
    return unread(reasonOf(error), (error as { pos?: number }).pos, error instanceof DeadlineError);
  }
}
