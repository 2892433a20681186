import { lazy } from '../../text/lazy.js';
import { lexAt } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import { asciiClass } from '../../text/skim.js';
import {
  BLOB_CHARS,
  type Candidate,
  type Detector,
  type Hit,
  type Outcome,
  type Search,
  skipBytes,
  textBefore,
} from './detector.js';
import { describe, PROVIDERS, type Provider } from './providers.js';
import { decodedText, isPublishedExample, isRandom } from './randomness.js';
import { VERIFIERS } from './verifiers.js';

/** No format has fewer characters after its prefix, and no token is read further. */
const SHORTEST_BODY = 16;
const TOKEN_BODY = /[\w+/=.~:%-]{16,2048}/y;
const BODY_BYTES = asciiClass(/[\w+/=.~:%-]/);

const LEAD_CHARS = 64;
const NEAR_CHARS = 400;
/** A provider's format is evidence already, so only a body that plainly reads as words is a placeholder. */
const MOST_COMMON_PAIRS = 0.6;
/** `\n` in a string and `%3D` in a URL end in a letter or digit, and still end a word. */
const ESCAPE_AT_END = /(?:\\[nrt]|%[0-9A-F]{2}|\\u00[0-9a-fA-F]{2})$/;
const AWS_SECRET_NEARBY = /[\s,;:="'|]([A-Za-z0-9+/]{40})(?![\w+/=-])/;

function isAlphanumeric(code: number): boolean {
  return (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);
}

function startsWord(text: string, offset: number): boolean {
  if (!isAlphanumeric(text.charCodeAt(offset - 1))) return true;
  return ESCAPE_AT_END.test(textBefore(text, offset, 6));
}

function isPublicHere({ text, path }: Search, start: number, { publicNear, secretAfter }: Provider): boolean {
  if (!publicNear) return false;
  const lead = textBefore(text, start, LEAD_CHARS).toLowerCase();
  if (secretAfter?.some((word) => lead.includes(word, lead.lastIndexOf('\n')))) return false;
  const near = `${path} ${text.slice(Math.max(0, start - NEAR_CHARS), start + NEAR_CHARS)}`.toLowerCase();
  return publicNear.some((word) => near.includes(word));
}

function looksDrawn(body: string): boolean {
  // Some formats encode fields as JSON or with colons, which read as words in a real token too.
  const spelt = decodedText(body) ?? '';
  return isRandom(/^[\w ,.!-]+$/.test(spelt) ? spelt : body, MOST_COMMON_PAIRS);
}

type Rating = Pick<Candidate, 'strength' | 'description'>;

function ratingOf(search: Search, start: number, body: string, provider: Provider): Rating | undefined {
  const description = describe(provider);
  const verdict = provider.verify ? VERIFIERS[provider.verify](body) : undefined;
  if (verdict === 'foreign') return undefined;
  // A checksum that holds is better evidence than the look of the characters.
  if (verdict === 'valid' ? isPublishedExample(body) : !looksDrawn(body)) return { strength: 'stand-in', description };
  if (verdict === 'corrupt') return { strength: 'weak', description: msg`${description} whose checksum is wrong` };
  if (provider.standing === 'sandbox') {
    return { strength: 'limited', description: msg`${description}, which opens only the test mode` };
  }
  if (verdict === 'public' || provider.standing === 'public' || isPublicHere(search, start, provider)) {
    return { strength: 'limited', description: msg`${description} of a kind that is meant to be published` };
  }
  return { strength: 'strong', description };
}

/** In a CSV export or a function's arguments, only the key ID before it says what an AWS secret key is. */
function awsSecretAfter(text: string, keyId: Candidate): Candidate[] {
  const match = AWS_SECRET_NEARBY.exec(text.slice(keyId.end, keyId.end + 160));
  const value = match?.[1];
  if (!value || /^[0-9a-f]+$/.test(value) || !isRandom(value)) return [];
  const start = keyId.end + match.index + 1;
  const provider = PROVIDERS['aws-secret'];
  return [{ ...keyId, start, end: start + value.length, value, provider, description: msg`an AWS secret access key` }];
}

function hasBody(bytes: Uint8Array, _: number, end: number): boolean {
  return skipBytes(bytes, end, BODY_BYTES, SHORTEST_BODY) === end + SHORTEST_BODY;
}

function mayBeToken(bytes: Uint8Array, start: number, end: number): boolean {
  if (!hasBody(bytes, start, end)) return false;
  if (start === 0 || !isAlphanumeric(bytes[start - 1] as number)) return true;
  return (
    (start > 1 && bytes[start - 2] === 0x5c) ||
    (start > 2 && bytes[start - 3] === 0x25) ||
    (start > 5 && bytes[start - 6] === 0x5c)
  );
}

function tokenDetector(provider: Provider): Detector {
  const rest = lazy(() => new RegExp(`^(?:${provider.rest})`));
  const before = lazy(() => new RegExp(`(?:${provider.before})$`));

  const inspect = (search: Search, hit: Hit): Outcome | undefined => {
    const { text } = search;
    if (!text.startsWith(hit.keyword, hit.start) || !(provider.before || startsWord(text, hit.start))) return undefined;
    const run = lexAt(TOKEN_BODY, text, hit.end)?.[0];
    if (!run) return undefined;
    const failure = { candidates: [], readTo: hit.end + (run.length > BLOB_CHARS ? run.length : 0) };
    // Names in code, such as `sk_buff_head_init`, are no tokens.
    if (/^[a-z_./-]+$/.test(run)) return failure;
    const body = rest().exec(run)?.[0];
    const lead = body && provider.before ? before().exec(textBefore(text, hit.start, LEAD_CHARS))?.[0] : '';
    if (!body || lead === undefined || isAlphanumeric(run.charCodeAt(body.length))) return failure;
    const [start, end] = [hit.start - lead.length, hit.end + body.length];
    const rating = ratingOf(search, start, lead.length > body.length ? lead : body, provider);
    if (!rating) return failure;
    const value = text.slice(start, end);
    const token: Candidate = { start, end, value, form: 'provider-token', provider, ...rating };
    const isAwsKeyId = provider === PROVIDERS['aws-key-id'] && token.strength === 'strong';
    return { candidates: [token, ...(isAwsKeyId ? awsSecretAfter(text, token) : [])], readTo: end };
  };
  return { keywords: provider.prefixes ?? [], mayMatch: provider.before ? hasBody : mayBeToken, inspect };
}

export function tokenDetectors(): Detector[] {
  return Object.values(PROVIDERS)
    .filter((provider) => provider.prefixes)
    .map(tokenDetector);
}
