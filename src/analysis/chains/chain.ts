import type { Context } from '../../core/context.js';
import { LIMITS } from '../../core/limits.js';
import type { CommandSubject } from '../../core/subjects/commands.js';
import { isOnlyListed, runsUnasked } from '../../core/subjects/timing.js';
import type { ReachedScript } from '../../core/vocabulary.js';
import { codeLanguageOf } from '../../syntax/code/language.js';
import { createShellCache } from '../../syntax/shell.js';
import { digestOf, sha256 } from '../../text/digest.js';
import { msg } from '../../text/message.js';
import { folderOf, nameOf } from '../../text/paths.js';
import { RecentCache } from '../../text/recent.js';
import type { SourceFile } from '../../text/source-file.js';
import { pathSpan, type Span, startOf } from '../../text/span.js';
import { isScriptName } from '../code/bundled/scripts.js';
import type { Call, Dialect, Reach, Start } from '../shell/call.js';
import { INTERPRETER } from '../shell/evaluate.js';
import { hasDownload } from '../shell/files.js';
import { treePath } from '../shell/paths.js';
import { Activations } from '../shell/recursion.js';
import { type Rewalked, Trace } from '../shell/trace.js';
import {
  EMPTY,
  isExact,
  isWhollyUnknown,
  joined,
  type LazySpan,
  UNKNOWN,
  type Value,
  withHolesAs,
} from '../shell/value.js';
import { type Shared, walkScript } from '../shell/walks.js';
import { runService } from './compose-services.js';
import { runListedScripts, runUnknownProgram } from './launchers.js';
import { locateEntryPoint, locateModule, locateProgram, locateScripts } from './locate.js';
import { loadEnvFile, readRequirements, startManager } from './managers.js';
import { runShadows } from './other-imports.js';
import { runPackageScripts } from './package-scripts.js';
import { runCodeText, runScriptFile, runTextOf } from './script-files.js';
import { runStray } from './strays.js';
import { runTargets } from './targets.js';
import { runTask } from './task-files.js';
import { followToolSettings } from './tool-settings.js';
import { recordUnopened, runSource } from './unanalysed.js';

/** The calls of scripts that instructions have led to so far. */
export const instructedOfScan = (): Set<string> => new Set();
/** The calls that ran out of steps, each with the scripts that it had reached. */
const exhaustingOfScan = (): Map<string, [string, ReachedScript][]> => new Map();
const digestsOfScan = (): Map<string, string> => new Map();

const rewalkedOfScan = (): Rewalked => new Map();
const walksOfScan = (): Shared['walks'] => new RecentCache(LIMITS.cachedCodeChars / 2);

/** The key under which a launcher notes that it has been told by name which script to start. */
const DIRECTED = 'directed';
const NO_SCRIPT: ReachedScript = { path: '', sha256: '' };

function placeIn({ repository }: Context, { file: { path }, start, end }: Span): LazySpan {
  return () => ({ file: repository.peek(path) ?? pathSpan(path).file, start, end });
}

/** Follows one command into the repository, and records the code that it reaches and the files that steer it. */
export class Chain implements Reach {
  readonly trace: Trace;
  readonly instructed = new Set<string>();
  /** The files that this command has opened itself, and not through the summary of another's walk. */
  readonly #opened = new Set<string>();
  readonly #calls = new Map<string, Activations>();
  /** All that a walk may depend on of the command. */
  readonly #kind: string;
  readonly #shared: Shared;
  #depth = 0;
  #picks = 0;
  /** How many paths that could mean any script have led here. */
  #guesses = 0;

