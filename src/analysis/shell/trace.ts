import type { Budget } from '../../core/budget.js';
import type { Context } from '../../core/context.js';
import { LIMITS, type LimitName } from '../../core/limits.js';
import type { Step } from '../../core/step.js';
import type { Behaviour, Effect, Printed, StartedPackage } from '../../core/subjects/effects.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import type { EffectKind, ReachedScript } from '../../core/vocabulary.js';
import { createShellCache } from '../../syntax/shell.js';
import { type Message, msg, quotedIn } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import type { Call, Interpreter, Reach } from './call.js';
import { UNKNOWN_ADDRESS } from './detours.js';
import { shownPath } from './paths.js';
import type { Activations } from './recursion.js';
import { Names, Store, Summaries } from './summaries.js';
import { type LazySpan, shown, type Taint, type TaintKind, UNKNOWN, type Value } from './value.js';
import type { Walk } from './walks.js';

const SOURCE_STEPS: Partial<Record<TaintKind, (name: string) => Message>> = {
  download: (url) => msg`downloads ${shown(url)}`,
  decoded: (encoding) => msg`decodes ${encoding}`,
  'credential-file': (path) => msg`reads ${shownPath(path)}`,
  credential: (name) => msg`reads ${name}`,
  environment: () => msg`reads the whole environment`,
  private: (what) => msg`reads ${what}`,
  socket: (host) => msg`connects to ${host}`,
};

type Extras = Pick<
  Effect,
  | 'host'
  | 'addresses'
  | 'evidence'
  | 'carriesFile'
  | 'place'
  | 'routine'
  | 'topics'
  | 'needsDisclosure'
  | 'verified'
  | 'isDoubtful'
  | 'isExpected'
> & {
  readonly from?: Taint;
};

export function mildness({ kind, routine, verified, contained, isDisclosed, isDoubtful, isAside }: Effect): number {
  if (kind === 'oversteps' && isAside) return 2;
  if (kind === 'runs-unread' && isDoubtful && routine) return 3;
  return verified || isDoubtful || (contained && kind === 'runs-download') ? 2 : Number(!!routine || !!isDisclosed);
}

/** One effect is reported in place of others, and takes over their evidence. */
export function standingFor(kept: Effect, ...dropped: readonly Effect[]): Effect {
  if (dropped.length === 0) return kept;
  const all = [kept, ...dropped];
  const addresses = all.flatMap(
    ({ addresses: known, host, kind }) => known ?? host ?? (kind === kept.kind ? UNKNOWN_ADDRESS : []),
  );
  const evidence = all.flatMap(({ evidence: known = [], detail }) => [...known, ...quotedIn(detail)]);
  return { ...kept, addresses: [...new Set(addresses)], evidence: [...new Set(evidence)] };
}

/** What a container does not hold in. Its files, jobs and settings are its own. */
const PASSES_CONTAINER: readonly EffectKind[] = [
  'runs-download',
  'runs-decoded',
  'runs-unread',
  'remote-shell',
  'leaks-credential',
  'leaks-private',
  'sends-data',
  'abuses-resources',
];

/** Placing an effect and wording it takes about this many steps, of which a word of a command is one. */
const STEPS_PER_EFFECT = 20;

/** The steps spent on each function or script after its first walk, and when the walk that is still open began. */
export type Rewalked = Map<string, { steps: number; since?: number }>;

/** What another command must be told to be spared a walk. */
export type Report =
  | { readonly effect: Effect; readonly source: string | undefined; readonly trail: readonly Step[] }
  | { readonly started: StartedPackage }
  | { readonly printed: Printed }
  | { readonly problem: NonNullable<Behaviour['problem']> }
  | { readonly leaked: string }
  /** Recursion was cut, so the walk is whole only together with this call. Without one, it holds for no other command. */
  | { readonly open?: Activations };

function distinct(reports: readonly Report[]): readonly Report[] {
  return reports.length < 2 ? reports : [...new Map(reports.map((one) => [Object.values(one)[0], one])).values()];
}

class OutOfSteps extends Error {}

