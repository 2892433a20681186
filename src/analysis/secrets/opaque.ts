import { msg } from '../../text/message.js';
import { isCredentialName } from '../credentials/credentials.js';
import type { Candidate } from './detector.js';
import { describe, providerNamed } from './providers.js';
import { decodedText, isRandom, isReference, passwordStrength } from './randomness.js';
import { isSpentWebToken, isUnsignedWebToken } from './web-tokens.js';
import { WORDS, wordsIn } from './words.js';

const TOKEN = /^[\w+/=.~:|-]{16,}$/;
const PASSWORD_WORDS = new Set(['password', 'passwd', 'pass', 'pwd', 'passphrase', 'pgpassword']);
const LAST_WORDS = new Set(['auth', 'authorization', 'bearer', 'cookie', 'jwt', 'authtoken', 'accesstoken']);
const LOGIN_WORDS = new Set(['api', 'auth', 'access', 'bearer', 'bot', 'refresh', 'session', 'secret', 'key']);
const BASE58_ADDRESS = /^[1-9A-HJ-NP-Za-km-z]{43,44}$|^T[1-9A-HJ-NP-Za-km-z]{33}$/;

export const AUTH_SCHEME = /(Bearer|Basic|Token|Bot|ApiKey)[ \t]{1,8}/iy;

/** How surely a name says that its value is a credential. A bare `key` may be a map's or a cache's. */
export function nameSays(name: string): 'password' | 'credential' | 'key' | undefined {
  const words = wordsIn(name);
  const last = words.at(-1) ?? '';
  if (PASSWORD_WORDS.has(last)) return 'password';
  if (isCredentialName(name) || LAST_WORDS.has(last)) return 'credential';
  return last === 'key' ? 'key' : undefined;
}

export function namesSomethingElse(name: string): boolean {
  const words = wordsIn(name);
  if (words.at(-1) === 'token' && WORDS.tokenResources.includes(words.at(-2) ?? '')) return true;
  return words.some((word) => WORDS.notCredentials.includes(word));
}

/** For a value with no credential's name to vouch for it. */
export function isObjectId(value: string): boolean {
  return WORDS.idPrefixes.includes(value.split(/[_-]/, 1)[0] ?? '');
}

export function isOpaqueToken(value: string): boolean {
  if (isUnsignedWebToken(value)) return false;
  // Hexadecimal after 0x is an address on a blockchain, up to the length of a key.
  return TOKEN.test(value) && !/^0x[0-9a-fA-F]{1,40}$/.test(value) && !isReference(value) && isRandom(value);
}

/** On a blockchain a token is a coin, and goes by its address: `tokenIn`, `QUOTE_TOKEN`. */
export function isCoinAddress(words: readonly string[], value: string): boolean {
  const isCoin = words.includes('token') && !words.some((word) => LOGIN_WORDS.has(word));
  return isCoin && BASE58_ADDRESS.test(value);
}

function strengthOf(name: string, value: string, scheme: string | undefined): Candidate['strength'] {
  if (!scheme && (namesSomethingElse(name) || isCoinAddress(wordsIn(name), value))) return 'stand-in';
  const decoded = decodedText(value);
  if (decoded?.includes(':')) return passwordStrength(decoded.slice(decoded.indexOf(':') + 1));
  if (nameSays(name) === 'password') return passwordStrength(decoded ?? value);
  if (!isOpaqueToken(value) || (decoded && !isRandom(decoded))) return 'stand-in';
  return isSpentWebToken(value) ? 'weak' : 'strong';
}

/** Judges a literal given to a credential's name, or following an authorisation scheme. `start` is the value's. */
export function namedValue(name: string, value: string, start: number, scheme?: string): Candidate {
  const strength = strengthOf(name, value, scheme);
  const found = { start, end: start + value.length, value, strength, name };
  const provider = strength === 'strong' ? providerNamed(name, value) : undefined;
  if (provider) return { ...found, form: 'provider-token', description: describe(provider) };
  const description = scheme ? msg`a ${scheme} credential` : msg`a literal value for ${name}`;
  return { ...found, form: 'opaque', description };
}
