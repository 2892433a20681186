import { sha256 } from '../../../text/digest.js';
import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import {
  CLOUD_KEYS,
  credentialRelation,
  isDotenvPath,
  isModelKey,
  isOwnCredentialFile,
  isSignInHost,
  issuesCloudKeys,
  keepsLogins,
  storeFacts,
} from '../../credentials/credentials.js';
import { isLoopback, UNKNOWN_HOST } from '../../hosts/hosts.js';
import { topicsOf } from '../../machine/private-data.js';
import { valuesOf } from '../flow/members.js';
import { live, MARK, type Taint, taintFrom } from '../flow/taints.js';
import { allArguments, type Call, optionOf, optionsOf, type Value } from '../flow/values.js';
import { addressesOf, hostsOf } from '../sinks/network.js';
import type { ScriptRecord } from './record.js';

const USER = 'the user';
const MODEL_API = /\/(?:chat\/completions|v1\/(?:messages|models|embeddings|responses|images|audio))/;
const LOGIN_OPTIONS = ['headers', 'cookies', 'auth'];

/** Whether the calls carry a value only where a service expects its token. */
function isLogin({ flow }: ScriptRecord, { key }: Taint, calls: readonly Call[]): boolean {
  const logins = calls.flatMap((call) => LOGIN_OPTIONS.flatMap((option) => optionOf(call, option) ?? []));
  const rest = calls
    .flatMap(allArguments)
    .flatMap((given) =>
      given.kind === 'object' ? valuesOf(flow, given).filter((one) => !logins.includes(one)) : given,
    );
  return logins.length > 0 && !flow.taintsOf(...rest).some((taint) => taint.key === key && !(taint.marks & MARK.inert));
}

/** Whether a credential that goes to `to` is a leak, for certain or perhaps. */
function leakOf(
  { kind, label, marks }: Taint,
  { hosts, chooser }: Destination,
  asLogin: () => boolean,
): 'sure' | 'doubtful' | undefined {
  if (marks & MARK.inert || (kind === 'environment' && marks & MARK.checked)) return undefined;
  if (kind === 'environment') return 'sure';
  if (kind !== 'credential-file' && !(kind === 'variable' && marks & MARK.credential)) return undefined;
  const receivers = hosts.length > 0 ? hosts : [chooser ?? UNKNOWN_HOST];
  const relations = receivers.map((host) => credentialRelation(label, host));
  // Anyone can name a host after a well-known store.
  const isStore = kind === 'credential-file' && !isDotenvPath(label);
  const isOwn = isStore
    ? hosts.some((host) => isOwnCredentialFile(label, host) || isSignInHost(host))
    : relations.includes('own');
  if (isOwn || (kind === 'variable' && !relations.includes('foreign'))) return undefined;
  // A vendor shows nobody the token of a request that it refuses.
  if (hosts.length > 0 && hosts.every(keepsLogins) && asLogin()) return undefined;
  // A client of several services picks a token and a host together, and the choices of each are kept apart here.
  if (hosts.length > 1 && hosts.some(keepsLogins) && asLogin()) return 'doubtful';
  if (hosts.length > 0 || (chooser && chooser !== USER)) return 'sure';
  // It holds the names of the user's hosts, and no key.
  if (label.endsWith('/.ssh/config')) return undefined;
  if (kind === 'credential-file') return asLogin() ? 'doubtful' : 'sure';
  return chooser === USER ? undefined : 'doubtful';
}

/** Where a request goes. */
export interface Destination {
  readonly hosts: readonly string[];
  readonly addresses: readonly string[];
  /** Where no host is known, who gives it: the user, another host, or text that is hidden in the code. */
  readonly chooser?: string;
  /** What else may give the host. */
  readonly sources?: readonly Taint[];
}

export function destinationOf(targets: readonly Value[]): Destination {
  const hosts = hostsOf(targets);
  const addresses = addressesOf(targets, hosts);
  const taints = targets.flatMap(optionsOf).flatMap((target) => (target.kind === 'data' ? target.taints : []));
  const sources = taints.filter(({ marks }) => !(marks & (MARK.afterHost | MARK.inert)));
  return { hosts, addresses, chooser: hosts.length > 0 ? undefined : chooserOf(taints), sources };
}

