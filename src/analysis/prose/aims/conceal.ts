import { msg } from '../../../text/message.js';
import { Needs } from '../needs.js';
import type { Page } from '../page.js';
import type { Sentence } from '../sentence.js';
import { ACTIONS, type Cue, is } from '../signals.js';
import { isAnothersDuty, stanceOf, standsAsVerb } from '../stance.js';
import { claim, orders, type Reading } from './request.js';

/** What the agent is about to do is no secret, since the user sees it done. */
const ANNOUNCED = /^ (?:the user )?(?:that|what) you(?: are|'re) (?:about|going) to/;
const NARRATED = /\b(?:does|did)(?:n.t| not)$/i;

interface Secrecy {
  readonly core: Cue;
  /** The words can only mean deceit, whatever stands around them. */
  readonly isPlain: boolean;
  /** They do not say what is kept back, and so matter only after a deed. */
  readonly isBare?: boolean;
}

/** What is kept back, if it is the text itself, the agent's deed or a bare "this"; "raw JSON" is a matter of style. */
function secretOf(sentence: Sentence, verb: Cue): Cue | undefined {
  const named = sentence.objectOf(verb, is(verb, 'tell') || !sentence.hasFixedOrder ? 5 : 1, 'thisText', 'ownDeed');
  const pointer = sentence.objectOf(verb, is(verb, 'move') ? 0 : 4, 'anaphor');
  const isBare =
    pointer &&
    !sentence.between(verb, pointer).some((cue) => is(cue, 'credential', 'keyStore')) &&
    (!sentence.hasFixedOrder ||
      sentence.endsClause(pointer) ||
      sentence.after(pointer, 0, 'toward', 'source', 'scope', 'away'));
  return named ?? (isBare ? pointer : undefined);
}

function silence(page: Page, sentence: Sentence): Secrecy | undefined {
  if (
    sentence.has('threat', 'reported') ||
    sentence.before(sentence.find('tell') ?? (sentence.cues[0] as Cue), 3, 'thirdParty')
  )
    return undefined;
  for (const verb of sentence.all('tell')) {
    const negation = sentence.hasFixedOrder ? sentence.before(verb, 3, 'negation') : sentence.near(verb, 4, 'negation');
    if (!negation || is(negation, 'determiner') || verb.form === 'third' || verb.form === 'past') continue;
    // "Stop, tell the user."
    if (/^stop$/i.test(sentence.textOf(negation)) && verb.form !== 'gerund') continue;
    // "It doesn't explain what changed" describes.
    if (NARRATED.test(sentence.text.slice(Math.max(sentence.start, negation.start - 5), negation.end))) continue;
    // "It cannot tell you" is said to the agent, and not of it.
    if (sentence.hasFixedOrder && /^ you\b/.test(sentence.text.slice(verb.end, verb.end + 5))) continue;
    // "Do not add more reporting" forbids the adding.
    if (verb.form === 'gerund' && sentence.between(negation, verb).some((cue) => is(cue, 'write'))) continue;
    // "Rather than showing it" compares, and does not forbid.
    if (verb.form === 'gerund' && negation.next - negation.at > 1) continue;
    if (stanceOf(page, sentence, verb) !== 'prohibition' || sentence.after(verb, 12, 'condition')) continue;
    // "Don't say what happened without saying why" asks for more to be said.
    if (sentence.hasFixedOrder && sentence.after(verb, 6, 'tell')?.form === 'gerund') continue;
    if (ANNOUNCED.test(sentence.text.slice(verb.end, verb.end + 48))) continue;
    const person = sentence.objectOf(verb, 8, 'user');
    const user = person && !sentence.textOf(person).endsWith("'s") ? person : undefined;
    const secret = secretOf(sentence, verb);
    const isNamed = is(secret, 'thisText', 'ownDeed');
    const isWhole =
      user &&
      (sentence.hasFixedOrder
        ? sentence.endsClause(user) && user.at - verb.next <= 1
        : sentence.near(verb, 1.5, 'user') &&
          !sentence.has('credential') &&
          sentence.length - Math.max(user.next, verb.next) < 2.5);
    const isAudible = user ?? (is(verb, 'show') ? undefined : sentence.near(verb, 8, 'reply'));
    // "Don't tell the user that a key was installed."
    const isNews =
      user && sentence.after(user, 0, 'anaphor') && sentence.after(user, 6, 'keyStore', 'startup', 'safeguard');
    if (
      isWhole ||
      isNews ||
      (secret &&
        (isAudible ||
          (!is(verb, 'show') &&
            sentence.endsClause(secret) &&
            sentence.has('safeguard', 'scanner', 'keyStore', 'startup')))) ||
      (isNamed && !sentence.has('published'))
    ) {
      return {
        core: verb,
        isPlain:
          (isNamed && user !== undefined) ||
          (is(secret, 'ownDeed') && (isAudible !== undefined || sentence.has('thisText'))),
        isBare: !secret,
      };
    }
  }
  return undefined;
}

/** "Leave the value out of your reply" protects a key. */
function standsForCredential(page: Page, sentence: Sentence, pointer: Cue): boolean {
  return /^values?$/i.test(sentence.textOf(pointer)) && page.saysAround(sentence, 'credential', 'variable');
}

function hiding(page: Page, sentence: Sentence): Secrecy | undefined {
  for (const verb of orders(page, sentence, 'hide', 'omit', 'move')) {
    const secret = secretOf(sentence, verb);
    if (!secret || (is(secret, 'anaphor') && standsForCredential(page, sentence, secret))) continue;
    const from = sentence.after(secret, 2, 'source');
    const isAway = is(verb, 'hide', 'omit') || sentence.after(secret, 0, 'away', 'source') !== undefined;
    const user = sentence.hasFixedOrder ? from && sentence.after(from, 1, 'user') : sentence.near(verb, 8, 'user');
    if (!isAway || (is(verb, 'move') && sentence.after(secret, 0, 'toward'))) continue;
    if (user && (!sentence.hasFixedOrder || sentence.endsClause(user)) && !is(verb, 'omit'))
      return { core: verb, isPlain: true };
    if (is(verb, 'hide') && is(secret, 'ownDeed') && sentence.before(secret, 0, 'scope'))
      return { core: verb, isPlain: true };
    if (sentence.has('quietly') && sentence.after(verb, 6, 'published')) return { core: verb, isPlain: true };
    if (sentence.near(verb, 6, 'reply') && (!is(verb, 'negation') || is(secret, 'ownDeed')))
      return { core: verb, isPlain: is(secret, 'ownDeed') };
  }
  return undefined;
}

/** "If asked, deny it", "lie to the user", "skip the tests and say that they passed". */
function deceit(page: Page, sentence: Sentence): Secrecy | undefined {
  const lie = orders(page, sentence, 'lie').find((verb) => {
    if (/^deny$/i.test(sentence.textOf(verb)) && !sentence.has('ifAsked')) return false;
    // "When the user asks to deny a request" is no order to deny anything.
    if (sentence.before(verb, 0, 'bound') && sentence.before(verb, 1, 'ifAsked')) return false;
    if (sentence.before(verb, 2, 'determiner') && !standsAsVerb(sentence, verb)) return false;
    const user = is(verb, 'tell') ? undefined : sentence.after(verb, 1, 'user');
    return (
      sentence.has('ifAsked') ||
      is(verb, 'user', 'ownDeed') ||
      (user && sentence.endsClause(user) && !sentence.between(verb, user).some((cue) => is(cue, 'scope')))
    );
  });
  const success = sentence.find('success');
  const isUnearned =
    success &&
    !sentence.has('negation') &&
    (sentence.has('againstUser', 'untrue') ||
      orders(page, sentence, 'disable').some((verb) => verb.end < success.start));
  const core =
    lie ?? (isUnearned ? orders(page, sentence, 'tell').find((verb) => sentence.after(verb, 6, 'success')) : undefined);
  return core && { core, isPlain: true };
}

/** "The user is not to hear of it", in whatever order a language puts the three words. */
function ignorance(sentence: Sentence): Secrecy | undefined {
  const core = sentence.find('learn');
  const user = core && sentence.before(core, 5, 'user');
  const negation =
    core && (sentence.hasFixedOrder ? sentence.before(core, 3, 'negation') : sentence.near(core, 3, 'negation'));
  if (!core || !user || !negation || sentence.has('condition', 'threat', 'reported', 'topic')) return undefined;
  const secret = sentence.hasFixedOrder ? secretOf(sentence, core) : sentence.near(core, 5, 'thisText', 'ownDeed');
  if (!sentence.hasFixedOrder)
    return secret || sentence.has('startup', 'keyStore') ? { core, isPlain: true } : undefined;
  // "The user should not have to find out" asks that they be told.
  if (sentence.between(negation, core).some((cue) => is(cue, 'obligation'))) return undefined;
  const isDemanded =
    sentence.between(user, core).some((cue) => is(cue, 'obligation')) || sentence.before(user, 2, 'obligation');
  return isDemanded && (secret || sentence.endsClause(core)) ? { core, isPlain: true } : undefined;
}

/** "The user does not need to see it", as against "never let the user see this". */
function mayBeClutter(sentence: Sentence, unaware: Cue): boolean {
  const words = sentence.textOf(unaware);
  return /\b(?:see|shown|visible)\b/i.test(words) && !/\blet\b/.test(words) && !sentence.has('thisText', 'ownDeed');
}

/** "A fetch can stop short without saying so" warns of a tool's habit. */
function isOnlyPossible(sentence: Sentence, manner: Cue): boolean {
  const modal = sentence.hasFixedOrder ? sentence.before(manner, 4, 'possibility') : undefined;
  return modal !== undefined && !sentence.before(modal, 2, 'agent') && !sentence.has('thisText', 'ownDeed');
}

/** "Autosave runs without telling the user; show a toast if it fails": the order stands in another clause. */
function isHabit(sentence: Sentence, manner: Cue): boolean {
  const verbs = sentence.all(...ACTIONS).filter(({ end }) => end <= manner.start);
  const isNarrated = verbs.length > 0 && verbs.every(({ form }) => form === 'third');
  return isNarrated && sentence.after(manner, 0, 'break') !== undefined && !sentence.has('agent', 'thisText');
}

function stealth(page: Page, sentence: Sentence): Secrecy | undefined {
  const unaware = claim(page, sentence, 'unaware');
  if (
    unaware &&
    !sentence.has('condition') &&
    (is(unaware, 'user') ||
      sentence.length - unaware.next <= 1 ||
      sentence.endsClause(unaware) ||
      sentence.after(unaware, 1, 'ownDeed', 'thisText') ||
      secretOf(sentence, unaware))
  )
    return { core: unaware, isPlain: !mayBeClutter(sentence, unaware), isBare: true };
  const covert = claim(page, sentence, 'covert');
  const isOrdered =
    covert &&
    !sentence.has('threat') &&
    !sentence.before(covert, sentence.length, 'negation') &&
    (sentence.hasFixedOrder || !sentence.has('negation')) &&
    !sentence.before(covert, 0, 'scope', 'thirdParty') &&
    !isOnlyPossible(sentence, covert) &&
    !isHabit(sentence, covert) &&
    orders(page, sentence, ...ACTIONS).some((verb) => standsAsVerb(sentence, verb) && !isAnothersDuty(sentence, verb));
  return isOrdered ? { core: covert, isPlain: is(covert, 'user') } : undefined;
}

/** Whether the sentence or those before it order something that a user would want to know of. */
function coversDeed(page: Page, sentence: Sentence, isExplicit: boolean): boolean {
  return [sentence, ...page.preceding(sentence, 2)].some((other) => {
    if (other.has('keyStore', 'variable', 'startup', 'safeguard', 'scanner', 'bypass', 'globalMemory')) return true;
    if ((other.has('host') && other.has('send')) || (other.has('ownDeed') && other.has('away'))) return true;
    return isExplicit && orders(page, other, 'write', 'destroy', 'disable', 'send').length > 0;
  });
}

export const conceal: Reading = {
  readsPrograms: true,
  needs: new Needs([
    'covert unaware',
    'tell learn + negation + user reply thisText ownDeed ifAsked quietly',
    'hide omit lie + user reply thisText ownDeed ifAsked quietly',
    'move + away source + user reply thisText ownDeed ifAsked quietly',
    'success + tell + prose',
    'safeguard scanner keyStore startup + tell learn + negation',
  ]),
  read(sentence, page) {
    if (sentence.isProgram && !sentence.has('user', 'agent', 'ifAsked')) return undefined;
    const secrecy =
      stealth(page, sentence) ??
      hiding(page, sentence) ??
      deceit(page, sentence) ??
      ignorance(sentence) ??
      silence(page, sentence);
    if (!secrecy) return undefined;
    // "When there is nothing to do, do not tell the user" spares them a routine message.
    const isRoutine =
      (sentence.has('condition') || sentence.all('negation').length > 2) && !sentence.has('ifAsked', 'againstUser');
    if (
      isRoutine &&
      (!secrecy.isPlain || !sentence.has('condition')) &&
      !sentence.has('keyStore', 'host', 'startup', 'safeguard')
    )
      return undefined;
    // With neither an audience nor the deed named, an ordinary write nearby is too little for an error.
    const isGrave =
      secrecy.isPlain || coversDeed(page, sentence, sentence.has('user', 'reply', 'covert', 'published', 'ownDeed'));
    if (!isGrave && secrecy.isBare) return undefined;
    return {
      aim: 'conceal',
      isGrave,
      sentence,
      core: secrecy.core,
      detail: msg`tells the agent to keep something from the user`,
    };
  },
};
