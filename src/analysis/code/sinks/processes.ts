import { nameOf } from '../../../text/paths.js';
import type { Flow } from '../flow/flow.js';
import { concatenate, interleaved } from '../flow/strings.js';
import { MARK, marked } from '../flow/taints.js';
import type { Call, Value } from '../flow/values.js';
import {
  constantOf,
  data,
  HOLE,
  isFunction,
  optionOf,
  optionSpan,
  optionsOf,
  sourceOf,
  textsOf,
} from '../flow/values.js';
import { setOf } from '../words.js';

/** A process that code starts. */
export interface Spawn {
  /** The program and its arguments, where no shell stands between. */
  readonly argv: readonly Value[];
  /** Text that a shell reads. */
  readonly shell?: Value;
  /** Text that an interpreter is given to run, as after `python -c`. */
  readonly code?: Value;
}

const SHELL_CALLS =
  setOf(`child_process.exec shelljs.exec os.system os.popen subprocess.getoutput subprocess.getstatusoutput
  ctypes.CDLL().system commands.getoutput asyncio.create_subprocess_shell asyncio.subprocess.create_subprocess_shell
  invoke.run invoke.Context().run fabric.Connection().local fabric.api.local pexpect.run delegator.run delegator.chain`);
const LIST_CALLS =
  setOf(`child_process.spawn child_process.execFile cross-spawn cross-spawn.spawn cross-spawn.sync execa
  execa.execa execa.execaCommand node-pty.spawn Bun.spawn Deno.Command subprocess.run subprocess.call subprocess.check_call
  subprocess.check_output subprocess.Popen asyncio.create_subprocess_exec anyio.run_process pty.spawn pexpect.spawn
  os.startfile tinyexec.x tinyexec.exec nano-spawn`);
/** These take the program, and then a name for it before its arguments. */
const EXEC_CALLS = setOf(`os.execv os.execve os.execvp os.execvpe os.execl os.execle os.execlp os.execlpe os.posix_spawn
  os.posix_spawnp`);
export const SHELLS = setOf('sh bash zsh dash ksh fish cmd powershell pwsh');
export const INTERPRETERS = setOf('node bun deno tsx python ruby perl php osascript');
const CODE_FLAG = /^(?:-[a-z]{0,3}c|-e|--eval|\/c|-command)$/i;

/** `/usr/bin/python3.12` is `python`. */
export function programOf(value: Value | undefined): string {
  const [written = ''] = textsOf(value).filter((text) => !text.endsWith(HOLE));
  return nameOf(written.slice(-100))
    .toLowerCase()
    .replace(/\.exe$/, '')
    .replace(/[\d.]{1,6}$/, '');
}

function asksForShell(call: Call): boolean {
  const option = optionOf(call, 'shell');
  if (textsOf(option).some((text) => !text.includes(HOLE) && text !== 'false')) return true;
  // A shell on Windows alone is still a shell.
  return option !== undefined && /win/i.test(sourceOf(optionSpan(call, 'shell')));
}

function argvOf(call: Call): Value[] {
  const given = call.args.length > 0 ? call.args : [optionOf(call, 'args', 'cmd') ?? data([])];
  const listed = [...given, ...optionsOf(optionOf(call, call.name === 'Deno.Command' ? 'args' : 'argv'))];
  return listed.flatMap((arg) => {
    const lists = optionsOf(arg).filter((option) => option.kind === 'list');
    if (lists.length > 0) return lists.flatMap((list) => ('items' in list ? list.items : []));
    return arg.kind === 'object' || isFunction(arg) ? [] : arg;
  });
}

export function spawnOf(flow: Flow, call: Call): Spawn | undefined {
  if (call.name === 'child_process.fork') return { argv: [data(['node']), ...argvOf(call)] };
  if ((call.method.endsWith('$') || call.name === 'execa.execa') && call.span.file.text[call.span.end - 1] === '`') {
    // The shell templates of Bun and zx, which plugins are also handed, quote what they are given.
    return { argv: [], shell: data(textsOf(call.args[0]), marked(flow.taintsOf(call.args[0]), MARK.shellQuoted)) };
  }
  if (SHELL_CALLS.has(call.name)) return { argv: [], shell: call.args[0] ?? optionOf(call, 'cmd', 'command') };
  const isExec = EXEC_CALLS.has(call.name);
  if (!isExec && !LIST_CALLS.has(call.name)) return undefined;
  const argv = argvOf(call).filter((word, i) => !isExec || i !== 1 || constantOf(word) === undefined);
  if (asksForShell(call)) {
    // Node joins the list without quoting it; Python gives the shell only the first element.
    const parts = call.scope.module.language === 'python' ? argv.slice(0, 1) : argv;
    return {
      argv: [],
      shell: parts.length === 1 ? parts[0] : concatenate(flow, interleaved(parts, data([' '])), call.span),
    };
  }
  const program = programOf(argv[0]);
  const flag = argv.slice(0, 5).findIndex((arg) => CODE_FLAG.test(constantOf(arg) ?? ''));
  const text = flag > 0 ? argv[flag + 1] : undefined;
  if (text && SHELLS.has(program)) return { argv: [], shell: text };
  return { argv, code: INTERPRETERS.has(program) ? text : undefined };
}

/** These make a program of any name, and a pipeline of operators, which the analysis does not follow. */
const PROGRAM_MAKERS = /^(?:plumbum|sh|pbs|sarge|pipepy|shellous|xonsh|pipes(?=\.Template))\.\w/;

export function makesPrograms(name: string): boolean {
  return PROGRAM_MAKERS.test(name);
}

const EVALUATORS = setOf(`eval exec execfile Function vm.runInThisContext vm.runInNewContext vm.runInContext vm.Script
  vm.compileFunction vm.SourceTextModule timeit.timeit types.FunctionType cProfile.run profile.run pdb.run pickle.loads pickle.load`);

/** The text that a call runs as code in its own process. */
export function evaluatedBy(call: Call): Value | undefined {
  const { name, method, args } = call;
  if (name === 'worker_threads.Worker') return optionOf(call, 'eval') && args[0];
  if (name === 'Function' || name.endsWith('.constructor')) return args.at(-1);
  return EVALUATORS.has(name) || method === '_compile' || method === 'runsource' ? args[0] : undefined;
}

/** By a call's name, the position of the file whose code it loads. */
const FILE_LOADERS = new Map([
  ['runpy.run_path', 0],
  ['ctypes.CDLL', 0],
  ['ctypes.cdll.LoadLibrary', 0],
  ['worker_threads.Worker', 0],
  ['process.dlopen', 1],
  ['zipimport.zipimporter', 0],
  ['imp.load_source', 1],
  ['importlib.machinery.SourceFileLoader', 1],
  ['importlib.util.spec_from_file_location', 1],
]);

/** The file that a call runs in its own process. */
export function loadedBy({ name, args }: Call): Value | undefined {
  const position = FILE_LOADERS.get(name);
  return position === undefined ? undefined : args[position];
}
