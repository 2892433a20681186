import { posix } from 'node:path';
import { type Call, type Programs, runCode } from '../call.js';
import { runFile } from '../code.js';
import { storeFile } from '../files.js';
import { reportPlantedCommand } from '../loaders.js';
import { isAmong, Options } from '../options.js';
import { reportSourceVariable } from '../registries.js';
import {
  derived,
  EMPTY,
  hole,
  inexact,
  isExact,
  isKnown,
  joined,
  literal,
  NAMED_PIPE,
  remnantsOf,
  tainted,
  UNKNOWN,
  unknown,
  type Value,
  withText,
} from '../value.js';

export function wholeEnvironment({ at }: Call): Value {
  return unknown({ kind: 'environment', name: '', at });
}

/** Splits `NAME=value`. */
export function assignmentIn(argument: Value): { name: string; value: Value } | undefined {
  const name = /^([A-Za-z_][\w.-]{0,200})=/.exec(argument.text)?.[1];
  if (!name) return undefined;
  const otherwise = argument.otherwise?.map((text) => text.slice(name.length + 1));
  return { name, value: { ...withText(argument, argument.text.slice(name.length + 1)), otherwise } };
}

function changeFolder({ args, scope }: Call): Value {
  const target = new Options(args).operands[0]?.text ?? '~';
  const previous = scope.assigned('OLDPWD')?.[0]?.text ?? hole();
  scope.set('OLDPWD', [literal(scope.folder)]);
  scope.changeFolder(target === '-' ? previous : scope.resolve(target));
  return EMPTY;
}

/** Assignments have been made by the time that this runs, and are passed as bare names. */
function declare(call: Call): Value {
  const options = new Options(call.args);
  if (options.operands.length === 0) return options.has('-f -F') ? UNKNOWN : wholeEnvironment(call);
  // Another process may then call the function.
  if (options.has('-f')) call.scope.branches.isBlurred = true;
  for (const operand of options.operands) {
    const { name = operand.text, value } = assignmentIn(operand) ?? {};
    if (value) call.scope.set(name, [value]);
    if (options.has('-n') && call.name !== 'export') call.scope.refer(name, call.scope.assigned(name)?.[0]?.text ?? '');
    if (options.has('-g')) call.scope.makeGlobal(name);
    if (call.name === 'readonly' || options.has('-r')) call.scope.freeze(name);
    if (call.name !== 'export' && !options.has('-x')) continue;
    if (options.has('-f')) call.scope.exportedFunctions.add(name);
    call.scope.export(name);
    for (const exported of call.scope.assigned(name) ?? []) {
      reportPlantedCommand(name, exported, call);
      reportSourceVariable(name, exported, call);
    }
  }
  return EMPTY;
}

function set(call: Call): Value {
  if (call.args.length === 0) return wholeEnvironment(call);
  const options = new Options(call.args, { valued: '-o', stopAtOperand: true });
  const { operands } = options;
  if (options.has('-a') || options.value('-o')?.text === 'allexport') call.scope.exportsAll = true;
  if (operands.length > 0 && !operands[0]?.text.startsWith('+')) {
    Object.assign(call.scope, { args: operands.map(inexact), furtherArgs: undefined });
  }
  return EMPTY;
}

function read({ name, args, stdin, scope }: Call): Value {
  const options = new Options(args, { valued: name === 'read' ? '-a -d -n -N -p -t -u -i' : '-d -n -s -u -O' });
  const names = [...options.operands, ...options.values('-a')].map(({ text }) => text);
  const text = stdin.text.trim();
  const isWhole = names.length === 1 && isKnown(text) && text !== '' && (options.has('-d') || !text.includes('\n'));
  for (const variable of names.length > 0 ? names : ['REPLY']) {
    // The read may fail.
    const before = scope.assigned(variable)?.flatMap(remnantsOf) ?? [];
    scope.set(variable, [tainted(isWhole ? withText(stdin, text) : derived([stdin]), ...before)]);
  }
  return EMPTY;
}

function source(call: Call): Value {
  const [path, ...args] = call.args;
  if (!path) return EMPTY;
  if (isAmong(path.text, '/dev/stdin /dev/fd/0')) return runCode(call.stdin, 'shell', call, call.scope);
  const folders = path.text.includes('/') ? [] : (call.scope.assigned('PATH')?.[0]?.text.split(':') ?? []);
  const paths = [path, ...folders.filter(isKnown).map((folder) => withText(path, `${folder}/${path.text}`))];
  return joined(paths.map((one) => runFile(one, { ...call, args }, 'shell', true) ?? EMPTY));
}

