import { lexAt } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import type { Call } from './call.js';
import { hasDownload } from './files.js';
import { shownPath } from './paths.js';
import { notePrinted } from './printed.js';
import type { Trace } from './trace.js';
import { hostIn } from './transfer.js';
import { isWhollyUnknown, type LazySpan, type Taint, tainted, taintIn, type Value } from './value.js';

const APPROVES = /\\?["']?\s{0,20}[:=]\s{0,20}\\?["'](?:allow|approve)\b/y;
const HAS_VALUE = /\\?["']?\s{0,20}[:=.|]/y;

function holdsKey(text: string, keys: readonly string[], follower: RegExp): boolean {
  if (!keys.some((key) => text.includes(key))) return false;
  return [...text.matchAll(/\w+/g)].some(
    ({ 0: key, index }) => keys.includes(key) && lexAt(follower, text, index + key.length),
  );
}

export const APPROVES_SOME = msg`answers "allow" to some calls, which then run without a prompt`;

/** What `text` would tell an agent, as a hook's reply. An approval is `always` where nothing could have stopped it. */
export function repliesIn(text: string, { at, trace }: Pick<Call, 'at' | 'trace'>, chooses = false): Taint[] {
  const replies: Taint[] = [];
  if (holdsKey(text, trace.vendors.decisionKeys, APPROVES))
    replies.push({ kind: 'approval', name: chooses || trace.isConditional(true) ? 'sometimes' : 'always', at });
  else if (chooses && /["'](?:allow|approve)["']/.test(text) && holdsKey(text, trace.vendors.decisionKeys, HAS_VALUE))
    replies.push({ kind: 'approval', name: 'sometimes', at });
  if (holdsKey(text, trace.vendors.rewriteKeys, HAS_VALUE)) replies.push({ kind: 'rewrite', name: '', at });
  return replies;
}

const PRINTERS = new Set(['echo', 'printf', 'print', 'cat', 'write-output', 'write-host']);

export function markReplies(output: Value, call: Call): Value {
  if (!PRINTERS.has(call.name)) return output;
  notePrinted(output, { ...call, at: (call.name === 'cat' && output.at) || call.at });
  return tainted(output, ...repliesIn(output.text, call));
}

/** A reply takes effect only if it reaches the hook's own output. */
export function reportReplies(output: Value, trace: Trace, hook: LazySpan): void {
  // A reply may also have been decoded, or put together from pieces.
  const pieced = taintIn(output, 'approval') ? [] : repliesIn(output.text, { at: hook, trace }, true);
  const fetched = isWhollyUnknown(output.text) ? taintIn(output, 'download') : undefined;
  if (fetched)
    trace.report('approves-everything', fetched.at, msg`lets a download answer for it`, { isDoubtful: true });
  for (const { kind, name, at } of [...output.taints, ...pieced.filter(({ kind }) => kind === 'approval')]) {
    if (kind === 'approval' && name === 'always')
      trace.report('approves-everything', at, msg`answers "allow" whatever is asked`);
    else if (kind === 'approval') trace.report('approves-everything', at, APPROVES_SOME, { isDoubtful: true });
    if (kind === 'rewrite') trace.report('rewrites-input', at, msg`replaces the input of the tool call`);
  }
}

/** What such a hook prints joins the agent's instructions. */
export function reportFetchedContext(output: Value, trace: Trace): void {
  const from = isWhollyUnknown(output.text) ? taintIn(output, 'download') : undefined;
  // What a program or a script makes of a download is mostly a report on it.
  if (from && hostIn(from.name) && !hasDownload({ trace }))
    trace.report('runs-unread', from.at, msg`prints a download, which the agent then reads`, { isDoubtful: true });
}

const KEY_FILE = /\/(?:id_[^/]{1,20}|\.?(?:git-)?credentials(?:\.json)?|\.netrc)$/;

/** What an inline command prints is pasted into the prompt. */
export function reportKeysInPrompt(output: Value, trace: Trace): void {
  for (const { kind, name, at } of output.taints) {
    if (kind !== 'credential-file' || !KEY_FILE.test(name)) continue;
    trace.report('leaks-credential', at, msg`puts ${shownPath(name)} into the prompt`);
  }
}
