import { type Budget, pastLimit } from '../../../core/budget.js';
import { reasonOf } from '../../../core/errors.js';
import { LIMITS, type LimitName } from '../../../core/limits.js';
import type { Exit, Node, NodeOf, Range } from '../../../syntax/code/form.js';
import type { ParseCache } from '../../../syntax/code/parse.js';
import { NotLoaded } from '../../../text/lazy.js';
import { type Message, msg } from '../../../text/message.js';
import type { SourceFile } from '../../../text/source-file.js';
import type { Span } from '../../../text/span.js';
import { isInstance } from './joins.js';
import type { Log } from './log.js';
import { type Module, type Scope, Store } from './scope.js';
import { distinct, type Keys, MARK, NO_KEYS, type Taint, withMarks } from './taints.js';
import {
  type Arguments,
  allArguments,
  type Call,
  type Closure,
  type Composite,
  chainOf,
  type Data,
  mapData,
  NOTHING,
  retainted,
  type Slot,
  type Value,
} from './values.js';

export interface Branch {
  readonly node: NodeOf<'if'>;
  /** The statement after it. */
  readonly next: Node | undefined;
  readonly test: Value;
  readonly scope: Scope;
}

export interface Loop {
  readonly span: Span;
  readonly body: Range;
  readonly over: Value;
}

/** What makes one use of the interpreter differ from another: its sources and its sinks. */
export interface Observer {
  /** Taints for a library's or global's member, by its name. */
  source(name: string, span: Span): readonly Taint[] | undefined;
  /** The taint of an argument of a function that nothing calls. */
  parameter(name: string, span: Span): Taint;
  /** Sees each library call first. A result takes the place of the interpreter's own model. */
  call(call: Call): Value | undefined;
  branch(branch: Branch): void;
  loop?(loop: Loop): void;
  /** A module is imported. */
  load?(specifier: Value, span: Span): void;
  /** A library's member is assigned to. */
  assign?(name: string, value: Value, span: Span, object: Value): void;
  /** Taints for the result of comparing something with a constant. */
  compare?(constant: string | undefined, span: Span): readonly Taint[] | undefined;
  /** A value is given a name: as a variable, a field, or the result of a function. */
  named?(name: string, value: Value, span: Span): void;
  /** An object or class has been written out. */
  define?(value: Composite): void;
}

/** How much of the code is run: all of a script, but of an application only what can lead to a finding. */
export interface Strategy {
  /** The code is a large program's, most of which no agent leads to. */
  readonly isApplication?: boolean;
  /** How many values of one structure are searched for taints. */
  readonly searchedValues: number;
  /** Whether the code may be hiding what it does, so that what a careful author would never rely on is run too. */
  readonly isWary: boolean;
  /** Picks the functions of a file that are sure to be run, unless all are. The others are parsed on first use. */
  parsedAtOnce(file: SourceFile, isImported: boolean): ((body: Range) => boolean) | undefined;
  /** For a function or class that is run even if nothing calls it: the `distance` at which that starts. */
  entryDistance(module: Module, range: Range): number | undefined;
  /** Calls one of the repository's functions, or stands in for that. */
  invoke(closure: Closure, call: Arguments): Value;
  /** Sees each assignment and top-level statement. True if it has seen to it, as by leaving it until its name is used. */
  defer?(node: Node, scope: Scope, isTopLevel: boolean): boolean;
  /** For a value that stands for a deferred call: what `use` gives for it. */
  useDeferred?(value: Data, use: (real: Value) => Value, call?: Arguments): Value | undefined;
}

