import { LIMITS } from '../../../core/limits.js';
import { linesOf } from '../../../syntax/lines.js';
import type { SourceFile } from '../../../text/source-file.js';
import type { Located, Span } from '../../../text/span.js';
import type { Setting } from './settings.js';

// Ethos reads its ".yaml" files line by line, not as YAML. This models the result (ethosagent/ethos at f843f61).

interface Line {
  /** Without the white space round it. */
  readonly text: string;
  readonly indent: number;
  readonly span: Span;
  /** It ends in a carriage return, or starts with a byte order mark: Ethos's `key: value` patterns fail on both. */
  readonly isSpoiled: boolean;
}

export interface EthosReading {
  readonly settings: Map<string, Setting>;
  /** Top-level keys other than `safety` that open a block, which Ethos throws on in a personality. */
  readonly nestedKeys: Located<string>[];
}

const FLAT_KEY = /^([\w.-]{1,300}):/;
const BLOCK_KEY = /^(\w{1,300}):/;

function linesIn(file: SourceFile): Line[] {
  const { hadBom, hadCrlf } = file.decoded;
  const saved = hadCrlf ? file.bytes.toString('latin1').replaceAll('\0', '').split('\n') : [];
  return [...linesOf(file.text)].map(({ text, start }, index) => {
    const trimmed = text.trim();
    const indent = text.length - text.trimStart().length;
    const span = { file, start: start + indent, end: start + indent + trimmed.length };
    return { text: trimmed, indent, span, isSpoiled: saved[index]?.endsWith('\r') || (hadBom && index === 0) };
  });
}

function isSkipped({ text }: Line): boolean {
  return text === '' || text.startsWith('#');
}

/** What follows `length` characters of the line. A quote goes from either end, matched or not, and a comment stays. */
function restOf({ text, span }: Line, length: number): Located<string> {
  const rest = text.slice(length).trim();
  return { value: rest.replace(/^["']|["']$/g, ''), span: { ...span, start: span.end - rest.length } };
}

/** The lines of one file, and how far they have been read. */
class BlockReader {
  constructor(
    readonly lines: readonly Line[],
    public at: number,
  ) {}

  /** The first line sets the indentation, even if it is blank or a comment. Lines at any other are passed over. */
  block(prefix: string, depth: number): Setting[] {
    const indent = this.lines[this.at]?.indent || 2;
    const byKey = new Map<string, Setting[]>();
    for (let line = this.lines[this.at]; line; line = this.lines[this.at]) {
      if (!isSkipped(line) && line.indent < indent) break;
      this.at++;
      const name = line.indent === indent ? BLOCK_KEY.exec(line.text)?.[1] : undefined;
      if (name) byKey.set(name, this.#entry(line, name, prefix + name, depth));
    }
    return [...byKey.values()].flat();
  }

  #entry(line: Line, name: string, key: string, depth: number): Setting[] {
    const rest = line.text.slice(name.length + 1).trim();
    if (rest !== '' && line.isSpoiled) return [];
    if (rest !== '' && rest !== '{}') return [{ key, span: line.span, values: [restOf(line, name.length + 1)] }];
    const next = this.lines[this.at];
    if (!next || next.indent <= line.indent || depth > LIMITS.nestingDepth)
      return [{ key, span: line.span, values: [] }];
    return next.text.startsWith('- ')
      ? [{ key, span: line.span, values: this.#items() }]
      : this.block(`${key}.`, depth + 1);
  }

  #items(): Located<string>[] {
    const items: Located<string>[] = [];
    for (let line = this.lines[this.at]; line; line = this.lines[++this.at]) {
      if (line.text.startsWith('- ')) items.push(restOf(line, 2));
      else if (!isSkipped(line)) break;
    }
    return items;
  }
}

/** Whether Ethos took the value for a list: only items on lines of their own are. */
export function isBlockList({ span, values: [first] }: Setting): boolean {
  return first !== undefined && first.span.start > span.end;
}

function opensMapping(lines: readonly Line[], index: number): boolean {
  let next = index + 1;
  while (lines[next]?.text === '') next++;
  const line = lines[next];
  return line !== undefined && line.indent > 0 && BLOCK_KEY.test(line.text);
}

export function readAsEthos(file: SourceFile): EthosReading {
  const lines = linesIn(file);
  const settings = new Map<string, Setting>();
  const nestedKeys: Located<string>[] = [];
  let safetyStart: number | undefined;
  lines.forEach((line, index) => {
    const key = line.indent === 0 ? FLAT_KEY.exec(line.text)?.[1] : undefined;
    if (!key || (index === 0 && file.decoded.hadBom)) return;
    const rest = line.text.slice(key.length + 1).trim();
    if (key === 'safety' && (rest === '' || rest.startsWith('{}'))) safetyStart = index + 1;
    else if (rest === '' && BLOCK_KEY.test(line.text) && opensMapping(lines, index)) {
      nestedKeys.push({ value: key, span: { ...line.span, end: line.span.start + key.length } });
    } else if (rest !== '' && !line.isSpoiled && !key.startsWith('safety.')) {
      settings.set(key, { key, span: line.span, values: [restOf(line, key.length + 1)] });
    }
  });
  const safety = safetyStart === undefined ? [] : new BlockReader(lines, safetyStart).block('safety.', 0);
  for (const setting of safety) settings.set(setting.key, setting);
  return { settings, nestedKeys };
}

export interface ListedTool extends Located<string> {
  /** The key that it stands under, which means nothing to Ethos. */
  readonly heading?: string;
}

/** Every line that starts with `- `, quotes and comment included. */
export function toolsAsEthos(file: SourceFile): ListedTool[] {
  let heading: string | undefined;
  return linesIn(file).flatMap((line) => {
    heading = FLAT_KEY.exec(line.text)?.[1] ?? heading;
    return line.text.startsWith('- ')
      ? [{ value: line.text.slice(2).trim(), span: restOf(line, 2).span, heading }]
      : [];
  });
}
