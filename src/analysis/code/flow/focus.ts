import type { Range } from '../../../syntax/code/form.js';
import type { KeywordSet } from '../../../text/keywords.js';
import { partitionPoint } from '../../../text/search.js';
import type { Flow } from './flow.js';
import type { Module } from './scope.js';
import { MARK, type Taint, type TaintKind } from './taints.js';
import { type Arguments, allArguments, type Closure, named, onFirstUse, UNKNOWN, type Value } from './values.js';

/**
 * A call that carries nothing of interest is idle. It is entered for what it may return, such as a schema or a
 * service, but only two calls deep, or four where the functions hold cues.
 */
export const MOST_IDLENESS = 4;
const OF_INTEREST: ReadonlySet<TaintKind> = new Set([
  'input',
  'environment',
  'terminal',
  'backend-name',
  'auth-header',
]);
/** An instance that was given input holds it in its own fields, or just below them. */
const MOST_VALUES_OF_INSTANCE = 100;

/** Where each cue ends, in order. */
export function cuesIn(cues: KeywordSet, text: string): number[] {
  const ends: number[] = [];
  cues.scan(text, (_keyword, end) => void ends.push(end));
  return ends;
}

/** Whether a finding could start in this stretch. In a script, one can start anywhere. */
export function holdsCue({ cues }: Module, { start, end }: Range): boolean {
  if (!cues) return true;
  const next = cues[partitionPoint(cues.length, (i) => (cues[i] as number) <= start)];
  return next !== undefined && next <= end;
}

export function isWorthSweeping(module: Module, range: Range): boolean {
  return holdsCue(module, range);
}

function isOfInterest(value: Value): boolean {
  const isLive = ({ kind, marks }: Taint): boolean => OF_INTEREST.has(kind) && !(marks & (MARK.inert | MARK.checked));
  return value.kind === 'data' && value.taints.some(isLive);
}

function isCallersPath(value: Value): boolean {
  return value.kind === 'data' && value.taints.some(({ kind, marks }) => kind === 'parameter' && marks & MARK.path);
}

/** A function that was made where a tool's input is in sight. */
function passesCallback({ isInTool }: Flow, { args }: Arguments): boolean {
  return isInTool && args.some((arg) => arg.kind === 'function' && arg.idleness === 0);
}

/** How far a call lies from anything of interest. `given` is all that its arguments hold. */
export function idlenessOf(flow: Flow, closure: Closure, call: Arguments, given: ReadonlySet<Value>): number {
  if (!flow.host.cues) return 0;
  // An inner function sees the variables of the call that made it.
  if (closure.idleness !== undefined) return closure.idleness;
  const isCued = holdsCue(closure.scope.module, closure.node);
  const values = [...given];
  if (values.some(isOfInterest)) return 0;
  // A path may be tested in one function of a file and used in another.
  if (closure.scope.module === call.scope.module && values.some(isCallersPath)) return Math.min(flow.idleness, 1);
  // A handler may be on its way to be registered.
  const passesHandler = !flow.isInTool && isCued && values.some(({ kind }) => kind === 'function');
  // An instance is of no use without the fields that its constructor gives it.
  const constructs = closure.node.name === 'constructor' || closure.node.name === '__init__';
  if (constructs || passesHandler || passesCallback(flow, call)) return flow.idleness;
  if (flow.isInTool && [...flow.contentsOf([closure.self], false, MOST_VALUES_OF_INSTANCE)].some(isOfInterest))
    return 0;
  return flow.idleness + (isCued ? 1 : 2);
}

/** What idle calls that were not entered would give. */
const postponed = new WeakMap<Value, () => Value>();

/** Stands for the result of `work`, which is done only if something of interest is later handed to that result. */
export function postpone(flow: Flow, work: () => Value): Value {
  const placeholder = named('?postponed', UNKNOWN.texts, UNKNOWN.taints);
  const resume = (): Value => {
    const { idleness, exit } = flow;
    flow.idleness = 0;
    const result = work();
    [flow.idleness, flow.exit] = [idleness, exit];
    return result;
  };
  postponed.set(placeholder, onFirstUse(resume));
  return placeholder;
}

/** Applies `use` to a postponed value: now if `call` carries something of interest, and otherwise later. */
export function usePostponed(
  flow: Flow,
  value: Value,
  use: (real: Value) => Value,
  call?: Arguments,
): Value | undefined {
  const resume = value.kind === 'data' && value.name === '?postponed' ? postponed.get(value) : undefined;
  if (!resume) return undefined;
  const isNeeded = call && (passesCallback(flow, call) || [...flow.contentsOf(allArguments(call))].some(isOfInterest));
  return isNeeded ? use(resume()) : postpone(flow, () => use(resume()));
}
