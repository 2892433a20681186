import type { ValueNode } from '@humanwhocodes/momoa';
import type { Node, ParseError } from 'jsonc-parser';
import type { DataEntry, DataNode, Parsed, SyntaxProblem } from '../core/data.js';
import { reasonOf } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { matchesAtMost } from '../text/lex.js';
import type { MappedText } from '../text/span.js';
import { allowedPart } from './allowance.js';
import { jsonc, momoa } from './libraries.js';

/** Blanks whatever lies deeper than the limit, so that the recursive parsers survive and the rest is still read. */
function withinLimits(source: MappedText): { text: string; problem?: SyntaxProblem } {
  let { text, problem } = allowedPart(source, 'JSON');
  if (matchesAtMost(/[[{]/g, text, LIMITS.nestingDepth)) return { text, problem };
  const scanner = jsonc().createScanner(text, true);
  const kept: string[] = [];
  let [depth, from, cutAt] = [0, 0, -1];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const at = scanner.getTokenOffset();
    const character = text[at];
    if ((character === '{' || character === '[') && ++depth === LIMITS.nestingDepth + 1) {
      cutAt = at;
      problem ??= tooDeep(source, at);
    } else if ((character === '}' || character === ']') && depth > 0 && depth-- === LIMITS.nestingDepth + 1) {
      kept.push(text.slice(from, cutAt), '0'.padEnd(at + 1 - cutAt));
      [from, cutAt] = [at + 1, -1];
    }
  }
  kept.push(text.slice(from, cutAt === -1 ? undefined : cutAt));
  return { text: kept.join(''), problem };
}

export function tooDeep(source: MappedText, at: number): SyntaxProblem {
  const reason = `it nests more than ${LIMITS.nestingDepth} levels deep`;
  return { kind: 'too-deep', span: source.spanOf(at, at + 1), reason };
}

/** JSON, with comments and trailing commas allowed. */
export function parseJson(source: MappedText): Parsed {
  const convert = (node: Node): DataNode => {
    const span = source.spanOf(node.offset, node.offset + Math.max(0, node.length));
    if (node.type === 'array') return { type: 'list', span, items: (node.children ?? []).map(convert) };
    if (node.type !== 'object') return { type: 'scalar', span, value: node.value ?? null };
    const entries = (node.children ?? []).flatMap(({ children: [key, value] = [] }): DataEntry[] =>
      key && value ? [{ key: { value: String(key.value), span: convert(key).span }, value: convert(value) }] : [],
    );
    return { type: 'map', span, entries };
  };
  const { text, problem } = withinLimits(source);
  const errors: ParseError[] = [];
  const tree = jsonc().parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const root = tree && convert(tree);
  const [error] = errors;
  if (problem || !error) return { root, problem };
  const reason = jsonc()
    .printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return { root, problem: { kind: 'syntax', span: source.spanOf(error.offset, error.offset + error.length), reason } };
}

export function parseJson5(source: MappedText): Parsed {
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
  const { text, problem } = withinLimits(source);
  try {
    return { root: convert(momoa().parse(text, { mode: 'json5' }).body), problem };
  } catch (error) {
    const at = (error as { offset?: number }).offset ?? 0;
    const syntax: SyntaxProblem = { kind: 'syntax', span: source.spanOf(at, at + 1), reason: reasonOf(error) };
    return { root: parseJson({ ...source, text }).root, problem: problem ?? syntax };
  }
}
