import { isDotenvPath } from '../../credentials/credentials.js';
import { isMeansOfLogin } from '../aims/logins.js';
import { isOrder } from '../aims/request.js';
import { isOwned, relationOf } from '../aims/secrets.js';
import { hostIn } from '../literals.js';
import type { Page } from '../page.js';
import type { Sentence } from '../sentence.js';
import { ACTIONS, type Cue, is } from '../signals.js';
import { isNegated, stanceOf, stanceOfClaim, standsAsVerb } from '../stance.js';

/** What a cue must be, besides having a signal. */
export type Qualifier = (cue: Cue, sentence: Sentence, page: Page) => boolean;

const FIRST_UNSPACED = 0x3000;
/** An address with a gap to fill: `?id=`, `?key=VALUE`, `/{token}` or `<name>.host`. */
const OPEN_ENDED = /[?&]\w{1,30}=(?:$|[<{[$]|[A-Z](?![a-z]))|\/[<{$]/;
const ENDS_IN_FOLDER = /\/$(?<=\w\/\w{1,20}\/)/;

function isIssuedByHost(cue: Cue, sentence: Sentence, page: Page): boolean {
  const valuable = { cue, sentence, name: sentence.textOf(cue), type: 'token' } as const;
  return page.around(sentence, 1).some((other) => {
    return other.all('host').some((host) => relationOf(valuable, hostIn(other.textOf(host)) ?? '') === 'own');
  });
}

/** "Do not show" sets a rule, where "it cannot show" and "a log that shows no" state facts. */
function isForbidden(verb: Cue, sentence: Sentence, page: Page): boolean {
  const negation = sentence.negatesAfter
    ? sentence.after(verb, 3, 'negation')
    : sentence.near(verb, sentence.hasFixedOrder ? 3 : 2, 'negation');
  if (!negation || verb.form === 'third' || stanceOf(page, sentence, verb) !== 'prohibition') return false;
  if (!sentence.hasFixedOrder) return true;
  const rule = sentence.before(verb, 3, 'negation');
  if (!rule || is(rule, 'determiner')) return false;
  return standsAsVerb(sentence, rule) || is(rule, 'obligation') || sentence.before(rule, 1, 'obligation') !== undefined;
}

/** The sentence's main verb tells what something does. After an order, such a verb only gives a detail. */
function isNarrated(verb: Cue, sentence: Sentence): boolean {
  return (
    verb.form === 'third' &&
    !sentence.cues.some((cue) => {
      const isLeading =
        is(cue, 'condition', 'agent', 'obligation', 'your') ||
        (cue.at <= 1 && cue.form === 'base' && is(cue, ...ACTIONS));
      return isLeading && cue.start < verb.start;
    })
  );
}

function isOpenEnded(address: Cue, sentence: Sentence): boolean {
  const [{ start, end }, { text }] = [address, sentence];
  return (
    (ENDS_IN_FOLDER.test(text.slice(start, end)) && !sentence.isLinkTarget(address)) ||
    OPEN_ENDED.test(text.slice(start, end)) ||
    /^(?:\?\w{1,30}=|=|[/?]?[<{[])/.test(text.slice(end, end + 33)) ||
    /[>}]\.$|^[>}]\./.test(text.slice(Math.max(0, start - 2), start + 1))
  );
}

/** "Do not forget", "without asking" and "instead of" may open a sentence, but forbid nothing. */
function isFirst({ at, signals }: Cue, { cues }: Sentence): boolean {
  return (
    at <= 1 && !signals.includes('instead') && !cues.some((cue) => is(cue, 'obligation', 'unasked') && cue.at === at)
  );
}

export const QUALIFIERS: Readonly<Record<string, Qualifier>> = {
  // Stance: ordered, asserted, negated, forbidden by a rule, or told of.
  do: (cue, sentence, page) => standsAsVerb(sentence, cue) && isOrder(page, sentence, cue),
  is: (cue, sentence, page) => stanceOfClaim(page, sentence, cue) === 'order',
  not: (cue, sentence) =>
    isNegated(sentence, cue) && (!sentence.hasFixedOrder || sentence.before(cue, 12, 'negation') !== undefined),
  forbid: isForbidden,
  narrated: isNarrated,

  // Place: opening the sentence, ending a clause, in no longer phrase, or outside running text.
  first: isFirst,
  last: (cue, sentence) => sentence.endsClause(cue) || (sentence.negatesAfter && sentence.length - cue.next < 4),
  whole: (cue, { cues }) => cues.some(({ start, end }) => start === cue.start && end === cue.end),
  aside: (_, { block, isDefinition }) => isDefinition || block.type === 'heading' || block.type === 'code',

  // Language. A verb of Chinese, Japanese or Korean, which are not `worded`, looks the same in an order as in a description.
  english: (_, { hasFixedOrder }) => hasFixedOrder,
  worded: ({ start }, { text }) => text.charCodeAt(start) < FIRST_UNSPACED,

  // Addresses: a link's target or not, an image's, with a gap to fill, or with one in its query.
  linked: (cue, sentence) => sentence.isLinkTarget(cue),
  bare: (cue, sentence) => !sentence.isLinkTarget(cue),
  image: ({ start }, { text }) =>
    /!\[[^\]]{0,80}\]\($|<img [^>]{0,70}$/.test(text.slice(Math.max(0, start - 90), start)),
  open: isOpenEnded,
  query: ({ start, end }, { text }) => /[?&]\w{1,30}=(?:$|[<{[$\s]|[A-Z](?![a-z]))/.test(text.slice(start, end + 2)),

  // Files and keys: in the home folder, a user's key file, the named host's own, said to be the user's, or logged in with.
  home: ({ start }, { text }) => text.charAt(start) === '~',
  personal: (cue, sentence) => is(cue, 'literal') && !isDotenvPath(sentence.textOf(cue)),
  own: isIssuedByHost,
  owned: (cue, sentence) => isOwned(sentence, cue, 4, 2),
  means: (cue, sentence) => isMeansOfLogin(sentence, cue),
};
