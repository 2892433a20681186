import type { AST } from 'toml-eslint-parser';
import type { DataEntry, DataNode, Parsed, SyntaxProblem } from '../core/data.js';
import { reasonOf } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { allMatches } from '../text/lex.js';
import { type Located, type MappedText, type Span, sliceText } from '../text/span.js';
import { allowedPart, type Part, tooDeep, tooLarge } from './allowance.js';
import { withDeadlineIfLong } from './deadline.js';
import { toml } from './libraries.js';

/** Tables are extended as the file goes on, so they are built through an index of their keys. */
class Table {
  readonly entries: DataEntry[] = [];
  readonly #tables = new Map<string, Table>();
  readonly #arrays = new Map<string, DataNode[]>();

  node(span: Span): DataNode {
    return { type: 'map', span, entries: this.entries };
  }

  descend(keys: readonly Located<string>[]): Table {
    return keys.reduce<Table>((table, key) => table.#child(key), this);
  }

  appendToArray(key: Located<string>): Table {
    let items = this.#arrays.get(key.value);
    if (!items) {
      items = [];
      this.#arrays.set(key.value, items);
      this.entries.push({ key, value: { type: 'list', span: key.span, items } });
    }
    const table = new Table();
    items.push(table.node(key.span));
    this.#tables.set(key.value, table);
    return table;
  }

  #child(key: Located<string>): Table {
    let table = this.#tables.get(key.value);
    if (!table) {
      table = new Table();
      this.#tables.set(key.value, table);
      this.entries.push({ key, value: table.node(key.span) });
    }
    return table;
  }
}

function convert(program: AST.TOMLProgram, source: MappedText): DataNode {
  const keysOf = ({ keys }: AST.TOMLKey): [Located<string>[], Located<string>] => {
    const located = keys.map((key) => ({
      value: key.type === 'TOMLBare' ? key.name : key.value,
      span: source.spanOf(...key.range),
    }));
    return [located.slice(0, -1), located.at(-1) as Located<string>];
  };
  const fill = (table: Table, pairs: readonly AST.TOMLKeyValue[], depth: number): Table => {
    for (const pair of pairs) {
      const [parents, key] = keysOf(pair.key);
      table.descend(parents).entries.push({ key, value: content(pair.value, depth + parents.length + 1) });
    }
    return table;
  };
  const content = (node: AST.TOMLContentNode, depth: number): DataNode => {
    // Dotted keys and brackets are each within the limit by now, but multiply.
    if (depth > LIMITS.nestingDepth * 2) throw new RangeError('it nests too deeply');
    const span = source.spanOf(...node.range);
    if (node.type === 'TOMLInlineTable') return fill(new Table(), node.body, depth).node(span);
    if (node.type === 'TOMLArray')
      return { type: 'list', span, items: node.elements.map((e) => content(e, depth + 1)) };
    return { type: 'scalar', span, value: 'datetime' in node ? node.datetime : node.value };
  };
  const root = new Table();
  for (const item of program.body[0].body) {
    if (item.type === 'TOMLKeyValue') {
      fill(root, [item], 0);
      continue;
    }
    const [parents, key] = keysOf(item.key);
    const parent = root.descend(parents);
    fill(item.kind === 'array' ? parent.appendToArray(key) : parent.descend([key]), item.body, parents.length);
  }
  return root.node(source.spanOf(0, source.text.length));
}

const RECOVERY_ATTEMPTS = 8;
/** A string, padding, a bracket or a dot. */
const TOKEN =
  /"""[^"\\]*(?:(?:\\.|"(?!""))[^"\\]*)*"{0,5}|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\x27{3}[^']*(?:'(?!'')[^']*)*'{0,5}|'[^'\n]*'?|(#[^\n\r]*|[ \t]+|\n)|[[\]{}.,=]/gs;

function* paddingIn(text: string): Generator<[number, number]> {
  for (const { 1: padding, index } of allMatches(TOKEN, text)) if (padding) yield [index, index + padding.length];
}

/** The statements before the one that is cut, holds the offset `limit`, or would overflow the parser's stack. */
function wholeStatements({ source, problem }: Part, limit = Number.POSITIVE_INFINITY): Part {
  let [statement, depth, dots] = [0, 0, 0];
  const cut = (why: SyntaxProblem | undefined): Part => ({ source: sliceText(source, 0, statement), problem: why });
  for (const { 0: token, index } of allMatches(TOKEN, source.text)) {
    if (index >= limit) return cut(problem);
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth = Math.max(0, depth - 1);
    else if (token === '\n' && depth === 0) statement = index + 1;
    dots = '\n,='.includes(token) ? 0 : dots + Number(token === '.');
    if (depth + dots > LIMITS.nestingDepth) return cut(problem ?? tooDeep(source, index));
    if (token.length > LIMITS.tomlValueChars) return cut(problem ?? tooLarge(source, 'it holds too long a value'));
  }
  return problem ? cut(problem) : { source };
}

/** The parser stops at its first error, so the offending line is blanked and the rest read again. */
export function parseToml(whole: MappedText): Parsed {
  const part = wholeStatements(allowedPart(whole, 'TOML', paddingIn));
  const { source } = part;
  let { problem } = part;
  let { text } = source;
  for (let attempt = 0; attempt <= RECOVERY_ATTEMPTS; attempt++) {
    try {
      return {
        root: withDeadlineIfLong(text, () => convert(toml().parseTOML(text, { tomlVersion: '1.1' }), source)),
        problem,
      };
    } catch (error) {
      const at = (error as { index?: number }).index;
      if (at === undefined) return { root: undefined, problem: problem ?? tooLarge(source, reasonOf(error)) };
      problem ??= { kind: 'syntax', span: source.spanOf(at, at + 1), reason: reasonOf(error) };
      const start = text.lastIndexOf('\n', at - 1) + 1;
      const end = `${text}\n`.indexOf('\n', at);
      // The last attempt settles for what comes before the error.
      text =
        attempt < RECOVERY_ATTEMPTS - 1
          ? text.slice(0, start) + ' '.repeat(Math.max(0, end - start)) + text.slice(end)
          : wholeStatements({ source: { ...source, text }, problem }, at).source.text;
    }
  }
  return { root: undefined, problem };
}
