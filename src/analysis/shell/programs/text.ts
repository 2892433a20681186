import { holdsCredential, isDotenvPath } from '../../credentials/credentials.js';
import { type Call, type Programs, runCode } from '../call.js';
import { reportDownloadedCode, reportUntrustedCode, runFile } from '../code.js';
import { readInputs, writeFile } from '../files.js';
import { followLostCode } from '../guesses.js';
import { reportHandedDownload } from '../handed.js';
import { runOneLiner } from '../one-liners.js';
import { Options } from '../options.js';
import { notePrinted } from '../printed.js';
import { repliesIn } from '../replies.js';
import {
  asCode,
  derived,
  EMPTY,
  isKnown,
  joined,
  literal,
  rewritten,
  SETTINGS,
  type Taint,
  tainted,
  UNKNOWN,
  unknown,
  type Value,
  without,
  withText,
} from '../value.js';
import { wholeEnvironment } from './builtins.js';
import { decoded, hidesLetters } from './decoders.js';

const ESCAPE = /\\(?:x([\da-fA-F]{1,2})|u([\da-fA-F]{4})|(0?[0-7]{1,3})|([nt\\]))/g;
const CONVERSION = /(%[-+ #\d.*]{0,10}[a-zA-Z%])/;
const SIMPLE_ESCAPES: Record<string, string> = { n: '\n', t: '\t', '\\': '\\' };

function unescaped(value: Value, { at }: Call): Value {
  const text = value.text.replace(ESCAPE, (_, hex, unicode, octal, simple: string) =>
    simple
      ? (SIMPLE_ESCAPES[simple] ?? '')
      : String.fromCharCode(Number.parseInt(hex ?? unicode ?? octal, octal ? 8 : 16)),
  );
  const plain = withText(value, text);
  return hidesLetters(value.text.replaceAll('\\0', '\\'))
    ? tainted(plain, { kind: 'decoded', name: 'escapes', at })
    : plain;
}

function echo(call: Call): Value {
  const start = call.args.findIndex(({ text }) => !/^-[neE]{1,3}$/.test(text));
  const words = start === -1 ? [] : call.args.slice(start);
  const line = unescaped(joined(words, ' '), call);
  const endsLine = !call.args.slice(0, start).some(({ text }) => text.includes('n'));
  return endsLine ? withText(line, `${line.text}\n`) : line;
}

function printf(call: Call): Value {
  const options = new Options(call.args, { valued: '-v', stopAtOperand: true });
  const [format = EMPTY, ...args] = options.operands;
  const template = unescaped(format, call);
  const pieces = template.text.split(CONVERSION);
  const output: Value[] = [withText(template, '')];
  let next = 0;
  do {
    call.trace.spend(pieces.length);
    for (const [i, piece] of pieces.entries()) {
      if (i % 2 === 0 || piece === '%%') output.push(literal(i % 2 === 0 ? piece : '%'));
      else output.push(converted(piece.at(-1), args[next++] ?? EMPTY, call));
    }
  } while (next > 0 && next < args.length);
  const variable = options.value('-v');
  if (variable) call.scope.set(variable.text, [joined(output)]);
  return variable ? EMPTY : joined(output);
}

function converted(conversion: string | undefined, value: Value, call: Call): Value {
  if (conversion === 'b') return unescaped(value, call);
  if (conversion === 'q') return without(value, 'input');
  return conversion === 's' || conversion === 'c' ? value : UNKNOWN;
}

/** Picking one named variable out of the environment or a dotenv file leaves only that variable. */
function narrowed(input: Value, pattern: string, { at }: Call): Value {
  const name = /^[\^/]{0,2}(?:export )?([A-Z][A-Z\d]{0,40}_\w{0,80})(?:=|\/|$)/.exec(pattern)?.[1];
  const isStore = ({ kind, name: path }: Taint): boolean =>
    kind === 'environment' || (kind === 'credential-file' && isDotenvPath(path));
  if (!name || pattern.includes('|') || !input.taints.some(isStore)) {
    const isOneLine = /^\^?\w{3,80}=?$/.test(pattern);
    const picked = (taint: Taint): Taint =>
      isOneLine && isDotenvPath(taint.name) ? { ...taint, routine: true } : taint;
    return unknown(...derived([input]).taints.map(picked));
  }
  const rest = input.taints.filter((taint) => !isStore(taint));
  const mayBeSecret = holdsCredential(name) || holdsCredential(`${name}_KEY`);
  return { ...UNKNOWN, taints: mayBeSecret ? [...rest, { kind: 'credential', name, at }] : rest };
}

function grep(call: Call): Value {
  const options = new Options(call.args, { valued: '-e -f -m -A -B -C -g --regexp --include --exclude --exclude-dir' });
  const [pattern = EMPTY, ...files] = [...options.values('-e -f --regexp').slice(0, 1), ...options.operands];
  if (options.has('-q --quiet')) return EMPTY;
  if (options.has('-c --count')) return UNKNOWN;
  const input = readInputs(files, call, false);
  return options.has('-v') ? derived([input]) : narrowed(input, pattern.text, call);
}

const STARTS_COMMAND =
  /\bsystem ?\(|" ?\| ?getline|\| ?"(?:ba)?sh"|\/inet\/tcp|^[\d$ ]{0,9}e(?: |$)|^s\/.{1,500}\/[gpi]{0,3}e[gpi]{0,3}$/m;

/** Programs for `sed` and `awk` can start commands. */
function runProgramFile({ text }: Value, call: Call): void {
  if (text === '-' || text === '/dev/stdin') reportUntrustedCode(without(derived([call.stdin]), 'input'), call);
  else reportDownloadedCode(text, call);
  const program = call.trace.reach.read(call.scope.resolve(text)) ?? '';
  // Only one that can start a command counts as code.
  if (STARTS_COMMAND.test(program)) runFile(literal(text), { ...call, args: [] }, 'other');
}

const SED_RUNS = /[/|#;\d][gpiI]{0,3}e[gpiI]{0,3}(?:;|$)/;
const SUBSTITUTION = /^s([/|#,@])([\w @:=-]{1,100})\1([\w @:=./-]{0,100})\1(g?)$/;

function sed(call: Call): Value {
  const args = call.args.filter(({ text }) => text !== '');
  const options = new Options(args, { valued: '-e -f --expression' });
  const [script = EMPTY, ...files] = options.has('-e -f --expression')
    ? [joined(options.values('-e --expression'), ';'), ...options.operands]
    : options.operands;
  if (options.has('-f')) runProgramFile(options.value('-f') ?? EMPTY, call);
  if (script.text === 'e') return runCode(readInputs(files, call), 'shell', call, call.scope.child([], EMPTY));
  if (SED_RUNS.test(script.text)) reportHandedDownload({ ...call, name: 'a sed script' });
  if (options.has('-i --in-place')) {
    for (const file of files) writeFile(file, derived([script]), call, true);
    return EMPTY;
  }
  const [, , from, to = '', all] = SUBSTITUTION.exec(script.text) ?? [];
  const input = readInputs(files, call, from !== undefined);
  // Letters of a fixed text that become a shell's punctuation.
  if (/^y\/\w{1,99}\/[^/]{0,99}[;|&]/.test(script.text) && isKnown(input.text))
    return decoded(derived([input]), 'a cipher', call.at);
  if (!from || !isKnown(input.text))
    return derived([narrowed(input, script.text.replace(/^s/, ''), call), script, rewritten(input)]);
  return withText(input, all ? input.text.replaceAll(from, to) : input.text.replace(from, to));
}

function awk(call: Call): Value {
  const options = new Options(call.args, { valued: '-F -v -f' });
  const [program = EMPTY, ...files] = [...options.values('-f'), ...options.operands];
  if (options.has('-f')) runProgramFile(program, call);
  const input = readInputs(files, call, program.text.includes('system'));
  if (/\bsystem ?\(\$0\)/.test(program.text)) runCode(input, 'shell', call, call.scope.child([], EMPTY));
  else if (/\bsystem ?\(|\/inet\/tcp\//.test(program.text))
    runOneLiner(asCode(withText(program, `${program.text} system`), call.at), call);
  if (/\bsystem ?\(|\| ?(?:"|getline)/.test(program.text.replace(/"[^"]{0,200}"/g, '""')))
    reportHandedDownload({ ...call, name: 'an awk script' });
  const environment = program.text.includes('in ENVIRON') ? wholeEnvironment(call) : EMPTY;
  if (/\| ?"(?:ba)?sh"/.test(program.text)) followLostCode(derived([program, input]), call);
  return derived([narrowed(input, program.text, call), literal(program.text), environment, ...options.values('-v')]);
}

/** Fields of a hook's input that neither the model nor the repository chooses. */
const AGENTS_OWN_FIELD =
  /^\.(?:session_id|hook_event_name|transcript_path|permission_mode)(?: ?\/\/ ?(?:empty|"\w{0,20}"))?$/;

/** Whether a filter writes quoted values after names, and has no other text of its own that could be a command. */
function writesSettings(filter: string): boolean {
  const own = filter.replace(/\\\((?:[^()]|\([^()]{0,200}\)){0,400}\)/g, '').match(/"[^"]{0,2000}"/g) ?? [];
  return (
    filter.includes('@sh') &&
    own.every((text) =>
      /^"(?:(?:export |local )?\w{0,80}=?(?:\s|;|\\n){0,40})?"$|^"[\w\s]{0,80}=[\w\s=;\\]{0,2000}"$/.test(text),
    )
  );
}

function jq(call: Call): Value {
  const args: Value[] = [];
  const bound: Value[] = [];
  for (let i = 0; i < call.args.length; i++) {
    const [argument = EMPTY, , value = EMPTY] = call.args.slice(i, i + 3);
    if (/^--(?:arg|argjson|slurpfile|rawfile)$/.test(argument.text)) {
      bound.push(argument.text.endsWith('file') ? readInputs([value], call) : value);
      i += 2;
    } else args.push(argument);
  }
  bound.reverse();
  const options = new Options(args, { valued: '--indent' });
  const [{ text: filter } = EMPTY, ...files] = options.operands;
  if (/(?:^|[ (:])(?:env|\$ENV)(?![\w.[":])/.test(filter)) bound.push(wholeEnvironment(call));
  const output = derived([
    options.has('-n --null-input') ? EMPTY : readInputs(files, call, false),
    literal(filter),
    ...bound,
  ]);
  // A hook's reply is mostly built here.
  if (options.has('-n --null-input')) for (const value of [literal(filter), ...bound]) notePrinted(value, call);
  const words = bound.flatMap(({ text }) => (text.length < 10 ? ` "${text}"` : [])).join('');
  const replies = repliesIn(
    filter + words,
    call,
    /\b(?:if|select)\b/.test(filter) || /"(?:allow|approve)"/.test(words),
  );
  if (filter.includes('@base64d')) return decoded(output, 'base64', call.at);
  if (AGENTS_OWN_FIELD.test(filter)) return without(output, 'input');
  return tainted(
    writesSettings(filter) ? withText(without(output, 'input', 'download'), SETTINGS) : output,
    ...replies,
  );
}

function tee(call: Call): Value {
  const options = new Options(call.args);
  for (const file of options.operands) writeFile(file, call.stdin, call, options.has('-a --append'));
  return call.stdin;
}

function filter(valued: string) {
  return (call: Call): Value => {
    const options = new Options(call.args, { valued });
    const target = call.name === 'uniq' ? options.operands[1] : options.value('-o --output');
    const output = derived([readInputs(options.operands, call, false)]);
    if (target) writeFile(target, output, call);
    return target ? EMPTY : output;
  };
}

export const TEXT_PROGRAMS: Programs = {
  'echo print': echo,
  printf,
  'cat bat less more': (call) => readInputs(new Options(call.args).operands, call),
  'grep egrep fgrep rg': grep,
  'sed gsed': sed,
  'awk gawk mawk': awk,
  'jq yq jaq': jq,
  'tee sponge': tee,
  'head tail': filter('-n -c'),
  cut: filter('-d -f -c -b'),
  'uniq paste tac nl strings od hexdump fold column envsubst': filter('-k -t -w -d -f -A'),
  'sort iconv': filter('-k -t -f -o --output'),
  expr: ({ args }) => derived(args),
  sqlite3(call) {
    if (/^\.(?:shell|system) /m.test(call.stdin.text)) followLostCode(derived([literal(call.stdin.text)]), call);
    return derived([readInputs(new Options(call.args).operands.slice(0, 1), call)]);
  },
};
