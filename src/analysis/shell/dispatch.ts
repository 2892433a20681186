import { globMatcher } from '../../text/glob.js';
import { lazy } from '../../text/lazy.js';
import { ADDRESS, isLoopback } from '../hosts/hosts.js';
import { dumpOf } from '../machine/dumps.js';
import type { Call, Program, Programs } from './call.js';
import { followSources, reportDownloadedCode, reportProgramOnPath, reportUntrustedCode, runFile } from './code.js';
import { reportLoosening } from './defences.js';
import {
  contentOnDisk,
  hasDownload,
  installedProgram,
  isMadeExecutable,
  noteExecutables,
  spill,
  unmodelledOutput,
} from './files.js';
import { followLostCode, runCommandArguments, runInnerShell } from './guesses.js';
import { reportHandedData, reportHandedSecrets } from './handed.js';
import { runFunction } from './interpreter.js';
import { isAmong } from './options.js';
import { programName } from './paths.js';
import { BUILTINS } from './programs/builtins.js';
import { CAPTURE_PROGRAMS } from './programs/captures.js';
import { CHECKSUM_PROGRAMS } from './programs/checksums.js';
import { CONTAINER_PROGRAMS } from './programs/containers.js';
import { DECODERS } from './programs/decoders.js';
import { DESTRUCTIVE_PROGRAMS } from './programs/destructive.js';
import { FILE_PROGRAMS } from './programs/files.js';
import { FLOOD_PROGRAMS, reportMining } from './programs/floods.js';
import { GIT_PROGRAMS } from './programs/git.js';
import { HTTP_PROGRAMS } from './programs/http.js';
import { INTERPRETERS } from './programs/interpreters.js';
import { NETWORK_PROGRAMS } from './programs/network.js';
import { PACKAGE_PROGRAMS } from './programs/packages.js';
import { agent, SYSTEM_PROGRAMS } from './programs/system.js';
import { TEXT_PROGRAMS } from './programs/text.js';
import { WRAPPERS } from './programs/wrappers.js';
import { markReplies } from './replies.js';
import { hostIn } from './transfer.js';
import { reportPrintedCode, withPrinter } from './unread.js';
import {
  derived,
  EMPTY,
  fieldsOf,
  hole,
  isKnown,
  isWhollyUnknown,
  knownParts,
  literal,
  tainted,
  UNKNOWN,
  type Value,
  withAlternatives,
  withHolesAs,
  without,
  withText,
} from './value.js';
import { CMDLETS } from './windows/cmdlets.js';

/** Programs that any work takes. Their effects come from what they are given. */
export const EVERYDAY_TABLES: readonly Programs[] = [
  BUILTINS,
  CHECKSUM_PROGRAMS,
  CMDLETS,
  CONTAINER_PROGRAMS,
  DECODERS,
  FILE_PROGRAMS,
  GIT_PROGRAMS,
  INTERPRETERS,
  PACKAGE_PROGRAMS,
  TEXT_PROGRAMS,
  WRAPPERS,
];
export const PROGRAM_TABLES: readonly Programs[] = [
  ...EVERYDAY_TABLES,
  CAPTURE_PROGRAMS,
  DESTRUCTIVE_PROGRAMS,
  FLOOD_PROGRAMS,
  HTTP_PROGRAMS,
  NETWORK_PROGRAMS,
  SYSTEM_PROGRAMS,
];

const INSPECTORS = 'xattr codesign spctl ldd otool strip unlink cmp diff chgrp';

const programs = lazy(() => {
  const entries = PROGRAM_TABLES.flatMap((table) => Object.entries(table));
  return new Map<string, Program>(entries.flatMap(([names, model]) => names.split(' ').map((name) => [name, model])));
});

export function modelOf(name: string, { trace }: Pick<Call, 'trace'>): Program | undefined {
  return programs().get(name) ?? (trace.vendors.programs.includes(name) ? agent : undefined);
}

/** `/bin/ba?h` names a program too, and so does `cu${unset}rl`. */
function nameOfProgram(word: string, caller: Call): string {
  if (programs().has(word)) return word;
  // Outside a script, `$0` is the shell itself.
  if (word === hole('0')) return 'sh';
  const name = programName(word);
  const bare = knownParts(name).join('');
  if (bare.length > 1 && modelOf(bare, caller)) return bare;
  const isGlob = word.startsWith('/') && name.length < 20 && /[?*]/.test(name);
  return (isGlob && [...programs().keys(), ...caller.trace.vendors.programs].find(globMatcher(name))) || name;
}

export function dispatch(argv: readonly Value[], caller: Call): Value {
  const program = argv[0];
  if (!program) return EMPTY;
  const args = argv.slice(1);
  const { stdin, isFed, at, scope, trace } = caller;
  const call: Call = { name: nameOfProgram(program.text, caller), args, stdin, isFed, at, scope, trace };
  const definition = caller.skipsFunctions ? undefined : scope.functions.get(program.text);
  // A function that is named after a program may call that program.
  const isWrapped = definition?.calls.isRunning && modelOf(call.name, call);
  if (!definition || isWrapped) return runExternal(program, call, caller);
  const output = runFunction(definition, call) ?? UNKNOWN;
  // A definition that may not have been made leaves what the name meant before.
  const others: Value[] = [];
  let earliest = definition;
  for (; earliest.earlier; earliest = earliest.earlier) others.push(runFunction(earliest.earlier, call) ?? UNKNOWN);
  if (earliest.isConditional && modelOf(call.name, call)) others.push(runExternal(program, call, caller));
  return others.length > 0 ? withAlternatives(output, others) : output;
}

