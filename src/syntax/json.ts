import type { ValueNode } from '@humanwhocodes/momoa';
import type { Node, ParseError } from 'jsonc-parser';
import type { DataEntry, DataNode, Parsed, SyntaxProblem } from '../core/data.js';
import { reasonOf } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { lexAt, matchesAtMost } from '../text/lex.js';
import type { Edit } from '../text/rewrite.js';
import type { MappedText } from '../text/span.js';
import { edited, type Part, tooDeep, tooLarge } from './allowance.js';
import { jsonc, momoa } from './libraries.js';
import { disputedBreak } from './line-breaks.js';

/** Brackets and commas, and the strings and comments in which those do not count. A block comment is only opened. */
const TOKEN = /[[\]{},]|"[^"\\\n]*(?:\\.[^"\\\n]*)*|\/\/[^\n\r\u2028\u2029]*|\/\*/gs;
const JSON5_TOKEN = new RegExp(`${TOKEN.source}|'[^'\\\\\\n]*(?:\\\\.[^'\\\\\\n]*)*`, 'gs');
const ODD_BREAK = /[\r\u2028\u2029](?!\s{0,80}(?:\n|$))/;

function* tokensIn(text: string, token: RegExp): Generator<{ first: string; start: number; end: number }> {
  for (let match = lexAt(token, text, 0), end = 0; match; match = lexAt(token, text, end)) {
    const { 0: found, index: start } = match;
    end = start + found.length;
    if (found === '/*') end = (text.indexOf('*/', end) + 1 || text.length) + 1;
    else if (found[0] === '"' || found[0] === "'") end++;
    yield { first: found.startsWith('//') ? '//' : found.charAt(0), start, end };
  }
}

/** Leaves out what lies too deep for the recursive parsers, and what follows the last item that is allowed. */
function withinLimits(source: MappedText, token: RegExp): Part {
  const { text } = source;
  const isSmall = text.length <= LIMITS.jsonItems && matchesAtMost(/[[{]/g, text, LIMITS.nestingDepth);
  const dropsComments = token === JSON5_TOKEN;
  if (isSmall && !dropsComments && !ODD_BREAK.test(text)) return { source };
  const edits: Edit[] = [];
  const closers: string[] = [];
  let problem: SyntaxProblem | undefined;
  let [items, cutAt] = [0, -1];
  for (const { first, start, end } of tokensIn(text, token)) {
    // The parser of JSON5 recurses on each comment in a row.
    if (dropsComments && first[0] === '/' && cutAt === -1) edits.push({ start, end, text: ' ' });
    if (first === '//' && ODD_BREAK.exec(text.slice(end, end + 82))?.index === 0) {
      problem ??= disputedBreak(source, end);
      if (cutAt === -1) edits.push({ start: end, end: end + 1, text: '\n' });
    } else if (first === ']' || first === '}') {
      closers.pop();
      if (cutAt === -1 || closers.length > LIMITS.nestingDepth) continue;
      edits.push({ start: cutAt, end, text: '0' });
      cutAt = -1;
    } else if (cutAt === -1 && ',[{'.includes(first) && ++items > LIMITS.jsonItems) {
      const rest = (first === ',' ? '' : '0') + closers.reverse().join('');
      edits.push({ start, end: text.length, text: rest });
      problem ??= tooLarge(source, `it has over ${LIMITS.jsonItems} items of JSON`);
      break;
    } else if (first === '[' || first === '{') {
      if (closers.push(first === '[' ? ']' : '}') <= LIMITS.nestingDepth || cutAt !== -1) continue;
      cutAt = start;
      problem ??= tooDeep(source, start);
    }
  }
  if (cutAt !== -1) edits.push({ start: cutAt, end: text.length, text: '' });
  return { source: edited(source, edits), problem };
}

/** JSON, with comments and trailing commas allowed. */
export function parseJson(whole: MappedText): Parsed {
  const { source, problem } = withinLimits(whole, TOKEN);
  const convert = (node: Node): DataNode => {
    const span = source.spanOf(node.offset, node.offset + Math.max(0, node.length));
    if (node.type === 'array') return { type: 'list', span, items: (node.children ?? []).map(convert) };
    if (node.type !== 'object') return { type: 'scalar', span, value: node.value ?? null };
    const entries = (node.children ?? []).flatMap(({ children: [key, value] = [] }): DataEntry[] =>
      key && value ? [{ key: { value: String(key.value), span: convert(key).span }, value: convert(value) }] : [],
    );
    return { type: 'map', span, entries };
  };
  const errors: ParseError[] = [];
  const tree = jsonc().parseTree(source.text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const root = tree && convert(tree);
  const [error] = errors;
  if (problem || !error) return { root, problem };
  const reason = jsonc()
    .printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return { root, problem: { kind: 'syntax', span: source.spanOf(error.offset, error.offset + error.length), reason } };
}

export function parseJson5(whole: MappedText): Parsed {
  const { source, problem } = withinLimits(whole, JSON5_TOKEN);
  const convert = (node: ValueNode): DataNode => {
    const span = source.spanOf(node.loc.start.offset, node.loc.end.offset);
    if (node.type === 'Array') return { type: 'list', span, items: node.elements.map((item) => convert(item.value)) };
    if (node.type !== 'Object') return { type: 'scalar', span, value: 'value' in node ? node.value : null };
    const entries = node.members.map(({ name, value }) => ({
      key: {
        value: name.type === 'String' ? name.value : name.name,
        span: source.spanOf(name.loc.start.offset, name.loc.end.offset),
      },
      value: convert(value),
    }));
    return { type: 'map', span, entries };
  };
  if (source.text.trim() === '') return { root: undefined };
  try {
    return { root: convert(momoa().parse(source.text, { mode: 'json5' }).body), problem };
  } catch (error) {
    const at = (error as { offset?: number }).offset ?? 0;
    const syntax: SyntaxProblem = { kind: 'syntax', span: source.spanOf(at, at + 1), reason: reasonOf(error) };
    return { root: parseJson(source).root, problem: problem ?? syntax };
  }
}
