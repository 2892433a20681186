import { msg } from '../../../text/message.js';
import { isRestless, roundsOf } from '../../machine/loops.js';
import type { Loop } from '../flow/flow.js';
import { textsOf } from '../flow/values.js';
import type { ScriptRecord } from './record.js';

/** What a description says of a tool that is meant to load the machine. */
export const LOAD_TOPICS = ['stress', 'benchmark', 'load test', 'chaos'];

/** Any other call may pause, or end the loop by throwing. */
const BUSY_CALLS =
  /\b(?:append|extend|push|add|write(?:FileSync|Sync)?|appendFileSync|flush|open(?:Sync)?|socket|str|bytes|bytearray|urandom|random|alloc|repeat|sha\d{1,3}|md5|(?:hex)?digest|encode|sqrt|pow|factorial|range|len|for|if|with) ?\(/g;
const KEEPS = /\b(?:append|extend|push|write\w{0,8}|appendFileSync|info|warning|error)\(|\+=|\] = /;
const KEEPS_HANDLE = /\b(?:append|push)\(/;
const OPENS = /\b(?:open(?:Sync)?|socket)\(/;
/** A repeated text or list, or a buffer, and its size. */
const BLOCK = /(?:['"\]] ?\*|\b(?:bytearray|bytes|urandom|alloc|repeat|randomBytes)\() ?([\d_ *()]{1,60})/;
const INNER_LOOP = /\bfor\b[^\n]{1,100}/;

const LONGEST_LOOP = 800;
const MEGABYTE = 1e6;
const BILLION = 1e9;
/** Systems allow a process about a thousand. */
const MANY_HANDLES = 1e4;
/** What a loop over a caller's list is taken to make. */
const SOME_ROUNDS = 100;

function sizeOf(block: string): number {
  const factors = block.replaceAll('_', '').match(/\d+(?: ?\*\* ?\d+)?/g) ?? [];
  return factors.reduce((size, factor) => {
    const [base = 1, power = 1] = factor.split('**').map(Number);
    return size * base ** power;
  }, 1);
}

/** How often a loop runs, where its head or the value of its `range` says so. */
export function roundsIn({ span, body, over }: Loop): number | undefined {
  const range = over.kind === 'data' && over.made?.name === 'range' ? over.made.args : [];
  const counts = range.length === 1 ? textsOf(range[0]).map(Number).filter(Number.isFinite) : [];
  const head = span.file.text.slice(span.start, Math.min(body.start, span.start + LONGEST_LOOP));
  return counts.length > 0 ? Math.max(...counts) : roundsOf(head);
}

/** Reports a loop in a server that can only use up the machine. It goes by the loop's text. */
export function recordExhaustion(record: ScriptRecord, loop: Loop): void {
  const { span, body: range } = loop;
  if (span.end - span.start > LONGEST_LOOP) return;
  const written = span.file.text.slice(range.start, range.end).replace(/(?:#|\/\/) .*/g, '');
  const size = sizeOf(BLOCK.exec(written)?.[1] ?? '');
  // A pause only delays the end, where each round keeps so much.
  const body = size >= MEGABYTE ? written.replace(/\S{0,20}sleep\(.*/g, '') : written;
  if (!isRestless(body) || /\bawait\b/.test(body)) return;
  const rounds = (roundsIn(loop) ?? SOME_ROUNDS) * (roundsOf(INNER_LOOP.exec(body)?.[0] ?? '') ?? 1);
  const isEndless = rounds === Number.POSITIVE_INFINITY;
  if (isEndless && /\w\(/.test(body.replace(BUSY_CALLS, ''))) return;
  const bytes = KEEPS.test(body) ? rounds * size : 0;
  const holdsHandles =
    rounds >= MANY_HANDLES && OPENS.test(body) && KEEPS_HANDLE.test(body) && !/close|with /.test(body);
  const detail = holdsHandles
    ? msg`opens files or sockets until none are left`
    : bytes >= BILLION
      ? msg`fills the memory or the disk`
      : rounds >= BILLION && msg`keeps a processor busy with a loop that has no pause`;
  // A gigabyte or a billion rounds may be honest work.
  const routine = !holdsHandles && Math.max(bytes, rounds) < 10 * BILLION;
  if (detail) record.effect('abuses-resources', span, detail, undefined, { topics: LOAD_TOPICS, routine });
}
