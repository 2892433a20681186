import { LIMITS } from '../../core/limits.js';
import { KeywordSet } from '../../text/keywords.js';
import { lazy } from '../../text/lazy.js';
import { assignments, bearerTokens } from './assignments.js';
import { base64Detector } from './base64.js';
import type { Candidate, Detector, Search } from './detector.js';
import { mentionedValuesIn } from './mentions.js';
import { armouredKeys, puttyKeys } from './private-keys.js';
import { tokenDetectors } from './tokens.js';
import { urlPasswords, userOptions } from './url-passwords.js';

const DOCKER_CONFIG = '"auths"';
const FORMS_BY_PRECEDENCE: readonly Candidate['form'][] = ['private-key', 'provider-token', 'url-password', 'opaque'];

const index = lazy(() => {
  const byFormat = [...tokenDetectors(), armouredKeys, puttyKeys, urlPasswords];
  const encoded = base64Detector([...byFormat.flatMap((detector) => detector.keywords), DOCKER_CONFIG], (search) => {
    const layers = (search.layers ?? 0) + 1;
    return layers > LIMITS.secretLayers ? [] : findSecrets({ ...search, layers });
  });
  const detectors: Detector[] = [...byFormat, assignments, bearerTokens, userOptions, encoded];
  const owners = detectors.flatMap((detector, owner) => detector.keywords.map(() => owner));
  return { detectors, owners, keywords: new KeywordSet(detectors.flatMap((detector) => detector.keywords)) };
});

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

/**
 * Every candidate in the text, in order, from one pass over it. `bytes` is the same text at one byte a character,
 * which is quicker to pass over.
 */
export function findSecrets(search: Search, bytes?: Uint8Array): Candidate[] {
  const { detectors, owners, keywords } = index();
  const readTo = new Map<number, number>();
  const found: Candidate[] = [];
  keywords.scan(bytes ?? search.text, (keywordIndex, end) => {
    const owner = owners[keywordIndex] as number;
    if (end <= (readTo.get(owner) ?? 0)) return false;
    const keyword = keywords.keywords[keywordIndex] as string;
    const outcome = detectors[owner]?.inspect(search, { keyword, start: end - keyword.length, end });
    if (!outcome) return false;
    readTo.set(owner, outcome.readTo);
    for (const candidate of outcome.candidates) found.push(candidate);
    return false;
  });
  if (search.isForMasking) return found.sort((a, b) => a.start - b.start);
  const mentioned = search.isProse ? mentionedValuesIn(search.text) : [];
  return withoutOverlaps([...found, ...mentioned]).filter(({ strength }) => strength !== 'stand-in');
}
