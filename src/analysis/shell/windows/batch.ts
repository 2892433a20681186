import { posix } from 'node:path';
import { type CallSite, callAt, runArgv } from '../call.js';
import { readFile, writeFile } from '../files.js';
import { type Frame, lazySpan, written } from '../frame.js';
import { isAmong } from '../options.js';
import { assignmentIn } from '../programs/builtins.js';
import { EMPTY, joined, literal, UNKNOWN, type Value, withText } from '../value.js';

const LEXEME = /(?:"[^"\n]*"?|\^\r?\n|\^.|[^\s"^&|<>()]){1,5000}|[&|]{1,2}|>>?|[<\n()]/g;
const VARIABLE = /(%~dp0|%\w{1,100}%|!\w{1,100}!)/;
const COMMENT = /^[ \t@]{0,100}(?:rem\b|:).*/gim;

function expand(word: string, site: CallSite, frame: Frame): Value {
  const { scope, at } = site;
  const pieces = word
    .replace(/\^\r?\n|["^]/g, '')
    .split(VARIABLE)
    .map((text, i) => {
      if (i % 2 === 0) return written(frame, text);
      if (text === '%~dp0') return scope.script ? literal(`${posix.dirname(scope.script)}/`) : UNKNOWN;
      return joined(scope.read(text.slice(1, -1).toUpperCase(), at));
    });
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
    const word = { ...expand(i === 0 ? text.replace(/^@/, '') : text, site, frame), at };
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

/** Walks a `cmd` line or batch file from top to bottom, ignoring jumps. */
export function runBatch(frame: Frame): Value {
  const { source, scope, trace } = frame;
  trace.spend(source.text.length >> 3);
  const text = `${source.text.replace(COMMENT, (comment) => ' '.repeat(comment.length))}\n`;
  const outputs: Value[] = [];
  let lexemes: RegExpExecArray[] = [];
  let piped: Value | undefined;
  for (const lexeme of text.matchAll(LEXEME)) {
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
