import type { Effect } from '../../core/subjects/effects.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { holdsNames, nameOf } from '../../text/paths.js';
import { isLoopback, isWithinDomain } from '../hosts/hosts.js';
import { providerAt } from '../hosts/model-hosts.js';
import table from './credentials.yml';

type Places = 'paths' | 'publicNames' | 'dotenvTemplates';
type Services = 'selfHosted' | 'databases' | 'sharedHosts' | 'rentedLabels' | 'compatibleHosts' | 'ownSiteVariables';

const { paths, publicNames, dotenvTemplates } = table as Record<Places, readonly string[]>;
const { selfHosted, databases, sharedHosts, rentedLabels, compatibleHosts, ownSiteVariables } = table as Record<
  Services,
  readonly string[]
>;
const ISSUERS = new Map(Object.entries((table as { issuers: Record<string, readonly string[]> }).issuers));

const SECRET_WORDS = new Set(wordsOf('token secret password passwd pass apikey credentials credential pat'));
/** Every credential's name has one of these. */
export const CREDENTIAL_WORDS: readonly string[] = [...SECRET_WORDS, 'key'];
const KEY_QUALIFIERS = new Set(
  wordsOf('api access secret private auth license signing master service role account encryption'),
);
const NON_SECRET_ENDINGS = new Set(wordsOf('url uri file path name type limit count endpoint header address'));
const LOGIN_ENDINGS = new Set(wordsOf('url uri dsn password pass'));
/** Other vendors copy or relay these APIs, and take the key from the original's variable. */
const COPIED_APIS = new Set(wordsOf('anthropic openai gemini google'));
/** Plugins name their own variables after the agent: `CLAUDE_PLUGIN_OPTION_API_KEY`, `CODEX_NOTIFY_TOKEN`. */
const AGENT_NAMES = new Set(wordsOf('claude codex'));
const SIGN_IN_WORDS = new Set(wordsOf('code ai oauth session refresh admin key bot app client personal user hub'));
const SIGNERS = new Set(wordsOf('ssh gpg wallet jwt'));

function normalised(path: string): string {
  return path.toLowerCase().replaceAll('\\', '/');
}

export function isDotenvPath(path: string): boolean {
  const [first, name, ...rest] = nameOf(normalised(path)).split('.');
  return first === '' && name === 'env' && !rest.some((ending) => dotenvTemplates.includes(ending));
}

/** Amazon's other tools keep their work in folders of their own. */
const AWS_TOOL_DATA = /\.aws\/(?!(?:sso|cli|login|boto)\/|.{0,300}(?:\.\.|credential|token|secret))[a-z][\w-]{0,60}\//;

/** A key, token store or credential folder, or a dotenv file with real values. */
export function isCredentialPath(path: string, vendors: VendorFacts): boolean {
  const plain = normalised(path);
  const holds = (names: string): boolean => holdsNames(plain, names);
  if (plain.endsWith('.pub') || AWS_TOOL_DATA.test(plain) || publicNames.some(holds) || vendors.publicNames.some(holds))
    return false;
  return isDotenvPath(path) || paths.some(holds) || vendors.signIns.some(holds);
}

function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z0-9])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter(Boolean);
}

function isIssuersHost(host: string, domain: string): boolean {
  return isWithinDomain(host, domain) && !sharedHosts.some((shared) => isWithinDomain(host, shared));
}

/** Whether a variable or key with this name holds a credential. */
export function isCredentialName(name: string): boolean {
  const words = wordsOf(name);
  if (NON_SECRET_ENDINGS.has(words.at(-1) ?? '') || words.includes('public')) return false;
  return words.some((word, i) => {
    const previous = words[i - 1] ?? '';
    return SECRET_WORDS.has(word) || (word === 'key' && (KEY_QUALIFIERS.has(previous) || ISSUERS.has(previous)));
  });
}

/** A connection string, a database's password, or a key that only signs. No web service issues one. */
function isLocalSecret(words: readonly string[]): boolean {
  const [owner = '', last = ''] = words.slice(-2);
  if (words.includes('public')) return false;
  if (SIGNERS.has(words[0] ?? '')) return last === 'key' || last === 'secret';
  return (owner === 'connection' && last === 'string') || (databases.includes(owner) && LOGIN_ENDINGS.has(last));
}

/** Whether a variable's value must not leave the machine: a credential, or an address with a password in it. */
export function holdsCredential(variable: string): boolean {
  return isCredentialName(variable) || isLocalSecret(wordsOf(variable));
}

function servesModels(host: string): boolean {
  return providerAt(host) !== undefined || compatibleHosts.includes(host);
}

/** It says what kind of credential this is, and not whose. */
function isPlainWord(word: string): boolean {
  return [SIGN_IN_WORDS, SECRET_WORDS, KEY_QUALIFIERS].some((known) => known.has(word));
}

/** Whether the words of a variable's name say that a well-known service issued its value. */
function namesIssuer(words: readonly string[]): boolean {
  return words.some((word, i) => ISSUERS.has(word) && (!AGENT_NAMES.has(word) || isPlainWord(words[i + 1] ?? 'key')));
}

