import { type Budget, pastLimit } from '../../../core/budget.js';
import { reasonOf } from '../../../core/errors.js';
import { LIMITS, type LimitName } from '../../../core/limits.js';
import type { Exit, Node, NodeOf } from '../../../syntax/code/form.js';
import type { ParseCache } from '../../../syntax/code/parse.js';
import type { KeywordSet } from '../../../text/keywords.js';
import { NotLoaded } from '../../../text/lazy.js';
import { type Message, msg } from '../../../text/message.js';
import type { SourceFile } from '../../../text/source-file.js';
import type { Span } from '../../../text/span.js';
import type { Summary } from './memo.js';
import { type Module, type Scope, Store } from './scope.js';
import { distinct, isWithinAny, MARK, type Taint, withMarks } from './taints.js';
import {
  allArguments,
  type Call,
  type Composite,
  chainOf,
  type Data,
  mapData,
  retainted,
  type Value,
} from './values.js';

/** In agent code, a structure larger than this is an application's state, and only its top is searched for input. */
const MOST_CONTENTS = 300;

export interface Branch {
  readonly node: NodeOf<'if'>;
  /** The statement after it. */
  readonly next: Node | undefined;
  readonly test: Value;
  readonly scope: Scope;
}

/** What makes one use of the interpreter differ from another: its sources and its sinks. */
export interface Observer {
  /** Taints for a library's or global's member, by its name. */
  source(name: string, span: Span): readonly Taint[] | undefined;
  /** Sees each library call first. A result takes the place of the interpreter's own model. */
  call(call: Call): Value | undefined;
  branch(branch: Branch): void;
  /** A module is imported. */
  load?(specifier: Value, span: Span): void;
  /** A library's member is assigned to. */
  assign?(name: string, value: Value, span: Span): void;
  /** Taints for the result of comparing something with a constant. */
  compare?(constant: string | undefined, span: Span): readonly Taint[] | undefined;
  /** A value is given a name: as a variable, a field, or the result of a function. */
  label?(name: string, value: Value, span: Span): void;
  /** An object or class has been written out. */
  define?(value: Composite): void;
}

export interface Host {
  readonly budget: Budget;
  readonly load: (path: string) => SourceFile | undefined;
  /**
   * With cues, only the code round them and what that needs is run, and a module only when something of its own is
   * used. Without, all is run.
   */
  readonly cues?: KeywordSet;
  readonly parsed: ParseCache;
  problem(cause: 'unparseable' | 'not-analysed', span: Span, reason: Message): void;
}

/** Ends a run. What it has found is kept. */
export class PastLimit extends Error {
  constructor(readonly limit: LimitName) {
    super(limit);
  }
}

/** The budget and the clock are consulted after this many steps. */
const STEPS_PER_CHECK = 4096;

export interface Frame {
  readonly node: NodeOf<'function'>;
  readonly module: Module;
  readonly results: Value[];
  readonly vouchedOnEntry: readonly string[];
  vouchedOnReturn?: readonly string[];
}

/** The state of the abstract interpreter. It runs every arm of a branch and inlines every call, within a budget. */
export class Flow<O extends Observer = Observer> {
  readonly store = new Store();
  readonly modules = new Map<string, Module | undefined>();
  readonly invoked = new WeakSet<Node>();
  readonly summaries = new WeakMap<Node, Summary>();
  readonly observer: O;
  frames: Frame[] = [];
  /** The tests that the code being run lies under. */
  conditions: Branch[] = [];
  /** Keys of the values that a guard has vouched for on this path. */
  vouched: readonly string[] = [];
  /** How this path has ended. Code after that is still run, so that a false exit hides nothing. */
  exit: Exit | undefined;
  loopDepth = 0;
  /** How far the call being run lies from anything of interest. */
  idleness = 0;
  /** Whether a tool's handler is being run. */
  isInTool = false;
  /** Of all the code that was read. */
  weight = 0;
  stepsSpent = 0;
  /** Counts the calls that the observer would judge if input reached them. */
  sinksReached = 0;
  /** The file that the run is charged to. */
  #path = '';
  #stepsCharged = 0;
  #deadline = 0;

  constructor(
    readonly host: Host,
    observe: (flow: Flow) => O,
  ) {
    this.observer = observe(this);
  }

