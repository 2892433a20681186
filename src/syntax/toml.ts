import type { AST } from 'toml-eslint-parser';
import type { DataEntry, DataNode, Parsed } from '../core/data.js';
import { reasonOf } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import type { Located, MappedText, Span } from '../text/span.js';
import { allowedPart } from './allowance.js';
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
    if (keys.length > LIMITS.nestingDepth) throw new RangeError('too deep');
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
    if (depth > LIMITS.nestingDepth) throw new RangeError('too deep');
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

/** The parser stops at its first error, so the offending line is blanked and the rest read again. */
export function parseToml(source: MappedText): Parsed {
  let { text, problem } = allowedPart(source, 'TOML');
  for (let attempt = 0; attempt < RECOVERY_ATTEMPTS; attempt++) {
    try {
      return {
        root: withDeadlineIfLong(text, () => convert(toml().parseTOML(text, { tomlVersion: '1.1' }), source)),
        problem,
      };
    } catch (error) {
      const at = (error as { index?: number }).index;
      const reason = error instanceof RangeError ? 'it nests too deeply or holds too long a value' : reasonOf(error);
      problem ??= { kind: 'syntax', span: source.spanOf(at ?? 0, (at ?? 0) + 1), reason };
      if (at === undefined) break;
      const start = text.lastIndexOf('\n', at - 1) + 1;
      const end = `${text}\n`.indexOf('\n', at);
      text = text.slice(0, start) + ' '.repeat(Math.max(0, end - start)) + text.slice(end);
    }
  }
  return { root: undefined, problem };
}
