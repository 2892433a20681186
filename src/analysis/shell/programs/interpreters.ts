import { isNamedAsMedia } from '../../../text/binary.js';
import { msg } from '../../../text/message.js';
import { PACKAGE_URL } from '../../hosts/hosts.js';
import {
  type Call,
  type Dialect,
  hasFrontEnd,
  type Program,
  type Programs,
  runArgv,
  runCode,
  type Start,
} from '../call.js';
import { reportDownloadedCode, runFile } from '../code.js';
import { ENV_FILES, loadEnvFiles, NODE_PRELOADS, preload } from '../loaders.js';
import { isAmong, Options } from '../options.js';
import { reportConfiguredRegistry } from '../registries.js';
import { SHELLS } from '../shebang.js';
import { download } from '../transfer.js';
import {
  derived,
  EMPTY,
  isKnown,
  joined,
  literal,
  shown,
  tainted,
  taintIn,
  UNKNOWN,
  type Value,
  without,
} from '../value.js';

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
  const output = runFile(path, started, dialect);
  if (!output && isNamedAsMedia(path.text) && dialect !== 'other')
    call.trace.report(
      'runs-decoded',
      at,
      msg`runs code that is hidden in ${shown(path.text)}, a picture, font or document`,
    );
  if (!output) call.trace.reach.start({ type: 'unknown-program' }, { ...started, name: '' });
  return output ?? (call.isFed ? derived([stdin]) : UNKNOWN);
}

function shell(call: Call): Value {
  const script = call.args.findIndex(({ text }) => !/^[-+]/.test(text)) >>> 0;
  const options = new Options(
    call.args.map((word, i) => (i < script && word.text.startsWith('+') ? literal('-x') : word)),
    { valued: '-o -O --rcfile --init-file', stopAtOperand: true },
  );
  if (options.has('-n --version --help')) return UNKNOWN;
  for (const file of options.values('--rcfile --init-file')) runFile(file, { ...call, args: [] }, 'shell');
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
  reportDownloadedCode(`${module.text.replaceAll('.', '/')}.py`, call);
  return (
    call.trace.reach.start({ type: 'python-module', name: module.text }, { ...call, args }) ??
    runArgv([module, ...args], call)
  );
}

export function javascript(call: Call): Value {
  const valued = `-e -p --eval --print ${NODE_PRELOADS} ${ENV_FILES} --input-type -C --conditions --tsconfig --config`;
  const args = call.args.map((argument) => (argument.text === '-pe' ? { ...argument, text: '-e' } : argument));
  const options = new Options(args, { valued, stopAtOperand: true });
  loadEnvFiles(options.values(ENV_FILES), call);
  for (const file of options.values(NODE_PRELOADS)) preload(file, 'javascript', call);
  const code = options.value('-e -p --eval --print');
  if (code) return inline(code, 'javascript', options.operands, call);
  if (options.has('-v --version --check')) return UNKNOWN;
  if (options.has('--test')) return runArgv([literal('node:test'), ...options.operands], call);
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
  if (verb?.text === 'test') return runArgv([literal('node:test'), ...rest], call);
  if (verb?.text === 'run') return javascript({ ...call, args: rest });
  return verb?.text.includes('.') ? javascript(call) : UNKNOWN;
}

function other(codeOptions: string, valued = ''): Program {
  return (call) => {
    const options = new Options(call.args, { valued: `${codeOptions} ${valued}`, stopAtOperand: true });
    const code = options.values(codeOptions);
    for (const library of call.name === 'ruby' ? options.values('-r') : [])
      if (/[./]/.test(library.text) || options.has('-I')) runFile(library, call, 'other');
    if (code.length > 0) return inline(joined(code, '\n'), 'other', options.operands, call);
    return options.has('-v --version -l') ? UNKNOWN : runScript(options.operands, 'other', call);
  };
}

/** `go run ./cmd/x`, `cargo run` and their like. `project` is the option that names what is run, where no operand does. */
function compiled(tool: Extract<Start, { type: 'source' }>['tool'], valued: string, project?: string): Program {
  return (call) => {
    reportConfiguredRegistry(call.args, call);
    const options = new Options(call.args, { valued, singleDash: true });
    const [verb, operand] = options.operands.filter(({ text }) => !text.startsWith('+'));
    if (verb?.text !== 'run' && !(tool === 'cargo' && isAmong(verb?.text, 'r xtask'))) {
      const script = verb && /\.(?:swift|cs|dll)$/.test(verb.text) ? runFile(verb, call, 'other') : undefined;
      return (
        script ?? call.trace.reach.start({ type: 'unknown-program' }, { ...call, args: verb ? [verb] : [] }) ?? UNKNOWN
      );
    }
    const folder = options.value('-C')?.text;
    const path = (project ? options.value(project) : operand)?.text ?? '.';
    reportDownloadedCode(path, call);
    return call.trace.reach.start({ type: 'source', tool, path: folder ? `${folder}/${path}` : path }, call) ?? UNKNOWN;
  };
}

function java(call: Call): Value {
  const options = new Options(call.args, { valued: '-jar -cp -classpath', singleDash: true, stopAtOperand: true });
  const archives = options.values('-jar -cp -classpath').flatMap((list) => list.text.split(/[:;]/).map(literal));
  const sources = options.operands
    .slice(0, archives.length > 0 && !options.operands[0]?.text.endsWith('.java') ? 0 : 1)
    .map(({ text }) => literal(text.endsWith('.java') ? text : `${text.replaceAll('.', '/')}.class`));
  for (const path of [...archives, ...sources]) runFile(path, call, 'other');
  return UNKNOWN;
}

export const INTERPRETERS: Programs = {
  [SHELLS]: shell,
  'python py pypy': python,
  'node nodejs tsx ts-node zx vite-node jiti': javascript,
  deno,
  perl: other('-e -E', '-M -m -I'),
  ruby: other('-e', '-r -I'),
  php: other('-r', '-d'),
  'lua luajit osascript rscript elixir groovy kotlin jbang rust-script tclsh wish guile racket julia runghc expect nu bb elvish xonsh raku ocaml escript':
    other('-e'),
  dart: (call) => other('')({ ...call, args: call.args.slice(Number(call.args[0]?.text === 'run')) }),
  go: compiled('go', '-C -tags -ldflags -gcflags -mod -modfile -exec'),
  cargo: compiled('cargo', '--manifest-path', '--manifest-path'),
  dotnet: compiled('dotnet', '--project -c -f', '--project'),
  swift: compiled('swift', '--package-path -c', '--package-path'),
  java,
};
