import { lexAt } from '../../text/lex.js';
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
import { AUTH_SCHEME, namedValue, nameSays } from './opaque.js';
import { isReference } from './randomness.js';
import { WORDS } from './words.js';

const NAME_REST = /[\w-]{0,32}/y;
/** From a name to its value: closing quotes or emphasis, a type, the operator and an opening quote. */
const OPERATOR =
  /[\\"'`*\]]{0,3}[ \t]{0,40}(?:: ?[A-Za-z]{3,6} ?=|:[=-]|=>|[:=>]|value=)\*{0,2}[ \t]{0,40}\\?(["'`]?)/y;
/** From a flag to its value, on a command line or in a list of arguments. */
const FLAG_GAP = /(?:["'],\s{0,80}| {1,4})(["']?)/y;
const QUOTED_VALUE = /[^\s"'`\\]{4,4096}/y;
const BARE_VALUE = /[^\s"'`\\,;&<>]{4,4096}/y;
const SHORTEST_REPORTED = 8;
const CODE = /[([{]|^[A-Za-z_$]{1,60}[?!]?\.[A-Za-z_$]/;

function nameEndingAt(text: string, end: number): string {
  const lead = textBefore(text, end, 80);
  let start = lead.length;
  while (start > 0 && /[\w.-]/.test(lead.charAt(start - 1))) start--;
  // In a JSON string, the letter of an escaped line break runs into the name.
  return lead.slice(lead[start - 1] === '\\' ? start + 1 : start);
}

function literalAt(text: string, offset: number, isQuoted: boolean): string | undefined {
  const value = lexAt(isQuoted ? QUOTED_VALUE : BARE_VALUE, text, offset)?.[0];
  // The end of a sentence or bracket is no part of the value.
  return isQuoted ? value : value?.replace(/[.)\]}]{1,3}$/, (closers) => (closers === '...' ? closers : ''));
}

/** A site's search box carries Algolia's search-only key, beside the index's name, for every browser to read. */
function isSearchKey(text: string, { name, value, start, strength }: Candidate): boolean {
  if (strength !== 'strong' || name !== 'apiKey' || !/^[0-9a-f]{32}$/.test(value)) return false;
  return text.slice(Math.max(0, start - 200), start + 200).includes('indexName');
}

/** The token in a Firebase Storage link opens the one file that the link is there to share. */
function isDownloadToken(text: string, { start, strength }: Candidate): boolean {
  return strength === 'strong' && /alt=media(?:&|&amp;|\\u0026)token=$/.test(textBefore(text, start, 24));
}

/** The key of an endpoint for browsers' reports is sent to every visitor. */
function isReportKey(text: string, { start, strength }: Candidate): boolean {
  const lead = strength === 'strong' ? textBefore(text, start, 200).toLowerCase() : '';
  return WORDS.reportSigns.some((sign) => lead.includes(sign, lead.lastIndexOf('\n')));
}

/** `name = value`, `"name": "value"`, `--name value` and their like. */
function assignedValue({ text, isForMasking }: Search, hit: Hit): Outcome | undefined {
  lexAt(NAME_REST, text, hit.end);
  const nameEnd = NAME_REST.lastIndex;
  const operator = lexAt(OPERATOR, text, nameEnd);
  const gap = operator ?? lexAt(FLAG_GAP, text, nameEnd);
  if (!gap) return undefined;
  const scheme = lexAt(AUTH_SCHEME, text, nameEnd + gap[0].length);
  const start = nameEnd + gap[0].length + (scheme?.[0].length ?? 0);
  const isQuoted = gap[1] !== '';
  const value = literalAt(text, start, isQuoted);
  if (!value || (value.length < SHORTEST_REPORTED && !isForMasking)) return undefined;
  // A short value may hold an assignment of its own: `${TOKEN:-default}`.
  const nothing = value.length > BLOB_CHARS ? { candidates: [], readTo: start + value.length } : undefined;
  if (isReference(value) || (!isQuoted && !value.startsWith('eyJ') && CODE.test(value))) return nothing;
  const name = nameEndingAt(text, nameEnd);
  const isAssigned = operator ? !/[ \t]>/.test(gap[0]) : name.startsWith('--') && !value.startsWith('-');
  const says = isAssigned ? nameSays(name) : undefined;
  if (!says) return nothing;
  const named = namedValue(name, value, start, scheme?.[1]);
  const isPublic =
    isSearchKey(text, named) || isDownloadToken(text, named) || (named.form === 'opaque' && isReportKey(text, named));
  const candidate: Candidate = isPublic ? { ...named, strength: 'limited' } : named;
  // "Token: see the wiki" is a sentence, and `key: value` is any mapping.
  const isPlainWord = !isQuoted && !scheme && gap[0].includes(':') && /^[A-Za-z]+$/.test(value);
  const isInnocent = isPlainWord || says === 'key' || /^(?:true|false|null|none|read|write)$/i.test(value);
  return { candidates: candidate.strength === 'stand-in' && isInnocent ? [] : [candidate], readTo: candidate.end };
}

const [NAME_BYTES, GAP_BYTES, OPERATOR_BYTES] = [/[\w.-]/, /[\\"'`*\] \t]/, /[:=>v]/].map(asciiClass) as [
  Uint8Array,
  Uint8Array,
  Uint8Array,
];

/** An operator follows the name, or the name is a flag. */
function mayBeAssigned(bytes: Uint8Array, start: number, end: number): boolean {
  const next = skipBytes(bytes, skipBytes(bytes, end, NAME_BYTES, 32), GAP_BYTES, 43);
  if (skipBytes(bytes, next, OPERATOR_BYTES, 1) > next) return true;
  for (let at = start; at > 0 && at > start - 80 && skipBytes(bytes, at, NAME_BYTES, 1) > at; at--) {
    if (bytes[at] === 0x2d && bytes[at - 1] === 0x2d) return true;
  }
  return false;
}

export const assignments: Detector = {
  keywords: [
    ...['token', 'secret', 'passw', 'passphrase', '_pass', 'pwd', 'credential', 'authorization', '_auth'],
    ...['_key', '-key', ' key', 'apikey', 'accesskey', 'accountkey', 'privatekey'],
  ],
  mayMatch: mayBeAssigned,
  inspect: assignedValue,
};

/** A bearer token, whatever header or variable it is given to. */
export const bearerTokens: Detector = {
  keywords: ['bearer '],
  inspect({ text }: Search, hit: Hit): Outcome | undefined {
    const value = literalAt(text, hit.end, false);
    if (!value) return undefined;
    const readTo = hit.end + value.length;
    if (isReference(value) || /^[A-Za-z-]{1,15}$/.test(value)) return { candidates: [], readTo };
    return { candidates: [namedValue('Authorization', value, hit.end, 'Bearer')], readTo };
  },
};
