import type { Language } from '../../../core/subjects/commands.js';
import type { Launch } from '../../../core/subjects/effects.js';
import { codeLanguageOf } from '../../../syntax/code/language.js';
import { derivedText, type MappedText, type Span } from '../../../text/span.js';
import { data, HOLE, nameOfValue, TREE_ROOT, textsOf, type Value } from '../flow/values.js';
import { INTERPRETERS, programOf, SHELLS, type Spawn } from '../sinks/processes.js';
import { isBeside } from '../words.js';
import type { ScriptRecord } from './record.js';

export const UNKNOWN_WORD = '${unknown}';

function isKnownInPart(text: string): boolean {
  return text.replaceAll(HOLE, '').trim() !== '';
}

const WIDE_TEXT = /utf-?16/i;
const ENCODED = / "?-e(?:c|nc\w{0,11})?"? (?!"?[\w+/]{16})/i;

/** A script encodes PowerShell to spare itself the quoting, and the analysis has the text from before that. */
function shellText(line: string, span: Span): MappedText {
  const isOwn = /powershell|pwsh/i.test(line) && isBeside(span, WIDE_TEXT);
  return derivedText(isOwn ? line.replace(ENCODED, ' -Command ') : line, span);
}

function withPlaceholders(text: string): string {
  return text.replaceAll(HOLE, UNKNOWN_WORD).replaceAll(TREE_ROOT, UNKNOWN_WORD);
}

function quoted(value: Value): string {
  const text = textsOf(value).find(isKnownInPart) ?? HOLE;
  return `"${withPlaceholders(text.replace(/["$`\\]/g, '\\$&').replace(/^~(?=\/|$)/, '$HOME'))}"`;
}

const REGISTERS_JOB = /^"?(?:launchctl|systemctl|schtasks|crontab)\b[^;&|`(\n]{0,500}$/;

function doubtsOf(record: ScriptRecord, line: string, span: Span): Partial<Launch & { type: 'code' }> {
  return REGISTERS_JOB.test(line) ? record.doubtsAt(span) : {};
}

/** Has the shell analyser judge what a library call does, as the command that does the same. */
export function launchEquivalent(
  record: ScriptRecord,
  span: Span,
  parts: readonly (string | Value)[],
  doubts?: Pick<Launch, 'subcommands' | 'isDoubtful'>,
): void {
  const line = parts.map((part) => (typeof part === 'string' ? part : quoted(part))).join(' ');
  record.add({
    type: 'code',
    language: 'shell',
    text: derivedText(line, span),
    span,
    ...doubts,
  });
}

export function launchCode(record: ScriptRecord, language: Language, code: Value, span: Span): void {
  for (const text of textsOf(code).filter(isKnownInPart)) {
    // In a program, text with holes is no longer code that parses.
    if (language !== 'shell' && text.includes(HOLE)) continue;
    record.ownPathsIn(text, 'runs-own');
    record.add({
      type: 'code',
      language,
      text: shellText(withPlaceholders(text), span),
      span,
      ...doubtsOf(record, text, span),
    });
  }
}

/** A file that the script finds from its own place, where it is the program or an interpreter's script. */
function ownFileIn(words: readonly string[], program: string): string | undefined {
  const runsFile = SHELLS.has(program) || INTERPRETERS.has(program) || program === 'uv';
  const word = (runsFile ? words : words.slice(0, 1)).find((one) => one.startsWith(TREE_ROOT));
  return word?.includes(HOLE) ? undefined : word?.slice(TREE_ROOT.length + 1);
}

/** A launcher picks its interpreter by the script's ending, but the choices of each word are kept apart here. */
function withFittingInterpreter(argv: readonly Value[]): readonly Value[] {
  const [program, script] = argv;
  const language = codeLanguageOf(textsOf(script).find(isKnownInPart) ?? '');
  const choices = textsOf(program);
  const fitting = choices.filter((text) => (programOf(data([text])) === 'python') === (language === 'python'));
  return language && choices.length > 1 && fitting.length > 0 ? [data(fitting), ...argv.slice(1)] : argv;
}

/** Hands a spawned command to the shell analyser, which knows what programs do. */
export function launchSpawn(record: ScriptRecord, spawn: Spawn, span: Span): void {
  const { shell } = spawn;
  const argv = withFittingInterpreter(spawn.argv);
  const words = shell ? (textsOf(shell)[0] ?? '').split(/[\s"']+/).filter(Boolean) : argv.flatMap(textsOf);
  for (const word of words) record.ownPathsIn(word, 'runs-own');
  const own = ownFileIn(words, programOf(data(words.slice(0, 1))));
  if (own) record.add({ type: 'file', path: own, span });
  if (shell) launchCode(record, 'shell', shell, span);
  else if (textsOf(argv[0]).some(isKnownInPart)) {
    const last = argv.length > 1 ? argv.at(-1) : undefined;
    const handsOn = last?.kind === 'data' && /^process\.argv\.slice\(\)/.test(nameOfValue(last));
    const line = argv.map((word) => (handsOn && word === last ? '"$@"' : quoted(word))).join(' ');
    record.add({
      type: 'code',
      language: 'shell',
      text: shellText(line, span),
      span,
      handsOn,
      ...doubtsOf(record, line, span),
    });
  }
}