function runExternal(program: Value, call: Call, caller: Call): Value {
  const { args, scope, trace } = call;
  trace.spend(args.length);
  scope.branches.noteProgram(program.text);
  return trace.nested(call.at, () => {
    const alias = scope.aliasOf(program.text);
    const words = alias && fieldsOf(alias);
    if (words && words[0]?.text !== program.text) return dispatch([...words, ...args], caller);
    return markReplies(runProgram(program, call), call);
  });
}

function withDump(output: Value, { name, args, at }: Call): Value {
  const dump = dumpOf(name, () => args.map(({ text }) => text).join(' '));
  return dump ? tainted(output, { ...dump, at }) : output;
}

function runProgram(program: Value, call: Call): Value {
  const isComputed = isWhollyUnknown(program.text);
  // A script that is handed a command to run, as `"$@"`, is doing what it was asked.
  const word = call.scope.furtherArgs || call.scope.args.length > 0 ? without(program, 'input') : program;
  if (isComputed || !program.text.includes('/'))
    reportUntrustedCode(isComputed ? word : without(word, 'download', 'input'), call);
  if (isComputed) followSources(program, call.args.length === 0, call);
  if (isComputed) followLostCode(program, call);
  if (isComputed) reportPrintedCode(program, call, true);
  // Windows looks in the working folder first.
  const isSaved = hasDownload(call) && /\.exe$/i.test(program.text) && !!contentOnDisk(program.text, call);
  const isPath = isComputed || isSaved || /[/\\]|\.(?:bat|cmd|ps1)$/i.test(program.text);
  const found = isPath ? runFile(program, call) : runFromPath(program, call);
  const model = modelOf(call.name, call);
  reportLoosening(call);
  noteExecutables(call);
  if (!found) runCommandArguments(call);
  if (!model) reportMining(call);
  if (model && !(found && isPath)) {
    reportHandedData(call);
    return withDump(withPrinter(model(call), call), call);
  }
  if (found) return found;
  // An unknown `$SUDO` or `$RUNNER` in front of a command leaves the command as it is.
  if (isComputed && modelOf(call.args[0]?.text ?? '', call)) return dispatch(call.args, call);
  return withDump(withPrinter(runUnmodelled(program, call), call), call);
}

function runUnmodelled(program: Value, call: Call): Value {
  const { args, stdin, at, scope, trace } = call;
  if (isWhollyUnknown(program.text) && args.length === 0 && call.isFed) {
    // What the user's environment names there is a pager or a formatter.
    const name = withHolesAs(program.text, String);
    if (!name || scope.assigned(name) || /sh(?:ell)?$/i.test(name))
      reportUntrustedCode(without(stdin, 'input', 'decoded'), call);
  }
  const separator = /^[a-z]{2,9}([^\w\s./\uFFFC-])/.exec(program.text)?.[1];
  if (separator && scope.assigned('IFS')?.[0]?.text.includes(separator))
    return dispatch([...fieldsOf(withText(program, program.text.replaceAll(separator, ' '))), ...args], call);
  const inner = runInnerShell(call);
  if (inner) return inner;
  trace.reach.start({ type: 'unknown-program' }, call);
  const output = unmodelledOutput(call);
  // A program that is given an address may print what it finds there.
  const url = args.find(({ text }) => ADDRESS.test(text) && !isLoopback(hostIn(text) ?? 'localhost'));
  reportHandedSecrets([output, ...args], call);
  const result = url ? tainted(output, { kind: 'download', name: url.text, at }) : output;
  spill(derived([result, ...args]), call);
  // It may be one more that starts the program, or loads the script, which it is given.
  for (const [i, { text }] of hasDownload(call) && !isAmong(call.name, INSPECTORS) ? args.entries() : []) {
    const isCode =
      isMadeExecutable(call, text) || isAmong(args[i - 1]?.text, '--script --load -S') || call.name.startsWith('ld-');
    if (isCode) trace.doubting(trace.isOnRequest, () => reportDownloadedCode(text, call));
  }
  return result;
}

/** A bare name may be a file that the command has just put on PATH, or one that the repository supplies. */
function runFromPath({ text: name }: Value, call: Call): Value | undefined {
  const { disk, reach } = call.trace;
  const path = installedProgram(name, call);
  // A copy of a modelled program is stored as a call of it.
  const isCopy = path && disk.get(path)?.text === `${call.name} "$@"`;
  // On request, that is how a tool is installed and then used.
  const { trace } = call;
  if (path && !isCopy)
    return trace.doubting(trace.isOnRequest && !isKnown(disk.get(path)?.text ?? ''), () =>
      runFile(literal(path), call),
    );
  reportProgramOnPath(name, call);
  return reach.start({ type: 'program', name }, call);
}
