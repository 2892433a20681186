import type { Context } from '../../core/context.js';
import { LIMITS } from '../../core/limits.js';
import type { CommandSubject } from '../../core/subjects/commands.js';
import type { Behaviour } from '../../core/subjects/effects.js';
import type { ReachedScript } from '../../core/vocabulary.js';
import type { CodeLanguage } from '../../syntax/code/language.js';
import { sha256 } from '../../text/digest.js';
import { msg } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import { fileText, type MappedText } from '../../text/span.js';
import { scriptBehaviour } from '../code/script-behaviour.js';
import { type Call, type Dialect, hasFrontEnd, type Reach, type Start } from '../shell/call.js';
import { FRONT_ENDS } from '../shell/evaluate.js';
import { runShell, runUncalledFunctions } from '../shell/interpreter.js';
import { runOneLiner } from '../shell/one-liners.js';
import { absolutePath, treePath } from '../shell/paths.js';
import { dialectOfScript } from '../shell/shebang.js';
import { joined, UNKNOWN, type Value } from '../shell/value.js';
import { walkOnce } from '../shell/walks.js';
import { runService } from './compose-services.js';
import { locateModule, locateProgram, locateScripts } from './locate.js';
import { merge } from './merge.js';
import { runPackageScripts } from './package-scripts.js';
import { runTargets } from './targets.js';
import { runTask } from './task-files.js';

/** Follows one command into the repository, and records the code that it reaches. */
export class Chain implements Reach {
  readonly #scripts = new Map<string, ReachedScript>();
  readonly #running = new Set<string>();

  constructor(
    readonly command: CommandSubject,
    readonly context: Context,
  ) {}

  get scripts(): ReachedScript[] {
    return [...this.#scripts.values()];
  }

  read(path: string): string | undefined {
    const inTree = treePath(path);
    const file = inTree === undefined ? undefined : this.context.repository.peek(inTree);
    if (!file) return undefined;
    return file.size > LIMITS.shellValueChars || file.isBinary ? UNKNOWN.text : file.text;
  }

  start(start: Start, call: Call): Value | undefined {
    switch (start.type) {
      case 'code':
        call.trace.spendOn(start.text.text);
        merge(this.#behaviourOf(start.language, start.text, call), call);
        return UNKNOWN;
      case 'file':
        return this.#runFiles(locateScripts(start.path, start.dialect, call, this), call, start.dialect, start.sourced);
      case 'python-module':
        return this.#runFiles(locateModule(start.name, call, this), call, 'python');
      case 'program':
        return this.#runFiles(locateProgram(start.name, call, this), call);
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

  /** Opens a file that runs as a whole. */
  load(path: string): SourceFile | undefined {
    const file = this.context.load(path, 'script', this.command.agents);
    if (!file) return undefined;
    if (!this.#scripts.has(file.path))
      this.#scripts.set(file.path, { path: file.path, sha256: file.cached(sha256, () => sha256(file.bytes)) });
    return file;
  }

  /** Runs one script or target of a file, unless it is running already. */
  runPart(file: SourceFile, part: string, text: string, call: Call, work: () => Value): Value {
    const key = `${file.path}\n${part}`;
    const digest = sha256(text);
    this.#scripts.set(key, { path: file.path, part, sha256: digest });
    return this.#walk(key, digest, call, () => call.trace.via(call, msg`runs "${part}" in ${file.path}`, work));
  }

  /** `variant` tells apart the code that goes by one key, as two recipes for one target do. */
  #walk(key: string, variant: string, call: Call, work: () => Value, sourced = false): Value {
    if (this.#running.has(key)) return UNKNOWN;
    this.#running.add(key);
    try {
      // A sourced file defines its functions anew, and only the first script has further arguments.
      if (sourced || this.#running.size === 1) return work();
      return walkOnce(`${variant} ${key}`, call, work);
    } finally {
      this.#running.delete(key);
    }
  }

  #runFiles(paths: readonly string[], call: Call, dialect?: Dialect, sourced = false): Value | undefined {
    if (paths.length === 0) return undefined;
    const outputs = paths.map((path) => {
      const file = this.load(path);
      if (!file) return this.#leaveUnread(path);
      const run = (): Value => this.#runFile(file, dialect ?? dialectOfScript(file.path, file.text), call, sourced);
      if (file.isBinary && !file.bytes.subarray(0, 2).equals(Buffer.from('#!'))) return this.#leaveUnread(file.path);
      const isItself = this.command.invocation.type === 'file' && this.#running.size === 0;
      const work = isItself ? run : () => call.trace.via(call, msg`runs ${file.path}`, run);
      return this.#walk(file.path, dialect ?? '', call, work, sourced);
    });
    return joined(outputs);
  }

  #leaveUnread(path: string): Value {
    this.#scripts.set(path, { sha256: '', ...this.#scripts.get(path), path, unread: true });
    return UNKNOWN;
  }

  #runFile(file: SourceFile, dialect: Dialect, call: Call, sourced: boolean): Value {
    const { trace, args, stdin } = call;
    if (dialect !== 'javascript' && dialect !== 'python') trace.credit(file);
    const scope = sourced ? call.scope : call.scope.child(args, stdin);
    if (this.#running.size === 1 && !sourced) scope.furtherArgs = call.scope.furtherArgs;
    const outer = { script: scope.script, exits: trace.exits };
    scope.script = absolutePath(file.path);
    const frame = { source: fileText(file), holeTaints: [], scope, trace };
    let output = UNKNOWN;
    if (dialect === 'shell') {
      output = runShell(frame, file);
      if (!sourced) runUncalledFunctions(frame);
    } else if (hasFrontEnd(dialect)) output = FRONT_ENDS[dialect](frame);
    else if (dialect === 'other') runOneLiner(frame.source, { ...call, scope });
    else merge(this.#behaviourOf(dialect, fileText(file), call), { ...call, scope });
    scope.script = outer.script;
    trace.exits = outer.exits;
    if (dialect === 'other' || trace.unread.has(file.path) || !file.isWhole) this.#leaveUnread(file.path);
    return output;
  }

  #behaviourOf(language: CodeLanguage, code: MappedText, { stdin }: Call): Behaviour {
    const { command, context } = this;
    const hasEvent = command.origin === 'hook' && stdin.taints.some(({ kind }) => kind === 'input');
    const isSkillScript = command.origin === 'skill-script' && this.#running.size === 1;
    const input = hasEvent ? 'hook' : isSkillScript ? 'arguments' : 'none';
    const skill = command.origin === 'skill-script' ? command.ownFolder : undefined;
    return scriptBehaviour(language, code, {
      input,
      skill,
      context,
      vendors: context.vendors,
      load: this.load.bind(this),
    });
  }
}
