import type { DataEntry, Parsed } from '../core/data.js';
import { allMatches, lexAt } from '../text/lex.js';
import { type MappedText, wholeSpan } from '../text/span.js';
import { edited } from './allowance.js';
import { unquoted } from './lines.js';

// The dotenv package, Node's `--env-file` and python-dotenv each have a grammar of their own. What any of them would set
// is an entry here, so every line may start one, even inside another's quotes, and a name may get several values.

const ASSIGNMENT = /(?<![^\n\r])[^\S\n\r]*(?:export[^\S\n\r]+)?'?([\w.-]+)'?(?:\s*=|:\s)/g;
/** The dotenv package starts a line after these, and also lets a value run over them. */
const SEPARATOR = /[\u2028\u2029](?=[^\S\n\r\u2028\u2029]*(?:export[ \t]+)?[\w.-]+(?:\s*=|:\s))/g;
const QUOTED = /(\s*)(?:"([^"\\]*(?:\\.[^"\\]*)*)"|'([^'\\]*(?:\\.[^'\\]*)*)'|`([^`\\]*(?:\\.[^`\\]*)*)`)/sy;
/** Node knows no escapes. */
const PLAINLY_QUOTED = /(\s*)(?:"([^"]*)"|'([^']*)'|`([^`]*)`)/y;
const REST_OF_LINE = /([^\S\n\r]*)([^\n\r]*)/y;
/** Some versions of Node take the next line for the value when blanks follow the equals sign. */
const NEXT_LINE = /([^\S\n\r]\s*)([^\s#=][^\n\r=]*)(?![^\n\r])/y;

interface Reading {
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

function quotedAt(lexer: RegExp, text: string, at: number): Reading[] {
  const [whole, blanks = '', double, single, backticked] = lexAt(lexer, text, at) ?? [];
  if (!whole) return [];
  const value = double?.replaceAll('\\n', '\n').replaceAll('\\r', '\r') ?? single ?? backticked ?? '';
  return [{ value, start: at + blanks.length, end: at + whole.length }];
}

function bareAt(lexer: RegExp, text: string, at: number): Reading {
  const [, blanks = '', raw = ''] = lexAt(lexer, text, at) ?? [];
  const comment = raw.search(/(?:^|[ \t])#/);
  const value = (comment === -1 ? raw : raw.slice(0, comment)).trimEnd();
  const start = at + blanks.length;
  return { value: unquoted(value), start, end: start + value.length };
}

function readingsAt(text: string, at: number): Reading[] {
  const quoted = [QUOTED, PLAINLY_QUOTED].flatMap((lexer) => quotedAt(lexer, text, at));
  const bare = bareAt(REST_OF_LINE, text, at);
  const endsLine = ({ end }: Reading): boolean => bareAt(REST_OF_LINE, text, end).value === '';
  const readings = quoted[0] && endsLine(quoted[0]) ? quoted : [...quoted, bare];
  const next = readings.length === 1 && bare.start === bare.end ? bareAt(NEXT_LINE, text, at) : undefined;
  const all = next?.value ? [...readings, next] : readings;
  return all.filter(({ value }, index) => all.findIndex((other) => other.value === value) === index);
}

function entriesIn(source: MappedText): DataEntry[] {
  const { text } = source;
  const entries: DataEntry[] = [];
  for (const { 0: lead, 1: name = '', index } of allMatches(ASSIGNMENT, text)) {
    const nameAt = index + lead.lastIndexOf(name);
    const key = { value: name, span: source.spanOf(nameAt, nameAt + name.length) };
    for (const { value, start, end } of readingsAt(text, index + lead.length)) {
      entries.push({ key, value: { type: 'scalar', value, span: source.spanOf(start, end) } });
    }
  }
  return entries;
}

/** Node drops every CR, where the others end a line at one. */
function withoutCarriageReturns(source: MappedText): MappedText {
  const breaks = wholeSpan(source).file.decoded.hadOnlyCr ? /\n+/g : /\r+/g;
  const edits = Array.from(allMatches(breaks, source.text), ({ 0: run, index }) => ({
    start: index,
    end: index + run.length,
    text: '',
  }));
  return edited(source, edits);
}

/** Loaders skip the lines that they do not understand, so nothing here is a syntax error. */
export function parseDotenv(source: MappedText): Parsed {
  const lined = source.text.replace(SEPARATOR, '\n');
  const readings = [
    withoutCarriageReturns(source),
    lined === source.text ? source : { ...source, text: lined },
    source,
  ];
  const entries = [...new Set(readings)].flatMap(entriesIn);
  return { root: { type: 'map', span: wholeSpan(source), entries } };
}
