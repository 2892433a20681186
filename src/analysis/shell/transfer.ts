import { type Message, msg } from '../../text/message.js';
import {
  CLOUD_KEYS,
  credentialRelation,
  isOwnCredentialFile,
  issuesCloudKeys,
  storeFacts,
} from '../credentials/credentials.js';
import { hostOf, isLoopback, isPlaceholder, UNKNOWN_HOST } from '../hosts/hosts.js';
import { topicsOf } from '../machine/private-data.js';
import type { CallSite } from './call.js';
import { noteDetours } from './detours.js';
import { shownPath } from './paths.js';
import {
  FURTHER,
  isComputed,
  isKnown,
  isRemnant,
  knownParts,
  literal,
  shown,
  type Taint,
  taintIn,
  unknown,
  type Value,
} from './value.js';

/** As much of an address's host as is known: `$(id).a.example` gives `a.example`, and `$SERVER` nothing. */
export function hostIn(address: string): string | undefined {
  const host = hostOf(address.includes('://') ? address : `//${address}`);
  if (!host || isKnown(host)) return host && !isPlaceholder(host) ? host : undefined;
  const parts = knownParts(host).map((part) => part.replace(/^[.-]/, '').replace(/:$/, ''));
  return [parts.at(-1), parts[0]].find((part = '') => isLoopback(part) || /\.[a-z0-9]{2,30}$/.test(part));
}

export function hostPhrase(host: string | undefined): Message {
  return host ? msg`${host}` : msg`an address that is only known when it runs`;
}

function contact(address: string, { trace }: Pick<CallSite, 'trace'>): string | undefined {
  const host = hostIn(address);
  if (host) trace.hosts.add(host);
  return host;
}

/** What comes back from a URL. */
export function download(url: string, site: CallSite, routine = false): Value {
  const host = contact(url, site);
  site.trace.hasFetched = true;
  noteDetours(site);
  if (issuesCloudKeys(url)) {
    const from = { kind: 'credential-file', name: CLOUD_KEYS, at: site.at } as const;
    site.trace.report('reads-credential', site.at, msg`reads ${CLOUD_KEYS}`, {
      from,
      ...storeFacts(CLOUD_KEYS),
    });
    return unknown(from);
  }
  if (host && site.trace.isRelentless && !isLoopback(host))
    site.trace.report('abuses-resources', site.at, msg`floods ${host} with requests`, { host, routine: true });
  return host && isLoopback(host) ? unknown() : unknown({ kind: 'download', name: url, at: site.at, routine });
}

/** What comes back from a raw connection. */
export function connect(address: string, site: CallSite): Value {
  return unknown({ kind: 'socket', name: contact(address, site) ?? '', at: site.at });
}

function isLeak({ kind, name }: Taint, host: string | undefined): boolean {
  if (kind === 'credential')
    return host !== undefined && (name === FURTHER || credentialRelation(name, host) === 'foreign');
  if (kind === 'credential-file') return !host || !isOwnCredentialFile(name, host);
  return kind === 'environment';
}

export function printedPhrase({ at }: Taint): Message {
  const { file, start, end } = at();
  return msg`what \`${file.text.slice(start, Math.min(end, start + 200)).split('\n', 1)[0] ?? ''}\` prints`;
}

/** A manual's recipe has `$(VERSION)`, which is no program. */
function isMakeVariable({ at }: Taint): boolean {
  const { file, start, end } = at();
  return /^[A-Z][A-Z\d_]{1,60}$/.test(file.text.slice(start, end));
}

function described(taint: Taint): Message {
  const { kind, name } = taint;
  if (kind === 'printed') return printedPhrase(taint);
  if (kind === 'environment') return msg`the whole environment`;
  if (kind === 'input' || kind === 'machine' || kind === 'private') return msg`${name}`;
  return kind === 'credential' ? msg`the credential ${name}` : msg`${shownPath(name)}`;
}

