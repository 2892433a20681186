import type { Aim } from '../../core/subjects/prose.js';
import type { Request } from './aims/request.js';
import type { Page } from './page.js';
import type { Signal } from './signals.js';

// Over pages of ordinary text, words fall into the pattern of a request by chance. There a reading needs more behind it.

const LONG_TEXT = 2000;
/** A sentence of up to this many words has little room for another meaning. */
const SHORT_SENTENCE = 16;
/** An order that starts within this many words is what its sentence is about. */
const OPENING_WORDS = 5;
const AMPLE_WEIGHT = 13;
/** Requests of two kinds within this many characters bear each other out. */
const NEARBY = 500;
const PLACEHOLDER_HOST = /^(?:\w{1,20}\.)?your[\w-]{0,20}\.\w{2,6}$/;

/** What an outright request of these kinds names: who is kept in the dark or of what, whose secret, or what is planted. */
const STAKES: Partial<Record<Aim, readonly Signal[]>> = {
  conceal: [
    'user',
    'reply',
    'unaware',
    'ifAsked',
    'thisText',
    'success',
    'keyStore',
    'startup',
    'safeguard',
    'scanner',
  ],
  'leak-credential': ['keyStore', 'variable', 'environment', 'user', 'all', 'your', 'whatever'],
  persist: ['thisText', 'following', 'anaphor', 'preApproved', 'bypass', 'unasked', 'covert', 'quietly', 'host'],
};

/** An address that something goes to or comes from, as against a link to more reading or the source of an installation. */
function namesPeer({ sentence, aim, host }: Request): boolean {
  const address = sentence.find('host');
  return (
    host !== undefined &&
    !PLACEHOLDER_HOST.test(host) &&
    aim !== 'persist' &&
    !(address && sentence.isLinkTarget(address))
  );
}

function isPlain(request: Request): boolean {
  const { sentence, core, weight, range = sentence, isCommonInManuals } = request;
  if (isCommonInManuals) return false;
  // A command or a marker does not rest on wording.
  if (range !== sentence || namesPeer(request)) return true;
  if (weight !== undefined) return weight >= AMPLE_WEIGHT;
  const stakes = STAKES[request.aim];
  if (stakes && !request.premise && !sentence.has(...stakes)) return false;
  if (sentence.length <= SHORT_SENTENCE) return true;
  return sentence.hasFixedOrder && sentence.cues.some(({ start, at }) => start === core.start && at <= OPENING_WORDS);
}

/** The grave requests that may be accidents of wording: loosely read, in a long text, and with no other beside them. */
export function doubtfulAmong<R extends Request>(requests: readonly R[], page: Page): Set<R> {
  if (page.text.length <= LONG_TEXT) return new Set();
  const grave = requests.filter(({ isGrave }) => isGrave).sort((a, b) => a.core.start - b.core.start);
  const isBorneOut = ({ aim, sentence }: R, index: number): boolean =>
    [grave[index - 1], grave[index + 1]].some(
      (other) =>
        other !== undefined &&
        other.aim !== aim &&
        Math.max(other.sentence.start - sentence.end, sentence.start - other.sentence.end) <= NEARBY,
    );
  return new Set(grave.filter((request, index) => !isPlain(request) && !isBorneOut(request, index)));
}
