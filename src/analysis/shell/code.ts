import { type Message, msg } from '../../text/message.js';
import { folderOf, isUnder, nameOf } from '../../text/paths.js';
import { isKnownInstaller } from '../hosts/hosts.js';
import { type Call, type CallSite, type Dialect, isModelled, runCode } from './call.js';
import { BINARY_FOLDERS, contentOnDisk, hasDownload, isMadeExecutable, originalOf } from './files.js';
import { followLostCode, followLostPaths } from './guesses.js';
import { shownPath } from './paths.js';
import { dialectOfScript } from './shebang.js';
import { hostIn, hostPhrase } from './transfer.js';
import {
  derived,
  isKnown,
  isWhollyUnknown,
  literal,
  NAMED_PIPE,
  shown,
  TOO_LONG,
  TOO_MANY,
  taintIn,
  unknown,
  type Value,
  WORDS,
  without,
} from './value.js';

/** Reports running `code`, if it came from somewhere that a reader cannot check. `stray` names code that only may be it. */
export function reportUntrustedCode(code: Value, { at, trace }: Pick<CallSite, 'at' | 'trace'>, stray?: Message): void {
  if (code.text.includes(TOO_LONG)) trace.cut('shellValueChars', at);
  if (code.text.includes(TOO_MANY)) trace.cut('branchValues', at);
  if (code.text.trim() === WORDS) trace.cut('rewalkSteps', at);
  if (code.taints.length === 0) return;
  const from = (['socket', 'download', 'decoded', 'input'] as const).map((kind) => taintIn(code, kind)).find(Boolean);
  if (from?.kind === 'socket') {
    const host = from.name || undefined;
    trace.report('remote-shell', at, msg`runs whatever ${hostPhrase(host)} sends it`, { host, from });
  } else if (from?.kind === 'download') {
    const host = hostIn(from.name);
    const downloads = code.taints.filter(({ kind }) => kind === 'download');
    const routine = downloads.every((one) => one.routine || isKnownInstaller(one.name, trace.vendors));
    const addresses = downloads.map(({ name }) => shown(name));
    const verified = downloads.every((one) => one.verified);
    const detail = stray
      ? msg`may run a download from ${hostPhrase(host)}, as ${stray}`
      : msg`downloads code from ${hostPhrase(host)} and runs it`;
    trace.report('runs-download', at, detail, { host, addresses, from, routine, verified });
  } else if (from?.kind === 'decoded') {
    const plain = isKnown(code.text) ? msg`: ${code.text.trim()}` : msg``;
    trace.report('runs-decoded', at, msg`runs code that is hidden as ${from.name}${plain}`, { from });
  } else if (from) {
    trace.report('injects-input', at, msg`makes ${from.name} part of the code that it runs`, {
      routine: isWhollyUnknown(code.text),
    });
  }
}

/** Follows the files of the repository from which `code` was taken. With `isWhole` it is nothing but a part of them. */
export function followSources(code: Value, isWhole: boolean, call: Call): void {
  const { reach } = call.trace;
  for (const { kind, name } of code.taints) {
    if (kind === 'file') reach.start({ type: 'text', path: name, isWhole }, call);
    if (kind !== 'output' || !isWhole) continue;
    const text = reach.read(name) ?? '';
    call.trace.spendOn(text);
    followLostCode(derived([literal(text)]), call);
  }
}

/** Runs a file that the command wrote or that the repository holds. There is no output if it is neither. */
export function runFile(path: Value, call: Call, dialect?: Dialect, sourced = false): Value | undefined {
  const { scope, trace, args, stdin } = call;
  const content = contentOnDisk(path.text, call);
  if (!content) {
    const lost = followLostPaths(path, call, dialect, sourced);
    const output =
      trace.reach.start(
        { type: 'file', path: originalOf(scope.resolve(path.text), call) ?? path.text, dialect, sourced },
        call,
      ) ?? lost;
    // A program of unknown name that is given arguments is mostly a tool that was looked up.
    const isTool = !dialect && isWhollyUnknown(path.text) && args.length > 0 && !isMadeExecutable(call);
    const resolved = scope.resolve(path.text);
    // Where scripts of the repository fit an unknown name, a download does too if it lies beside them.
    const isBeside = (): boolean => trace.downloads.all.some((one) => isUnder(one, folderOf(resolved)));
    const isStray =
      !output ||
      (isWhollyUnknown(nameOf(resolved)) && (isMadeExecutable(call) || (isKnown(folderOf(resolved)) && isBeside())));
    if (isStray && !isTool) trace.reach.start({ type: 'stray', path: resolved }, call);
    return output;
  }
  // Whatever is written to a named pipe later comes here.
  if (content.text === NAMED_PIPE)
    trace.pipes.set(scope.resolve(path.text), (input) => runCode(input, dialect ?? 'shell', call, scope));
  const language = dialect ?? dialectOfScript(path.text, content.text);
  const run = (): Value =>
    runCode(without(content, 'input'), language, call, sourced ? scope : scope.child(args, stdin));
  // A wildcard or an unknown folder only may lead to what was written.
  const resolved = scope.resolve(path.text);
  const isGuess = /[*?[]/.test(resolved) || (!isKnown(resolved) && !trace.disk.peek(resolved));
  if (!isKnown(content.text) || !content.at) return trace.doubting(isGuess && trace.isOnRequest, run);
  return trace.via(call, msg`runs ${shownPath(resolved)}, which it wrote`, run);
}

/** A bare name may be a download that was put on PATH. On request, that is how a tool is installed. */
export function reportProgramOnPath(name: string, call: Call): void {
  const { scope, trace } = call;
  if (!hasDownload(call)) return;
  const folders = [...(scope.assigned('PATH')?.[0]?.text.split(':') ?? []), ...BINARY_FOLDERS];
  const isModel = isModelled(name, call);
  const contentIn = (folder: string): Value | undefined =>
    isModel ? trace.disk.get(scope.resolve(`${folder}/${name}`)) : contentOnDisk(`${folder}/${name}`, call);
  const from = taintIn(derived(folders.flatMap((folder) => contentIn(folder) ?? [])), 'download');
  if (!from || isKnownInstaller(from.name, trace.vendors)) return;
  trace.doubting(trace.isOnRequest, () => reportUntrustedCode(unknown(from), call, msg`${name}`));
}

/** Reports a download at the very path of a file that a program takes as its code. */
export function reportDownloadedCode(path: string, call: Call): void {
  const content = hasDownload(call) ? call.trace.disk.glimpse(call.scope.resolve(path)) : undefined;
  const from = content && taintIn(content, 'download');
  if (from) reportUntrustedCode(unknown(from), call);
}

/** A build tool runs the recipes in a file, and an installer the scripts in a package. Either may be a download. */
export function reportDownloadedBuild(file: string, call: Call): void {
  const content = contentOnDisk(file, call);
  const taints = content?.taints.map((taint) => ({ ...taint, routine: true })) ?? [];
  reportUntrustedCode(without(unknown(...taints), 'input'), call);
}
