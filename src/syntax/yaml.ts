import type { Document, Pair, ParsedNode } from 'yaml';
import {
  type DataEntry,
  type DataNode,
  entriesOf,
  itemsOf,
  type Parsed,
  type SyntaxProblem,
  textOf,
} from '../core/data.js';
import { reasonOf } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { matchesAtMost } from '../text/lex.js';
import { type MappedText, type Span, sliceText, wholeSpan } from '../text/span.js';
import { allowedPart, edited, type Part, tooDeep } from './allowance.js';
import { withDeadlineIfLong } from './deadline.js';
import { yaml } from './libraries.js';
import { disputedBreak } from './line-breaks.js';
import { missingIndentation } from './yaml-indentation.js';
import { bracketStep, isPadding, ODD_BREAK, yamlTokens } from './yaml-tokens.js';

/** A long string is read again through each alias, so it counts as many nodes. */
const CHARS_PER_NODE = 100;
/** Whatever the lexer could take for a bracket or a list marker. */
const OPENER = /[[{]|[-?](?!\w)/g;

/** Aliases share their anchor's node and merge keys are merged, both only while the growth stays within the limit. */
class Converter {
  problem: SyntaxProblem | undefined;
  readonly #anchors = new Map<string, { node: DataNode; size: number }>();
  #size = 0;
  #aliasedSize = 0;

  constructor(readonly source: MappedText) {}

  convert(node: ParsedNode | null, fallback: Span, depth: number): DataNode {
    const span = node?.range ? this.source.spanOf(node.range[0], node.range[1]) : fallback;
    const empty: DataNode = { type: 'scalar', span, value: null };
    if (!node) return empty;
    if (depth > LIMITS.nestingDepth) {
      this.problem ??= tooDeep(this.source, node.range?.[0] ?? 0);
      return empty;
    }
    if (yaml().isAlias(node)) return this.#resolve(node.source, span);
    const sizeBefore = this.#size++;
    const converted = this.#content(node, span, depth + 1);
    if (node.anchor) this.#anchors.set(node.anchor, { node: converted, size: this.#size - sizeBefore });
    return converted;
  }

  #content(node: ParsedNode, span: Span, depth: number): DataNode {
    const { isMap, isPair, isScalar, isSeq } = yaml();
    if (isMap(node)) return this.#map(node.items, span, depth);
    if (isSeq(node)) {
      const items = node.items.map((item) =>
        isPair(item) ? this.#map([item as never], span, depth) : this.convert(item as ParsedNode, span, depth),
      );
      return { type: 'list', span, items };
    }
    const value = isScalar(node) ? node.value : null;
    if (typeof value === 'string') this.#size += Math.floor(value.length / CHARS_PER_NODE);
    const isPlain = value === null || typeof value === 'number' || typeof value === 'boolean';
    return { type: 'scalar', span, value: isPlain ? value : String(value) };
  }

  #map(pairs: readonly Pair<ParsedNode | null, ParsedNode | null>[], span: Span, depth: number): DataNode {
    const own: DataEntry[] = [];
    const merged = new Map<string, DataEntry>();
    for (const pair of pairs) {
      const keyNode = this.convert(pair.key, span, depth);
      const key = textOf(keyNode) ?? { value: '', span: keyNode.span };
      const value = this.convert(pair.value, key.span, depth);
      if (key.value !== '<<') own.push({ key, value });
      else for (const entry of entriesOf(itemsOf(value)).reverse()) merged.set(entry.key.value, entry);
    }
    for (const { key } of own) merged.delete(key.value);
    return { type: 'map', span, entries: [...merged.values(), ...own] };
  }

  #resolve(name: string, span: Span): DataNode {
    const anchor = this.#anchors.get(name);
    // `globs: *.ts` is an undefined alias to YAML and a plain glob to its author.
    if (!anchor) return { type: 'scalar', span, value: `*${name}` };
    this.#size += anchor.size;
    this.#aliasedSize += anchor.size;
    if (this.#aliasedSize <= LIMITS.yamlAliasNodes) return anchor.node;
    this.problem ??= { kind: 'too-large', span, reason: 'its aliases expand too far' };
    return { type: 'scalar', span, value: null };
  }
}