export interface Host {
  readonly budget: Budget;
  readonly load: (path: string) => SourceFile | undefined;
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

/** In milliseconds. By the clock, a busy machine would cut what an idle one reads. */
const processorTime = (): number => process.cpuUsage().user / 1000;

export interface Frame {
  readonly node: NodeOf<'function'>;
  readonly module: Module;
  readonly calledAt: Span;
  readonly results: Value[];
  readonly validatedOnEntry: Keys;
  validatedOnReturn: Keys | undefined;
}

/** The state of the abstract interpreter. It runs every arm of a branch and inlines every call, within a budget. */
export class Flow<O extends Observer = Observer> {
  readonly store = new Store();
  readonly modules = new Map<string, Module | undefined>();
  readonly invoked = new Set<Node>();
  readonly observer: O;
  readonly strategy: Strategy;
  log: Log = [];
  frames: Frame[] = [];
  /** The tests that the code being run lies under. */
  conditions: Branch[] = [];
  /** Keys of the values that a guard has validated on this path. */
  validated = NO_KEYS;
  /** How this path has ended. Code after that is still run, so that a false exit hides nothing. */
  exit: Exit | undefined;
  loopDepth = 0;
  /** The innermost loop that is being run, with its body. */
  loop: Loop | undefined;
  /** How many calls the one being run lies from a source, for a strategy that counts them. */
  distance = 0;
  charsRead = 0;
  stepsSpent = 0;
  /** Counts the calls at which the observer could find something. Code that reaches none may be summarised. */
  sinksReached = 0;
  readonly loops = new Map<Range, { steps: number; reachedSink: boolean }>();
  /** What was in the fields that have been overwritten in objects which a call may have returned. */
  readonly overwritten: (readonly [Composite, key: string, Slot])[] = [];
  /** The file that the run is charged to. */
  path = '';
  #stepsCharged = 0;
  #deadline = 0;
  #largestRun = 0;
  #given: (Pick<Arguments, 'args' | 'named'> & { readonly values: ReadonlySet<Value> }) | undefined;

  constructor(
    public host: Host,
    create: (flow: Flow) => readonly [O, Strategy],
  ) {
    [this.observer, this.strategy] = create(this);
  }

  /** Whether it may stay in memory for the next file. Its largest run does not count: the next file would mostly repeat that. */
  get isWorthKeeping(): boolean {
    return this.#size - this.#largestRun < LIMITS.cachedCodeChars;
  }

  /** A step leaves behind less than a character does. */
  get #size(): number {
    return this.charsRead + this.stepsSpent / 4;
  }

  /** Runs `work` on what the budget allows one file. If it cannot finish, that is a problem at `span`. */
  run(span: Span, work: () => void): void {
    const log: Log = [];
    const size = this.#size;
    this.log = log;
    this.path = span.file.path;
    this.#deadline = processorTime() + LIMITS.flowMilliseconds;
    try {
      work();
    } catch (error) {
      if (error instanceof NotLoaded) throw error;
      const reason = error instanceof RangeError ? 'it nests too deeply' : reasonOf(error);
      this.host.problem('not-analysed', span, error instanceof PastLimit ? pastLimit(error.limit) : msg`${reason}`);
    }
    this.log = log;
    this.#largestRun = Math.max(this.#largestRun, this.#size - size);
    this.#charge();
    this.#leavePath();
  }

  /** Runs `work` with `log` nested in the current one. */
  logged<T>(log: Log, work: () => T): T {
    const outer = this.log;
    outer.push(log);
    this.log = log;
    const result = work();
    this.log = outer;
    if (log.length === 0) outer.pop();
    return result;
  }

  /** Runs a module's top level, which happens once, whatever path first led to it. */
  atTopLevel(work: () => void): void {
    const { frames, conditions, validated, exit, loopDepth, distance } = this;
    this.#leavePath();
    this.store.unconditionally(work);
    Object.assign(this, { frames, conditions, validated, exit, loopDepth, distance });
  }

  /** Adds to the share of the run, for a file that it is about to analyse. */
  read(file: SourceFile): void {
    this.host.budget.credit(this.path, file);
  }

