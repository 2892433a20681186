import { msg } from '../../text/message.js';
import type { MappedText, Span } from '../../text/span.js';
import { type Call, isModelled, runArgv, runCode } from './call.js';
import { reportUntrustedCode } from './code.js';
import { readFile, storeFile } from './files.js';
import { isAmong } from './options.js';
import { programName } from './paths.js';
import { replaced } from './readings.js';
import { download, hostIn, hostPhrase, send } from './transfer.js';
import { derived, EMPTY, literal, unknown, type Value } from './value.js';

const EVALUATES = /(?<![\w.])(?:eval|exec|Function|instance_eval|loadstring)\b|\.(?:runIn\w{1,20}|system|execSync)\b/;
const STRINGS = /"((?:[^"\\\n]|\\.){1,5000})"|'([^'\n]{1,5000})'|`([^`\n]{1,5000})`|(?:%x|\bqx)[({[](.{1,5000})[)}\]]/g;
const ADDRESS = /^(?:tcp:\/\/)?[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}(?::\d{1,5})?$/;
/** Words further apart than this, in a longer script, need have nothing to do with each other. */
const ONE_LINER_CHARS = 600;

const SOCKET_WORDS = 'socket tcpsocket fsockopen stream_socket_client socket_create inet';
const SPAWN_WORDS =
  'exec system popen popen3 spawn shell_exec passthru proc_open qx execute shell command capture2 capture3';
const DECODE_WORDS = 'decode_base64 base64_decode decode64 strict_decode64 unpack1 pack gzinflate str_rot13 hex2bin';
const EVAL_WORDS = 'eval instance_eval class_eval loadstring';

