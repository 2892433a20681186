import type { Located, MappedText, Span } from '../text/span.js';

/** One tree for JSON, YAML, TOML and dotenv. A repeated key stays as a second entry. */
export type DataNode = MapNode | ListNode | ScalarNode;

export interface MapNode {
  readonly type: 'map';
  readonly span: Span;
  readonly entries: readonly DataEntry[];
}

export interface DataEntry {
  readonly key: Located<string>;
  readonly value: DataNode;
}

export interface ListNode {
  readonly type: 'list';
  readonly span: Span;
  readonly items: readonly DataNode[];
}

export interface ScalarNode {
  readonly type: 'scalar';
  readonly span: Span;
  readonly value: string | number | boolean | null;
}

export type DataFormat = 'json' | 'json5' | 'yaml' | 'toml' | 'dotenv';

export interface SyntaxProblem {
  readonly kind: 'syntax' | 'ambiguous' | 'too-deep' | 'too-large';
  readonly span: Span;
  readonly reason: string;
}

export interface Parsed {
  /** As much as could be recovered, even when there is a problem. */
  readonly root: DataNode | undefined;
  /** For YAML, each document of the stream. */
  readonly documents?: readonly DataNode[];
  readonly problem?: SyntaxProblem;
}

export interface Frontmatter {
  /** The text between the fences. */
  readonly source: MappedText;
  readonly data: MapNode;
  /** A tag after the opening fence, as in `---js`, which some loaders evaluate. */
  readonly language?: Located<string>;
  /** Set when the block is not strict YAML. `data` then holds what a lenient agent would read. */
  readonly problem?: SyntaxProblem;
  /** Set when `data` may lack something that an agent would read. */
  readonly unread?: SyntaxProblem;
  /** Offset of the body in the file. */
  readonly bodyStart: number;
}

type Nodes = DataNode | readonly DataNode[] | undefined;

function each(nodes: Nodes): readonly DataNode[] {
  if (!nodes) return [];
  return 'type' in nodes ? [nodes] : nodes;
}

export function entriesOf(nodes: Nodes): DataEntry[] {
  const entries: DataEntry[] = [];
  for (const node of each(nodes)) if (node.type === 'map') for (const entry of node.entries) entries.push(entry);
  return entries;
}

/** A list's items; anything else counts as a list of itself, since agents often accept both. */
export function itemsOf(nodes: Nodes): DataNode[] {
  return each(nodes).flatMap((node) => (node.type === 'list' ? node.items : [node]));
}

/**
 * Every entry at a dotted path, in file order, repeats included. `*` stands for any one key.
 * `a.b` finds both a nested key and a literal "a.b", as VS Code writes them.
 */
export function selectEntries(nodes: Nodes, path: string): DataEntry[] {
  const found: DataEntry[] = [];
  for (const node of each(nodes)) collectEntries(node, path, found);
  return found;
}

// Adapters ask each mapping for dozens of keys, so this allocates nothing on the way.
function collectEntries(node: DataNode, path: string, found: DataEntry[]): void {
  if (node.type !== 'map') return;
  const wildcard = path === '*' || path.startsWith('*.');
  for (const entry of node.entries) {
    const key = wildcard ? '*' : entry.key.value;
    if (path === key) found.push(entry);
    else if (path[key.length] === '.' && path.startsWith(key))
      collectEntries(entry.value, path.slice(key.length + 1), found);
  }
}

export function select(nodes: Nodes, path: string): DataNode[] {
  return selectEntries(nodes, path).map((entry) => entry.value);
}

/** The value that wins when a key repeats: the last. */
export function get(nodes: Nodes, path: string): DataNode | undefined {
  return selectEntries(nodes, path).at(-1)?.value;
}

/** A scalar as text; numbers and booleans too. */
export function textOf(node: DataNode | undefined): Located<string> | undefined {
  return node?.type === 'scalar' && node.value !== null ? { value: String(node.value), span: node.span } : undefined;
}

/** The scalars among `nodes`, and in those that are lists. */
export function textsOf(nodes: Nodes): Located<string>[] {
  return itemsOf(nodes).flatMap((node) => textOf(node) ?? []);
}

const TRUE_WORDS = new Set(['true', 'yes', 'on', '1']);
const FALSE_WORDS = new Set(['false', 'no', 'off', '0']);

/** Reads every spelling of a boolean that some agent accepts. */
export function flagOf(node: DataNode | undefined): boolean | undefined {
  const word = textOf(node)?.value.trim().toLowerCase() ?? '';
  if (TRUE_WORDS.has(word)) return true;
  return FALSE_WORDS.has(word) ? false : undefined;
}

/** `root` and everything below it, parents first. A node that aliases share comes once. */
export function descendants(root: DataNode | undefined): DataNode[] {
  const found = new Set(each(root));
  for (const node of found) {
    if (node.type === 'map') for (const entry of node.entries) found.add(entry.value);
    else if (node.type === 'list') for (const item of node.items) found.add(item);
  }
  return [...found];
}

/** From the key to the end of a scalar value; for a collection, the key alone, which keeps the region short. */
export function entrySpan({ key, value }: DataEntry): Span {
  const follows = value.type === 'scalar' && value.span.start >= key.span.start;
  return follows ? { ...key.span, end: Math.max(key.span.end, value.span.end) } : key.span;
}