/** The offset at which flow brackets or compact list markers pile up past the limit. The parser recurses on both. */
function deepNestingAt(text: string): number | undefined {
  if (!/[[{]|[-?] [-?] /.test(text)) return undefined;
  if (matchesAtMost(OPENER, text, LIMITS.nestingDepth)) return undefined;
  let [brackets, markers] = [0, 0];
  for (const token of yamlTokens(text)) {
    brackets = Math.max(0, brackets + bracketStep(token));
    if (token.type === 'seq-item-ind' || token.type === 'explicit-key-ind') markers++;
    else if (token.type === 'newline') markers = 0;
    if (brackets + markers > LIMITS.nestingDepth) return token.start;
  }
  return undefined;
}

function* paddingIn(text: string): Generator<[number, number]> {
  for (const token of yamlTokens(text)) {
    const { start, text: own } = token;
    if (isPadding(token)) yield [start, start + own.length];
    // Blank lines after a block scalar, or amid any scalar, are part of its token. Two of them stay.
    else
      for (const { 0: run, index } of own.matchAll(/\n\s{3,}/g)) {
        const second = run.indexOf('\n', 1);
        if (second !== -1) yield [start + index + second + 1, start + index + run.length];
      }
  }
}

function readable(whole: MappedText): Part {
  const oddAt = whole.text.search(ODD_BREAK);
  const lined = oddAt === -1 ? whole : { text: whole.text.replace(ODD_BREAK, '\n'), spanOf: whole.spanOf };
  const { source, problem } = allowedPart(lined, 'YAML', paddingIn);
  const deepAt = deepNestingAt(source.text);
  if (deepAt === undefined)
    return { source, problem: problem ?? (oddAt === -1 ? undefined : disputedBreak(whole, oddAt)) };
  return { source: sliceText(source, 0, source.text.lastIndexOf('\n', deepAt) + 1), problem: tooDeep(source, deepAt) };
}

/** The documents of a stream are read as one: the entries of their top-level mappings, in order. */
export function parseStrictYaml(whole: MappedText): Parsed {
  const span = wholeSpan(whole);
  try {
    const { source, problem } = readable(whole);
    const { text } = source;
    const converter = new Converter(source);
    const options = { uniqueKeys: false, merge: false, prettyErrors: false, logLevel: 'silent' } as const;
    const documents: Document.Parsed[] = withDeadlineIfLong(text, () => yaml().parseAllDocuments(text, options));
    const roots = documents.flatMap(({ contents }) => (contents ? [converter.convert(contents, span, 0)] : []));
    const root: DataNode | undefined = roots.length > 1 ? { type: 'map', span, entries: entriesOf(roots) } : roots[0];
    const error = documents.find(({ errors }) => errors.length > 0)?.errors[0];
    const syntax = error && { kind: 'syntax' as const, span: source.spanOf(...error.pos), reason: reasonOf(error) };
    return { root, documents: roots, problem: problem ?? converter.problem ?? syntax };
  } catch (error) {
    return { root: undefined, problem: { kind: 'too-large', span: whole.spanOf(0, 0), reason: reasonOf(error) } };
  }
}

/** YAML as most loaders read it, which is laxer about indentation than the specification. */
export function parseYaml(source: MappedText): Parsed {
  const strict = parseStrictYaml(source);
  const edits = strict.problem?.kind === 'syntax' ? missingIndentation(source.text, LIMITS.parsedChars) : [];
  const indented = edits.length > 0 ? parseStrictYaml(edited(source, edits)) : undefined;
  return indented && !indented.problem ? indented : strict;
}