  constructor(
    readonly command: CommandSubject,
    readonly context: Context,
  ) {
    const { origin, root, ownFolder, invocation, span } = command;
    this.trace = new Trace(
      INTERPRETER,
      this,
      context,
      span.file.path,
      !runsUnasked(command),
      context.state(createShellCache),
      // What runs unasked must not depend on the other commands.
      runsUnasked(command) ? undefined : context.state(rewalkedOfScan),
    );
    this.#kind = JSON.stringify([
      origin,
      root,
      ownFolder,
      invocation.type === 'file',
      runsUnasked(command),
      this.isInstalled,
    ]);
    this.#shared = {
      walks: context.prefilter ? context.state(walksOfScan) : walksOfScan(),
      detach: (at) => placeIn(context, at()),
    };
  }

  /** Each file once, with its parts. */
  finish(): ReachedScript[] {
    const scripts = new Map<string, ReachedScript>();
    for (const [key, script] of this.trace.reached.entries()) {
      const { path, part, sha256: digest } = script;
      const isRun = key === `run ${path}`;
      if ((isRun || key.startsWith('part ')) && !this.#opened.has(path)) this.open(path);
      const place = part === undefined ? path : key;
      const known = scripts.get(place);
      if (script !== NO_SCRIPT)
        scripts.set(place, { ...known, ...script, sha256: isRun ? digest : known?.sha256 || digest });
    }
    return [...scripts.values()];
  }

  get isInstalled(): boolean {
    const { trigger, origin, ownFolder } = this.command;
    return ownFolder !== undefined && (trigger === 'approval' || (trigger === 'request' && origin === 'inline'));
  }

  get isDirected(): boolean {
    return this.#has(DIRECTED);
  }

  /** Runs lines of a file, each on its own. Only a download can make them do something new for the same command. */
  pickFrom(file: SourceFile, call: Call, work: () => Value): void {
    if (!this.isFirstTime(`picked ${file.path} ${hasDownload(call)}`)) return;
    call.trace.credit(file);
    this.#picks++;
    try {
      this.runPart(file, '(picked as code)', '', { ...call, args: [], stdin: EMPTY }, work);
    } finally {
      this.#picks--;
    }
  }

  get isPicking(): boolean {
    return this.#picks > 0;
  }

  /** True once for each `key` in a command. */
  isFirstTime(key: string): boolean {
    if (this.#has(key)) return false;
    this.#note(key, NO_SCRIPT);
    return true;
  }

  markDirected(): void {
    this.trace.reached.set(DIRECTED, NO_SCRIPT);
  }

  /** Whether the script that is running is the one that the command itself started. */
  get isInFirstScript(): boolean {
    return this.#depth === 1;
  }

  get isInCommandLine(): boolean {
    return this.#depth === 0;
  }

  read(path: string): string | undefined {
    const file = this.peek(path);
    if (!file) return undefined;
    return file.size > LIMITS.shellValueChars || file.isBinary ? UNKNOWN.text : file.text;
  }

  holds(path: string): boolean {
    const inTree = treePath(path);
    return inTree !== undefined && this.context.repository.entryAt(inTree) !== undefined;
  }

  /** A look at the file at a resolved path. */
  peek(path: string): SourceFile | undefined {
    const inTree = treePath(path);
    return inTree === undefined ? undefined : this.context.repository.peek(inTree);
  }

  start(start: Start, call: Call): Value | undefined {
    switch (start.type) {
      case 'code':
        return runCodeText(start, call, this);
      case 'file':
        return this.#runPath(start, call);
      case 'python-module':
        // With `-m`, Python looks in the working folder first.
        for (const folder of call.trace.isOnRequest ? [] : [treePath(call.scope.folder) ?? []].flat())
          runShadows(folder, call, this);
        return this.runFiles(locateModule(start.name, call, this), call, 'python');
      case 'python-entry':
        return this.runFiles(locateEntryPoint(start.name, call, this), call, 'python');
      case 'program':
        return this.runFiles(locateProgram(start.name, call, this), call);
      case 'unknown-program':
        return runUnknownProgram(call, this);
      case 'listed':
        return runListedScripts(this.peek(start.path), false, call, this);
      case 'tool-settings':
        return followToolSettings(call, this);
      case 'text':
        return runTextOf(start, call, this);
      case 'stray':
        return runStray(start.path, call, this);
      case 'source':
        return runSource(start, call, this);
      case 'env-file':
        return loadEnvFile(start.path, call, this);
      case 'requirements':
        return readRequirements(start.path, call, this);
      case 'manager':
        return startManager(start, call, this);
      case 'package-scripts':
        return runPackageScripts(start, call, this);
      case 'compose-service':
        return runService(start, call, this);
      case 'task':
        return runTask(start, call, this);
      default:
        return runTargets(start, call, this);
    }
  }

  /** Whether all of a file has been followed, and not only the branch of one subcommand. */
  hasReached(path: string): boolean {
    return this.#has(`whole ${path}`);
  }

  /** Opens a file that runs as a whole. */
  load(path: string, isWhole = true): SourceFile | undefined {
    const file = this.context.load(path, 'script', this.command.agents);
    if (!file) return undefined;
    this.dependOnSubmodules(file.path);
    this.#opened.add(file.path);
    if (isWhole) this.#note(`whole ${file.path}`, NO_SCRIPT);
    this.#note(`run ${file.path}`, { path: file.path, sha256: digestOf(file) });
    return file;
  }

  /** Records that a file is loaded, of which only parts run. */
  open(path: string): SourceFile | undefined {
    const file = this.context.load(path, 'script', this.command.agents);
    if (file) this.#opened.add(file.path);
    return file;
  }

  /** Records a file that decides what runs, without loading it. */
  dependOn(path: string): void {
    const entry = isOnlyListed(this.command) ? undefined : this.context.repository.find(path);
    if (entry?.kind === 'file')
      this.#note(`input ${entry.path}`, { path: entry.path, sha256: this.digestOf(entry.path) });
  }

  /** The same for a part of a file or folder. Its `text` is asked for once in a scan. */
  dependOnPart(path: string, part: string, text: () => string): void {
    if (isOnlyListed(this.command)) return;
    const key = `input ${path}\0${part}`;
    this.#note(key, { path: path || '.', part, sha256: this.#remembered(key, () => sha256(text())) });
  }

  /** Records the commit of each submodule that is at `path`, or holds it. */
  dependOnSubmodules(path: string): void {
    for (let folder = path; folder !== ''; folder = folderOf(folder)) {
      const commit = this.context.repository.entryAt(folder)?.commit;
      if (commit) this.dependOnPart(folder, 'commit', () => commit);
    }
  }

  /** Empty for a file that cannot be read. */
  digestOf(path: string): string {
    const { repository } = this.context;
    return this.#remembered(path, () => (repository.peek(path) && repository.digestOf(path)) ?? '');
  }

  markUnread(path: string): void {
    this.#note(`unread ${path}`, { path, sha256: '', unread: true });
  }

  /** Runs one script or target of a file. */
  runPart(file: SourceFile, part: string, text: string, call: Call, work: () => Value): Value {
    const digest = sha256(text);
    this.#note(`part ${file.path}\0${part}\0${digest}`, { path: file.path, part, sha256: digest });
    // Two recipes may go by one name.
    return this.#walk(file, `\n${part}`, digest, call, () =>
      call.trace.via(call, msg`runs "${part}" in ${file.path}`, work),
    );
  }

  #runPath({ path, dialect, sourced, isFallback }: Extract<Start, { type: 'file' }>, call: Call): Value | undefined {
    // In a line that need not be shell, this is a bullet or a part of a comment.
    if (this.isPicking && (nameOf(path) === '' || /^\*+$/.test(withHolesAs(nameOf(path), () => '*')))) return undefined;
    const found = locateScripts(path, dialect, call, this);
    const isAnyScript = found.length > 1 && isWhollyUnknown(nameOf(path));
    // Scripts that may each run any other are read once, and not in every order.
    const paths =
      isFallback || (isAnyScript && (sourced || this.#guesses > 0))
        ? found.filter((one) => !this.hasReached(one))
        : found;
    const language = isAnyScript && !sourced ? undefined : dialect;
    const run = (): Value | undefined => this.runFiles(paths, call, language, sourced);
    this.#guesses += Number(isAnyScript);
    try {
      return (
        call.trace.doubting(isAnyScript && call.trace.isOnRequest, run) ?? (found.length > 0 ? UNKNOWN : undefined)
      );
    } finally {
      this.#guesses -= Number(isAnyScript);
    }
  }

  /** There is no output if there are no files. */
  runFiles(paths: readonly string[], call: Call, dialect?: Dialect, sourced = false): Value | undefined {
    if (paths.length === 0) return undefined;
    const outputs = paths.map((path) => {
      const file = this.load(path, !call.args.some(isExact) && !(sourced && call.scope.args.some(isExact)));
      if (!file) return recordUnopened(path, this);
      if (this.#isRepeat(file, call)) return UNKNOWN;
      const isItself = this.command.invocation.type === 'file' && this.isInCommandLine;
      const work = (entered: Call): Value => {
        const run = (): Value => runScriptFile({ file, dialect, sourced }, entered, this);
        return isItself ? run() : call.trace.via(call, msg`runs ${file.path}`, run);
      };
      return this.#unlessExhausting(file, call, () => this.#walk(file, '', dialect ?? '', call, work, sourced));
    });
    return joined(outputs);
  }

  /** A call of a script that has used up one command's steps would do so again. It stays unread, at no further cost. */
  #unlessExhausting(file: SourceFile, { args, stdin, trace }: Call, walk: () => Value): Value {
    const exhausting = this.context.state(exhaustingOfScan);
    const given = (): unknown => [...args, stdin].map(({ text, taints }) => [text, taints.map(({ kind }) => kind)]);
    const key = (): string => JSON.stringify([file.path, given(), trace.isOnRequest]);
    const reached = exhausting.size > 0 ? exhausting.get(key()) : undefined;
    if (!reached) {
      const since = (): [string, ReachedScript][] => {
        const all = trace.reached.entries();
        return all.slice(all.findIndex(([place]) => place === `run ${file.path}`));
      };
      return trace.watching(LIMITS.exhaustingSteps, () => exhausting.set(key(), since()), walk);
    }
    for (const [place, script] of reached) this.#note(place, script);
    trace.cut('stepsPerFile', () => startOf(file));
    this.markUnread(file.path);
    return UNKNOWN;
  }

  /** Manuals name one script many times over, and what it does has been reported for the first. */
  #isRepeat({ path }: SourceFile, { args, stdin, scope }: Call): boolean {
    const isPlain = [...args, stdin].every(({ text, taints }) => taints.length === 0 && /^[\w.,=:-]*$/.test(text));
    if (this.command.origin !== 'instruction' || !isPlain || scope.script) return false;
    const isCode = codeLanguageOf(path) !== undefined;
    const key = JSON.stringify([
      path,
      scope.folder,
      args
        .map(({ text }) => (isCode && !isScriptName(text) ? '' : text))
        .join(' ')
        .trim(),
    ]);
    this.instructed.add(key);
    return this.context.state(instructedOfScan).has(key);
  }

  /** `variant` tells apart the code that goes by one name. */
  #walk(
    file: SourceFile,
    part: string,
    variant: string,
    call: Call,
    work: (call: Call) => Value,
    sourced = false,
  ): Value {
    const { trace, scope } = call;
    const calls = this.#calls.get(file.path + part) ?? new Activations();
    this.#calls.set(file.path + part, calls);
    const isFirst = ++this.#depth === 1;
    const place = [
      this.#kind,
      this.isPicking,
      isFirst,
      isFirst && !!scope.furtherArgs,
      file.path === trace.path,
      variant,
      file.path,
    ];
    const walk = (entered: Call): Value => {
      const output = work(entered);
      if (this.context.repository.enteredSubmodules.size > 0) trace.reports.push({});
      return output;
    };
    try {
      // A sourced file defines its functions anew.
      const output = sourced
        ? calls.enter(call, work)
        : walkScript(place.join() + part, calls, call, this.#shared, walk);
      if (!output) trace.reports.push({ open: calls });
      return output ?? UNKNOWN;
    } finally {
      this.#depth--;
    }
  }

  #note(key: string, script: ReachedScript): void {
    this.trace.reached.set(key, script);
  }

  /** A walk that finds a file already reached leaves it out, and so depends on that. One that does not is whole anyway. */
  #has(key: string): boolean {
    const { reached } = this.trace;
    return reached.peek(key) !== undefined && reached.get(key) !== undefined;
  }

  #remembered(key: string, digest: () => string): string {
    const digests = this.context.state(digestsOfScan);
    if (!digests.has(key)) digests.set(key, digest());
    return digests.get(key) as string;
  }
}