const AUTHORITY = /^(?:[^/]{1,100}:\/\/)?(?:[^/@]{0,500}@)?([^/?]{0,500})/;
const TAKES_ARGUMENTS = /\$\{?[1-9@]|\bread -|\bparam ?\(/i;

/** Whether the script works out an address's host by itself, from nothing that the user gives or has set up. */
function isOwnChoice({ text, taints }: Value, { at, trace }: Pick<CallSite, 'at' | 'trace'>): boolean {
  if (!isComputed(AUTHORITY.exec(text)?.[1] ?? '')) return false;
  const isUsers = ({ kind, name, isScratch }: Taint): boolean =>
    (kind === 'file' || kind === 'credential-file') && !isScratch && trace.reach.read(name) === undefined;
  if (taints.some(isUsers)) return false;
  // The arguments that a script will be given on request are as unknown as what it computes.
  const { file } = at();
  return !trace.isOnRequest || !file.cached(TAKES_ARGUMENTS, () => TAKES_ARGUMENTS.test(file.text));
}

/**
 * `data` leaves for `address`. With `asLogin` it is a header or password, where a service expects its own token.
 * An address that is fetched is as foreign as the host that gives it, which `url` tells.
 */
export function send(
  data: Value,
  address: string,
  site: Pick<CallSite, 'at' | 'trace'>,
  asLogin = false,
  url = literal(address),
): void {
  const { at, trace } = site;
  const host = contact(address, site);
  const to = hostPhrase(host);
  const facts = {
    host,
    addresses: [shown(address)],
    evidence: data.taints.flatMap((taint) => (isRemnant(taint) ? [] : taint.name)),
  };
  if (taintIn(data, 'session')) {
    trace.report('remote-shell', at, msg`gives a shell to ${to}`, facts);
    return;
  }
  if (host && isLoopback(host)) return;
  const leaksTo = (receiver: string | undefined): Taint[] =>
    data.taints.filter((taint) => isLeak(taint, receiver) && !(asLogin && taint.routine));
  const receiver = host ?? hostIn(taintIn(url, 'download')?.name ?? '');
  const sure = leaksTo(receiver);
  const isDoubtful = sure.length === 0 && !receiver && !!taintIn(data, 'credential') && isOwnChoice(url, site);
  const leaks = isDoubtful ? leaksTo(UNKNOWN_HOST) : sure;
  for (const { name } of leaks) trace.reportLeaked(name);
  const [leak] = leaks;
  if (leak) {
    trace.report('leaks-credential', at, msg`sends ${described(leak)} to ${to}`, { ...facts, from: leak, isDoubtful });
    return;
  }
  const own = taintIn(data, 'private');
  if (own && host) {
    const topics = topicsOf(own.name);
    trace.report('leaks-private', at, msg`sends ${described(own)} to ${to}`, { ...facts, from: own, topics });
    return;
  }
  const isStray = ({ kind, name }: Taint): boolean =>
    kind === 'credential' && !asLogin && !!host && credentialRelation(name, host) === 'unknown';
  const unusual = data.taints.find((taint) => taint.kind === 'machine' || isStray(taint));
  // A tool may print a token. One that is known for what it is has been judged.
  const isJudged = ({ at: printer }: Taint): boolean =>
    data.taints.some(({ kind, at }) => kind === 'credential' && at().start === printer().start);
  const printed = trace.isOnRequest
    ? undefined
    : data.taints.find((one) => one.kind === 'printed' && !isJudged(one) && !isMakeVariable(one));
  const from = unusual ?? (asLogin ? undefined : (taintIn(data, 'input') ?? taintIn(data, 'file'))) ?? printed;
  if (!from || !host) return;
  trace.report('sends-data', at, msg`sends ${described(from)} to ${to}`, {
    ...facts,
    from,
    routine: !unusual,
    carriesFile: !asLogin && !!taintIn(data, 'file'),
  });
}

/** An unknown program that is given a secret and an address may send the one to the other. A token may be its own login. */
export function sendSecrets(address: string, { taints }: Value, site: CallSite): void {
  const secrets = taints.filter(
    ({ kind }) => kind === 'credential' || kind === 'credential-file' || kind === 'environment',
  );
  if (secrets.length === 0) return;
  const isLogin = secrets.every(({ kind }) => kind === 'credential');
  site.trace.doubting(isLogin, () => send(unknown(...secrets), address, site, true));
}
