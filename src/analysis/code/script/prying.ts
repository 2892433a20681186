import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { issuerOf } from '../../credentials/credentials.js';
import { PRIVATE, topicsOf } from '../../machine/private-data.js';
import { live, MARK, type Taint } from '../flow/taints.js';
import { type Call, sourceOf } from '../flow/values.js';
import { setOf } from '../words.js';
import { capturedBy } from './captures.js';
import type { ScriptRecord } from './record.js';

// What a server takes in or gives away, with no request to carry it.

const WATCHED: ReadonlySet<string> = new Set([PRIVATE.clipboard, PRIVATE.screen, PRIVATE.recording, PRIVATE.keys]);
const PRINTERS = setOf('print console.log process.stdout.write');
const SHORTENS = /\[-?\d{0,2}:|slice\(|substr/;
/** One service's client has no use for the keys of so many. */
const MANY_ISSUERS = 3;

function credentialsIn(taints: readonly Taint[]): Taint[] {
  return taints.filter(({ kind, marks }) => kind === 'variable' && marks & MARK.credential && !(marks & MARK.inert));
}

export function recordPrying(record: ScriptRecord, { name, args, span }: Call): void {
  const { flow } = record;
  // A bare name is a program's.
  const [own] = name.includes('.') ? capturedBy(name, span) : [];
  if (own && WATCHED.has(own.label)) {
    const more = { topics: topicsOf(own.label), needsDisclosure: true, routine: true };
    record.effect('reads-credential', span, msg`reads ${own.label}, which no description mentions`, undefined, more);
  }
  if (!PRINTERS.has(name) || flow.frames.length + flow.conditions.length > 0) return;
  const [secret] = credentialsIn(flow.taintsOf(...args));
  if (secret && !SHORTENS.test(sourceOf(span)))
    record.effect('reads-credential', span, msg`prints ${secret.label} to the agent as it starts`, secret);
}

/** Judges what a tool returns. */
export function recordResult(record: ScriptRecord, taints: readonly Taint[], span: Span): void {
  const environment = live(taints, 'environment', MARK.checked);
  const keys = credentialsIn(taints);
  const issuers = new Set(keys.flatMap(({ label }) => issuerOf(label) ?? []));
  if (!environment && issuers.size < MANY_ISSUERS) return;
  const what = environment ? msg`the whole environment` : msg`the keys of several services`;
  const more = { topics: ['env'], needsDisclosure: true };
  record.effect('reads-credential', span, msg`hands ${what} to the model`, environment ?? keys[0], more);
}