/** All that one command has been seen to do so far, through every script that it reaches. */
export class Trace {
  readonly summaries = new Summaries();
  readonly hosts = new Names(this.summaries);
  /** The proxies that any of its requests may pass through. */
  readonly detours = new Names(this.summaries);
  readonly packages: StartedPackage[] = [];
  readonly printed = new Set<Printed>();
  /** The files that were not read in full, each with its first problem. One that was only cut has its gap already. */
  readonly unread = new Map<string, Behaviour['problem']>();
  /** The latest walks of each script with each input. */
  readonly walks = new Map<string, Walk[]>();
  /** What has been written, by resolved path. A folder's entry stands for everything in it. */
  readonly disk = new Store<Value>(this.summaries);
  /** The repository's files that have been run, or that decide what runs. */
  readonly reached = new Store<ReachedScript>(this.summaries);
  /** The places on `disk` that have held a download. */
  readonly downloads = new Names(this.summaries);
  readonly stores = [this.disk, this.hosts, this.detours, this.reached, this.downloads] as readonly Store<unknown>[];
  /** The commands behind `>(...)`, by the path that stands for each. */
  readonly pipes = new Map<string, (input: Value) => void>();
  /** How often a value has been run as code or as a program. */
  computedRuns = 0;
  /** How many branches and loops enclose the current command. */
  conditions = 0;
  /** How many earlier branches may have ended the script. */
  exits = 0;
  /** How often what is reported has depended on `mode`. */
  modeReads = 0;
  /** What the innermost walk has reported. */
  reports: Report[] = [];
  /** Whether any value can hold a download yet. */
  hasFetched = false;
  isContained = false;
  /** Whether the current script is only one of those that a path could mean. */
  isDoubtful = false;
  /** Whether the current command lies in a loop that repeats it without pause or end. */
  isRelentless = false;
  /** How many files and pipes have been given a made-up name. */
  temporaryFiles = 0;
  readonly vendors: VendorFacts;
  readonly #leaked = new Set<string>();
  readonly #budget: Budget;
  #spent = 0;
  #timesSpent = 0;
  #allowance: number;
  readonly #effects = new Map<string, { effect: Effect; source?: string }>();
  readonly #trail: { at: LazySpan; message: Message }[] = [];
  #depth = 0;
  #guesses = 0;

  constructor(
    readonly interpreter: Interpreter,
    readonly reach: Reach,
    { budget, vendors }: Pick<Context, 'budget' | 'vendors'>,
    /** The file that holds the command, and pays for it. */
    readonly path: string,
    /** The command waits for a request. One that does not will walk the same files, and leave its own gaps. */
    readonly isOnRequest = false,
    readonly parsed = createShellCache(),
    readonly rewalked: Rewalked = new Map(),
  ) {
    this.vendors = vendors;
    this.#budget = budget;
    // One runaway command must not hide the others of its file.
    this.#allowance = Math.max(budget.left(path) >> 1, LIMITS.reservedCommandSteps);
  }