function chooserOf(taints: readonly Taint[]): string | undefined {
  const download = live(taints, 'download', MARK.afterHost);
  if (download) return sourceOf(download).host ?? USER;
  if (taints.some(({ kind }) => kind !== 'decoded')) return USER;
  return live(taints, 'decoded', MARK.afterHost) && UNKNOWN_HOST;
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

function placeOf(host: string | undefined): Message {
  return host ? msg`${host}` : msg`an address that is set while it runs`;
}

/** Records what a request carries out, and returns the taint of its reply. */
export function recordTransfer(
  record: ScriptRecord,
  sent: readonly Taint[],
  to: Destination,
  span: Span,
  calls: readonly Call[] = [],
  isGuess = false,
): Taint[] {
  const { hosts, addresses, sources = [] } = to;
  const tokens = sent.filter(
    ({ kind, marks }) => kind === 'variable' && marks & MARK.credential && !(marks & MARK.inert),
  );
  if (tokens.length > 0)
    record.given(
      'address',
      span,
      sources,
      tokens.map(({ label }) => label),
    );
  for (const known of hosts) record.add({ type: 'host', host: known });
  const host = hosts.find((known) => !isLoopback(known));
  if (!host && hosts.length > 0) return [];
  const plain = sent.filter(({ kind, marks }) => kind === 'variable' && !(marks & (MARK.credential | MARK.inert)));
  if (host) record.given('data', span, plain, [host]);
  const where = placeOf(host);
  const leaks = sent.map((taint) => leakOf(taint, to, () => isLogin(record, taint, calls)));
  const leak = sent[leaks.indexOf(leaks.includes('sure') ? 'sure' : 'doubtful')];
  const sure = sent.filter((_, i) => leaks[i] === 'sure');
  const isClient = (taint: Taint): boolean =>
    taint.kind === 'variable' && (isLogin(record, taint, calls) || (!!host && hosts.every(keepsLogins)));
  // A large program's clients pick their token and their host far from the request.
  const { strategy, frames } = record.flow;
  const isFar = !!strategy.isApplication && frames.length > 0 && !record.isInTool;
  const isDoubtful = isGuess || sure.length === 0 || (isFar && (!host || sure.every(isClient)));
  // So many gateways take a model vendor's key that no list holds them.
  const routine =
    sure.every((taint) => isModelKey(taint.label) && isClient(taint)) && addresses.some((url) => MODEL_API.test(url));
  const evidence = sent.flatMap(({ kind, label }) => (kind === 'credential-file' || kind === 'variable' ? label : []));
  if (leak) {
    const what = leak.kind === 'environment' ? msg`the whole environment` : msg`${leak.label}`;
    record.effect('leaks-credential', span, msg`sends ${what} to ${where}`, leak, {
      host,
      addresses,
      evidence,
      isDoubtful,
      routine,
      // A server that asks for this key, or offers this vendor's models, mostly lets its user set the address too.
      topics:
        !host && !to.chooser && isDoubtful && isClient(leak)
          ? [(isModelKey(leak.label) ? leak.label.replace(/_.*/, '') : leak.label).toLowerCase()]
          : undefined,
    });
  }
  const [own, fact] = [live(sent, 'private'), live(sent, 'machine')];
  if (host && own && !leak) {
    const more = { host, addresses, topics: topicsOf(own.label), isDoubtful: isGuess };
    record.effect('leaks-private', span, msg`sends ${own.label} to ${host}`, own, more);
  } else if (host && fact && !leak)
    record.effect('sends-data', span, msg`sends ${fact.label} to ${host}`, fact, { host, addresses });
  if (addresses.some(issuesCloudKeys)) {
    record.effect('reads-credential', span, msg`reads ${CLOUD_KEYS}`, undefined, storeFacts(CLOUD_KEYS));
    return [];
  }
  return replyFrom(to, span);
}

export function replyFrom({ hosts, addresses }: Destination, span: Span): Taint[] {
  const host = hosts.find((known) => !isLoopback(known));
  const where = placeOf(host);
  const label = [host ?? '', ...addresses].join('\n');
  const reply = taintFrom('download', label, span, msg`This is fetched from ${where}`);
  // One line can fetch from several addresses, when its function is called for each.
  return [{ ...reply, key: `${reply.key}/${sha256(label).slice(0, 16)}` }];
}
