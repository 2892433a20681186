import type { Language } from '../../core/subjects/commands.js';
import type { MappedText } from '../../text/span.js';
import type { Scope } from './scope.js';
import type { Trace } from './trace.js';
import { EMPTY, type LazySpan, type Value } from './value.js';

/** Where a command is written, and the state that it runs in. */
export interface CallSite {
  readonly at: LazySpan;
  readonly scope: Scope;
  readonly trace: Trace;
}

/** One program started with its arguments. Every front end reduces its commands to this. */
export interface Call extends CallSite {
  /** In lower case, without its folder or version. */
  readonly name: string;
  readonly args: readonly Value[];
  readonly stdin: Value;
  /** `stdin` was piped or redirected to this very command, and is not merely inherited. */
  readonly isFed: boolean;
  /** The program is started by another, which knows nothing of the shell's functions. */
  readonly skipsFunctions?: boolean;
}

/** A call whose program is not known yet. */
export function callAt({ at, scope, trace }: CallSite, piped?: Value, inherited = EMPTY): Call {
  return { name: '', args: [], stdin: piped ?? inherited, isFed: piped !== undefined, at, scope, trace };
}

/** The interpreter, as the program models that it calls see it. They get it from their call, and never import it. */
export interface Interpreter {
  dispatch(argv: readonly Value[], caller: Call): Value;
  evaluate(code: Value, dialect: Dialect, call: Call, scope: Scope): Value;
  modelOf(name: string, caller: Pick<Call, 'trace'>): Program | undefined;
}

/** Runs a program by name with its arguments, on the input of `caller`, and returns its output. */
export function runArgv(argv: readonly Value[], caller: Call): Value {
  return caller.trace.interpreter.dispatch(argv, caller);
}

export function isModelled(name: string, caller: Call): boolean {
  return caller.trace.interpreter.modelOf(name, caller) !== undefined;
}

/** Runs a value as code. `scope` is the caller's own for `eval`, and a child's for `sh -c`. */
export function runCode(code: Value, dialect: Dialect, call: Call, scope: Scope): Value {
  return call.trace.interpreter.evaluate(code, dialect, call, scope);
}

/** Models a program: records its effects and returns its output. */
export type Program = (call: Call) => Value;

/** Each key lists the names, separated by spaces, that a program goes by. */
export type Programs = Readonly<Record<string, Program>>;

/** `other` is any language without an analyser. */
export type Dialect = Language | 'cmd' | 'other';

/** Whether this interpreter walks a dialect itself. */
export function hasFrontEnd(dialect: Dialect): dialect is 'shell' | 'powershell' | 'cmd' {
  return dialect === 'shell' || dialect === 'powershell' || dialect === 'cmd';
}

/** Code that a command starts and that lies elsewhere. Paths are as written. */
export type Start =
  | { readonly type: 'code'; readonly language: 'javascript' | 'python'; readonly text: MappedText }
  | {
      readonly type: 'file';
      readonly path: string;
      readonly dialect?: Dialect;
      readonly sourced?: boolean;
      /** Its arguments are not known, so it is run only if nothing else has run it. */
      readonly isFallback?: boolean;
    }
  | { readonly type: 'python-module' | 'python-entry' | 'program'; readonly name: string }
  /** A program of which nothing is known. It may run the files that its arguments name, and its own configuration. */
  | { readonly type: 'unknown-program' }
  /** The scripts that a data file names. */
  | { readonly type: 'listed'; readonly path: string }
  /** The files and sections of the working folder that bear the program's name. */
  | { readonly type: 'tool-settings' }
  /** A file from which code is taken, by its resolved path. With `isWhole`, all of the code is some part of it. */
  | { readonly type: 'text'; readonly path: string; readonly isWhole: boolean }
  /** Code that nothing accounts for, by its resolved path or its unknown text. */
  | { readonly type: 'stray'; readonly path: string }
  | { readonly type: 'env-file' | 'requirements'; readonly path: string }
  /** What a package manager reads before it starts, and the dependencies if it installs them. */
  | { readonly type: 'manager'; readonly registry: 'npm' | 'pypi' | 'composer'; readonly installs: boolean }
  /** A program that is compiled from the repository's source and then run. */
  | { readonly type: 'source'; readonly tool: 'go' | 'cargo' | 'dotnet' | 'swift'; readonly path: string }
  | { readonly type: 'package-scripts'; readonly names: readonly string[]; readonly everywhere?: boolean }
  | { readonly type: 'task'; readonly runner: 'composer' | 'deno' | 'task' | 'mise'; readonly name: string }
  | { readonly type: 'compose-service'; readonly name?: string; readonly file?: string }
  | {
      readonly type: 'make' | 'just';
      readonly names: readonly string[];
      readonly file?: string;
      readonly variables: readonly string[];
    };

/** What lies beyond the text being analysed. */
export interface Reach {
  /** Follows `start` with the arguments of `call`, and returns its output if it was found. */
  start(start: Start, call: Call): Value | undefined;
  /** The text of a small file of the repository, by resolved path. */
  read(path: string): string | undefined;
  /** Whether the repository has a file or folder there. */
  holds(path: string): boolean;
  /** The command comes with a plugin that the user has installed, and so runs in every project as it is. */
  readonly isInstalled?: boolean;
}
