import { LIMITS } from '../../../core/limits.js';
import type { Span } from '../../../text/span.js';
import type { Taint } from './taints.js';
import type { Composite, Data, Single, Slot, Value } from './values.js';
import { composite, constantOf, data, forced, isAnonymous, isComposite, NOTHING, named, optionsOf } from './values.js';

function merged(values: readonly Data[]): Data {
  const texts: string[] = [];
  const taints: Taint[] = [];
  for (const value of values) {
    for (const text of value.texts) texts.push(text);
    for (const taint of value.taints) taints.push(taint);
  }
  return data(texts, taints);
}

function addsNothing(first: Data, { texts, taints }: Data): boolean {
  return taints.length + first.taints.length === 0 && texts === first.texts && texts.length === 1;
}

function isCode(slot: Slot): boolean {
  return typeof slot === 'function' || slot.kind === 'function' || slot.kind === 'class';
}

/** An entry of a table of handlers is not one, since its handler belongs with its schema. */
export function isRecord(value: Value): value is Composite {
  if (value.kind !== 'object' && value.kind !== 'list') return false;
  for (const slot of value.fields.values()) if (isCode(slot)) return false;
  return !value.items.some(isCode);
}

export function isInstance({ bases }: Composite): boolean {
  return bases[0]?.kind === 'class';
}

function standIn(value: Single): Single {
  if (!isComposite(value) || !value.mergedInto) return value;
  let current = value.mergedInto;
  while (current.mergedInto) current = current.mergedInto;
  value.mergedInto = current;
  return current;
}

/** From now on the two share their contents, so no record is folded twice and a later write to either is seen. */
function absorb(one: Composite, other: Composite, depth: number): void {
  const [into, record] = [standIn(one), standIn(other)] as [Composite, Composite];
  if (into === record) return;
  const { fields, items, bases } = record;
  record.mergedInto = into;
  Object.assign(record, { fields: into.fields, items: into.items, bases: into.bases });
  const both = (old: Slot | undefined, slot: Slot): Value =>
    old ? join([forced(old), forced(slot)], depth + 1) : forced(slot);
  for (const [key, slot] of fields) into.fields.set(key, both(into.fields.get(key), slot));
  for (const [i, item] of items.entries()) into.items[i] = both(into.items[i], item);
  const joined = optionsOf(join([...into.bases, ...bases], depth + 1));
  into.bases.splice(0, into.bases.length, ...joined);
}

function placeAt(label: string, span: Span): string {
  return `${label} ${span.start} ${span.end} ${span.file.path}`;
}

/** Values from one place are alike, and so are all that come from nothing known. Among many, less tells them apart. */
function placeOf(value: Value, others: number): string | undefined {
  if (value.kind !== 'data') {
    if (!isRecord(value)) return undefined;
    value.place ??= placeAt(value.kind, value.span);
    // The space keeps a list apart from the built-in that is named `list`.
    return others < LIMITS.codeElements ? value.place : ` ${value.kind}`;
  }
  const { name = '', made } = value;
  if (isAnonymous(value)) return '?';
  if (!made) return name;
  if (others > 2 * LIMITS.codeVariants) return name.slice(0, name.indexOf('()') + 1);
  // Methods called on a result's results say nothing more about it.
  const afterResult = name.indexOf('()', name.indexOf('()') + 2);
  if (afterResult === -1) return placeAt(name, made.span);
  return name.indexOf('()', afterResult + 2) === -1 ? name : name.slice(0, afterResult);
}

/** One value for each place that made several: a record with all their fields, or a result with all their taints. */
function folded(values: Iterable<Single>, depth: number): Single[] {
  const kept: Single[] = [];
  const places = new Map<string | undefined, number>();
  for (const value of values) {
    const place = placeOf(value, kept.length);
    const index = place === undefined ? undefined : places.get(place);
    const first = kept[index ?? -1];
    if (!first) places.set(place, kept.push(value) - 1);
    else if (isComposite(first)) absorb(first, value as Composite, depth);
    else {
      const { name, made } = first as Data;
      const { texts, taints } = addsNothing(first as Data, value as Data)
        ? (first as Data)
        : merged([first as Data, value as Data]);
      kept[index as number] = named(name, texts, taints, made);
    }
  }
  return kept;
}

/** A value that may be any of `values`. */
export function join(values: readonly Value[], depth = 0): Value {
  if (values.length === 1) return values[0] as Value;
  const plain: Data[] = [];
  let others: Set<Single> | undefined;
  for (const value of values) {
    for (const option of optionsOf(value)) {
      if (option.kind !== 'data' || option.name) others = (others ?? new Set()).add(standIn(option));
      else if (option !== NOTHING && option !== plain.at(-1)) plain.push(option);
    }
  }
  const text = plain.length > 1 ? merged(plain) : plain[0];
  if (!others) return text ?? NOTHING;
  // Loops would multiply the values that one expression makes.
  const options = others.size >= LIMITS.codeVariants && depth < LIMITS.valueDepth ? folded(others, depth) : [...others];
  if (text) options.unshift(text);
  return options.length > 1 ? { kind: 'either', options } : (options[0] as Single);
}

/** Adds to a list or table. Each time that it doubles, all but its constants are folded. */
export function addItems({ items }: Composite, more: readonly Value[]): void {
  const before = items.length;
  for (const item of more) items.push(item);
  if (items.length < 2 * LIMITS.codeVariants || Math.clz32(before) === Math.clz32(items.length)) return;
  const isKnown = (item: Value): boolean => constantOf(item) !== undefined;
  const texts = new Map<string, Data[]>();
  const others = new Set<Single>();
  const kept: Value[] = [];
  for (const item of items.splice(0)) {
    if (isKnown(item)) kept.push(item);
    for (const option of isKnown(item) ? [] : optionsOf(item)) {
      if (option.kind !== 'data' || option.name) others.add(option);
      else texts.get(`${option.texts}`)?.push(option) ?? texts.set(`${option.texts}`, [option]);
    }
  }
  for (const item of [...kept, ...[...texts.values()].map(merged), ...folded(others, 0)]) items.push(item);
}

/** A list that is put together from others, and so may have doubled. */
export function combinedList(span: Span, items: Value[]): Composite {
  if (items.length <= LIMITS.codeElements) return composite('list', span, items);
  const list = composite('list', span);
  addItems(list, items);
  return list;
}
