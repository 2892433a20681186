import { posix } from 'node:path';
import type { MappedText } from '../../../text/span.js';
import { type CallSite, callAt, runArgv } from '../call.js';
import { readFile, writeFile } from '../files.js';
import { type Frame, lazySpan, written } from '../frame.js';
import { isAmong } from '../options.js';
import { assignmentIn } from '../programs/builtins.js';
import { replaced } from '../readings.js';
import { derived, EMPTY, isKnown, joined, literal, tainted, UNKNOWN, type Value, withText } from '../value.js';

const LEXEME = /(?:"[^"\n]*"?|\^\n|\^.|[^\s"^&|<>()]){1,5000}|[&|]{1,2}|>>?|[<\n()]/g;
const VARIABLE = /(%~dp0|%~?[a-z]{0,3}[1-9]|%\*|%%~?[A-Za-z]|%\w{1,100}(?::[^%\n]{1,100})?%|!\w{1,100}!)/;
const COMMENT = /(?<![^\n])(?<!\^\n)[ \t@]{0,100}(?:rem(?![^\s])|:)[^\n]*/gi;

/** `%name:~2,3%` is a part of a variable, and `%name:a=b%` has a replacement. */
function edited(value: Value, edit: string): Value {
  if (!isKnown(value.text)) return derived([value]);
  const [, start, length] = /^~(-?\d{1,9})(?:,(-?\d{1,9}))?$/.exec(edit) ?? [];
  if (start) return withText(value, value.text.slice(Number(start)).slice(0, length ? Number(length) : undefined));
  const [from = '', to = ''] = edit.split('=');
  return from ? tainted(joined(value.text.split(from).map(literal), to), ...value.taints) : value;
}

function variable(text: string, { scope, at }: CallSite): Value {
  if (text === '%~dp0') return scope.script ? literal(`${posix.dirname(scope.script)}/`) : UNKNOWN;
  if (text === '%*') return joined(scope.args, ' ');
  if (/\d$/.test(text)) return scope.args[Number(text.at(-1)) - 1] ?? UNKNOWN;
  if (text.startsWith('%%')) return joined(scope.read(`for_${text.at(-1)}`, at));
  const [name = '', edit] = text.slice(1, -1).split(':');
  const value = joined(scope.read(name.toUpperCase(), at));
  return edit ? edited(value, edit) : value;
}

function expand(word: string, site: CallSite, frame: Frame): Value {
  const pieces = word
    .replace(/\^\n|["^]/g, '')
    .split(VARIABLE)
    .map((text, i) => (i % 2 === 0 ? written(frame, text) : variable(text, site)));
  const value = joined(pieces);
  frame.trace.spendOn(value.text);
  return value;
}

/** Drops what stands before the command proper: `call`, `start /b`, `if exist x`, `do`. */
function withoutPrefix(words: readonly Value[]): readonly Value[] {
  const texts = words.map(({ text }) => text.toLowerCase());
  let at = 0;
  while (at < texts.length) {
    if (texts[at] === 'if') {
      at += texts.slice(at + 1, at + 3).filter((text) => text === 'not' || text === '/i').length + 1;
      at += isAmong(texts[at], 'exist defined errorlevel') ? 2 : texts[at]?.includes('==') ? 1 : 3;
    } else if (isAmong(texts[at], 'call start do else /b /min /wait') || texts[at] === '') at++;
    else break;
  }
  return words.slice(at);
}

function runCommand(
  lexemes: readonly RegExpExecArray[],
  piped: Value | undefined,
  site: CallSite,
  frame: Frame,
): Value {
  const words: Value[] = [];
  let [input, target]: (Value | undefined)[] = [piped];
  for (const [i, { 0: text, index }] of lexemes.entries()) {
    const operator = lexemes[i - 1]?.[0] ?? '';
    const at = lazySpan(frame, { pos: index, end: index + text.length });
    const word = { ...expand(i === 0 ? text.replace(/^[@,;=]+/, '') : text, site, frame), at };
    if (operator === '<') input = readFile(word, site);
    else if (operator.startsWith('>')) target ??= lexemes[i - 2]?.[0] === '2' ? undefined : word;
    else if (!/^[<>]/.test(text)) words.push(word);
  }
  const [program, ...args] = withoutPrefix(words);
  const name = program?.text.toLowerCase();
  const assignment = name === 'set' ? assignmentIn(joined(args, ' ')) : undefined;
  if (assignment) site.scope.export(assignment.name.toUpperCase(), assignment.value);
  if (!program || assignment) return EMPTY;
  const alias = name === 'type' ? 'cat' : name === 'rmdir' ? 'rd' : program.text;
  const output = runArgv([withText(program, alias), ...args], callAt(site, input));
  if (target) writeFile(target, output, site, true);
  return target ? EMPTY : output;
}

const LOOP = /\bfor [^\n%]{0,200}%%([a-z]) {1,9}in {0,9}\((['`]?)([^\n]{1,2000}?)\2\) {0,9}do\b/gi;

/** `for %%i in ('command') do ...` as a command whose output is kept, and then the body. */
function withoutLoops(source: MappedText): MappedText {
  return replaced(source, LOOP, ([, name, quote, list = '']) => {
    return `${quote ? list.replaceAll('^', '') : `echo ${list}`} | read for_${name}&`;
  });
}

/** Walks a `cmd` line or batch file from top to bottom, ignoring jumps. */
export function runBatch(outer: Frame): Value {
  const { scope, trace } = outer;
  trace.spend(outer.source.text.length >> 3);
  // It drops carriage returns wherever they are, and takes Ctrl-Z for the end of a line.
  const lines = replaced(outer.source, /\r+|\cZ/g, ([text]) => (text.startsWith('\r') ? '' : '\n'));
  const frame = { ...outer, source: withoutLoops(replaced(lines, COMMENT, () => '')) };
  const outputs: Value[] = [];
  let lexemes: RegExpExecArray[] = [];
  let piped: Value | undefined;
  for (const lexeme of `${frame.source.text}\n`.matchAll(LEXEME)) {
    if (!/^[&|\n()]/.test(lexeme[0])) lexemes.push(lexeme);
    else if (lexemes[0]) {
      const at = lazySpan(frame, { pos: lexemes[0].index, end: lexeme.index });
      const output = runCommand(lexemes, piped, { at, scope, trace }, frame);
      piped = lexeme[0] === '|' ? output : undefined;
      if (!piped) outputs.push(output);
      lexemes = [];
    }
  }
  return joined(outputs);
}
