import { LIMITS } from '../../core/limits.js';
import { lazy } from '../../text/lazy.js';
import { lowBytesOf } from '../../text/low-bytes.js';
import { Sieve } from '../../text/sieve.js';
import { assignments, bearerTokens } from './assignments.js';
import { type EncodedText, encodedTextAt, secretsInBase64 } from './base64.js';
import { passwordOptions } from './command-lines.js';
import type { Candidate, Detector, Hit, Outcome, Search } from './detector.js';
import { mentionedValuesIn } from './mentions.js';
import { armouredKeys, puttyKeys } from './private-keys.js';
import { tokenDetectors } from './tokens.js';
import { urlPasswords, userOptions } from './url-passwords.js';

const FORMS_BY_PRECEDENCE: readonly Candidate['form'][] = ['private-key', 'provider-token', 'url-password', 'opaque'];

const index = lazy(() => {
  const detectors: Detector[] = [
    ...tokenDetectors(),
    armouredKeys,
    puttyKeys,
    urlPasswords,
    assignments,
    bearerTokens,
    userOptions,
    passwordOptions,
  ];
  const owners = detectors.flatMap((detector) => detector.keywords.map(() => detector));
  const keywords = detectors.flatMap((detector) => detector.keywords);
  return { owners, keywords, sieve: new Sieve(keywords) };
});

/** The places that are worth a look at the text. */
interface Leads {
  readonly hits: readonly (Hit & { readonly owner: Detector })[];
  readonly encoded: readonly EncodedText[];
}

function leadsIn(bytes: Uint8Array): Leads {
  const { owners, keywords, sieve } = index();
  const found = sieve.scan(bytes);
  const hits = [];
  for (let i = 0; i < found.keywords.length; i += 2) {
    const start = found.keywords[i] as number;
    const keyword = keywords[found.keywords[i + 1] as number] as string;
    const owner = owners[found.keywords[i + 1] as number] as Detector;
    const end = start + keyword.length;
    if (owner.mayMatch?.(bytes, start, end) !== false) hits.push({ owner, keyword, start, end });
  }
  const encoded = [];
  for (let i = 0; i < found.runs.length; i++) {
    const run = encodedTextAt(bytes, found.runs[i] as number);
    if (run) encoded.push(run);
  }
  return { hits, encoded };
}

function findDecoded(search: Search): Candidate[] {
  const layers = (search.layers ?? 0) + 1;
  return layers > LIMITS.secretLayers ? [] : findSecrets({ ...search, layers });
}

function outranks(a: Candidate, b: Candidate): boolean {
  // A throwaway password does not excuse a token beside it, but a placeholder token does excuse its variable.
  if (a.form !== 'opaque' && b.form !== 'opaque' && (a.strength === 'stand-in') !== (b.strength === 'stand-in')) {
    return b.strength === 'stand-in';
  }
  return FORMS_BY_PRECEDENCE.indexOf(a.form) < FORMS_BY_PRECEDENCE.indexOf(b.form);
}

/** Of candidates that overlap, the one that says most. */
function withoutOverlaps(candidates: Candidate[]): Candidate[] {
  const kept: Candidate[] = [];
  for (const candidate of candidates.sort((a, b) => a.start - b.start)) {
    const last = kept.at(-1);
    if (!last || last.end <= candidate.start) kept.push(candidate);
    else if (outranks(candidate, last)) kept[kept.length - 1] = candidate;
  }
  return kept;
}

/** Every candidate in the text, in order, from one pass over it. */
export function findSecrets(search: Search): Candidate[] {
  return candidatesAt(leadsIn(lowBytesOf(search.text).subarray(0, search.text.length)), search);
}

/** The same for bytes, which are read as Latin-1. Most files have no lead, and never become a string. */
export function findSecretsInBytes(bytes: Buffer, path: string): Candidate[] {
  const leads = leadsIn(bytes);
  return leads.hits.length + leads.encoded.length === 0
    ? []
    : candidatesAt(leads, { text: bytes.toString('latin1'), path });
}

function candidatesAt({ hits, encoded }: Leads, search: Search): Candidate[] {
  const readTo = new Map<Detector | 'base64', number>();
  const found: Candidate[] = [];
  const keep = (owner: Detector | 'base64', outcome: Outcome | undefined): void => {
    if (!outcome) return;
    readTo.set(owner, outcome.readTo);
    for (const candidate of outcome.candidates) found.push(candidate);
  };
  for (const hit of hits) if (hit.end > (readTo.get(hit.owner) ?? 0)) keep(hit.owner, hit.owner.inspect(search, hit));
  for (const run of encoded) {
    if (run.start >= (readTo.get('base64') ?? 0)) keep('base64', secretsInBase64(search, run, findDecoded));
  }
  if (search.isForMasking) return found.sort((a, b) => a.start - b.start);
  const mentioned = search.isProse ? mentionedValuesIn(search.text) : [];
  return withoutOverlaps([...found, ...mentioned]).filter(({ strength }) => strength !== 'stand-in');
}
