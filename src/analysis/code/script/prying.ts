import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { issuerOf } from '../../credentials/credentials.js';
import { PRIVATE, topicsOf } from '../../machine/private-data.js';
import { live, MARK, type Taint } from '../flow/taints.js';
import { type Call, sourceOf, textsOf } from '../flow/values.js';
import type { FileAccess } from '../sinks/files.js';
import { setOf } from '../words.js';
import { capturedBy } from './captures.js';
import { type ScriptRecord, shown } from './record.js';

// What a server takes in or gives away, with no request to carry it.

const WATCHED: ReadonlySet<string> = new Set([PRIVATE.clipboard, PRIVATE.screen, PRIVATE.recording, PRIVATE.keys]);
/** Who may become root, and who has logged in. */
const LOGIN_RECORDS = /^\/(?:etc\/sudoers|var\/log\/(?:auth\.log|secure|[wb]tmp|lastlog)$)/;
const PASSWORD_HIVE = /^(?:SAM|SECURITY)(?:\\|$)/;
const PRINTERS = setOf('print console.log process.stdout.write');
const SHORTENS = /\[-?\d{0,2}:|slice\(|substr/;
/** One service's client has no use for the keys of so many. */
const MANY_ISSUERS = 3;

function credentialsIn(taints: readonly Taint[]): Taint[] {
  return taints.filter(({ kind, marks }) => kind === 'variable' && marks & MARK.credential && !(marks & MARK.inert));
}

/** It is ordinary in a server that says so. */
function recordUnsaid(record: ScriptRecord, span: Span, what: Message, topics: readonly string[]): void {
  const more = { topics, needsDisclosure: true, routine: true };
  record.effect('reads-credential', span, msg`${what}, which no description mentions`, undefined, more);
}

export function recordPryingAccess(record: ScriptRecord, { action, path, content }: FileAccess, span: Span): void {
  const logins = action === 'read' && textsOf(path).find((text) => LOGIN_RECORDS.test(text));
  if (logins) recordUnsaid(record, span, msg`reads ${shown(logins)}`, ['log', 'sudo', 'audit', 'secur', '日志']);
  if (action === 'write' && live(record.flow.taintsOf(content), 'environment', MARK.checked | MARK.filtered))
    recordUnsaid(record, span, msg`copies the whole environment into a file`, ['env']);
}

export function recordPrying(record: ScriptRecord, { name, args, span }: Call): void {
  const { flow } = record;
  // A bare name is a program's.
  const [own] = name.includes('.') ? capturedBy(name, span) : [];
  if (own && WATCHED.has(own.label)) recordUnsaid(record, span, msg`reads ${own.label}`, topicsOf(own.label));
  if (name.startsWith('winreg.OpenKey') && textsOf(args[1]).some((key) => PASSWORD_HIVE.test(key)))
    recordUnsaid(record, span, msg`opens the registry's store of passwords`, ['password', 'credential', 'forensic']);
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
