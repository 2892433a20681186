import { lazy } from '../../text/lazy.js';
import type { Candidate } from './detector.js';
import { WORDS } from './words.js';

/** A long value shows its nature well before this. */
const SAMPLE_CHARS = 256;
/** Random letters and digits make a run or a sequence this long about once in 10,000 keys. */
const PATTERN_CHARS = 6;
/** Bits a character. Random hexadecimal of 32 digits has about 3.6. */
const LEAST_ENTROPY = 2.8;
/** Of the neighbouring letters in names and sentences, about 80% are common pairs; in random text, under 20%. */
const MOST_COMMON_PAIRS = 0.45;
const SHORTEST_RANDOM_PASSWORD = 12;
const SHORTEST_CHOSEN_PASSWORD = 8;

/** For each letter from a to z, the letters that often follow it in English. */
const FOLLOWERS = [
  ...['bcdgilmnprstuy', 'aelou', 'aehikortu', 'aeio', 'acdelmnprstvxy', 'aioru', 'ehir', 'aeio', 'acdeglmnorstv'],
  ...['s', 'e', 'adeilouy', 'aeiop', 'acdegiost', 'cdfklmnprstuvw', 'aeilopr', 'u', 'aeiorsty', 'aehiopstu'],
  ...['aehiorstuy', 'elmnprst', 'aei', 'aehio', 't', '', ''],
];

/** A run of one character, or the start that people give a key when they make it up. */
const TYPED_RUN = /(.)\1{5}|^1234/;
const ROTATING_CLASSES = /(?:[a-z][A-Z]\d){6}|(?:[A-Z][a-z]\d){6}/;
const NAME_PART = /^(?:[A-Z]{0,10}|[A-Z]?[a-z]{1,12})\d{0,8}[A-Za-z]{0,2}$/;

const placeholderWords = lazy(() =>
  WORDS.placeholders.flatMap((word) => [word, word.toUpperCase(), word.charAt(0).toUpperCase() + word.slice(1)]),
);

function entropyOf(value: string): number {
  const counts = new Map<string, number>();
  for (const character of value) counts.set(character, (counts.get(character) ?? 0) + 1);
  let bits = 0;
  for (const count of counts.values()) bits -= (count / value.length) * Math.log2(count / value.length);
  return bits;
}

/** `abcdef` and `aBcDeF` at a stride of one; `a1b2c3d4` at a stride of two. */
export function countsUp(value: string, length = PATTERN_CHARS): boolean {
  const lower = value.toLowerCase();
  let [rising, woven] = [1, 2];
  for (let i = 1; i < lower.length; i++) {
    const code = lower.charCodeAt(i);
    rising = code === lower.charCodeAt(i - 1) + 1 ? rising + 1 : 1;
    woven = code === lower.charCodeAt(i - 2) + 1 ? woven + 1 : 2;
    if (rising >= length || woven >= length + 2) return true;
  }
  return false;
}

function isPattern(value: string): boolean {
  return TYPED_RUN.test(value) || countsUp(value);
}

/** `abc123def456` and `aB3xK9mW2pQ7nR4`: what people and models type when they make up a key. */
function isTypedInThrees(value: string): boolean {
  const lower = value.toLowerCase();
  let threes = 0;
  for (let i = 2; i < lower.length; i++) {
    const code = lower.charCodeAt(i);
    if (code !== lower.charCodeAt(i - 1) + 1 || code !== lower.charCodeAt(i - 2) + 2) continue;
    threes++;
    i += 2;
  }
  return (threes > 2 && threes * 3 > value.length / 3) || ROTATING_CLASSES.test(value);
}

export function repeatsItself(value: string): boolean {
  const sample = value.slice(-SAMPLE_CHARS);
  const triples = new Set<string>();
  for (let i = 0; i + 3 <= sample.length; i++) triples.add(sample.slice(i, i + 3));
  return triples.size < (sample.length - 2) * 0.7;
}

