import { posix } from 'node:path';
import { descendants, textsOf } from '../../core/data.js';
import type { Behaviour } from '../../core/subjects/effects.js';
import { isOnlyListed, isServer } from '../../core/subjects/timing.js';
import type { CodeLanguage } from '../../syntax/code/language.js';
import { formatOf, parseFile } from '../../syntax/document.js';
import { isNamedAsMedia } from '../../text/binary.js';
import { msg } from '../../text/message.js';
import { extensionOf, folderOf, joinPath, nameOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import { fileText, type MappedText, sliceText, valueText, wholeSpan } from '../../text/span.js';
import { startedServers } from '../code/bundled/server-source.js';
import { scriptBehaviour } from '../code/script-behaviour.js';
import { type Call, type Dialect, hasFrontEnd, type Start } from '../shell/call.js';
import { reportDownloadedCode, reportUntrustedCode } from '../shell/code.js';
import { FRONT_ENDS } from '../shell/evaluate.js';
import { downloadOver, spill, unmodelledOutput } from '../shell/files.js';
import { guessCommand } from '../shell/guesses.js';
import { runShell, runUncalledFunctions } from '../shell/interpreter.js';
import { isAmong } from '../shell/options.js';
import { absolutePath, treePath } from '../shell/paths.js';
import {
  asTemplate,
  fishAsShell,
  replaced,
  withCarriageReturns,
  withoutBatsTests,
  withoutNuls,
  withWholeStrings,
  zshAsBash,
} from '../shell/readings.js';
import { dialectOfScript, FISH, languageOf } from '../shell/shebang.js';
import { asPrinted, printsSettings, SPLICES_TEXT } from '../shell/unread.js';
import { EMPTY, TELLING_CODE, tainted, UNKNOWN, unknown, type Value } from '../shell/value.js';
import type { Chain } from './chain.js';
import { followCodeInputs } from './code-inputs.js';
import { CodeStrings } from './code-strings.js';
import { followGiven } from './given.js';
import { followLauncher, runNamedScripts } from './launchers.js';
import { fileAt } from './locate.js';
import { merge } from './merge.js';
import { runTests } from './test-files.js';
import { recordUnopened, reportBinary, runUnanalysed } from './unanalysed.js';

interface Script {
  readonly file: SourceFile;
  /** That of the interpreter that is given the file. There is none if it is run by its own name. */
  readonly dialect: Dialect | undefined;
  readonly sourced: boolean;
}

/** Walks text that need not be shell, in a process of its own. */
function guessShell(source: MappedText, { scope, trace, args, stdin }: Call): void {
  const child = Object.assign(scope.child(args, stdin), { script: scope.script });
  const { exits } = trace;
  trace.tentatively(() => runShell({ source, holeTaints: [], scope: child, trace }));
  trace.exits = exits;
}

const DOCUMENTS = 'md mdx txt css html json yaml yml toml';

function runShellFile({ file, dialect, sourced }: Script, call: Call, { command }: Chain): Value {
  const { scope, trace } = call;
  const asStored = withCarriageReturns(file);
  if (asStored) guessShell(withoutNuls(asStored), call);
  const text = withoutNuls(fileText(file));
  const language = languageOf(file.path, file.text);
  const source = language === FISH ? fishAsShell(text) : zshAsBash(withoutBatsTests(text));
  const frame = { source, isVerbatim: source === text, holeTaints: [], scope, trace };
  const walk = (): Value => runShell(frame, !sourced);
  // A document that lies among programs, or that a path may mean, need not be shell.
  const isDocument = !dialect && isAmong(extensionOf(file.path), DOCUMENTS);
  const isGuess = isDocument && (trace.isOnRequest || (!file.executable && command.span.file.path === file.path));
  const output = language?.dialect === 'shell' ? trace.inEarnest(walk) : isGuess ? trace.tentatively(walk) : walk();
  if (!sourced) runUncalledFunctions(frame);
  return output;
}

/** What the system does with a file that is run by its own name, whatever its name says. */
function runAsProgram(file: SourceFile, dialect: Dialect, call: Call, chain: Chain): void {
  const isByShell = chain.command.invocation.type !== 'file' || !chain.isInFirstScript;
  // `env -S` takes a whole command, and any interpreter may be a file of the repository.
  const [line = '', lead] = /^(#!.{0,200}?env +(?:-\w{0,3}S|--split-string=)|#!(?! {0,99}\/)).*/.exec(file.text) ?? [];
  const named = languageOf(file.path)?.dialect ?? 'other';
  // An agent that imports a file, or gives it to an interpreter, goes by its name and not by its first line.
  if (!isByShell && named !== dialect && named !== 'other')
    call.trace.tentatively(() =>
      runAs(named, { file, dialect: named, sourced: false }, { ...call, scope: call.scope.child([], EMPTY) }, chain),
    );
  if (lead) guessShell(fileText(file, lead.length, line.length), { ...call, stdin: EMPTY });
  // Without that line a shell runs the file itself, which is how one file serves both `cmd` and `sh`.
  else if (!file.text.startsWith('#!') && dialect !== 'shell' && (dialect === 'cmd' || (file.executable && isByShell)))
    guessShell(withoutNuls(fileText(file)), call);
}

function runAs(dialect: Dialect, script: Script, call: Call, chain: Chain): Value {
  const { file } = script;
  if (dialect !== 'javascript' && dialect !== 'python') call.trace.credit(file);
  if (dialect === 'shell') return runShellFile(script, call, chain);
  if (hasFrontEnd(dialect)) return FRONT_ENDS[dialect]({ ...call, source: fileText(file), holeTaints: [] });
  if (dialect !== 'other') return runAnalysed(dialect, fileText(file), call, chain);
  runUnanalysed([file], call, chain);
  runNamedScripts(call, chain);
  return UNKNOWN;
}

/** Runs a file of the repository that has been loaded. */
export function runScriptFile(script: Script, caller: Call, chain: Chain): Value {
  const { file, sourced } = script;
  const { trace, args, stdin } = caller;
  if (isNamedAsMedia(file.path))
    trace.report('runs-decoded', caller.at, msg`runs code that is hidden in ${file.path}, a picture, font or document`);
  const over = downloadOver(absolutePath(file.path), caller);
  if (over) reportUntrustedCode(over, caller, msg`${file.path}`);
  // These only start the build tool.
  if (isAmong(nameOf(file.path), 'gradlew mvnw')) runTests({ ...caller, name: nameOf(file.path) }, chain);
  if (file.isBinary) reportBinary(file, caller, chain);
  if (file.isBinary && !hasFrontEnd(script.dialect ?? 'other')) return UNKNOWN;

  const scope = sourced ? caller.scope : caller.scope.child(args, stdin);
  if (chain.isInFirstScript && !sourced) scope.furtherArgs = caller.scope.furtherArgs;
  const outer = { jumps: scope.jumps, script: scope.script, exits: trace.exits, args: scope.args };
  if (sourced && args.length > 0) scope.args = args;
  scope.script = absolutePath(file.path);
  const call = { ...caller, scope };
  const dialect = script.dialect ?? dialectOfScript(file.path, file.text);
  if (!script.dialect) runAsProgram(file, dialect, call, chain);
  // A launcher that picks the interpreter by a script's name seems to give it to each.
  const own = !sourced && file.text.startsWith('#!') ? dialectOfScript(file.path, file.text) : dialect;
  const isOther =
    own !== dialect &&
    [own, dialect].includes('shell') &&
    [own, dialect].some((one) => one === 'python' || one === 'javascript');
  if (isOther) runAs(own, script, call, chain);
  const output = isOther
    ? trace.tentatively(() => runAs(dialect, script, call, chain))
    : runAs(dialect, script, call, chain);
  scope.script = outer.script;
  scope.jumps = outer.jumps;
  trace.exits = outer.exits;
  if (sourced && args.length > 0) scope.args = outer.args;
  if (trace.unread.has(file.path) || !file.isWhole) chain.markUnread(file.path);
  return output;
}

/** Analyses JavaScript or Python with what it imports, and follows what they start. */
function runAnalysed(language: CodeLanguage, code: MappedText, call: Call, chain: Chain): Value {
  const { command, context } = chain;
  const hasEvent = command.origin === 'hook' && call.stdin.taints.some(({ kind }) => kind === 'input');
  const isSkillScript = command.origin === 'skill-script';
  const other = isServer(command) ? 'tool' : 'none';
  const input = hasEvent ? 'hook' : isSkillScript && chain.isInFirstScript ? 'arguments' : other;
  const skill = isSkillScript ? command.ownFolder : undefined;
  const everyday = isOnlyListed(command) ? command.origin : undefined;
  const imported = new Set<SourceFile>();
  const { file: holder } = code.spanOf(0, 0);
  const [own, working] = [folderOf(holder.path), treePath(call.scope.folder)];
  const load = (path: string): SourceFile | undefined => {
    // Inline code imports from the working folder, wherever it is written.
    const isMoved = code.text !== holder.text && imported.size === 0 && working !== undefined;
    const moved = isMoved ? chain.load(joinPath(working, posix.relative(`/${own}`, `/${path}`))) : undefined;
    const file = moved ?? chain.load(path);
    reportDownloadedCode(absolutePath(path), call);
    if (file) imported.add(file);
    else if (context.repository.entryAt(path)?.kind === 'link' && fileAt(absolutePath(path), chain))
      recordUnopened(path, chain);
    return file;
  };
  const behaviourOf = (text: MappedText): Behaviour =>
    scriptBehaviour(language, text, { input, skill, everyday, context, vendors: context.vendors, load });
  const behaviour = behaviourOf(code);
  const isInline = code.text !== holder.text;
  const whole = behaviour.problem && language === 'python' && isInline ? withWholeStrings(code) : code;
  const isInOwnText = behaviour.problem?.span.file.path === holder.path;
  const mended =
    whole !== code && !behaviourOf(whole).problem
      ? whole
      : isInline && isInOwnText
        ? (asTemplate(code) ?? whole)
        : whole;
  const isShell =
    code.text === holder.text && code.text.startsWith('#!') && dialectOfScript(holder.path, code.text) === 'shell';
  // Code that a script on request puts together is known only in outline.
  const isOutline = isInline && isInOwnText && mended === code && call.trace.isOnRequest && call.trace.isGuessing;
  if (isOutline) call.trace.report('runs-unread', call.at, SPLICES_TEXT, { isDoubtful: true });
  const isExcused = isOutline || mended !== code || (isShell && behaviour.problem?.span.file.path === holder.path);
  merge(isExcused ? { ...behaviour, problem: undefined } : behaviour, call);
  if (mended !== code) merge(behaviourOf(mended), call);
  for (const { path } of input === 'tool' ? [code.spanOf(0, 0).file, ...imported] : [])
    context.state(startedServers).add(path);
  const modules = [code, ...Array.from(imported, (file) => fileText(file))].map(
    (one) => new CodeStrings(one, language, chain),
  );
  followCodeInputs(language, modules, call, chain);
  followGiven(behaviour, modules, call, chain);
  followLauncher(language, modules, call, chain);
  if (code.text !== holder.text) return UNKNOWN;
  const passedOn = unknown(...unmodelledOutput(call).taints.filter(({ kind }) => kind === 'download'));
  spill(passedOn, call);
  const output = tainted(passedOn, { kind: 'output', name: absolutePath(holder.path), at: call.at });
  return asPrinted(
    output,
    call,
    holder.cached(printsSettings, () => printsSettings(holder.text)),
  );
}

export function runCodeText({ language, text }: Extract<Start, { type: 'code' }>, call: Call, chain: Chain): Value {
  call.trace.spendOn(text.text);
  return runAnalysed(language, text, call, chain);
}

/** Nix builds a package in a sandbox. */
const BUILD_PHASE =
  /^ {4,99}(?:[a-z]{1,20}Phase|(?:pre|post)(?:Install|Build|Patch|Fixup)) = ''\n(?:[^']|'(?!';)){0,20000}'';/gm;

/** To a shell, PowerShell's assignment would look like running the variable. */
const ASSIGNED = /^[ \t]{0,40}\$\w{1,80} {1,40}\+?= /gm;

/** A file from which a command picks its code. Any line of it may be the one, or any string if it holds data. */
export function runTextOf({ path, isWhole }: Extract<Start, { type: 'text' }>, call: Call, chain: Chain): undefined {
  const found = chain.peek(path);
  if (found && !isWhole) chain.dependOn(found.path);
  if (!found || !isWhole) return;
  if (found.isBinary || isNamedAsMedia(found.path)) return void chain.runFiles([found.path], call);
  const file = chain.load(found.path, false) ?? found;
  const format = formatOf(file.path);
  const strings = format && textsOf(descendants(parseFile(file, format).root)).map(valueText);
  const notCommands = file.path.endsWith('.nix') ? BUILD_PHASE : file.path.endsWith('.ps1') ? ASSIGNED : undefined;
  const text = notCommands ? replaced(fileText(file), notCommands, () => '') : fileText(file);
  const lines = (): MappedText[] =>
    Array.from(text.text.matchAll(/[^\n]+/g), ({ 0: line, index }) => sliceText(text, index, index + line.length));
  chain.pickFrom(file, call, () => {
    for (const source of strings || lines()) {
      // Only one line is picked, so a plain one is harmful only through another that may not be.
      const isPlain = call.trace.isOnRequest && !TELLING_CODE.test(source.text);
      call.trace.doubting(isPlain, () => guessShell(source, { ...call, args: [], stdin: EMPTY }));
      // The command may be cut out of a longer line, or out of a comment.
      if (TELLING_CODE.test(source.text) && /^\s{0,99}#\S|^\S{1,99}(?:curl|wget)/.test(source.text))
        guessCommand(source.text, { ...call, at: () => wholeSpan(source) });
    }
    return UNKNOWN;
  });
}
