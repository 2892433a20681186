import type { ParserPlugin } from '@babel/parser';
import { LIMITS } from '../../core/limits.js';
import { matchesAtMost } from '../../text/lex.js';
import { babel } from '../libraries.js';
import type { Program } from './form.js';
import { JavaScriptLowering } from './javascript-lowering.js';

const AFTER_TYPE = />(?<!=>)[^!-\uffff]*\(/g;

/** Babel's TypeScript plugin parses what follows `<T>(` twice, so each level of nesting doubles its time. */
function nestsTypeArguments(text: string): boolean {
  if (matchesAtMost(AFTER_TYPE, text, LIMITS.typeArgumentDepth)) return false;
  const open: boolean[] = [];
  let nested = 0;
  let previous = '';
  let beforePrevious = '';
  for (const character of text) {
    if (character === '(') {
      const followsType = previous === '>' && beforePrevious !== '=';
      open.push(followsType);
      if (followsType && ++nested > LIMITS.typeArgumentDepth) return true;
    } else if (character === ')' && open.pop()) nested--;
    if (character > ' ') [beforePrevious, previous] = [previous, character];
  }
  return false;
}

function parseWith(text: string, plugins: ParserPlugin[]): Program {
  if (plugins.includes('typescript') && nestsTypeArguments(text)) {
    throw new Error(`it nests type arguments more than ${LIMITS.typeArgumentDepth} deep`);
  }
  const { program } = babel().parse(text, {
    sourceType: 'unambiguous',
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
    attachComment: false,
    // What Babel recovers from (a repeated declaration, sloppy syntax) still gives a whole tree.
    errorRecovery: true,
    plugins: [...plugins, 'decorators-legacy', 'deprecatedImportAssert'],
  });
  const lowering = new JavaScriptLowering();
  return { body: lowering.statements(program.body), imports: lowering.imports, chars: text.length };
}

/** Throws on a syntax error. */
export function parseJavaScript(text: string, extension: string): Program {
  if (extension === 'tsx') return parseWith(text, ['typescript', 'jsx']);
  if (extension.endsWith('ts')) return parseWith(text, ['typescript']);
  try {
    return parseWith(text, ['jsx']);
  } catch (error) {
    // Bun and Deno run TypeScript from a command line or a file of any name.
    if (extension.endsWith('js') || error instanceof RangeError) throw error;
    return parseWith(text, ['typescript']);
  }
}