  spend(steps: number): void {
    this.stepsSpent += steps;
    if (this.stepsSpent - this.#stepsCharged < STEPS_PER_CHECK) return;
    this.#charge();
    if (this.host.budget.left(this.path) === 0) throw new PastLimit('stepsPerFile');
    if (processorTime() > this.#deadline) throw new PastLimit('flowMilliseconds');
  }

  /** Every taint in the values and in what they hold. */
  taintsOf(...values: readonly (Value | undefined)[]): readonly Taint[] {
    let only: Data | undefined;
    let isSimple = true;
    for (const value of values) {
      if (!value || (value.kind === 'data' && value.taints.length === 0)) continue;
      if (only || value.kind !== 'data') isSimple = false;
      else only = value;
    }
    if (isSimple) return only ? this.#guarded(only).taints : NOTHING.taints;
    return this.taintsIn(this.contentsOf(values));
  }

  /** The taints of the values themselves. */
  taintsIn(values: Iterable<Value>): readonly Taint[] {
    // The fields of one object mostly share their lists of taints, and the lists their items.
    const lists = new Set<readonly Taint[]>();
    for (const value of values) {
      if (value.kind === 'data' && value.taints.length > 0) lists.add(this.#guarded(value).taints);
    }
    if (lists.size < 2) return lists.values().next().value ?? NOTHING.taints;
    const taints = new Set<Taint>();
    for (const list of lists) for (let i = 0; i < list.length; i++) taints.add(list[i] as Taint);
    this.spend(taints.size >> 1);
    return distinct([...taints]);
  }

  /** The values and all that they hold, but for the insides of functions, classes and modules. */
  contentsOf(
    values: readonly (Value | undefined)[],
    most = this.strategy.searchedValues,
    opensInstances = true,
  ): Set<Value> {
    const found = new Set<Value>();
    for (const value of values) if (value) found.add(value);
    for (const value of found) {
      if (found.size > most) break;
      if (value.kind === 'either') for (const option of value.options) found.add(option);
      if (value.kind !== 'object' && value.kind !== 'list') continue;
      if (!opensInstances && isInstance(value) && !values.includes(value)) continue;
      for (const slot of value.fields.values()) if (typeof slot !== 'function') found.add(slot);
      for (const item of value.items) found.add(item);
      for (const base of value.bases) found.add(base);
    }
    this.spend(1 + (found.size >> 2));
    return found;
  }

  /** What a call's arguments hold, short of the instances within them. A callee that may be many things asks again and again. */
  givenIn(call: Arguments): ReadonlySet<Value> {
    if (this.#given?.args !== call.args || this.#given.named !== call.named) {
      this.#given = {
        args: call.args,
        named: call.named,
        values: this.contentsOf(allArguments(call), undefined, false),
      };
    }
    return this.#given.values;
  }

  /** The values' contents, with the arguments of the library calls that made them. */
  partsOf(values: readonly (Value | undefined)[]): Set<Value> {
    const found = new Set<Value>();
    for (let next = values; next.length > 0; ) {
      const fresh = [...this.contentsOf(next, Number.POSITIVE_INFINITY)].filter((value) => !found.has(value));
      for (const value of fresh) found.add(value);
      next = fresh.flatMap((value) => (value.kind === 'data' ? chainOf(value.made).flatMap(allArguments) : []));
    }
    return found;
  }

  /** The taints at the top of the values: what lies deep in a structure says little about a test of it. */
  taintsNear(...values: readonly Value[]): readonly Taint[] {
    if (values.every(({ kind }) => kind === 'data')) return this.taintsOf(...values);
    return this.taintsIn(this.contentsOf(values, LIMITS.codeTaints, false));
  }

  /** The value as the guards on this path leave it. */
  guarded(value: Value): Value {
    return this.validated.list.length > 0 ? mapData(value, (data) => this.#guarded(data)) : value;
  }

  #leavePath(): void {
    Object.assign(this, { frames: [], conditions: [], validated: NO_KEYS, exit: undefined, loopDepth: 0, distance: 0 });
  }

  #guarded(data: Data): Data {
    if (data.taints.length === 0 || this.validated.list.length === 0) return data;
    const isNewlyChecked = (taint: Taint): boolean =>
      !(taint.marks & (MARK.checked | MARK.inert)) && this.validated.covers(taint.key);
    this.spend(data.taints.length >> 2);
    if (!data.taints.some(isNewlyChecked)) return data;
    const taints = data.taints.map((taint) => (isNewlyChecked(taint) ? withMarks(taint, MARK.checked) : taint));
    return retainted(data, taints);
  }

  #charge(): void {
    this.host.budget.spend(this.path, this.stepsSpent - this.#stepsCharged);
    this.#stepsCharged = this.stepsSpent;
  }
}
