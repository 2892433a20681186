import { LIMITS } from '../../../core/limits.js';
import { sha256 } from '../../../text/digest.js';
import { remembered } from '../../../text/lazy.js';
import { validate } from './control.js';
import type { Flow } from './flow.js';
import { isInstance, isRecord, join } from './joins.js';
import type { Log } from './log.js';
import { distinct, identityOf, marked, rekinded, type Taint } from './taints.js';
import { type Closure, composite, type Data, forced, NOTHING, named, UNKNOWN, type Value } from './values.js';

/** What a call gave, and the keys that its guards validated. */
export interface Outcome {
  readonly result: Value;
  readonly validated: readonly string[];
  readonly log?: Log;
  /** The result for other arguments, by the input in them. A copy for each call would make what holds them grow. */
  widenings?: Map<string, Value>;
}

export interface EarlierCall extends Outcome {
  /** How often it has been run. A second run sees what has changed round the function since the first. */
  readonly runs: number;
  readonly distance?: number;
  readonly reachedSink?: boolean;
}

export class CallHistory {
  /** By signature. */
  calls: Map<string, EarlierCall> | undefined;
  steps = 0;
  reachedSink = false;

  add(signature: string, call: EarlierCall): void {
    this.calls ??= new Map();
    this.calls.set(signature, call);
  }
}

/** Gives calls that would go alike the same signature. */
export class Signatures {
  readonly #ids = new WeakMap<object, number>();
  #lastId = 0;

  constructor(
    readonly flow: Flow,
    readonly textsOf: (value: Data) => readonly string[],
  ) {}

  idOf(object: object): number {
    const id = this.#ids.get(object) ?? ++this.#lastId;
    this.#ids.set(object, id);
    return id;
  }

  /** `given` is all that the arguments hold. */
  of({ self }: Closure, given: Iterable<Value>): string {
    let signature = self ? `${this.idOf(self)}` : '';
    for (const value of given) {
      if (value.kind === 'data') signature += this.#ofData(value);
      else if (value.kind === 'function') signature += `|${this.idOf(value.history)}`;
      else if (value.kind === 'object' && !isInstance(value)) signature += `|${[...value.fields.keys()]}`;
      else if (value.kind !== 'either' && value.kind !== 'list') signature += `|${this.idOf(value)}`;
    }
    this.flow.spend(signature.length >> 6);
    return signature.length > LIMITS.codeNameChars ? sha256(signature) : signature;
  }

  #ofData(value: Data): string {
    const texts = this.textsOf(value);
    const own = `|${value.name?.startsWith('?') ? '' : (value.name ?? '')}${texts.length === 1 ? texts[0] : texts.join()}`;
    if (value.taints.length === 0) return own;
    const taints = this.flow
      .taintsOf(value)
      .map((taint) => (taint.kind === 'parameter' ? taint.marks : identityOf(taint)));
    return own + (taints.length === 1 ? taints[0] : [...new Set(taints)].join());
  }
}

function isAboutInput({ kind }: Taint): boolean {
  return kind === 'input' || kind === 'passes' || kind === 'fails';
}

/** Puts `inputs` where the old inputs were: passed on, marked or validated alike. Values that were alike share a list. */
function replacing(inputs: readonly Taint[]): (old: readonly Taint[]) => readonly Taint[] {
  const lists = new Map<string, readonly Taint[]>();
  return remembered((old: readonly Taint[]) => {
    const uses = new Map(old.filter(isAboutInput).map((one) => [`${one.kind} ${one.marks}`, one]));
    if (uses.size === 0) return old;
    const key = [...uses.keys()].join();
    const fresh =
      lists.get(key) ??
      distinct(
        [...uses.values()].flatMap(({ kind, marks }) => marked(inputs, marks).map((one) => rekinded(one, kind))),
      );
    lists.set(key, fresh);
    const others = old.filter((one) => !isAboutInput(one));
    return others.length > 0 ? [...fresh, ...others] : fresh;
  });
}

/** An earlier result with its texts unknown, and other taints. */
function widened(flow: Flow, value: Value, retaint: ReturnType<typeof replacing>, isHeld = false): Value {
  flow.spend(1);
  if (value.kind === 'either') return join(value.options.map((option) => widened(flow, option, retaint, isHeld)));
  if (value.kind === 'data')
    return value === NOTHING ? value : named(value.name, UNKNOWN.texts, retaint(value.taints), value.made);
  if (isHeld || !isRecord(value) || isInstance(value)) return value;
  const inner = (held: Value): Value => widened(flow, held, retaint, true);
  const copy = composite(value.kind, value.span, value.items.map(inner), value.bases.map(inner), value.fieldSpans);
  for (const [key, slot] of value.fields) copy.fields.set(key, typeof slot === 'function' ? slot : inner(slot));
  return copy;
}

/** Stands in for a call like an earlier one. With `inputs`, its arguments were others, and these are the input in them. */
export function replay(flow: Flow, outcome: Outcome, inputs?: readonly Taint[]): Value {
  const { result, validated, log } = outcome;
  if (log?.length) flow.log.push(log);
  validate(flow, inputs && validated.length > 0 ? inputs.map(({ key }) => key) : validated);
  // The call would make its objects afresh, so what has been overwritten in them is there again.
  for (const [{ fields }, key, old] of result.kind === 'data' ? [] : flow.overwritten.splice(0))
    fields.set(key, join([old, fields.get(key) ?? old].map(forced)));
  if (!inputs) return result;
  const key = inputs.map(identityOf).join();
  outcome.widenings ??= new Map();
  const value = outcome.widenings.get(key) ?? widened(flow, result, replacing(inputs));
  outcome.widenings.set(key, value);
  return value;
}
