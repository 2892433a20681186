import { LIMITS } from '../../core/limits.js';
import type { RecentCache } from '../../text/recent.js';
import type { Call } from './call.js';
import { isAmong } from './options.js';
import type { Activations } from './recursion.js';
import { type Cell, Glimpse, isSame, type Store, type Summary } from './summaries.js';
import type { Report, Trace } from './trace.js';
import { isWhollyUnknown, joined, keyOf, type LazySpan, UNKNOWN, type Value } from './value.js';
import { isPlain, widened, widenedArguments, widenedList } from './widening.js';

// Code is walked again only if it is given something new, or if something that it read has changed. Without this, work
// grows with the number of paths by which it is called.

/** For the memory that it takes. */
const STEPS_PER_WALK = 10;
const TEMPORARY = /\uFFFCtmp(\d+)\uFFFB|^\/dev\/fd\/pipe(\d+)/;

/** The stores that all of a command's processes share go by their number, which holds for any command. */
type Entry = readonly [store: Store<unknown> | number, name: string, value: unknown];

/** What is kept of one walk of a function or script. */
export interface Walk {
  readonly reads: readonly Entry[];
  readonly writes: readonly Entry[];
  readonly appends: readonly Entry[];
  /** For a script: what it read of its environment. */
  readonly inherited: readonly (readonly [name: string, values: readonly Value[] | undefined])[];
  readonly output: Value;
  readonly folder: string;
  readonly exits: number;
  /** Set if the walk depended on it. */
  readonly mode: string | undefined;
  readonly reports: readonly Report[];
  /** It is the copy that is kept for other commands. */
  readonly isShared?: boolean;
}

/** What the commands of a scan share. */
export interface Shared {
  /** The walks of scripts that hold for any command. */
  readonly walks: RecentCache<string, readonly Walk[]>;
  /** Finds a place again, without holding on to its file. */
  detach(at: LazySpan): LazySpan;
}

function keyOfCall({ args, stdin, scope, trace }: Call): string {
  let key = `${trace.isContained} ${trace.isRelentless} ${trace.isDoubtful} ${scope.folder}\0${keyOf(stdin)}`;
  for (const argument of args) key += keyOf(argument);
  trace.spendOn(key);
  return scope.mounts.length > 0 ? key + JSON.stringify(scope.mounts) : key;
}

function storeOf(store: Entry[0], trace: Trace): Store<unknown> {
  return typeof store === 'number' ? (trace.stores[store] as Store<unknown>) : store;
}

/** Reading it tells no more than reading a file that nothing is known of. */
function isBlankFile(content: unknown): boolean {
  if (content === undefined || content instanceof Glimpse) return true;
  const { text, taints, otherwise } = content as Value;
  return (
    (text === '' || text === UNKNOWN.text) &&
    !otherwise &&
    taints.every(({ kind }) => isAmong(kind, 'file input output'))
  );
}

function isBlankValue({ text, taints, otherwise }: Value): boolean {
  return (
    isWhollyUnknown(text) && !otherwise?.length && taints.every(({ kind, isScratch }) => isScratch || kind === 'output')
  );
}

/** All of it has been widened away, so a walk that read an unknown value there has seen as much. */
function isBlankVariable(values: unknown): boolean {
  return Array.isArray(values) && values.every(isBlankValue);
}

/** Does what the walk did, unless one of its inputs has changed. */
function replay(walk: Walk, { scope, trace }: Call, isLoose = false): boolean {
  const { reads, writes, appends, inherited, mode } = walk;
  trace.spend((reads.length + writes.length + appends.length + inherited.length) >> 2);
  if (mode !== undefined && mode !== trace.mode) return false;
  const holds = ([store, name, before]: Entry): boolean => {
    const now = storeOf(store, trace).peek(name);
    return (
      isSame(now, before) ||
      (isLoose && isBlankVariable(now) && Array.isArray(before) && before.some(isBlankValue)) ||
      (isLoose && store === 0 && !name.startsWith('\0') && isBlankFile(now) && isBlankFile(before))
    );
  };
  if (!reads.every(holds)) return false;
  if (!inherited.every((entry) => isSame(scope.exported(entry[0]), entry[1]))) return false;
  for (const entry of reads) {
    if (entry[2] instanceof Glimpse) trace.disk.glimpse(entry[1]);
    else storeOf(entry[0], trace).get(entry[1]);
  }
  for (const entry of appends) trace.disk.append(entry[1], entry[2] as Value);
  for (const entry of writes) storeOf(entry[0], trace).set(entry[1], entry[2]);
  scope.folder = walk.folder;
  trace.exits += walk.exits;
  trace.modeReads += Number(mode !== undefined);
  trace.repeat(walk.reports, !walk.isShared);
  return true;
}

