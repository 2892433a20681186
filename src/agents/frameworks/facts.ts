import { type DataEntry, type DataNode, entrySpan, selectEntries, textOf } from '../../core/data.js';
import type { Approval, Backend, Fact, Ingress, ProfileSubject } from '../../core/subjects/profiles.js';
import { type Message, msg } from '../../text/message.js';
import type { Located, Span } from '../../text/span.js';
import type { Site } from '../shared/site.js';

/** A value that the line at `span` sets; with no line, the framework's default. */
export function fact<T>(value: T, span: Span | undefined, message: Message): Fact<T> {
  return { value, source: span && { span, message } };
}

/** A scalar in lower case, placed at its whole `key: value`. */
export function wordOf(entry: DataEntry | undefined): Located<string> | undefined {
  const text = textOf(entry?.value);
  return entry && text && { value: text.value.trim().toLowerCase(), span: entrySpan(entry) };
}

/** The last scalar at `path`, so that later layers override earlier ones. */
export function wordAt(layers: DataNode | readonly DataNode[] | undefined, path: string): Located<string> | undefined {
  return wordOf(selectEntries(layers, path).at(-1));
}

const APPROVALS: Record<Approval, Message> = {
  on: msg`approvals on`,
  off: msg`approvals off`,
  invalid: msg`no valid approval mode`,
};
const SHELLS: Record<Backend, Message> = {
  host: msg`a shell on the host`,
  sandbox: msg`a shell in a container`,
  attested: msg`a shell in a sandbox declared strict`,
};
const SENDERS: Record<Ingress, Message> = {
  none: msg`no channel`,
  unattended: msg`unattended runs`,
  'known-senders': msg`messages from known senders`,
  open: msg`messages from anyone`,
};

/** Hands a profile to the rules, and lists it in the inventory. */
export function emitProfile(profile: Omit<ProfileSubject, 'kind' | 'agents'>, { context, agents }: Site): void {
  const { name, definition, approval, shell, backend, ingress } = profile;
  context.emit({ kind: 'profile', agents, ...profile });
  const axes = `${approval.value} ${shell.value} ${backend.value} ${ingress.value}`;
  if (!context.once(`profile ${axes} ${definition.span.start} ${definition.span.file.path}`)) return;
  const runs = shell.value ? SHELLS[backend.value] : msg`no shell`;
  const summary = msg`"${name}" has ${APPROVALS[approval.value]}, ${runs} and ${SENDERS[ingress.value]}`;
  context.emit({ kind: 'setting', effect: 'grants', span: definition.span, agents, summary });
}
