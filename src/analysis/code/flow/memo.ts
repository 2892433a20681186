import { sha256 } from '../../../text/digest.js';
import type { Flow } from './flow.js';
import { join } from './joins.js';
import { distinct, identityOf, MARK, marked, type Taint } from './taints.js';
import { type Arguments, type Closure, composite, type Data, isFunction, retainted, type Value } from './values.js';

/** What a call gave, and the keys that its guards vouched for. */
export interface Outcome {
  readonly result: Value;
  readonly vouched: readonly string[];
}

export interface EarlierCall {
  readonly outcome: Outcome;
  readonly count: number;
  readonly idleness: number;
  readonly reachedSink: boolean;
}

/** A call of one of the repository's functions. */
interface Visit {
  readonly closure: Closure;
  /** Alike for calls that would go alike. */
  readonly look: string;
  /** The model's input among its arguments, if a summary could stand for the call. */
  readonly inputs: readonly Taint[];
  readonly idleness: number;
}

/** What a function has cost, and what it does to the input that it is given. */
export interface Summary {
  readonly outcome: Outcome;
  readonly steps: number;
  readonly reachedSink: boolean;
}

/** A function that has taken this many steps over the model's input, and has led to no sink, is not run on it again. */
const MOST_STEPS_WITHOUT_SINK = 3000;
const MOST_SUMMARY_DEPTH = 2;
/** After this many calls with arguments that look alike, the last result is used again. */
const MOST_ALIKE_CALLS = 2;
/** Past this many kinds of call, a logger or a tree walker in agent code would use up the budget. */
const MOST_EXACT_LOOKS = 8;
/** Every look is kept, so a longer one is kept as its digest. */
const LONGEST_LOOK = 500;

const identities = new WeakMap<object, number>();
let nextIdentity = 0;

function identify(object: object): number {
  if (!identities.has(object)) identities.set(object, nextIdentity++);
  return identities.get(object) as number;
}

function isAboutInput({ kind }: Taint): boolean {
  return kind === 'input' || kind === 'passes' || kind === 'fails';
}

function isLiveInput({ kind, marks }: Taint): boolean {
  return kind === 'input' && !(marks & (MARK.inert | MARK.checked));
}

/** A script's effects depend on the text of its commands and paths. A tool's flaws depend only on what flows. */
function lookOfData(flow: Flow, value: Data): string {
  const name = value.name?.startsWith('?') ? '' : (value.name ?? '');
  const texts = flow.host.cues ? value.texts.filter((text) => text.length < 10) : value.texts;
  const look = `|${name}${texts.length === 1 ? texts[0] : texts.join()}`;
  if (value.taints.length === 0) return look;
  const taints = flow.taintsOf(value).map((taint) => (taint.kind === 'parameter' ? taint.marks : identityOf(taint)));
  return look + (taints.length === 1 ? taints[0] : [...new Set(taints)].join());
}

/** Only the model's input and the callbacks, for a function that agent code calls in very many ways. */
function roughLookOf(flow: Flow, given: ReadonlySet<Value>): string {
  const parts = new Set<string | number>();
  for (const value of given) {
    if (value.kind === 'function') parts.add(identify(value.node));
    if (value.kind !== 'data') continue;
    for (const taint of flow.taintsOf(value)) {
      if (isLiveInput(taint)) parts.add(identityOf(taint));
    }
  }
  return `${[...parts].sort()}`;
}

function lookOf(flow: Flow, { self, calls }: Closure, given: ReadonlySet<Value>): string {
  if (flow.host.cues && calls.size >= MOST_EXACT_LOOKS) return roughLookOf(flow, given);
  let look = self ? `${identify(self)}` : '';
  for (const value of given) {
    if (value.kind === 'data') look += lookOfData(flow, value);
    else if (value.kind === 'function') look += `|${identify(value.calls)}`;
    else if (value.kind === 'object') look += `|${[...value.fields.keys()]}`;
    else if (value.kind !== 'either' && value.kind !== 'list') look += `|${identify(value)}`;
  }
  flow.spend(look.length >> 8);
  return look.length > LONGEST_LOOK ? sha256(look) : look;
}

export function visitOf(
  flow: Flow,
  closure: Closure,
  call: Arguments,
  given: ReadonlySet<Value>,
  idleness: number,
): Visit {
  const inputs: Taint[] = [];
  if (flow.host.cues && idleness === 0 && flow.frames.length > 0 && !call.args.some(isFunction)) {
    for (const value of given) if (value.kind === 'data') inputs.push(...flow.taintsOf(value).filter(isLiveInput));
  }
  return { closure, look: lookOf(flow, closure, given), inputs: distinct(inputs), idleness };
}

/** An earlier result, with new input wherever the old was: passed on, marked or judged as that was. */
function reapplied(flow: Flow, value: Value, inputs: readonly Taint[], depth = 0): Value {
  const inner = (held: Value): Value => reapplied(flow, held, inputs, depth + 1);
  flow.spend(1);
  if (value.kind === 'either') return join(value.options.map((option) => reapplied(flow, option, inputs, depth)));
  if (value.kind === 'data') {
    const effects = new Map(value.taints.filter(isAboutInput).map((one) => [`${one.kind} ${one.marks}`, one]));
    const taints = [...effects.values()].flatMap(({ kind, marks }) =>
      marked(inputs, marks).map((one) => ({ ...one, kind })),
    );
    return effects.size > 0
      ? retainted(value, distinct([...taints, ...value.taints.filter((one) => !isAboutInput(one))]))
      : value;
  }
  if ((value.kind !== 'object' && value.kind !== 'list') || depth >= MOST_SUMMARY_DEPTH) return value;
  const copy = composite(value.kind, value.span, value.items.map(inner), value.bases.map(inner), value.fieldSpans);
  for (const [key, slot] of value.fields) copy.fields.set(key, typeof slot === 'function' ? slot : inner(slot));
  return copy;
}

/** The outcome of a call, if earlier ones make it needless to run. */
export function recall(flow: Flow, { closure, look, inputs, idleness }: Visit): Outcome | undefined {
  const earlier = closure.calls.get(look);
  if (earlier && earlier.idleness <= idleness && (idleness > 1 || earlier.count >= MOST_ALIKE_CALLS)) {
    flow.sinksReached += Number(earlier.reachedSink);
    return earlier.outcome;
  }
  const summary = inputs.length > 0 ? flow.summaries.get(closure.node) : undefined;
  if (!summary || summary.reachedSink || summary.steps < MOST_STEPS_WITHOUT_SINK) return undefined;
  const { result, vouched } = summary.outcome;
  return { result: reapplied(flow, result, inputs), vouched: vouched.length > 0 ? inputs.map(({ key }) => key) : [] };
}

/** Runs a call and keeps its outcome. */
export function remember(flow: Flow, { closure, look, inputs, idleness }: Visit, run: () => Outcome): Outcome {
  const { stepsSpent, sinksReached } = flow;
  const outcome = run();
  const reachedSink = flow.sinksReached > sinksReached;
  closure.calls.set(look, { outcome, count: (closure.calls.get(look)?.count ?? 0) + 1, idleness, reachedSink });
  if (inputs.length > 0) {
    const before = flow.summaries.get(closure.node);
    const steps = (before?.steps ?? 0) + flow.stepsSpent - stepsSpent;
    flow.summaries.set(closure.node, { outcome, steps, reachedSink: reachedSink || Boolean(before?.reachedSink) });
  }
  return outcome;
}