function entriesOf(cells: Summary['reads'], trace: Trace): Entry[] {
  const entries: Entry[] = [];
  cells.forEach((value, { store, name }) => {
    const index = trace.stores.indexOf(store);
    entries.push([index === -1 ? store : index, name, value]);
  });
  return entries;
}

function record(call: Call, work: () => Value, isScript: boolean): Walk {
  const { scope, trace } = call;
  const { temporaryFiles, exits, mode, modeReads } = trace;
  const isOwnFile = (name: string): boolean => {
    const match = TEMPORARY.exec(name);
    return match !== null && Number(match[1] ?? match[2]) > temporaryFiles;
  };
  // No other process knows the name of a script's temporary file.
  const isSeen = ({ store, name, value }: Cell, output: Value): boolean =>
    store !== trace.disk || !isOwnFile(name) || TEMPORARY.test(output.text) || (!!value && !isPlain(value as Value));
  const [[output, summary], reports] = trace.collecting(() =>
    trace.summaries.record(work, isScript ? isSeen : undefined),
  );
  trace.spend(STEPS_PER_WALK + (summary.size >> 1) + reports.length);
  const reads = entriesOf(summary.reads, trace).filter(([store, name]) => store !== 0 || !isOwnFile(name));
  // A process shares only files with its caller, which may be another each time. Its variables go by name.
  const isInherited = ([store]: Entry): boolean => isScript && typeof store !== 'number';
  const names = new Set(reads.filter(isInherited).map(([, name]) => name));
  return {
    reads: isScript ? reads.filter((entry) => !isInherited(entry)) : reads,
    writes: entriesOf(summary.writes, trace),
    appends: [...summary.appends].map(([{ name }, { texts }]) => [0, name, joined(texts)]),
    inherited: Array.from(names, (name) => [name, scope.exported(name)]),
    output,
    folder: scope.folder,
    exits: Number(trace.exits > exits),
    mode: trace.modeReads > modeReads ? mode : undefined,
    reports,
  };
}

/** A copy that holds on to no syntax tree, if the walk would be the same in another command. */
function forOtherCommands(walk: Walk, calls: Activations, { args, stdin }: Call, { detach }: Shared): Walk | undefined {
  const isWhole = (one: Report): boolean =>
    'open' in one ? (one.open === calls ? !calls.isNested : !one.open?.isRunning) : Object.keys(one).length > 0;
  if (!walk.reports.every(isWhole) || ![...args, stdin].every(isPlain)) return undefined;
  let isPortable = walk.writes.every(([store]) => typeof store === 'number');
  const copy = <T>(held: T): T => {
    const value = held as Value | undefined;
    if (value?.text === undefined) return held;
    isPortable &&= !TEMPORARY.test(value.text);
    const taints = value.taints.map((taint) => ({ ...taint, at: detach(taint.at) }));
    return { ...value, at: value.at && detach(value.at), taints } as T;
  };
  const copyEntry = ([store, name, value]: Entry): Entry => {
    isPortable &&= !TEMPORARY.test(name);
    return [store, name, copy(value)];
  };
  const portable: Walk = {
    ...walk,
    isShared: true,
    reports: walk.reports.filter((one) => !('open' in one)),
    reads: walk.reads.map(copyEntry),
    writes: walk.writes.map(copyEntry),
    appends: walk.appends.map(copyEntry),
    inherited: walk.inherited.map(([name, values]) => [name, values?.map(copy)]),
    output: copy(walk.output),
  };
  return isPortable ? portable : undefined;
}

function remember(walks: Map<string, Walk[]>, key: string, walk: Walk): Value {
  // Each call of such code gives another file.
  if (!TEMPORARY.test(walk.output.text.slice(0, 20))) walks.set(key, [walk, ...(walks.get(key) ?? []).slice(0, 3)]);
  return walk.output;
}

