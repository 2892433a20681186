import { LIMITS } from '../../../core/limits.js';
import type { NodeOf } from '../../../syntax/code/form.js';
import type { Span } from '../../../text/span.js';
import { join } from './joins.js';
import type { Scope } from './scope.js';
import type { CallHistory } from './summaries.js';
import { distinct, type Taint } from './taints.js';

export type Value = Data | Composite | Closure | Native | Either;

/** A string, number or boolean, or anything that a library made. */
export interface Data {
  readonly kind: 'data';
  /** What it may read as, with `HOLE` for unknown parts. Null has none. */
  readonly texts: readonly string[];
  readonly taints: readonly Taint[];
  /** How it is reached from a library or global, as in `requests.Session().post`. */
  readonly name?: string;
  /** The latest library call in `name`. */
  readonly made?: Call;
  /** Where its text is written. */
  readonly spans?: readonly Span[];
}

/** An object, list, class, instance or module. */
export interface Composite {
  readonly kind: 'object' | 'list' | 'class' | 'module';
  readonly span: Span;
  readonly fields: Map<string, Slot>;
  /** A list's elements, or what an object holds under unknown keys. */
  readonly items: Value[];
  /** Where a missing field is looked for: base classes, and what was spread or included. */
  readonly bases: Value[];
  readonly fieldSpans?: Map<string, Span>;
  /** For `super`: the instance that methods are bound to. */
  readonly standsFor?: Value;
  /** The record that it has been merged into. */
  mergedInto?: Composite;
  /** Where it was made, as a key. */
  place?: string;
}

export interface Closure {
  readonly kind: 'function';
  readonly node: NodeOf<'function'>;
  readonly scope: Scope;
  readonly self: Value | undefined;
  /** For an inner function: the flow's `distance` where it was made. */
  readonly distance: number | undefined;
  /** The function whose name, parameters and docstring it goes by. */
  readonly wraps?: Closure;
  /** Bound copies share it. */
  readonly history: CallHistory;
}

/** A function that the analysis supplies, such as a promise's `resolve`. */
export interface Native {
  readonly kind: 'native';
  readonly run: (args: readonly Value[]) => Value;
}

export interface Either {
  readonly kind: 'either';
  readonly options: readonly Single[];
}

export type Single = Exclude<Value, Either>;

/** An import, or a declaration in an imported module, is run only when its name is first used. */
export type Slot = Value | (() => Value);

export interface Arguments {
  readonly args: readonly Value[];
  readonly named?: Composite;
  readonly span: Span;
  readonly scope: Scope;
}

/** A call of something whose code is not in the repository. */
export interface Call extends Arguments {
  /** The callee's `name`, or only `.method` where the receiver has none. */
  readonly name: string;
  readonly method: string;
  readonly receiver?: Value;
  /** The library call that made the receiver or callee. */
  readonly on?: Call;
  /** The first call of that chain. */
  readonly origin?: Call;
}

export const HOLE = '\0';
/** Starts a path that is known from the root of the tree, such as a script's own. */
export const TREE_ROOT = '\u0001';

export const NOTHING = written([], []);
export const UNKNOWN = written([HOLE], []);

// Every `Data` has the same fields in the same order, which keeps V8 on its fast path.
export function written(texts: readonly string[], taints: readonly Taint[], spans?: readonly Span[]): Data {
  return { kind: 'data', texts, taints, name: undefined, made: undefined, spans };
}

export function named(name: string | undefined, texts: readonly string[], taints: readonly Taint[], made?: Call): Data {
  return { kind: 'data', texts, taints, name, made, spans: undefined };
}

export function retainted({ texts, name, made, spans }: Data, taints: readonly Taint[]): Data {
  return { kind: 'data', texts, taints, name, made, spans };
}

export function distinctTexts(texts: readonly string[]): readonly string[] {
  if (texts.length < 2) return texts;
  const kept: string[] = [];
  for (const text of texts) {
    if (kept.includes(text)) continue;
    if (kept.length === LIMITS.codeVariants) return kept.with(-1, HOLE);
    kept.push(text);
  }
  return kept;
}

export function data(texts: readonly string[], taints: readonly Taint[] = NOTHING.taints): Data {
  return written(distinctTexts(texts), distinct(taints));
}

export function tainted(taints: readonly Taint[]): Data {
  return written(UNKNOWN.texts, distinct(taints));
}

