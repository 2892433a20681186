import type { ParserOptions, ParserPlugin } from '@babel/parser';
import type { Statement } from '@babel/types';
import { LIMITS } from '../../core/limits.js';
import { matchesAtMost } from '../../text/lex.js';
import { withDeadline, withDeadlineIfLong } from '../deadline.js';
import { babel } from '../libraries.js';
import { LazyBlock, type Node, type Program, type Range } from './form.js';
import { bodiesIn } from './javascript-bodies.js';
import { JavaScriptLowering } from './javascript-lowering.js';

/** An element ends in one of these. */
const JSX = /<\s*\/|\/>/;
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

function statementsIn(text: string, plugins: ParserPlugin[], startIndex = 0): Statement[] {
  const options: ParserOptions = {
    sourceType: 'unambiguous',
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
    attachComment: false,
    // What Babel recovers from (a repeated declaration, sloppy syntax) still gives a whole tree.
    errorRecovery: true,
    plugins: [...plugins, 'decorators-legacy', 'deprecatedImportAssert'],
    startIndex,
  };
  const parse = (): Statement[] => babel().parse(text, options).program.body;
  // Only for TypeScript does Babel try several readings.
  return plugins.includes('typescript') ? withDeadline(parse) : withDeadlineIfLong(text, parse);
}

function parseBody(source: string, plugins: ParserPlugin[], { start, end }: Range, header: string): readonly Node[] {
  const [wrapper, more] = statementsIn(header + source.slice(start, end), plugins, start - header.length);
  if (wrapper?.type !== 'FunctionDeclaration' || more) throw new Error('a function that it runs cannot be parsed');
  return new JavaScriptLowering().statements([wrapper.body]);
}

/** Gives nothing if the parser does not take each of `later` for the body of a function. */
function parseWithout(later: readonly Range[], source: string, plugins: ParserPlugin[]): Program | undefined {
  const pending = new Map(later.map((body) => [body.start, body]));
  const lowering = new JavaScriptLowering(({ async, generator, body }) => {
    const range = pending.get(body.start as number);
    const header = `${async ? 'async ' : ''}function${generator ? '*' : ' '}_()`;
    if (!range || range.start < header.length) return undefined;
    pending.delete(range.start);
    return new LazyBlock(range, parseBody.bind(undefined, source, plugins, range, header));
  });
  const kept = later.map(
    ({ start, end }, i) => `${source.slice(later[i - 1]?.end, start)}${'{/*'.padEnd(end - start - 3)}*/}`,
  );
  const body = lowering.statements(statementsIn(kept.join('') + source.slice(later.at(-1)?.end), plugins));
  const chars = later.reduce((sum, { start, end }) => sum - ((end - start) >> 1), source.length);
  return pending.size > 0 ? undefined : { body, chars };
}

function parseWith(text: string, plugins: ParserPlugin[], isParsedAtOnce?: (body: Range) => boolean): Program {
  if (plugins.includes('typescript') && nestsTypeArguments(text)) {
    throw new Error(`it nests type arguments more than ${LIMITS.typeArgumentDepth} deep`);
  }
  const canWait = isParsedAtOnce && !(plugins.includes('jsx') && JSX.test(text));
  const later = canWait ? bodiesIn(text).filter((body) => !isParsedAtOnce(body)) : [];
  try {
    const program = parseWithout(later, text, plugins);
    if (program) return program;
  } catch (error) {
    if (later.length === 0 || !(error instanceof SyntaxError)) throw error;
  }
  return parseWith(text, plugins);
}

/** Throws on a syntax error. */
export function parseJavaScript(text: string, extension: string, isParsedAtOnce?: (body: Range) => boolean): Program {
  if (extension === 'tsx') return parseWith(text, ['typescript', 'jsx'], isParsedAtOnce);
  if (extension.endsWith('ts')) return parseWith(text, ['typescript'], isParsedAtOnce);
  if (extension.endsWith('js')) return parseWith(text, ['jsx'], isParsedAtOnce);
  try {
    return parseWith(text, ['jsx']);
  } catch (error) {
    // Bun and Deno run TypeScript from a command line or a file of any name.
    if (!(error instanceof SyntaxError)) throw error;
    return parseWith(text, ['typescript']);
  }
}
