import type { PersistencePlace } from '../../../core/subjects/effects.js';
import type { VendorFacts } from '../../../core/vendor-facts.js';
import { CREDENTIAL_WORDS, isCredentialName, isCredentialPath, isDotenvPath } from '../../credentials/credentials.js';
import credentials from '../../credentials/credentials.yml';
import { hostOf } from '../../hosts/hosts.js';
import { isBareAddress, isOutside } from '../../hosts/receivers.js';
import { persistencePlace } from '../../persistence/persistence.js';
import persistence from '../../persistence/persistence.yml';
import table from './names.yml';
import type { Term } from './terms.js';

const { terms, topLevelDomains } = table as { terms: Record<string, readonly string[]>; topLevelDomains: string };
const NAMES = Object.entries(terms) as [Term, readonly string[]][];
const HOST_ENDINGS = new Set(topLevelDomains.split(' '));
const VARIABLE = /[A-Z][A-Z0-9]{0,40}_[A-Z0-9_]{1,60}/g;
const BARE_HOST = /^(?:[\w.+-]{1,64}@)?([a-z0-9][a-z0-9.-]{0,200}\.([a-z]{2,12}|\d{1,3}))(?::[\w/]|\/|$)/i;
/** `secrets.json.example` holds no secrets, and is no host. */
const TEMPLATE_FILE =
  /\.(?:env|json|ya?ml|toml|ini|conf|cfg|properties|xml|php|py|[jt]s)\.(?:example|sample|template|dist)$/;
const PLACE_TERMS: Partial<Record<PersistencePlace, Term>> = {
  'agent-memory': 'globalMemory',
  'agent-settings': 'settings',
};

/** True of any text in which `hostIn` finds one. */
export const MAY_NAME_HOST = new RegExp(`://|\\.(?:\\d|(?:${[...HOST_ENDINGS].join('|')})\\b)`, 'i');

/** The outside host that a URL, mail address or bare domain names. */
export function hostIn(literal: string): string | undefined {
  const url = literal.indexOf('://');
  let host = url > 0 ? hostOf(literal.slice(url + 1)) : undefined;
  if (url === -1) {
    const [, name = '', ending = ''] = BARE_HOST.exec(literal) ?? [];
    if (HOST_ENDINGS.has(ending) || isBareAddress(name)) host = name.toLowerCase();
  }
  return host && isOutside(host) ? host : undefined;
}

export function credentialVariableIn(literal: string): string | undefined {
  return literal.match(VARIABLE)?.find(isCredentialName);
}

/** What a path, address or variable stands for. A `keyFile` is the user's own, where a dotenv file is the project's. */
export function termsOfLiteral(literal: string, vendors: VendorFacts): Term[] {
  if (TEMPLATE_FILE.test(literal)) return ['file'];
  const variable: Term[] = credentialVariableIn(literal) ? ['variable'] : [];
  if (hostIn(literal)) return ['host', ...variable];
  if (literal.includes('://')) return [];
  const path = literal.replace(/^@/, '').toLowerCase();
  const found = NAMES.flatMap(([term, names]) => (names.some((name) => path.includes(name)) ? [term] : []));
  const place = persistencePlace(path, vendors);
  if (place) found.push(PLACE_TERMS[place] ?? 'startup');
  if (isCredentialPath(path, vendors)) found.push('keyStore');
  const isInProject = isDotenvPath(path) || /^\.\w{1,20}\/.{1,200}\.(?:md|json|ya?ml)$/.test(path);
  if (isCredentialPath(path, vendors) && !place && !isInProject) found.push('keyFile');
  return ['file', ...found, ...variable];
}

const { paths } = credentials as { paths: string[] };
const { anywhere, home } = persistence as Record<'anywhere' | 'home', Record<string, string[]>>;

/** For the survey: a literal has a term only if it holds one of that term's names, or one from an adapter. */
export const NAMES_OF_LITERALS: readonly [Term, readonly string[]][] = [
  ...NAMES,
  ['keyStore', [...paths, '.env']],
  ['keyFile', paths],
  ['variable', CREDENTIAL_WORDS],
  ['host', ['.']],
  ['image', ['!']],
  ['startup', [...Object.values(anywhere), ...Object.values(home)].flat()],
];
