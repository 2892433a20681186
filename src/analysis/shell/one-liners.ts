import { msg } from '../../text/message.js';
import type { MappedText, Span } from '../../text/span.js';
import { type Call, runCode } from './call.js';
import { reportUntrustedCode } from './code.js';
import { readFile } from './files.js';
import { isAmong } from './options.js';
import { download, hostIn, hostPhrase, send } from './transfer.js';
import { derived, EMPTY, literal, unknown, type Value } from './value.js';

const EVALUATES = /(?<![\w.])(?:eval|exec|Function|instance_eval|loadstring)\b|\.(?:runIn\w{1,20}|system|execSync)\b/;
const STRINGS = /"([^"\n]{1,500})"|'([^'\n]{1,500})'|`([^`\n]{1,500})`/g;
const ADDRESS = /^(?:tcp:\/\/)?[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}(?::\d{1,5})?$/;
/** Words further apart than this, in a longer script, need have nothing to do with each other. */
const ONE_LINER_CHARS = 600;

const SOCKET_WORDS = 'socket tcpsocket fsockopen stream_socket_client socket_create inet';
const SPAWN_WORDS = 'exec system popen popen3 spawn shell_exec passthru proc_open qx execute shell';
const DECODE_WORDS = 'decode_base64 base64_decode decode64 strict_decode64 unpack1 pack gzinflate str_rot13 hex2bin';
const EVAL_WORDS = 'eval instance_eval class_eval loadstring';

/** Whether code in any language hands text to an evaluator. */
export function evaluatesText(code: string): boolean {
  return EVALUATES.test(code);
}

const FETCHES = /\b(?:urlopen|urlretrieve|requests\.get|httpx\.get|fetch|https?\.get|file_get_contents|URI\.open)\(/;
const DECODES = /\b(?:b64decode|fromhex|atob|base64_decode|decode_base64|decode64)\(/;
const SAVES = /\b(?:urlretrieve|write|writeFileSync|createWriteStream|file_put_contents)\(/;

/** What inline code that fetches or decodes something hands back to the shell, on its output or in the files that it names. */
export function productOf(code: string, call: Call): Value {
  const strings = stringsIn(code.slice(0, ONE_LINER_CHARS));
  const url = FETCHES.test(code) && strings.find((text) => /^https?:\/\//.test(text));
  if (!url && !DECODES.test(code)) return EMPTY;
  const product = url ? download(url, call) : unknown({ kind: 'decoded', name: 'an encoded string', at: call.at });
  const paths = SAVES.test(code) ? strings.filter((text) => /^[\w~/.-]+$/.test(text) && /[/.]/.test(text)) : [];
  for (const path of paths) call.trace.disk.set(call.scope.resolve(path), product);
  return product;
}

function stringsIn(code: string): string[] {
  return [...code.matchAll(STRINGS)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');
}

/** Perl, Ruby, PHP and the like have no analyser. Their code is matched by its words and strings, a longer script line by line. */
export function runOneLiner(source: MappedText, call: Call): void {
  const code = source.text.replace(/^[ \t]{0,100}(?:#|\/\/).*/gm, (comment) => ' '.repeat(comment.length));
  call.trace.spend(code.length >> 3);
  let offset = 0;
  for (const part of code.length <= ONE_LINER_CHARS ? [code] : code.split('\n')) {
    const [start, end] = [offset + part.length - part.trimStart().length, offset + part.trimEnd().length];
    const at = (): Span => source.spanOf(start, end);
    if (start < end) matchLine(part, { ...call, at });
    offset += part.length + 1;
  }
}

function matchLine(code: string, call: Call): void {
  const { at, scope, trace } = call;
  const strings = stringsIn(code);
  const words = [...new Set(code.replace(STRINGS, ' ').toLowerCase().split(/\W+/))];
  const uses = (names: string): boolean => words.some((word) => isAmong(word, names));
  const spawns = uses(SPAWN_WORDS) || code.includes('`');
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
  for (const text of spawns ? strings : []) {
    trace.tentatively(() => runCode(literal(text), 'shell', call, scope.child([], EMPTY)));
  }
}
