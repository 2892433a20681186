import { type DataEntry, type DataNode, entriesOf, type Frontmatter, type MapNode } from '../core/data.js';
import { LIMITS } from '../core/limits.js';
import { lexAt } from '../text/lex.js';
import type { SourceFile } from '../text/source-file.js';
import { fileText, type MappedText, sliceText, wholeSpan } from '../text/span.js';
import { tooLarge } from './allowance.js';
import { linesOf, unquoted } from './lines.js';
import { parseStrictYaml, parseYaml } from './yaml.js';

/** Captures the fence, and the language tag in it. */
const OPENING_FENCE = /^\s*(---[^\S\n\r]*(?:([A-Za-z]{1,20})[^\S\n\r]*)?)[\n\r]/;
/** The strictest first, since it gives the longest block. Loaders end theirs at a line's dashes, or at any. */
const CLOSING_FENCES = [/(?<=[\n\r])---[^\S\n\r]*(?:[\n\r]|$)/g, /(?<=[\n\r])---/g, /---/g];
const TOP_LEVEL_KEY = /^["']?([A-Za-z_][\w.-]{0,100})["']?[ \t]{0,80}:(?= |\t|$)/;
const STARTS_SOMETHING = [/(?:hooks|mcp.?servers)["']?[ \t]{0,80}:/i, /(?:command|url)["']?[ \t]{0,80}:/];

const [ANCHOR, ALIAS] = [/[\s[{,]&[^\s&]/, /[\s[{,]\*[^\s*.]/];

export type Fenced = Pick<Frontmatter, 'source' | 'language' | 'bodyStart'> & { readonly isClosed: boolean };

/** The block at the top of a file, unparsed. Without a closing fence, it is all the rest. */
export function fencedBlockOf(file: SourceFile): Fenced | undefined {
  const { text } = file;
  const [opening, fence = '', tag] = OPENING_FENCE.exec(text) ?? [];
  if (!opening) return undefined;
  const start = opening.length;
  const language = tag ? { value: tag, span: { file, start: start - 1 - fence.length, end: start - 1 } } : undefined;
  for (const pattern of CLOSING_FENCES) {
    const closing = lexAt(pattern, text, start);
    if (closing)
      return { source: fileText(file, start, closing.index), language, bodyStart: pattern.lastIndex, isClosed: true };
  }
  return { source: fileText(file, start), language, bodyStart: 0, isClosed: false };
}

export function frontmatterOf(file: SourceFile): Frontmatter | undefined {
  return file.cached(findFrontmatter, () => findFrontmatter(file));
}

function findFrontmatter(file: SourceFile): Frontmatter | undefined {
  const block = fencedBlockOf(file);
  if (!block) return undefined;
  const { isClosed, ...fenced } = block;
  if (!isClosed && file.isWhole) {
    // Some loaders take a file that never closes its block for settings alone. Prose after a rule is not valid as such.
    const { root, problem } = parseStrictYaml(fenced.source);
    if (problem?.kind === 'syntax' || (!problem && root?.type !== 'map')) return undefined;
  }
  const parsed = { ...fenced, ...parseBlock(fenced.source) };
  if (isClosed || file.isWhole) return parsed;
  return { ...parsed, unread: tooLarge(fenced.source, 'it does not end in the part that is parsed') };
}

/** YAML as a forgiving loader reads it. */
export function parseBlock(source: MappedText): Pick<Frontmatter, 'data' | 'problem' | 'unread'> {
  const mapOf = (entries: DataEntry[]): MapNode => ({ type: 'map', span: wholeSpan(source), entries });
  const { root, problem } = parseStrictYaml(source);
  if (problem?.kind !== 'syntax') return { data: mapOf(entriesOf(root)), problem, unread: problem };
  // One loose field must not hide the others, so each is parsed alone, and taken literally if that fails too.
  const fields = fieldsOf(source);
  const isCut = fields.length > LIMITS.looseFields;
  let unread = isCut ? tooLarge(source, `it is invalid, and has over ${LIMITS.looseFields} fields`) : undefined;
  // Alone, a field cannot follow an alias to an anchor in another.
  if ([ANCHOR, ALIAS, ...STARTS_SOMETHING].every((sign) => sign.test(source.text))) unread ??= problem;
  const entries = fields.flatMap((field, index) => {
    const alone = index < LIMITS.looseFields ? parseYaml(field.source) : undefined;
    if (alone && !alone.problem) return entriesOf(alone.root);
    if (!STARTS_SOMETHING.every((key) => key.test(field.source.text))) return field.name ? [literalEntry(field)] : [];
    unread ??= alone?.problem;
    return entriesOf(alone?.root);
  });
  return { data: mapOf(entries), problem, unread };
}

interface Field {
  readonly name: string;
  /** From the key to the next top-level key. */
  readonly source: MappedText;
}

/** The first has no name. It holds what comes before any key at the margin, such as keys that are all indented. */
function fieldsOf(source: MappedText): Field[] {
  const starts = [{ name: '', start: 0 }];
  for (const { text, start } of linesOf(source.text)) {
    const name = TOP_LEVEL_KEY.exec(text)?.[1];
    if (name) starts.push({ name, start });
  }
  return starts.map(({ name, start }, i) => ({ name, source: sliceText(source, start, starts[i + 1]?.start) }));
}

function literalEntry({ name, source }: Field): DataEntry {
  const raw = source.text.slice(source.text.indexOf(':') + 1).trim();
  const end = source.text.trimEnd().length;
  const value: DataNode = { type: 'scalar', value: unquoted(raw), span: source.spanOf(end - raw.length, end) };
  return { key: { value: name, span: source.spanOf(0, name.length) }, value };
}