function costOf(code: string, { trace }: Call): number {
  const cost = trace.rewalked.get(code);
  return cost ? cost.steps + trace.spent - (cost.since ?? trace.spent) : 0;
}

function charged(code: string, { trace }: Call, work: () => Walk): Walk {
  const cost = trace.rewalked.get(code);
  if (!cost) trace.rewalked.set(code, { steps: 0 });
  if (!cost || cost.since !== undefined) return work();
  cost.since = trace.spent;
  try {
    return work();
  } finally {
    cost.steps += trace.spent - cost.since;
    cost.since = undefined;
  }
}

/** Code that has cost much is given less detail. */
function withLessDetail(call: Call, cost: number): Call {
  if (cost <= LIMITS.rewalkSteps) return call;
  return { ...call, args: widenedArguments(call.args, call), stdin: widened(call.stdin, call) };
}

/** Widens the variables and files that have changed since the latest of `walks`, and tries them all again. */
function replayWidened(walks: readonly Walk[], call: Call, cost: number): Walk | undefined {
  if (cost <= LIMITS.rewalkSteps) return undefined;
  const dropsCode = cost > LIMITS.rewalkCodeSteps;
  for (const [place, name, before] of walks[0]?.reads ?? []) {
    const store = storeOf(place, call.trace);
    const now = store.peek(name);
    if (!now || isSame(now, before) || /^[\0 &!]/.test(name)) continue;
    if (Array.isArray(now)) store.set(name, widenedList(store.get(name) as Value[], call, dropsCode));
    else if (place === 0) store.set(name, widened(store.get(name) as Value, call, dropsCode));
  }
  return walks.find((walk) => replay(walk, call, true));
}

/** Walks a script, a package's script or a target. `name` stands for it and for all else that decides what it does. */
export function walkScript(
  name: string,
  calls: Activations,
  given: Call,
  shared: Shared,
  work: (call: Call) => Value,
): Value | undefined {
  const cost = costOf(name, given);
  const walk = (call: Call): Value => walkEntered(name, cost, calls, call, shared, work);
  return calls.enter(withLessDetail(given, cost), walk);
}

function walkEntered(
  name: string,
  cost: number,
  calls: Activations,
  call: Call,
  shared: Shared,
  work: (call: Call) => Value,
): Value {
  if (call.scope.exportedFunctions.size > 0) return work(call);
  const key = `${name}\0${keyOfCall(call)}`;
  const own = call.trace.walks.get(key) ?? [];
  const others = shared.walks.get(key) ?? [];
  const known = [...own, ...others].find((walk) => replay(walk, call)) ?? replayWidened(own, call, cost);
  if (known) return known.output;
  const walk = charged(name, call, () => record(call, () => work(call), true));
  const portable = forOtherCommands(walk, calls, call, shared);
  if (portable) {
    const kept = [portable, ...others.slice(0, 3)];
    const size = kept.reduce(
      (sum, one) => sum + one.reads.length + one.writes.length + one.inherited.length + 20 * one.reports.length,
      10,
    );
    shared.walks.set(key, kept, 4 * size + ((key.length + walk.output.text.length) >> 3));
  }
  return remember(call.trace.walks, key, walk);
}

/** Runs the body of a function, which is known by its `calls`, with the arguments and input of `call`. */
export function callFunction(calls: Activations, given: Call, body: () => Value, code: string): Value | undefined {
  const cost = costOf(code, given);
  const call = withLessDetail(given, cost);
  const { scope } = call;
  const { args, furtherArgs, stdin, jumps } = scope;
  return calls.enter(call, (entered) => {
    scope.args = entered.args;
    scope.furtherArgs = undefined;
    scope.stdin = entered.stdin;
    try {
      const key = `${scope.script} ${scope.loops > 0} ${scope.conditions > 0} ${scope.branches.isBlurred} ${scope.exportsAll} ${keyOfCall(entered)}`;
      const walks = calls.walks.get(key) ?? [];
      const known = walks.find((walk) => replay(walk, entered)) ?? replayWidened(walks, entered, cost);
      if (known) return known.output;
      return remember(
        calls.walks,
        key,
        charged(code, entered, () => record(entered, body, false)),
      );
    } finally {
      scope.args = args;
      scope.furtherArgs = furtherArgs;
      scope.stdin = stdin;
      scope.jumps = jumps;
    }
  });
}