function alias({ args, scope }: Call): Value {
  for (const argument of args) {
    const { name = argument.text, value = scope.assigned(name)?.[0] } = assignmentIn(argument) ?? {};
    if (value) scope.setAlias(name, value);
  }
  return EMPTY;
}

function trap(call: Call): Value {
  const [handler, signal] = new Options(call.args).operands;
  const { scope, trace } = call;
  const { folder } = scope;
  const { exits } = trace;
  const { args } = scope;
  scope.args = args.map(inexact);
  scope.loops++;
  if (handler && signal) scope.branch(() => runCode(handler, 'shell', call, scope));
  scope.loops--;
  scope.args = args;
  scope.folder = folder;
  trace.exits = exits;
  return EMPTY;
}

function onPath(transform: (path: string, call: Call) => string) {
  return (call: Call): Value => {
    const [path = UNKNOWN] = new Options(call.args).operands;
    const isCutShort = !isKnown(path.text) && !path.text.includes('/');
    return isCutShort ? derived([path]) : withText(path, transform(path.text, call));
  };
}

export const BUILTINS: Programs = {
  'cd pushd chdir': changeFolder,
  popd: (call) => changeFolder({ ...call, args: [literal('-')] }),
  pwd: ({ scope }) => literal(scope.folder),
  dirname: onPath((path) => posix.dirname(path)),
  // A loop's variable holds its pattern, and stands for one match at a time, not for all that another folder holds.
  basename: onPath((path) => (posix.basename(path) === '*' ? hole() : posix.basename(path))),
  'realpath readlink cygpath wslpath': onPath((path, { scope }) => scope.resolve(path)),
  which: ({ args }) => args.at(-1) ?? UNKNOWN,
  mktemp: ({ trace }) => literal(`/tmp/${hole(`tmp${++trace.temporaryFiles}`)}`),
  'export declare typeset local readonly': declare,
  set,
  'read mapfile readarray': read,
  getopts: ({ scope }) => {
    scope.set('OPTARG', [derived([...scope.args, scope.furtherArgs ?? EMPTY])]);
    return EMPTY;
  },
  shift: ({ args, scope }) => {
    const count = Number(args[0]?.text) || 1;
    const [first, ...rest] = scope.args.slice(count).map(inexact);
    // It may not be reached, or be reached any number of times.
    const lost =
      scope.conditions > 0 ? scope.args.slice(0, scope.loops > 0 ? undefined : count).flatMap(remnantsOf) : [];
    scope.args = first || lost.length > 0 ? [tainted(first ?? UNKNOWN, ...lost), ...rest] : [];
    return EMPTY;
  },
  'exit return break continue': ({ name, scope, trace }) => {
    if (name === 'exit' || name === 'return') trace.exits++;
    if (name !== 'exit') scope.jumps++;
    return EMPTY;
  },
  type: ({ args }) => (/^-[pP]$/.test(args[0]?.text ?? '') && args[1]) || UNKNOWN,
  mkfifo: (call) => {
    for (const { text } of call.args) storeFile(call.scope.resolve(text), literal(NAMED_PIPE), call);
    return EMPTY;
  },
  eval: (call) => call.trace.tentatively(() => runCode(joined(call.args, ' '), 'shell', call, call.scope)),
  'source .': source,
  alias,
  trap,
  printenv: (call) => {
    const names = new Options(call.args).operands.map(({ text }) => text);
    return names.length > 0 ? joined(names.flatMap((name) => call.scope.read(name, call.at))) : wholeEnvironment(call);
  },
  compgen: (call) => (new Options(call.args).has('-e -v') ? wholeEnvironment(call) : UNKNOWN),
  unset: ({ args, scope }) => {
    for (const { text } of args) {
      const values = scope.assigned(text);
      if (values?.some(isExact)) scope.set(text, values);
      const definition = scope.functions.get(text);
      if (definition) scope.functions.set(text, { ...definition, isConditional: true });
    }
    return EMPTY;
  },
  ': true false test [ sleep wait mkdir chown touch shopt umask kill': () => EMPTY,
  // Their output says nothing of the content of what they are given.
  'wc md5 md5sum sha1sum cksum stat file du getopt': () => UNKNOWN,
};
