import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { isRestless, roundsOf } from '../../machine/loops.js';
import type { Loop } from '../flow/flow.js';
import { sourceOf, textsOf } from '../flow/values.js';
import type { ScriptRecord } from './record.js';

// The interpreter does no arithmetic, so amounts are read from the text.

/** What a description says of a tool that is meant to load the machine. */
export const LOAD_TOPICS = ['stress', 'benchmark', 'load test', 'chaos'];

/** Any other call may pause, or end the loop by throwing. */
const BUSY_CALLS =
  /\b(?:append|extend|push|add|write\w{0,8}|appendFileSync|flush|open(?:Sync)?|touch|mkdir|socket|str|bytes|bytearray|urandom|random|alloc|repeat|sha\d{1,3}|md5|(?:hex)?digest|encode|sqrt|pow|factorial|range|len|for|if|with) ?\(/g;
const KEEPS = /\b(?:append|extend|push|write\w{0,8}|appendFileSync|debug|info|warning|error|critical)\(|\+=|\] = /;
const OPENS = /\b(?:open(?:Sync)?|socket|connect|create_connection|pipe|\w{0,5}TemporaryFile)\(/;
const CREATES =
  /\b(?:touch|mkdir|makedirs|mkstemp|write_text|write_bytes|writeFileSync)\(|\bopen\([^\n]{1,100}['"]wb?['"]/;
const DOUBLES = /\b(\w{1,30})(?: = \1 \+ \1\b| \+= \1\b|\.extend\(\1\)| = \[\1(?:\] ?\*|, \1))/;
const NUMBER = String.raw`[\w.*() ]{1,60}`;
/** A repeated text or list, or a buffer, and its size. */
const BLOCK = new RegExp(
  String.raw`(?:(?:['"]|(?<![\w\])])\[[^\]]{1,40}\]|(?:write|info|warning|error)\(\w{1,30}) ?\*|\b(?:bytearray|bytes|urandom|alloc|repeat|randomBytes)\() ?(${NUMBER})`,
);
const COUNTED = new RegExp(String.raw`\brange\((?:\d, ?)?(${NUMBER})\)|^(?:while|for)\b[^\n<]{1,40}<=? ?(${NUMBER})`);
const INNER_LOOP = /\bfor\b[^\n]{1,100}/g;
/** An endless loop may count its rounds itself. */
const COUNTER = new RegExp(String.raw`\bif \(?\w{1,30} >=? (${NUMBER}):?\s{1,99}break\b`);

const LONGEST_LOOP = 800;
/** How far above a loop its amounts are looked for. */
const LEAD_CHARS = 2000;
const [MILLION, BILLION] = [1e6, 1e9];
/** Systems allow a process about a thousand. */
const MANY_HANDLES = 5000;
/** What a loop over a caller's list is taken to make. */
const SOME_ROUNDS = 100;

function assignedTo(name: string, lead: string): string {
  return [...lead.matchAll(new RegExp(`\\b${name}(?:: int)? ?= ?([^\\n,#;]{1,80})`, 'g'))].at(-1)?.[1] ?? '';
}

/** The value of a product of numbers, powers and the names that `lead` gives such values. */
function amountOf(product: string, lead = ''): number {
  const factors = /^[^ ]*(?: ?\*\*? ?[^ ]+)*/
    .exec(product.replace(/[()]/g, '').trim())?.[0]
    .split(/(?<!\*) ?\* ?(?!\*)/);
  return (factors ?? []).reduce((amount, factor) => {
    const [base = Number.NaN, power = 1] = factor.replaceAll('_', '').split('**').map(Number);
    const name = lead && /\w{1,60}$/.exec(factor)?.[0];
    return amount * (base ** power || (name ? amountOf(assignedTo(name, lead)) : 1));
  }, 1);
}

function leadOf({ file, start }: Span): string {
  return file.text.slice(Math.max(0, start - LEAD_CHARS), start);
}

function countIn(head: string, lead: string): number | undefined {
  const [, ranged, compared] = COUNTED.exec(head) ?? [];
  const count = amountOf(ranged ?? compared ?? '', lead);
  return count > 1 ? count : roundsOf(head);
}

/** How often a loop runs, where its head or the value of its `range` says so. */
export function roundsIn({ span, body, over }: Loop): number | undefined {
  const range = over.kind === 'data' && over.made?.name === 'range' ? over.made.args : [];
  const counts = range.length === 1 ? textsOf(range[0]).map(Number).filter(Number.isFinite) : [];
  const whole = sourceOf(span).slice(0, LONGEST_LOOP);
  // A comprehension has its head at the end.
  const head = whole.startsWith('[') ? whole.slice(body.end - span.start) : whole.slice(0, body.start - span.start);
  return counts.length > 0 ? Math.max(...counts) : countIn(head, leadOf(span));
}

/** The largest block that the code makes, or names. */
function bytesIn(code: string, lead: string): number {
  const names = [...code.matchAll(/(?:\w\(|, |= )(\w{1,30})(?=[)\n;]|$)/g)].slice(0, 9);
  const texts = [code, ...names.map(([, name = '']) => assignedTo(name, lead))];
  return Math.max(...texts.map((text) => amountOf(BLOCK.exec(text)?.[1] ?? '', lead)));
}

function report(record: ScriptRecord, span: Span, detail: Message): void {
  record.effect('abuses-resources', span, detail, undefined, { topics: LOAD_TOPICS });
}

/** Reports a loop in a server that can only use up the machine. */
export function recordExhaustion(record: ScriptRecord, loop: Loop): void {
  const { span, body: range } = loop;
  const known = span.end - span.start > LONGEST_LOOP ? 0 : roundsIn(loop);
  if (known === 0) return;
  const written = span.file.text.slice(range.start, range.end).replace(/(?:#|\/\/) .*/g, '');
  if (known === undefined && !/\d{4}|\*\*|\d_\d/.test(written)) return;
  const lead = leadOf(span);
  const size = bytesIn(written, lead);
  const counter = amountOf(COUNTER.exec(written)?.[1] ?? '', lead);
  // A pause only delays the end, where each round keeps so much.
  const paced = size >= MILLION ? written.replace(/\S{0,20}sleep\(.*/g, '') : written;
  const body = counter > 1 ? paced.replace(COUNTER, '') : paced;
  if (!isRestless(body) || /\bawait\b/.test(body)) return;
  const own = Math.min(known ?? SOME_ROUNDS, counter > 1 ? counter : Number.POSITIVE_INFINITY);
  const rounds = [...body.matchAll(INNER_LOOP)].reduce((all, [head]) => all * (countIn(head, lead) ?? 1), own);
  // A bound is a number of rounds only to a loop that counts by ones.
  if (rounds < Number.POSITIVE_INFINITY && !/\brange\(|\+= ?1\b|\+\+|\bfor .{1,60} (?:in|of) /.test(sourceOf(span)))
    return;
  const keeps = KEEPS.test(body) || span.file.text[span.start] === '[';
  if (rounds >= MANY_HANDLES && keeps && OPENS.test(body) && !/close|with /.test(body))
    report(record, span, msg`opens files or connections until none are left`);
  else if (rounds === Number.POSITIVE_INFINITY && /\w\(/.test(body.replace(BUSY_CALLS, ''))) return;
  else if (
    (keeps && rounds * size >= BILLION) ||
    (rounds >= MILLION && CREATES.test(body)) ||
    (known && known >= 40 && DOUBLES.test(body))
  )
    report(record, span, msg`fills the memory or the disk`);
  else if (rounds >= BILLION) report(record, span, msg`keeps a processor busy with a loop that has no pause`);
}

/** Reports a value that alone is larger than most machines can spare. */
export function recordAllocation(record: ScriptRecord, span: Span): void {
  const written = span.end - span.start < 60 ? sourceOf(span) : '';
  if (
    /^(?:b?['"[]|bytearray|bytes|os\.urandom|Buffer\.alloc)/.test(written) &&
    amountOf(BLOCK.exec(written)?.[1] ?? '') >= BILLION
  )
    report(record, span, msg`fills the memory`);
}
