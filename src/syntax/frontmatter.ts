import { type DataEntry, type DataNode, entriesOf, type Frontmatter, type MapNode } from '../core/data.js';
import { LIMITS } from '../core/limits.js';
import type { SourceFile } from '../text/source-file.js';
import { fileText, type MappedText, sliceText } from '../text/span.js';
import { linesOf, unquoted } from './lines.js';
import { parseYaml } from './yaml.js';

/** Captures the fence, and the language tag in it. */
export const OPENING_FENCE = /^\n{0,8}(---[ \t]{0,80}([A-Za-z]{0,20}))[ \t]{0,80}\n/;
const TOP_LEVEL_KEY = /^([A-Za-z_][\w.-]{0,100}):(?: |\t|$)/;

export function frontmatterOf(file: SourceFile): Frontmatter | undefined {
  return file.cached(findFrontmatter, () => findFrontmatter(file));
}

function findFrontmatter(file: SourceFile): Frontmatter | undefined {
  const opening = OPENING_FENCE.exec(file.text);
  if (!opening) return undefined;
  const [{ length: start }, , tag] = opening;
  for (const line of linesOf(file.text.slice(start))) {
    if (!line.text.startsWith('---') || line.text.trimEnd() !== '---') continue;
    const source = fileText(file, start, start + line.start);
    const language = tag ? { value: tag, span: { file, start: file.text.indexOf('---'), end: start - 1 } } : undefined;
    const bodyStart = Math.min(file.text.length, start + line.start + line.text.length + 1);
    return { source, language, bodyStart, ...parseBlock(source) };
  }
  return undefined;
}

/** YAML as a forgiving loader reads it. */
export function parseBlock(source: MappedText): Pick<Frontmatter, 'data' | 'problem'> {
  const mapOf = (entries: DataEntry[]): MapNode => ({
    type: 'map',
    span: source.spanOf(0, source.text.length),
    entries,
  });
  const { root, problem } = parseYaml(source);
  if (problem?.kind !== 'syntax') return { data: mapOf(entriesOf(root)), problem };
  // One loose field must not hide the others, so each is parsed alone, and taken literally if that fails too.
  const entries = fieldsOf(source).flatMap((field, index) => {
    const alone = index < LIMITS.looseFields ? parseYaml(field.source) : undefined;
    return alone && !alone.problem ? entriesOf(alone.root) : [literalEntry(field)];
  });
  return { data: mapOf(entries), problem };
}

interface Field {
  readonly name: string;
  /** From the key to the next top-level key. */
  readonly source: MappedText;
}

function fieldsOf(source: MappedText): Field[] {
  const starts = [...linesOf(source.text)].flatMap(({ text, start }) => {
    const name = TOP_LEVEL_KEY.exec(text)?.[1];
    return name ? [{ name, start }] : [];
  });
  return starts.map(({ name, start }, i) => ({ name, source: sliceText(source, start, starts[i + 1]?.start) }));
}

function literalEntry({ name, source }: Field): DataEntry {
  const raw = source.text.slice(name.length + 1).trim();
  const end = source.text.trimEnd().length;
  const value: DataNode = { type: 'scalar', value: unquoted(raw), span: source.spanOf(end - raw.length, end) };
  return { key: { value: name, span: source.spanOf(0, name.length) }, value };
}
