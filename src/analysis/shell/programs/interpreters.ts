import { type Call, type Dialect, hasFrontEnd, type Program, type Programs, runArgv, runCode } from '../call.js';
import { runFile } from '../code.js';
import { NODE_PRELOADS, preload } from '../loaders.js';
import { isAmong, Options } from '../options.js';
import { SHELLS } from '../shebang.js';
import { download } from '../transfer.js';
import { derived, EMPTY, isKnown, joined, tainted, taintIn, UNKNOWN, type Value, without } from '../value.js';

/** Registries serve packages, which are judged as packages and not as downloads. */
const PACKAGE_URL = /^https:\/\/(?:deno\.land|jsr\.io)\//;

/** Runs the script that an interpreter's first operand names: a file, a URL, or with none its input. */
export function runScript([path, ...args]: readonly Value[], dialect: Dialect, call: Call): Value {
  const { stdin, scope, at } = call;
  const started = { ...call, args };
  if (!path || isAmong(path.text, '- /dev/stdin /dev/fd/0')) {
    const output = runCode(stdin, dialect, { ...started, stdin: EMPTY }, scope.child(args, EMPTY));
    const isLive = hasFrontEnd(dialect) && (!call.isFed || !isKnown(stdin.text)) && !taintIn(stdin, 'download');
    return isLive ? tainted(output, { kind: 'session', name: '', at }) : output;
  }
  if (/^https?:\/\//.test(path.text)) {
    return PACKAGE_URL.test(path.text) ? UNKNOWN : runCode(download(path.text, call), dialect, started, scope);
  }
  return runFile(path, started, dialect) ?? (call.isFed ? derived([stdin]) : UNKNOWN);
}

function shell(call: Call): Value {
  const options = new Options(
    call.args.filter(({ text }) => !/^\+[a-z]{1,9}$/.test(text)),
    { valued: '-o -O --rcfile --init-file', stopAtOperand: true },
  );
  if (options.has('-n --version --help')) return UNKNOWN;
  for (const file of options.values('--rcfile --init-file')) runFile(file, call, 'shell');
  const [code, , ...args] = options.operands;
  if (code && options.has('-c')) return runCode(code, 'shell', call, call.scope.child(args, call.stdin));
  return runScript(
    options.has('-s') ? [{ ...EMPTY, text: '-' }, ...options.operands] : options.operands,
    'shell',
    call,
  );
}

function inline(code: Value, dialect: Dialect, args: readonly Value[], call: Call): Value {
  // The model writes a script's arguments, and could as well write this code itself.
  const ownCode = call.scope.furtherArgs ? without(code, 'input') : code;
  return runCode(ownCode, dialect, { ...call, args }, call.scope);
}

function python(call: Call): Value {
  const at = call.args.findIndex(({ text }) => /^-[A-Za-z]{0,5}?[cm]/.test(text));
  const own =
    at === -1 ? call.args : call.args.slice(0, at + (/^-[A-Za-z]{0,5}?[cm]$/.test(call.args[at]?.text ?? '') ? 2 : 1));
  const options = new Options(own, { valued: '-c -m -W -X', stopAtOperand: true });
  const [code, module, args] = [options.value('-c'), options.value('-m'), call.args.slice(own.length)];
  // Python imports this module from its search path before anything else.
  if (call.scope.assigned('PYTHONPATH')) call.trace.reach.start({ type: 'python-module', name: 'sitecustomize' }, call);
  if (code) return inline(code, 'python', args, call);
  if (options.has('-V --version')) return UNKNOWN;
  if (!module) return runScript([...options.operands, ...args], 'python', call);
  return (
    call.trace.reach.start({ type: 'python-module', name: module.text }, { ...call, args }) ??
    runArgv([module, ...args], call)
  );
}

export function javascript(call: Call): Value {
  const valued = `-e -p --eval --print ${NODE_PRELOADS} --env-file --input-type -C --conditions --tsconfig --config`;
  const args = call.args.map((argument) => (argument.text === '-pe' ? { ...argument, text: '-e' } : argument));
  const options = new Options(args, { valued, stopAtOperand: true });
  for (const file of options.values(NODE_PRELOADS)) preload(file, 'javascript', call);
  const code = options.value('-e -p --eval --print');
  if (code) return inline(code, 'javascript', options.operands, call);
  if (options.has('-v --version --check --test')) return UNKNOWN;
  if (options.has('--run')) return runArgv([{ ...EMPTY, text: 'yarn' }, ...options.operands], call);
  const operands = options.operands.slice(Number(options.operands[0]?.text === 'watch'));
  return runScript(operands, 'javascript', call);
}

function deno(call: Call): Value {
  const [verb, ...rest] = call.args;
  if (verb?.text === 'eval') return inline(new Options(rest).operands[0] ?? EMPTY, 'javascript', [], call);
  if (verb?.text === 'task') {
    const name = new Options(rest).operands[0]?.text ?? '';
    return call.trace.reach.start({ type: 'task', runner: 'deno', name }, call) ?? UNKNOWN;
  }
  if (verb?.text === 'run') return javascript({ ...call, args: rest });
  return verb?.text.includes('.') ? javascript(call) : UNKNOWN;
}

function other(codeOptions: string, valued = ''): Program {
  return (call) => {
    const options = new Options(call.args, { valued: `${codeOptions} ${valued}`, stopAtOperand: true });
    const code = options.values(codeOptions);
    if (code.length > 0) return inline(joined(code, '\n'), 'other', options.operands, call);
    return options.has('-v --version -l') ? UNKNOWN : runScript(options.operands, 'other', call);
  };
}

/** `go run ./cmd/x` and `java -jar x.jar`: code of the repository's that no analyser reads. */
function compiled(marker: string): Program {
  return (call) => {
    const at = call.args.findIndex(({ text }) => text === marker);
    const [path] = at === -1 ? [] : new Options(call.args.slice(at + 1)).operands;
    return (path && runFile(path, { ...call, args: [] }, 'other')) ?? UNKNOWN;
  };
}

export const INTERPRETERS: Programs = {
  [SHELLS]: shell,
  'python py pypy': python,
  'node nodejs tsx ts-node zx vite-node jiti': javascript,
  deno,
  perl: other('-e -E', '-M -m -I'),
  ruby: other('-e', '-r -I'),
  php: other('-r', '-d'),
  'lua osascript rscript': other('-e'),
  go: compiled('run'),
  java: compiled('-jar'),
};
