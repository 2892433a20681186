import { allMatches } from '../../text/lex.js';
import { type Edit, layerOf, rewrite } from '../../text/rewrite.js';
import type { SourceFile } from '../../text/source-file.js';
import { fileText, type MappedText } from '../../text/span.js';

// The ways in which an interpreter may see a text differently from a reader.

/** `replace` for text that keeps its places. */
export function replaced(source: MappedText, pattern: RegExp, by: (match: RegExpExecArray) => string): MappedText {
  const edits = Array.from(allMatches(pattern, source.text), (match): Edit => {
    return { start: match.index, end: match.index + match[0].length, text: by(match) };
  });
  return edits.length > 0 ? rewrite(layerOf(source), edits) : source;
}

/** A shell drops NULs, even from the middle of a word. */
export function withoutNuls(source: MappedText): MappedText {
  return source.text.includes('\0') ? replaced(source, /\0+/g, () => '') : source;
}

/**
 * A script with its carriage returns, if they can change what a shell does. To a shell they are letters, so a backslash
 * before one continues no line.
 */
export function withCarriageReturns(file: SourceFile): MappedText | undefined {
  if (!file.bytes.includes('\r')) return undefined;
  const ends = file.bytes.toString('latin1').match(/\r?\n/g);
  if (!ends) return { ...fileText(file), text: file.text.replaceAll('\n', '\r') };
  if (!ends.includes('\r\n') || !(ends.includes('\n') || /\\\n|\r/.test(file.text))) return undefined;
  let line = 0;
  return replaced(fileText(file), /\n/g, () => ends[line++] ?? '\n');
}

const WINDOWS_PATH =
  /(?<![\\\w.-])(?:\.{1,2}(?:\\[\w.-]{1,100}){1,20}|[\w.-]{0,100}(?:\\[\w.-]{1,100}){1,20}\.\w{1,4}\b)/g;
const WINDOWS_VARIABLE = /%([A-Z_]{2,60})%(?=[\\/])/g;

/** A line with its paths as Windows reads them, if it has such. A POSIX shell would drop their backslashes. */
export function withWindowsPaths(line: MappedText): MappedText | undefined {
  if (!/[\\%]/.test(line.text)) return undefined;
  const expanded = replaced(line, WINDOWS_VARIABLE, ([, name]) => `\${${name}}`);
  const slashed = replaced(expanded, WINDOWS_PATH, ([path]) => path.replaceAll('\\', '/'));
  return slashed === line ? undefined : slashed;
}

const PYTHON_TEXT = /#.*|'''[^']{0,9999}'''|"""[^"]{0,9999}"""|'[^'\\]{0,9999}'|"[^"\\]{0,9999}"/g;

/** Python in which the shell has filled in strings. All that a function may print is taken for one value, of many lines. */
export function withWholeStrings(code: MappedText): MappedText {
  const join = (token: string): string => (/^(?:'''|""")|#/.test(token) ? token : token.replaceAll('\n', ' '));
  const text = code.text.replace(PYTHON_TEXT, join);
  return text === code.text ? code : { ...code, text };
}

const EXPANSION = /\\[$`"\\]|\$(?:\w{1,100}|\{[^{}\n]{0,200}\}|\((?:[^()\n]|\([^()\n]{0,200}\)){1,200}\))/g;
const CALL = /[\w\])]\(|\bimport\b/g;

/**
 * Inline code as it is written, with a name for each expansion. What those stand for is only a guess, which may break
 * the syntax. There is none if they bring in a call or an import.
 */
export function asTemplate(code: MappedText): MappedText | undefined {
  const { file, start, end } = code.spanOf(0, code.text.length);
  const written = file.text.slice(start, end).replace(/^"(.*)"$/s, '$1');
  const text = written.replace(EXPANSION, (match) => (match.startsWith('$') ? '_' : match.slice(1)));
  const callsIn = (source: string): number => source.match(CALL)?.length ?? 0;
  const bringsCode = callsIn(code.text) > callsIn(text);
  return text === written || bringsCode ? undefined : { text, spanOf: () => ({ file, start, end }) };
}

/** Bats makes a function of each test. */
/** Zsh runs the substitutions in a value with `${(e)name}`, as bash does with `${name@P}`. */
export function zshAsBash(source: MappedText): MappedText {
  if (!source.text.includes('${(')) return source;
  return replaced(source, /\$\{\([@%]{0,3}e[@%]{0,3}\)(\w{1,100})\}/g, ([, name]) => `\${${name}@P}`);
}

export function withoutBatsTests(source: MappedText): MappedText {
  return source.text.includes('\n@test ')
    ? replaced(source, /^@test (?:"[^\n$`]{0,300}"|'[^\n']{0,300}') (?=\{)/gm, () => '')
    : source;
}

const FISH_BRACKET = /\\.|'[^']{0,5000}'|"(?:[^"\\]|\\[\s\S]){0,5000}"|(?<![^\s])#.*|\$?\(/g;
const FISH_KEYWORD =
  /(?<=(?:^|[;|&(])[ \t]{0,100})(?:(?:else|if|while|begin|end|and|or|not)(?![\w.-])[ \t]{0,9}){1,4}/gm;
const FISH_SETTER =
  /(?<=(?:^|;)[ \t:]{0,100})(?:set(?: {1,9}-[\w-]{1,20}){0,4} {1,9}(\w{1,100})|for (\w{1,100}) in) ([^\n;#]{1,2000}[^\n;#\\])(?=[\n;#]|$)/gm;

/** Fish as shell that does the same, if every branch is taken. Its blocks and functions become plain runs of commands. */
export function fishAsShell(source: MappedText): MappedText {
  const bracketed = replaced(source, FISH_BRACKET, ([text]) => (text === '(' ? '$(' : text));
  const flat = replaced(bracketed, FISH_KEYWORD, ([words]) => (words.startsWith('end') ? ': ' : 'command '));
  const headless = replaced(flat, /(?<=^[ \t]{0,100})(?:function|switch|case) /gm, () => ': ');
  const assigned = replaced(headless, FISH_SETTER, ([, name, item, words]) => `${name ?? item}=$(echo ${words})`);
  return replaced(assigned, /\$argv\b/g, () => '$@');
}