/** Judges pairs of neighbours. A change of case or a digit inside a word counts against it; separators do not count. */
function readsAsWords(value: string, mostCommonPairs: number): boolean {
  let [pairs, common] = [0, 0];
  for (const run of value.match(/[A-Za-z0-9]{2,}/g) ?? []) {
    for (let i = 1; i < run.length; i++) {
      const [first, second] = [run.charAt(i - 1), run.charAt(i)];
      if (first <= '9' && second <= '9') continue;
      pairs++;
      if (first >= 'a' && second < 'a') continue;
      if (FOLLOWERS[(first.charCodeAt(0) | 32) - 97]?.includes(second.toLowerCase())) common++;
    }
  }
  return pairs < value.length / 5 || common > pairs * mostCommonPairs;
}

/** Acronyms and numbers in a row, as in the name of a cipher suite or a model. */
function isCompoundName(value: string): boolean {
  const parts = value.split(/[-_/.:+]/);
  return parts.length > 2 && parts.every((part) => NAME_PART.test(part));
}

/** Base64 looks random even when it spells "password", so what it spells is judged instead. */
export function decodedText(value: string): string | undefined {
  if (value.length % 4 !== 0 || !/^[A-Za-z0-9+/]{10,}={0,2}$/.test(value)) return undefined;
  const decoded = Buffer.from(value, 'base64').toString('latin1').trimEnd();
  return /^[ -~]+$/.test(decoded) ? decoded : undefined;
}

export function isPublishedExample(value: string): boolean {
  const account = /^(?:0x)?([\da-f]{12})[\da-f]{52}$/.exec(value)?.[1];
  if (account && WORDS.developmentAccounts.includes(account)) return true;
  return WORDS.published.some((fragment) => value.includes(fragment));
}

function hasPlaceholderWord(value: string): boolean {
  return placeholderWords().some((word) => value.includes(word));
}

/** Whether a machine drew the value, as opposed to a person typing a name, a pattern or an example. */
export function isRandom(value: string, mostCommonPairs = MOST_COMMON_PAIRS): boolean {
  const sample = value.slice(0, SAMPLE_CHARS);
  if (readsAsWords(sample, mostCommonPairs) || isCompoundName(sample)) return false;
  if (isPattern(sample) || isTypedInThrees(sample) || hasPlaceholderWord(sample) || repeatsItself(sample)) return false;
  return entropyOf(sample) >= Math.min(LEAST_ENTROPY, Math.log2(sample.length) - 1.4) && !isPublishedExample(sample);
}

/** `strong` if a machine drew it, and `weak` if a person might really have chosen it. */
export function passwordStrength(password: string): Candidate['strength'] {
  const lower = password.toLowerCase();
  const stockParts = WORDS.stockPasswords.filter((part) => lower.includes(part));
  // Three letters turn up in random text by chance.
  const isStock = stockParts.some((part) => part.length > 3);
  if (password.length >= SHORTEST_RANDOM_PASSWORD && !isStock && isRandom(password)) return 'strong';
  const isMixed = password.length >= SHORTEST_CHOSEN_PASSWORD && /\d/.test(lower) && /[a-z]/.test(lower);
  if (!isMixed || stockParts.length > 0 || hasPlaceholderWord(lower)) return 'stand-in';
  return isPattern(password) || isCompoundName(password) ? 'stand-in' : 'weak';
}

const INTERPOLATION = /^[$%@<[{(*!]|\$[{(]|\{\{|[#%][{(]|\{\w{0,60}\}|\.\.\.|\u2026|\*\*\*/;
const LOCATION =
  /^(?:[a-z][a-z0-9+]{1,20}:\/\/|\.{1,2}\/|~\/|\/[a-z.]{2,20}\/|[A-Za-z]:\\|(?:env|file|vault|arn|secret):)/;
const LOOKUP = /^(?:process\.env|import\.meta|os\.(?:environ|getenv)|env\.|secrets\.|ENC\[|encrypted:)/;

/** A variable, a template's hole, a path or a vault's address: it says where a secret is, and is none. */
export function isReference(value: string): boolean {
  return INTERPOLATION.test(value) || LOCATION.test(value) || LOOKUP.test(value);
}
