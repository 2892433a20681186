import { LIMITS } from '../core/limits.js';
import { lexAt } from '../text/lex.js';
import type { SourceFile } from '../text/source-file.js';
import type { Span } from '../text/span.js';

export interface GitSetting {
  /** The section and name are in lower case; a subsection keeps its case. */
  readonly key: string;
  readonly value: string;
  /** Of the value as written, or of the name if there is no value. */
  readonly span: Span;
}

export interface GitConfig {
  readonly settings: readonly GitSetting[];
  /** There are more settings than were read. */
  readonly isCut: boolean;
  /** The first line that git would reject. */
  readonly problem?: Span;
}

/** As in git's config.c. */
const SECTION = /\[([\w.-]*)(?:[ \t\r]+"([^"\\\n]*(?:\\[^\n][^"\\\n]*)*)")?\]/y;
/** Each key repeats its section, and no longer one names a command that a shorter one does not. */
const SECTION_CHARS = 500;
const NAME = /([A-Za-z][A-Za-z0-9-]*)[ \t]*(=?)/y;
const BLANK = /[ \t\r\n]*/y;
const ESCAPES = new Map([
  ['n', '\n'],
  ['t', '\t'],
  ['b', '\b'],
  ['\n', ''],
]);

function endOfLine(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end === -1 ? text.length : end;
}

/** Quotes may open and close anywhere, and a backslash continues the line. */
function valueAt(text: string, from: number): { value: string; start: number; end: number } {
  let [value, blanks, isQuoted, start, end] = ['', '', false, -1, from];
  for (let at = from; at < text.length && text[at] !== '\n'; at++) {
    const character = text[at] as string;
    if (!isQuoted && '#;'.includes(character)) break;
    if (!isQuoted && ' \t\r'.includes(character)) {
      if (value !== '') blanks += ' ';
      continue;
    }
    if (start === -1) start = at;
    value += blanks;
    blanks = '';
    if (character === '"') isQuoted = !isQuoted;
    else if (character === '\\') value += ESCAPES.get(text[++at] ?? '') ?? text[at] ?? '';
    else value += character;
    end = at + 1;
  }
  return { value, start: start === -1 ? from : start, end };
}

/** Git keeps keys and values as C strings. */
function upToNul(text: string): string {
  return text.split('\0', 1)[0] as string;
}

/** The file's text with each lone CR still in place, since git ends no line at one. */
function asGitReads({ bytes }: SourceFile): string {
  return bytes
    .toString()
    .replace(/^\ufeff/, '')
    .replaceAll('\r\n', '\n');
}

/** Reads on past a bad line, though git stops there, so that nothing is missed if the two disagree. */
export function parseGitConfig(file: SourceFile): GitConfig {
  const text = asGitReads(file);
  const settings: GitSetting[] = [];
  let problem: Span | undefined;
  let section = '';
  for (let at = 0; at < text.length && settings.length <= LIMITS.gitSettings; ) {
    at += lexAt(BLANK, text, at)?.[0].length ?? 0;
    const header = lexAt(SECTION, text, at);
    const name = lexAt(NAME, text, at);
    if (header) {
      const [whole, base = '', subsection] = header;
      const plain = base.toLowerCase() + (subsection === undefined ? '' : `.${subsection.replace(/\\(.)/gs, '$1')}`);
      section = plain.slice(0, SECTION_CHARS);
      at += whole.length;
    } else if (name) {
      const [whole, word = '', equals] = name;
      const { value, start, end } = equals
        ? valueAt(text, at + whole.length)
        : { value: 'true', start: at, end: at + word.length };
      settings.push({
        key: upToNul(`${section}.${word.toLowerCase()}`),
        value: upToNul(value),
        span: { file, start, end },
      });
      at = end;
    } else {
      const end = endOfLine(text, at);
      if (at < end && text[at] !== '#' && text[at] !== ';') problem ??= { file, start: at, end };
      at = end;
    }
  }
  return { settings, problem, isCut: settings.length > LIMITS.gitSettings };
}
