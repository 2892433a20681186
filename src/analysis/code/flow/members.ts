import { LIMITS } from '../../../core/limits.js';
import { msg } from '../../../text/message.js';
import { folderOf } from '../../../text/paths.js';
import type { Span } from '../../../text/span.js';
import { callBack } from './calls.js';
import type { Flow, Frame } from './flow.js';
import { guardsOn } from './guards.js';
import { addItems, join } from './joins.js';
import { canonicalName, NAMED_TEXTS, shortened } from './names.js';
import { MARK, rekeyed, type Taint, variableTaint, withMarks } from './taints.js';
import type { Composite, Data, Single, Value } from './values.js';
import {
  boundTo,
  constantOf,
  data,
  forced,
  HOLE,
  isAnonymous,
  isComposite,
  isFunction,
  NOTHING,
  named,
  optionsOf,
  retainted,
  tainted,
  textsOf,
  UNKNOWN,
} from './values.js';

const FACTS = new Set(['length', 'size', 'ok', 'status', 'status_code', 'statusCode', 'returncode']);

export function externalValue(flow: Flow, written: string, span: Span, from: Data = UNKNOWN): Data {
  const name = shortened(canonicalName(written));
  const text = NAMED_TEXTS.get(name);
  return named(name, text ? [text] : UNKNOWN.texts, flow.observer.source(name, span) ?? from.taints, from.made);
}

/** What reading a field leaves of a taint. */
function narrowed(taint: Taint, key: string, span: Span): Taint {
  if (FACTS.has(key)) return withMarks(taint, MARK.inert);
  const isIndex = /^\d/.test(key);
  // A file of settings may hold variables too.
  const isVariable = taint.kind === 'credential-file' && /^[A-Z]\w{0,60}_[A-Z]{3,11}$/.test(key);
  if (isVariable || (taint.kind === 'environment' && !isIndex && key !== 'stdout'))
    return variableTaint(key, span, msg`${key} is read`);
  // Once input is part of a text, or only a fact about it is left, a field of the value is no field of the input.
  const isWhole = taint.kind === 'input' && !(taint.marks & (MARK.embedded | MARK.inert));
  if (!isWhole || taint.key.length > LIMITS.codeNameChars) return taint;
  return rekeyed(taint, `${taint.key}.${key}`, taint.label || (isIndex ? '' : key));
}

function dataMember(flow: Flow, value: Data, key: string, span: Span): Value {
  if (key === 'default' || value === NOTHING) return value;
  const later = flow.strategy.useDeferred?.(value, (real) => memberOf(flow, real, key, span));
  if (later) return later;
  const taints = value.taints.map((taint) => narrowed(taint, key, span));
  if (key === 'parent')
    return data(
      value.texts.map((text) => folderOf(text) || HOLE),
      taints,
    );
  const variable = value.name === 'process.env' ? NAMED_TEXTS.get(`process.env.${key}`) : undefined;
  if (variable) return data([variable]);
  return value.name ? externalValue(flow, `${value.name}.${key}`, span, retainted(value, taints)) : tainted(taints);
}

function compositeMember(flow: Flow, object: Composite, key: string, span: Span): Value | undefined {
  if (object.kind === 'list' && /^-?\d/.test(key)) return object.items.at(Number(key)) ?? object.items.at(-1);
  const own = object.fields.get(key);
  if (own) return bound(forced(own), object, object);
  const holders = new Set<Single>([object]);
  const inherited: Value[] = [];
  for (const holder of holders) {
    flow.spend(1);
    if (holder.kind === 'data') inherited.push(dataMember(flow, holder, key, span));
    if (!isComposite(holder)) continue;
    const slot = holder.fields.get(key);
    if (slot) return bound(forced(slot), holder, object);
    for (const base of holder.bases) for (const option of optionsOf(base)) holders.add(option);
  }
  if (object.kind === 'object') inherited.push(...object.items);
  return inherited.length > 0 ? join(inherited) : undefined;
}

/** Anonymous functions in plain objects are mostly arrows, which keep the `this` of where they were written. */
function bound(value: Value, holder: Composite, object: Composite): Value {
  if (value.kind !== 'function' || value.self || holder.kind === 'module') return value;
  return holder.kind === 'class' || value.node.name ? boundTo(value, object.standsFor ?? object) : value;
}

export function findMember(flow: Flow, value: Single, key: string, span: Span): Value | undefined {
  if (value.kind === 'data') return dataMember(flow, value, key, span);
  return isComposite(value) ? compositeMember(flow, value, key, span) : undefined;
}

export function memberOf(flow: Flow, value: Value, key: string, span: Span): Value {
  if (value.kind === 'either') {
    flow.spend(value.options.length);
    return join(value.options.map((option) => memberOf(flow, option, key, span)));
  }
  return findMember(flow, value, key, span) ?? (key === 'default' ? value : key === 'length' ? UNKNOWN : NOTHING);
}

