import { posix } from 'node:path';
import { LIMITS } from '../../../core/limits.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import type { Flow } from './flow.js';
import { combinedList } from './joins.js';
import { distinct, MARK, marked, type Taint, traced } from './taints.js';
import {
  constantOf,
  type Data,
  data,
  distinctTexts,
  fieldOf,
  HOLE,
  textsOf,
  UNKNOWN,
  type Value,
  written,
} from './values.js';

const PLACEHOLDER = /(\{[\w.]{0,40}(?:[!:][^{}]{0,20})?\}|%(?:\(\w{1,40}\))?[sdrj])/;

function appended(flow: Flow, heads: readonly string[], part: Value): readonly string[] {
  const tails = textsOf(part);
  const texts: string[] = [];
  for (const head of heads) {
    for (const tail of tails.length > 0 ? tails : UNKNOWN.texts) {
      const fits = head.length + tail.length <= LIMITS.codeTextChars;
      texts.push(fits ? head + tail : head.slice(0, LIMITS.codeTextChars / 2) + HOLE);
    }
  }
  flow.spend(texts.length * (1 + ((texts[0] as string).length >> 12)));
  return distinctTexts(texts);
}

/** Whether text that follows `prefix` in a URL can no longer change the host. An unknown start is taken for a base URL. */
function endsHost(prefix: string): boolean {
  const start = prefix.slice(0, LIMITS.codeNameChars);
  return start.startsWith(HOLE) ? !start.endsWith('://') : /[/?#]/.test(start.replace('://', ''));
}

export function concatenate(flow: Flow, parts: readonly Value[], span: Span): Value {
  if (parts.some(({ kind }) => kind === 'list') && !parts.some((part) => constantOf(part) !== undefined)) {
    const items = parts.flatMap((part) => (part.kind === 'list' ? part.items : part));
    flow.spend(items.length);
    return combinedList(span, items);
  }
  const taints: Taint[] = [];
  let texts: readonly string[] = [''];
  let hasText: boolean | undefined;
  let first: Span | undefined;
  let last = span;
  for (const part of parts) {
    const found = flow.taintsOf(part);
    if (found.length > 0) {
      const prefix = texts[0] as string;
      hasText ??= parts.some((one) => constantOf(one)?.trim());
      for (const taint of marked(
        found,
        (prefix.trim() ? MARK.embedded : 0) | (endsHost(prefix) ? MARK.afterHost : 0),
      )) {
        taints.push(hasText ? traced(taint, 'built', span, msg`It becomes part of this string`) : taint);
      }
    }
    texts = appended(flow, texts, part);
    if (part.kind !== 'data' || !part.spans) continue;
    first ??= part.spans[0];
    last = part.spans.at(-1) ?? last;
  }
  return written(texts, distinct(taints), [first ?? span, last]);
}

export function interleaved(items: readonly Value[], separator: Value): Value[] {
  return items.flatMap((item, i) => (i > 0 ? [separator, item] : item));
}

export function joinPaths(flow: Flow, parts: readonly Value[]): Data {
  const texts = interleaved(parts, data(['/'])).reduce<readonly string[]>(
    (all, part) => appended(flow, all, part),
    [''],
  );
  const tidy = (text: string): string => (text.includes('..') || text.includes('://') ? text : posix.normalize(text));
  const taints = marked(flow.taintsOf(...parts), MARK.path);
  return data(texts.map(tidy), taints);
}

/** `format`, `%` and their like. */
export function fillTemplate(flow: Flow, template: Value, values: readonly Value[], span: Span): Value {
  const text = constantOf(template);
  if (text === undefined) return concatenate(flow, [template, ...values.filter(({ kind }) => kind !== 'list')], span);
  let next = 0;
  const parts = text.split(PLACEHOLDER).map((piece, i): Value => {
    if (i % 2 === 0) return data([piece]);
    if (piece === '%d') return values[next++] ? UNKNOWN : data([piece]);
    const key = /^(?:\{|%\()(\w+)/.exec(piece)?.[1];
    const value = key ? (values[Number(key)] ?? fieldOf(values.at(-1), key) ?? values.at(-1)) : values[next++];
    return value?.kind === 'list' ? data([HOLE], flow.taintsOf(value)) : (value ?? UNKNOWN);
  });
  return concatenate(flow, parts, span);
}