  /** Runs `work` on what the budget allows one file. If it cannot finish, that is a problem at `span`. */
  run(span: Span, work: () => void): void {
    this.#path = span.file.path;
    this.#deadline = performance.now() + LIMITS.flowMilliseconds;
    try {
      work();
    } catch (error) {
      if (error instanceof NotLoaded) throw error;
      const reason = error instanceof RangeError ? 'it nests too deeply' : reasonOf(error);
      this.host.problem('not-analysed', span, error instanceof PastLimit ? pastLimit(error.limit) : msg`${reason}`);
    }
    this.#charge();
    this.#leavePath();
    this.isInTool = false;
  }

  /** Runs a module's top level, which happens once, whatever path first led to it. */
  atTopLevel(work: () => void): void {
    const { frames, conditions, vouched, exit, loopDepth, idleness } = this;
    this.#leavePath();
    this.store.unconditionally(work);
    Object.assign(this, { frames, conditions, vouched, exit, loopDepth, idleness });
  }

  /** Adds to the share of the run, for a file that it is about to analyse. */
  read(file: SourceFile): void {
    this.host.budget.credit(this.#path, file);
    this.weight += file.size;
  }

  spend(steps: number): void {
    this.stepsSpent += steps;
    if (this.stepsSpent - this.#stepsCharged < STEPS_PER_CHECK) return;
    this.#charge();
    if (this.host.budget.left(this.#path) === 0) throw new PastLimit('stepsPerFile');
    if (performance.now() > this.#deadline) throw new PastLimit('flowMilliseconds');
  }

  /** Every taint in the values and in what they hold. */
  taintsOf(...values: readonly (Value | undefined)[]): readonly Taint[] {
    const only = values[0];
    if (values.length === 1 && only?.kind === 'data') return this.#guarded(only).taints;
    if (values.every((value) => !value || (value.kind === 'data' && value.taints.length === 0))) return [];
    // The fields of one object mostly share their lists of taints, and the lists their items.
    const lists = new Set<readonly Taint[]>();
    for (const value of this.contentsOf(values)) {
      if (value.kind === 'data' && value.taints.length > 0) lists.add(this.#guarded(value).taints);
    }
    if (lists.size === 0) return [];
    const taints = new Set<Taint>();
    for (const list of lists) for (const taint of list) taints.add(taint);
    return distinct([...taints]);
  }

  /**
   * The values and all that they hold, but for the insides of functions, classes and modules.
   * `withMakings` adds the arguments of the library calls that made them.
   */
  contentsOf(
    values: readonly (Value | undefined)[],
    withMakings = false,
    most = this.#mostContents(withMakings),
  ): Set<Value> {
    const found = new Set<Value>();
    for (const value of values) if (value) found.add(value);
    for (const value of found) {
      if (found.size > most) break;
      if (value.kind === 'either') for (const option of value.options) found.add(option);
      if (value.kind === 'data' && withMakings)
        for (const arg of chainOf(value.made).flatMap(allArguments)) found.add(arg);
      if (value.kind !== 'object' && value.kind !== 'list') continue;
      for (const slot of value.fields.values()) if (typeof slot !== 'function') found.add(slot);
      for (const item of value.items) found.add(item);
      for (const base of value.bases) found.add(base);
    }
    this.spend(1 + (found.size >> 2));
    return found;
  }

  /** The value as the guards on this path leave it. */
  guarded(value: Value): Value {
    return this.vouched.length > 0 ? mapData(value, (data) => this.#guarded(data)) : value;
  }

  #mostContents(withMakings: boolean): number {
    return this.host.cues && !withMakings ? MOST_CONTENTS : Number.POSITIVE_INFINITY;
  }

  #leavePath(): void {
    Object.assign(this, { frames: [], conditions: [], vouched: [], exit: undefined, loopDepth: 0, idleness: 0 });
  }

  #guarded(data: Data): Data {
    if (data.taints.length === 0 || this.vouched.length === 0) return data;
    const isNewlyChecked = (taint: Taint): boolean =>
      !(taint.marks & MARK.checked) && isWithinAny(taint.key, this.vouched);
    this.spend(data.taints.length >> 2);
    if (!data.taints.some(isNewlyChecked)) return data;
    const taints = data.taints.map((taint) => (isNewlyChecked(taint) ? withMarks(taint, MARK.checked) : taint));
    return retainted(data, taints);
  }

  #charge(): void {
    this.host.budget.spend(this.#path, this.stepsSpent - this.#stepsCharged);
    this.#stepsCharged = this.stepsSpent;
  }
}