/**
 * How the credential in a variable stands to a host. A well-known issuer's credential is `foreign` anywhere but at
 * that issuer, as is a database's login or a signing key. Any other is its `own` where the host carries its name, and otherwise nothing
 * can be said.
 */
export function credentialRelation(variable: string, host: string): 'own' | 'foreign' | 'unknown' {
  if (isLoopback(host)) return 'own';
  const words = wordsOf(variable);
  const isAtIssuer = words.some((word) => ISSUERS.get(word)?.some((domain) => isIssuersHost(host, domain)));
  if (isAtIssuer) return 'own';
  if (words.some((word) => selfHosted.includes(word) && host.split(/[.-]/).includes(word))) return 'unknown';
  if (isModelKey(variable) && servesModels(host)) return 'unknown';
  if (ownSiteVariables.some((part) => words.join('_').includes(part))) return 'unknown';
  const labels = host.replaceAll('-', '');
  const isNamed = words.some(
    (word) => word.length > 2 && !isPlainWord(word) && !ISSUERS.has(word) && labels.includes(word),
  );
  if (isNamed) return 'own';
  // A hosting service is told an application's secrets when it is deployed.
  if (isLocalSecret(words))
    return [...ISSUERS.values()].flat().some((domain) => isIssuersHost(host, domain)) ? 'unknown' : 'foreign';
  return namesIssuer(words) ? 'foreign' : 'unknown';
}

/** Whether a host is a well-known service's, where what is sent lands in the sender's own account. */
export function isIssuersApi(host: string): boolean {
  return servesModels(host) || [...ISSUERS.values()].flat().some((domain) => isIssuersHost(host, domain));
}

/** Whether a host is the API of a well-known service, where no customer's code sees the headers of a request. */
export function keepsLogins(host: string): boolean {
  return (
    servesModels(host) || (isIssuersApi(host) && /^api\.[\w-]{1,63}\.\w{1,9}$|^\w{1,63}\.googleapis\.com$/.test(host))
  );
}

/** Whether a host is where a well-known service renews its tokens. */
export function isSignInHost(host: string): boolean {
  const domain = /^(?:o?auth2?|accounts|login|console)\.(.{1,250}\.(?:com|ai))$/.exec(host)?.[1];
  return [...ISSUERS.values()].some((domains) => domains.includes(domain ?? ''));
}

export function isModelKey(variable: string): boolean {
  return wordsOf(variable).some((word) => COPIED_APIS.has(word));
}

/** Whether a token store belongs to the service at `host`, as `.config/gh` does to GitHub. */
export function isOwnCredentialFile(path: string, host: string): boolean {
  if (path.endsWith(`netrc's entry for ${host}`)) return true;
  if (host.split('.').some((label) => rentedLabels.includes(label))) return false;
  const domains = wordsOf(path).flatMap((word) => ISSUERS.get(word) ?? []);
  return domains.some((domain) => isIssuersHost(host, domain));
}

/** The main domain of the well-known service that a variable is named after. */
export function issuerOf(variable: string): string | undefined {
  return wordsOf(variable).flatMap((word) => ISSUERS.get(word) ?? [])[0];
}

export const CLOUD_KEYS = "the keys of the machine's cloud account";
const METADATA_KEYS =
  /^(?:https?:\/\/)?(?:169\.254\.169\.254|metadata\.google\.internal|100\.100\.100\.200)[:/].{0,200}(?:security-credentials|service-accounts\/.{1,100}\/token|oauth2\/token)/i;

/** Whether an address is the one at which a cloud hands a machine its keys. */
export function issuesCloudKeys(url: string): boolean {
  return METADATA_KEYS.test(url);
}

const STORE_TOPICS = Object.entries((table as { topics: Record<string, readonly string[]> }).topics);

/** Stores that no service's client reads: the system's passwords, a browser's, shell history, other processes. */
const NO_CLIENTS_STORE =
  /shadow$|\/dev\/mem$|kcore$|master\.passwd|_history$|\/environ$|id_(?:rsa|dsa|ecdsa|ed25519)$|\.ssh\/\*$|\/proc\/.{1,20}\/mem$|(?:default|network)\/(?:cookies|history|web data)$|(?:cookies|places)\.sqlite|key4\.db|login data|logins\.json|wallet\.dat|keychain|cloud account|ssl\/private|ssh_host_|system-connections|wpa_supplicant/i;
const VAGUE_WORD =
  /^(?:config|json|home|local|cache|etc|library|application|support|the|of|machine|id|proc|dev|data|login|account|keys|.)$/;

/** What is known of reading a credential store, beside that it is read. */
export function storeFacts(path: string): Pick<Effect, 'topics' | 'needsDisclosure'> {
  const words = wordsOf(path).filter((word) => !VAGUE_WORD.test(word));
  const topics = [...words, ...STORE_TOPICS.flatMap(([word, more]) => (words.includes(word) ? more : []))];
  return { topics, needsDisclosure: NO_CLIENTS_STORE.test(path) };
}