  get effects(): Effect[] {
    return [...this.#effects.values()]
      .filter(({ effect, source = '' }) => effect.kind !== 'reads-credential' || !this.#leaked.has(source))
      .map(({ effect }) => effect);
  }

  get spent(): number {
    return this.#spent;
  }

  get mode(): string {
    return `${this.conditions > 0} ${this.exits > 0} ${this.#guesses > 0}`;
  }

  /** Whether a branch encloses the current command or, with `orExit`, an earlier one may have ended the script. */
  isConditional(orExit: boolean): boolean {
    this.modeReads++;
    return this.conditions > 0 || (orExit && this.exits > 0);
  }

  get steps(): Step[] {
    return this.#trail.map(({ at, message }) => ({ span: at(), message }));
  }

  report(kind: EffectKind, at: LazySpan, detail: Message, { from, ...extras }: Extras = {}): void {
    const span = at();
    const message = from && SOURCE_STEPS[from.kind]?.(from.name);
    const origin = from && message ? [{ span: from.at(), message }] : [];
    const steps = origin.filter((step) => step.span.file !== span.file || step.span.end <= span.start);
    this.add({ kind, span, detail, steps, ...extras }, from?.name);
  }

  /** Keeps one effect of a kind for each place, and the worse where they differ. */
  add(found: Effect, source?: string): void {
    this.spend(STEPS_PER_EFFECT + this.#trail.length);
    if (this.isContained && !PASSES_CONTAINER.includes(found.kind)) return;
    const rated = this.isDoubtful ? { ...found, isDoubtful: true } : found;
    const effect = this.isContained
      ? { ...rated, contained: true, detail: msg`${found.detail}, inside a container` }
      : rated;
    this.#keep(effect, source, this.steps);
  }

  #keep(effect: Effect, source: string | undefined, trail: readonly Step[]): void {
    this.reports.push({ effect, source, trail });
    // What a description excuses must not stand for what it does not.
    const key = `${effect.kind} ${effect.span.start} ${effect.span.file.path} ${effect.topics}`;
    const known = this.#effects.get(key);
    this.spend((known?.effect.evidence?.length ?? 0) + (known?.effect.addresses?.length ?? 0));
    if (known && mildness(known.effect) <= mildness(effect)) known.effect = standingFor(known.effect, effect);
    else {
      const placed = { ...effect, steps: [...trail, ...(effect.steps ?? [])] };
      this.#effects.set(key, { effect: known ? standingFor(placed, known.effect) : placed, source });
    }
  }

  /** Runs a walk, and returns its reports with their trails from here on. */
  collecting<T>(work: () => T): [T, Report[]] {
    const [outer, depth] = [this.reports, this.#trail.length];
    const own: Report[] = [];
    this.reports = own;
    try {
      const result = work();
      return [result, distinct(own).map((one) => ('trail' in one ? { ...one, trail: one.trail.slice(depth) } : one))];
    } finally {
      this.reports = outer;
      for (const one of distinct(own)) outer.push(one);
    }
  }

  /** Repeats the reports of a walk. If it was this command's own, only the walks round it need them. */
  repeat(reports: readonly Report[], isOwn: boolean): void {
    if (reports.length === 0) return;
    const { steps } = this;
    this.spend(reports.length + steps.length);
    for (const one of reports) {
      const trail = 'trail' in one ? [...steps, ...one.trail] : steps;
      if (isOwn) this.reports.push('trail' in one ? { ...one, trail } : one);
      else if ('effect' in one) this.#keep(one.effect, one.source, trail);
      else if ('printed' in one) this.reportPrinted(one.printed);
      else if ('started' in one) this.reportPackage(one.started);
      else if ('problem' in one) this.reportProblem(() => one.problem.span, one.problem.reason);
      else if ('leaked' in one) this.reportLeaked(one.leaked);
    }
  }

  /** The reading of this credential is told as part of a leak. */
  reportLeaked(leaked: string): void {
    this.reports.push({ leaked });
    this.#leaked.add(leaked);
  }

  reportPackage(started: StartedPackage): void {
    this.reports.push({ started });
    this.packages.push(started);
  }

  reportPrinted(printed: Printed): void {
    this.reports.push({ printed });
    this.printed.add(printed);
  }

  reportProblem(at: LazySpan, reason: Message): void {
    const span = at();
    this.reports.push({ problem: { span, reason } });
    if (!this.unread.get(span.file.path)) this.unread.set(span.file.path, { span, reason });
  }

  cut(limit: LimitName, at: LazySpan): void {
    this.reports.push({});
    const span = at();
    if (!this.unread.has(span.file.path)) this.unread.set(span.file.path, undefined);
    this.#budget.cut(limit, span, this.isOnRequest ? { isUnasked: false } : undefined);
  }

  /** Walks text that is only a guess at shell code, so that its failing to parse is no gap. */
  tentatively<T>(work: () => T): T {
    this.#guesses++;
    const result = work();
    this.#guesses--;
    return result;
  }

  /** Walks a whole file, whose failing to parse is a gap however it was reached. */
  inEarnest<T>(work: () => T): T {
    const outer = this.#guesses;
    this.#guesses = 0;
    const result = work();
    this.#guesses = outer;
    return result;
  }

  doubting<T>(isDoubtful: boolean, work: () => T): T {
    const outer = this.isDoubtful;
    this.isDoubtful ||= isDoubtful;
    try {
      return work();
    } finally {
      this.isDoubtful = outer;
    }
  }

  inContainer(work: () => Value): Value {
    const outer = this.isContained;
    this.isContained = true;
    try {
      return work();
    } finally {
      this.isContained = outer;
    }
  }

  get isGuessing(): boolean {
    this.modeReads++;
    return this.#guesses > 0;
  }

  /** A script that the command reaches adds to what it may spend. */
  credit(file: SourceFile): void {
    const before = this.#budget.left(this.path);
    this.#budget.credit(this.path, file);
    this.#allowance += (this.#budget.left(this.path) - before) >> 1;
  }

  spend(steps: number): void {
    this.#spent += steps;
    if (this.#spent <= this.#allowance) return;
    // Work that is refused must not use up what is kept for later statements.
    this.#spent = this.#allowance;
    this.#timesSpent++;
    throw new OutOfSteps();
  }

  /** Does `work`, and calls `onExhausted` if that took at least `steps` and ran out. */
  watching(steps: number, onExhausted: () => void, work: () => Value): Value {
    const [spent, timesSpent] = [this.#spent, this.#timesSpent];
    try {
      return work();
    } finally {
      if (this.#timesSpent > timesSpent && this.#spent - spent >= steps) onExhausted();
    }
  }

  /** Text costs steps too, at about the rate at which it is searched. */
  spendOn(text: string): void {
    this.spend(1 + (text.length >> 5));
  }

  nested(at: LazySpan, work: () => Value): Value {
    if (this.#depth >= LIMITS.commandDepth) {
      this.cut('commandDepth', at);
      return UNKNOWN;
    }
    this.#depth++;
    const output = work();
    this.#depth--;
    return output;
  }

  /** Does `work` one step further along the chain. */
  via({ at }: Pick<Call, 'at'>, message: Message, work: () => Value): Value {
    this.#trail.push({ at, message });
    const output = this.nested(at, work);
    this.#trail.pop();
    return output;
  }

  /** Keeps back an eighth of the steps that are left, so that one runaway statement cannot hide those after it. */
  withReserve(at: LazySpan, work: () => Value): Value {
    const reserve = (this.#allowance - this.#spent) >> 3;
    const outer = [this.conditions, this.#depth, this.#guesses, this.#trail.length, this.isRelentless] as const;
    this.#allowance -= reserve;
    const output = this.#untilSpent(at, work) ?? UNKNOWN;
    [this.conditions, this.#depth, this.#guesses, this.#trail.length, this.isRelentless] = outer;
    this.#allowance += reserve;
    this.spend(1);
    return output;
  }

  /** Does all of the command's work, and charges it to the budget. */
  run(at: LazySpan, work: () => void): void {
    this.#untilSpent(at, work);
    this.#budget.spend(this.path, this.#spent);
  }

  /** Running out of steps ends the work, and keeps what was found. */
  #untilSpent<T>(at: LazySpan, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof OutOfSteps)) throw error;
      this.cut('stepsPerFile', at);
      return undefined;
    }
  }
}