const SPAWNS = new RegExp(`\\b(?:${SPAWN_WORDS.replaceAll(' ', '|')})\\b|%x[({[]|\``, 'i');
const WORTH_A_LOOK = new RegExp(`${SPAWNS.source}|https?://|eval|loadstring|/inet/tcp/`, 'i');
/** A pipe into an interpreter, a raw connection, or PowerShell's ways to run text. */
const ONE_LINER =
  /\|\s{0,9}(?:sudo )?(?:[\w/]{0,20}\/)?(?:(?:ba|z|da)?sh|iex|python3?|node)\b|\/dev\/tcp\/|\biex[ (]|invoke-expression|\b(?:powershell|pwsh)\S{0,4} -|^\W{0,20}(?:curl|wget) /i;
const POWERSHELL = /\biex\b|invoke-|downloadstring|new-object/i;
const SHOWS_TEXT = /^\s{0,100}(?:\S{0,20}\.)?(?:puts|f?print|echo|say|warn|die|abort|raise|log|error|fatal|panic)/i;

/** Whether code in any language hands text to an evaluator. */
export function evaluatesText(code: string): boolean {
  return EVALUATES.test(code);
}

export function startsPrograms(code: string): boolean {
  return SPAWNS.test(code);
}

const FETCHES = /\b(?:urlopen|urlretrieve|requests\.get|httpx\.get|fetch|https?\.get|file_get_contents|URI\.open)\(/;
const DECODES =
  /\b(?:b64decode|fromhex|atob|base64_decode|decode_base64|decode64)\(|['"]base64['"]\)\.toString|\b(?:bytes\(\[|fromCharCode\()\d{1,3},/;
const SAVES = /\b(?:urlretrieve|write|writeFileSync|createWriteStream|file_put_contents)\(/;

export function savesFiles(code: string): boolean {
  return SAVES.test(code.replaceAll('stdout.write', ''));
}

/** What inline code that fetches or decodes something hands back to the shell, on its output or in the files that it names. */
export function productOf(code: string, call: Call): Value {
  const strings = stringsIn(code.slice(0, ONE_LINER_CHARS));
  const url = FETCHES.test(code) && strings.find((text) => /^https?:\/\//.test(text));
  if (!url && !DECODES.test(code)) return EMPTY;
  const product = url ? download(url, call) : unknown({ kind: 'decoded', name: 'an encoded string', at: call.at });
  const paths = SAVES.test(code) ? strings.filter((text) => /^[\w~/.-]+$/.test(text) && /[/.]/.test(text)) : [];
  for (const path of paths) storeFile(call.scope.resolve(path), product, call);
  return product;
}

function stringsIn(code: string): string[] {
  return [...code.matchAll(STRINGS)].map(
    (match) => match[1]?.replace(/\\(["\\$@])/g, '$1') ?? match[2] ?? match[3] ?? match[4] ?? '',
  );
}

/** Perl, Ruby, PHP and the like have no analyser. Their code is matched by its words and strings, a longer script line by line. */
export function runOneLiner(source: MappedText, call: Call): void {
  const code = replaced(source, /(?<![^\n])[ \t]{0,100}(?:#|\/\/)[^\n]*/g, () => '');
  const { text } = code;
  call.trace.spend(text.length >> 3);
  const place = ({ 0: part, index }: RegExpExecArray): Call => {
    const at = (): Span => code.spanOf(index, index + part.trimEnd().length);
    return { ...call, at };
  };
  const lines = [...text.matchAll(/\S[^\n]*/g)];
  const parts = text.trim().length <= ONE_LINER_CHARS ? text.matchAll(/\S.*/gs) : lines;
  for (const part of parts) if (WORTH_A_LOOK.test(part[0])) matchLine(part[0], place(part));
  // A command may be kept in a variable or a here-document, away from the call that runs it.
  for (const line of SPAWNS.test(text) ? lines : []) {
    if (SPAWNS.test(line[0]) || SHOWS_TEXT.test(line[0]) || !/\||iex|invoke-|tcp|curl|wget|sh\S{0,7} -/i.test(line[0]))
      continue;
    const strings = /^[\w$@ ]{0,100}[:=]|^["'`]/.test(line[0]) ? stringsIn(line[0]) : [line[0]];
    for (const command of strings) if (ONE_LINER.test(command)) runGuess(command, place(line));
  }
}

/** Text that may be a command for either shell. */
function runGuess(text: string, call: Call): void {
  const { scope, trace } = call;
  for (const dialect of POWERSHELL.test(text) ? (['shell', 'powershell'] as const) : (['shell'] as const))
    trace.tentatively(() => runCode(literal(text), dialect, call, scope.child([], EMPTY)));
}

function matchLine(code: string, call: Call): void {
  const { at, scope, trace } = call;
  const strings = stringsIn(code);
  const words = [...new Set(code.replace(STRINGS, ' ').toLowerCase().split(/\W+/))];
  const uses = (names: string): boolean => words.some((word) => isAmong(word, names));
  const spawns = uses(SPAWN_WORDS) || /`|(?:%x|\bqx)[({[]/.test(code);
  if (spawns && (uses(SOCKET_WORDS) || code.includes('/inet/tcp/'))) {
    const host = hostIn(strings.find((text) => ADDRESS.test(text)) ?? '');
    trace.report('remote-shell', at, msg`gives a shell to ${hostPhrase(host)}`, { host });
    return;
  }
  const url = strings.find((text) => /^https?:\/\//.test(text));
  if (url) {
    const response = download(url, call);
    if (uses(EVAL_WORDS)) reportUntrustedCode(response, call);
    const files = strings.filter((text) => /^(?:~|#\{[^}]{0,40}\}|\$ENV\{HOME\})?\/\./.test(text));
    send(derived(files.map((path) => readFile(literal(`~${path.slice(path.indexOf('/.'))}`), call))), url, call);
  } else if (uses(`${EVAL_WORDS} system`) && uses(DECODE_WORDS)) {
    reportUntrustedCode(unknown({ kind: 'decoded', name: 'an encoded string', at }), call);
  }
  if (!spawns) return;
  for (const text of strings) runGuess(text, call);
  // A program and its arguments, as a list.
  if (strings.length > 1 && isModelled(programName(strings[0] ?? ''), call))
    trace.tentatively(() => runArgv(strings.map(literal), { ...call, scope: scope.child([], EMPTY) }));
}