export function readMember(flow: Flow, value: Value, key: Value, span: Span): Value {
  // Which function is meant depends on the key's text, as a sink's effect does.
  if (value.kind === 'data' && !isAnonymous(value) && !value.made) flow.sinksReached++;
  const keys = textsOf(key);
  if (keys.length > 0 && keys.every((text) => !text.includes(HOLE))) {
    const found = join(keys.map((text) => memberOf(flow, value, text, span)));
    flow.sinksReached += Number(isFunction(found));
    return found;
  }
  const keyTaints = flow.taintsOf(key);
  // One variable by an unknown name is not the whole environment, unless the name came from listing it.
  const listed = keyTaints.filter(({ kind }) => kind === 'environment');
  const entryOf = (whole: Value): Value =>
    tainted(flow.taintsOf(whole).flatMap((taint) => (taint.kind === 'environment' ? listed : taint)));
  const held = optionsOf(value).flatMap((option): Value[] => {
    if (!isComposite(option)) return [entryOf(option)];
    const isCopied = (one: Value): boolean =>
      one.kind === 'data' && one.name === 'process.env' && option.bases.includes(one);
    // Finding an entry in a table validates the key.
    const entries = valuesOf(flow, option).map((one) => (isCopied(one) ? entryOf(one) : one));
    return [...entries, data([], guardsOn(keyTaints, 'passes'))];
  });
  return join(held);
}

export function valuesOf(flow: Flow, object: Composite): Value[] {
  flow.spend(object.fields.size + object.items.length);
  const spread = object.bases.filter(({ kind }) => kind === 'data');
  return [...[...object.fields.values()].map(forced), ...object.items, ...spread];
}

/** What a loop over the value sees. */
export function elementsOf(flow: Flow, value: Value): Value[] {
  return optionsOf(value).flatMap((option) => {
    if (isComposite(option)) return valuesOf(flow, option);
    if (option.kind !== 'data' || option === NOTHING) return [];
    // An element keeps its list's own name, by which a source such as `content.input` is known.
    const name = option.name && `?${option.name.slice(option.name.lastIndexOf('.') + 1)}`;
    return named(name, UNKNOWN.texts, withoutDotenv(option.taints));
  });
}

/** Code that takes a dotenv file apart is looking for its own settings. */
export function withoutDotenv(taints: readonly Taint[]): Taint[] {
  return taints.filter(({ kind, label }) => kind !== 'credential-file' || !label.includes('.env'));
}

/** An object that a running function has made is no call's result yet. */
function noteOverwrite(flow: Flow, object: Composite, key: string): void {
  const old = object.kind === 'object' ? object.fields.get(key) : undefined;
  const { file, start } = object.span;
  const isMaker = ({ node, module }: Frame): boolean =>
    module.path === file.path && node.start <= start && start < node.end;
  if (old && !flow.frames.some(isMaker)) flow.overwritten.push([object, key, old]);
}

export function writeMember(flow: Flow, target: Value, key: Value, value: Value, span: Span): void {
  const name = constantOf(key);
  for (const option of optionsOf(target)) {
    if (option.kind === 'data' && option.name) flow.observer.assign?.(`${option.name}.${name}`, value, span, option);
    // A socket hands its listener what it receives.
    if (option.kind === 'data' && name === 'onmessage' && value.kind === 'function')
      callBack(flow, value, [tainted(option.taints)], { args: [], span, scope: value.scope });
    if (!isComposite(option)) continue;
    if (name === undefined || option.kind === 'list') addItems(option, [value]);
    else {
      noteOverwrite(flow, option, name);
      flow.store.write(option.fields, name, value);
    }
  }
}

/** Objects that are merged back and forth would otherwise double each time. */
function addNew(held: Value[], more: readonly Value[]): void {
  const all = [...new Set([...held, ...more])];
  held.splice(0, held.length, ...(all.length > LIMITS.codeVariants ? optionsOf(join(all)) : all));
}

export function spreadInto(flow: Flow, object: Composite, value: Value): void {
  const options = optionsOf(value);
  for (const option of options) {
    if (!isComposite(option)) {
      if (option !== NOTHING) addNew(object.bases, [option]);
      continue;
    }
    flow.spend(option.fields.size + option.items.length + option.bases.length + object.items.length);
    for (const [key, slot] of option.fields) {
      noteOverwrite(flow, object, key);
      const old = options.length > 1 ? object.fields.get(key) : undefined;
      object.fields.set(key, old ? join([forced(old), forced(slot)]) : slot);
    }
    if (option === object) continue;
    addNew(object.items, option.items);
    addNew(object.bases, option.bases);
  }
}
