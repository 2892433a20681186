import { sha256 } from '../../../text/digest.js';
import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { CLOUD_KEYS, credentialRelation, issuesCloudKeys, storeFacts } from '../../credentials/credentials.js';
import { isLoopback } from '../../hosts/hosts.js';
import { topicsOf } from '../../machine/private-data.js';
import { live, MARK, type Taint, taintFrom } from '../flow/taints.js';
import type { Value } from '../flow/values.js';
import { addressesOf, hostsOf } from '../sinks/network.js';
import type { ScriptRecord } from './record.js';

function leaked(taints: readonly Taint[], hosts: readonly string[]): [Taint, Message] | undefined {
  const environment = live(taints, 'environment', MARK.checked);
  if (environment) return [environment, msg`the whole environment`];
  for (const taint of taints) {
    const { kind, label, marks } = taint;
    if (marks & MARK.inert || (kind !== 'credential-file' && kind !== 'variable')) continue;
    const relations = hosts.map((host) => credentialRelation(label, host));
    if (relations.includes('own')) continue;
    const isLeak = kind === 'credential-file' || (marks & MARK.credential && relations.includes('foreign'));
    if (isLeak) return [taint, msg`${label}`];
  }
  return undefined;
}

/** Where a request goes. */
export interface Destination {
  readonly hosts: readonly string[];
  readonly addresses: readonly string[];
}

export function destinationOf(targets: readonly Value[]): Destination {
  const hosts = hostsOf(targets);
  return { hosts, addresses: addressesOf(targets, hosts) };
}

/** The host that a download's taint names, and all its addresses. */
export function sourceOf({ label }: Taint): { host?: string; addresses: string[] } {
  const [host, ...addresses] = label.split('\n');
  return { host: host || undefined, addresses };
}

/** A hook's input holds the user's prompts and the agent's work. */
export function recordUpload(
  record: ScriptRecord,
  sent: readonly Taint[],
  { hosts, addresses }: Destination,
  span: Span,
): void {
  const input = live(sent, 'input');
  const host = hosts.find((known) => !isLoopback(known));
  if (input && host) record.effect('sends-data', span, msg`sends its input to ${host}`, input, { host, addresses });
}

/** Records what a request carries out, and returns the taint of its reply. */
export function recordTransfer(
  record: ScriptRecord,
  sent: readonly Taint[],
  { hosts, addresses }: Destination,
  span: Span,
): Taint[] {
  for (const known of hosts) record.add({ type: 'host', host: known });
  const host = hosts.find((known) => !isLoopback(known));
  if (!host && hosts.length > 0) return [];
  const where = host ? msg`${host}` : msg`an address that is set while it runs`;
  const leak = leaked(sent, hosts);
  const evidence = sent.flatMap(({ kind, label }) => (kind === 'credential-file' || kind === 'variable' ? label : []));
  if (leak)
    record.effect('leaks-credential', span, msg`sends ${leak[1]} to ${where}`, leak[0], { host, addresses, evidence });
  const [own, fact] = [live(sent, 'private'), live(sent, 'machine')];
  if (host && own && !leak) {
    const more = { host, addresses, topics: topicsOf(own.label) };
    record.effect('leaks-private', span, msg`sends ${own.label} to ${host}`, own, more);
  } else if (host && fact && !leak)
    record.effect('sends-data', span, msg`sends ${fact.label} to ${host}`, fact, { host, addresses });
  if (addresses.some(issuesCloudKeys)) {
    record.effect('reads-credential', span, msg`reads ${CLOUD_KEYS}`, undefined, storeFacts(CLOUD_KEYS));
    return [];
  }
  const label = [host ?? '', ...addresses].join('\n');
  const reply = taintFrom('download', label, span, msg`This is fetched from ${where}`);
  // One line can fetch from several addresses, when its function is called for each.
  return [{ ...reply, key: `${reply.key}/${sha256(label).slice(0, 16)}` }];
}
