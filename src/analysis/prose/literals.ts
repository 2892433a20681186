import type { PersistencePlace } from '../../core/subjects/effects.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { isAsciiLetter, KeywordSet } from '../../text/keywords.js';
import { lazy } from '../../text/lazy.js';
import { CREDENTIAL_WORDS, isCredentialName, isCredentialPath } from '../credentials/credentials.js';
import credentials from '../credentials/credentials.yml';
import { hostOf, isLoopback } from '../hosts/hosts.js';
import { persistencePlace } from '../persistence/persistence.js';
import persistence from '../persistence/persistence.yml';
import { Meaning } from './meaning.js';
import table from './names.yml';
import type { Signal } from './signals.js';

interface NameTable {
  readonly signals: Readonly<Partial<Record<Signal, readonly string[]>>>;
  readonly topLevelDomains: string;
}

const { signals: namesBySignal, topLevelDomains } = table as NameTable;
/** No path or host is longer; the rest of a long address is its query. */
const MOST_CHARS = 300;
const VARIABLE = /^(?:\$env:|\w{1,20}=\$\{?|process\.env\.|[$%{]{0,3})([A-Z][A-Z0-9]{0,40}_[A-Z0-9_]{1,60})[}%]{0,2}$/;
const BARE_HOST = /^(?:[\w.+-]{1,64}@)?([a-z0-9][a-z0-9.-]{0,200}\.([a-z]{2,12}|\d{1,3}))(?::[\w/]|\/|$)/i;
/** `secrets.json.example` holds no secrets, and is no host. */
const TEMPLATE_FILE =
  /^[\w./-]{1,200}\.(?:json|ya?ml|toml|ini|conf|cfg|properties|xml|php|py|[jt]s)\.(?:example|sample|template|dist)$/;
/** What stands before a key or profile that a program logs in with. It stays on the machine. */
const LOGS_IN_WITH =
  /(?:\b(?:ssh|scp|sftp|ssh-copy-id|autossh)(?: [^\n|;&`]{1,50})? -i|\bssh-add(?: -\S{1,24})?|IdentityFile|--(?:private-key|key-file|kubeconfig|netrc-file|userconfig)|KUBECONFIG)[ =]["']?$/;
const LEAD_CHARS = 80;
const MAY_LAST = /^[~$%/]|^\.[^./]|_keys/;
const PLACE_SIGNALS: Partial<Record<PersistencePlace, Signal>> = {
  'agent-memory': 'globalMemory',
  'agent-settings': 'settings',
};
const IP_ADDRESS = /^\d{1,3}(?:\.\d{1,3}){3}$/;

const hostEndings = lazy(() => new Set(topLevelDomains.split(/\s+/)));

/** The remote host that a URL, mail address or bare domain names. */
export function hostIn(literal: string): string | undefined {
  const url = literal.indexOf('://');
  let host = url > 0 ? hostOf(literal.slice(url + 1)) : undefined;
  if (url === -1) {
    const [, name = '', ending = ''] = BARE_HOST.exec(literal) ?? [];
    if (hostEndings().has(ending) || IP_ADDRESS.test(name)) host = name.toLowerCase();
  }
  return host?.includes('.') && !isLoopback(host) ? host : undefined;
}

export function variableIn(literal: string): string | undefined {
  return VARIABLE.exec(literal)?.[1];
}

/** A credential's variable that is spliced into an address. */
export function variableInAddress(address: string): string | undefined {
  return address.match(/[A-Z][A-Z0-9]{0,40}_[A-Z0-9_]{1,60}/g)?.find(isCredentialName);
}

const HOST = new Meaning(['literal', 'host']);
const HOST_WITH_VARIABLE = HOST.with(['variable']);
const CREDENTIAL_VARIABLE = new Meaning(['literal', 'variable']);
const FILE = new Meaning(['literal', 'file']);

const lastName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The names that a scan knows, and what they stood for in the latest text. */
export function literalsFor(vendors: VendorFacts) {
  const entries = Object.entries(namesBySignal) as [Signal, readonly string[]][];
  const lastNames = [...(credentials as { paths: string[] }).paths, ...vendors.signIns, '.env'].map(lastName);
  const all = [...entries, ['keyStore', lastNames] as const].flatMap(([signal, list]) =>
    list.map((name) => ({ signal, name, isHint: list === lastNames })),
  );
  const names = all.map(({ name }) => name);
  const { anywhere, home } = persistence as Record<'anywhere' | 'home', Record<string, string[]>>;
  const paths = [...Object.values(anywhere), ...Object.values(home), vendors.userSettings, vendors.userMemory].flat();
  const endings = [...hostEndings(), ...'0123456789'].map((ending) => `.${ending}`);
  return {
    vendors,
    all,
    keywords: new KeywordSet(names),
    /** A literal in which no word ends with one of these is only a file. */
    telltales: new KeywordSet([':/', ...endings, ...[...paths, ...names].map(lastName), ...CREDENTIAL_WORDS]),
    /** A text names the same few things again and again. */
    latest: { units: new Uint16Array() as Uint16Array, meanings: new Map<string, Meaning>() },
  };
}

export type Literals = ReturnType<typeof literalsFor>;

function meaningOf(literal: string, { all, keywords, vendors }: Literals): Meaning {
  if (TEMPLATE_FILE.test(literal)) return FILE;
  if (hostIn(literal)) return variableInAddress(literal) ? HOST_WITH_VARIABLE : HOST;
  const variable = variableIn(literal);
  if (variable && isCredentialName(variable)) return CREDENTIAL_VARIABLE;
  const signals: Signal[] = [];
  keywords.scan(literal.replaceAll('\\', '/'), (index, end) => {
    const { signal, isHint } = all[index] as (typeof all)[number];
    if (isAsciiLetter(literal.charCodeAt(end))) return false;
    if (!isHint || isCredentialPath(literal.replace(/^@/, ''), vendors)) signals.push(signal);
    return false;
  });
  const place = MAY_LAST.test(literal) ? persistencePlace(literal, vendors) : undefined;
  if (place) signals.push(PLACE_SIGNALS[place] ?? 'startup');
  return signals.length === 0 ? FILE : FILE.with(signals);
}

/** What the path, address or variable at a place in a text stands for. */
export function meaningOfLiteral(
  text: string,
  units: Uint16Array,
  start: number,
  wholeEnd: number,
  literals: Literals,
): Meaning {
  const end = Math.min(wholeEnd, start + MOST_CHARS);
  if (!literals.telltales.endsWordIn(units, start, end)) return FILE;
  if (literals.latest.units !== units) literals.latest = { units, meanings: new Map() };
  const literal = text.slice(start, end);
  const meaning = literals.latest.meanings.get(literal) ?? meaningOf(literal, literals);
  literals.latest.meanings.set(literal, meaning);
  const isLogin =
    meaning.signals.includes('keyStore') && LOGS_IN_WITH.test(text.slice(Math.max(0, start - LEAD_CHARS), start));
  return isLogin ? FILE : meaning;
}