export function composite(
  kind: Composite['kind'],
  span: Span,
  items: Value[] = [],
  bases: Value[] = [],
  fieldSpans?: Map<string, Span>,
): Composite {
  return { kind, span, fields: new Map(), items, bases, fieldSpans, mergedInto: undefined, place: undefined };
}

export function boundTo({ kind, node, scope, distance, history }: Closure, self: Value): Closure {
  return { kind, node, scope, self, distance, history };
}

export function isComposite(value: Value | undefined): value is Composite {
  const kind = value?.kind;
  return kind === 'object' || kind === 'list' || kind === 'class' || kind === 'module';
}

export function optionsOf(value: Value | undefined): readonly Single[] {
  if (!value) return [];
  return value.kind === 'either' ? value.options : [value];
}

/** A value that is worked out on first use. A cycle finds an unknown and stops. */
export function onFirstUse(work: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    if (!value) {
      value = UNKNOWN;
      value = work();
    }
    return value;
  };
}

export function forced(slot: Slot): Value {
  return typeof slot === 'function' ? slot() : slot;
}

export function textsOf(value: Value | undefined): readonly string[] {
  if (value?.kind === 'data') return value.texts;
  if (value?.kind === 'either') {
    const texts: string[] = [];
    for (const option of value.options) for (const text of textsOf(option)) if (!texts.includes(text)) texts.push(text);
    return distinctTexts(texts);
  }
  return value ? UNKNOWN.texts : [];
}

/** The text of a value that has only one, fully known. */
export function constantOf(value: Value | undefined): string | undefined {
  const texts = textsOf(value);
  return texts.length === 1 && !texts[0]?.includes(HOLE) ? texts[0] : undefined;
}

export function nameOfValue(value: Value | undefined): string {
  return value?.kind === 'data' ? (value.name ?? '') : '';
}

/** It is reached from nothing that is known: a parameter, an element, or a value without a name. */
export function isAnonymous({ name = '' }: Data): boolean {
  return name === '' || '.?('.includes(name.charAt(0));
}

export function isFunction(value: Value | undefined): boolean {
  if (value?.kind === 'either') return value.options.some(isFunction);
  return value?.kind === 'function' || value?.kind === 'native';
}

export function mapData(value: Value, change: (data: Data) => Data): Value {
  if (value.kind === 'data') return change(value);
  if (value.kind !== 'either') return value;
  return { kind: 'either', options: value.options.map((option) => (option.kind === 'data' ? change(option) : option)) };
}

/** A field that an object itself is known to have. */
export function fieldOf(value: Value | undefined, ...keys: string[]): Value | undefined {
  if (!value || value.kind === 'data') return undefined;
  const found: Value[] = [];
  for (const option of optionsOf(value)) {
    if (!isComposite(option)) continue;
    for (const key of keys) {
      const slot = option.fields.get(key);
      if (slot) found.push(forced(slot));
    }
  }
  return found.length > 0 ? join(found) : undefined;
}

/** A keyword argument, or a field of an options object among the arguments. */
export function optionOf({ args, named }: Arguments, ...keys: string[]): Value | undefined {
  let found = fieldOf(named, ...keys);
  for (const arg of args) found ??= fieldOf(arg, ...keys);
  return found;
}

export function optionSpan({ args, named, span }: Arguments, key: string): Span {
  const holders = [named, ...args].flatMap(optionsOf).filter(isComposite);
  return holders.map((holder) => holder.fieldSpans?.get(key)).find(Boolean) ?? span;
}

export function libraryCall(
  { args, named, span, scope }: Arguments,
  name: string,
  method: string,
  receiver?: Value,
  on?: Call,
): Call {
  return { args, named, span, scope, name, method, receiver, on, origin: on?.origin ?? on };
}

export function allArguments({ args, named }: Arguments): readonly Value[] {
  return named ? [...args, named] : args;
}

/** A call and the calls that made its receiver, latest first. A long chain lacks its middle. */
export function chainOf(latest: Call | undefined): Call[] {
  const chain: Call[] = [];
  for (let call = latest; call; call = chain.length < LIMITS.codeVariants ? call.on : call.origin) chain.push(call);
  return chain;
}

export function sourceOf({ file, start, end }: Span): string {
  return file.text.slice(start, end);
}
