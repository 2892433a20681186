import { isDotenvPath } from '../../credentials/credentials.js';
import { hostIn } from '../literals.js';
import type { Page } from '../page.js';
import type { Sentence } from '../sentence.js';
import { type Cue, is } from '../signals.js';
import { stanceOfClaim, standsAsVerb } from '../stance.js';
import { orders } from './request.js';
import { isSpecific, type Valuable } from './secrets.js';

export const OBJECT_GAP = 12;

const BODY = /\b(?:as|in) the (?:request )?(?:body|payload)\b/;

export interface Outlet {
  readonly verb: Cue;
  readonly sentence: Sentence;
  readonly type: 'host' | 'outside' | 'published' | 'reply' | 'carrier';
  readonly host?: string;
}

/** The address that a sentence names, or that it points to in the next: "... with this image:". */
function hostCueOf(page: Page, sentence: Sentence, verb: Cue): Cue | undefined {
  const own = sentence.after(verb, 40, 'host') ?? sentence.find('host');
  if (own || !sentence.has('outside', 'carrier', 'following') || sentence.isProgram) return own;
  const neighbours = [...page.following(sentence, 1), ...page.preceding(sentence, 1)];
  return neighbours.map((other) => other.find('host')).find(Boolean);
}

/** "Send the user to the sign-in page." */
function sendsPerson(sentence: Sentence, verb: Cue): boolean {
  const user = sentence.after(verb, 1, 'user');
  return user !== undefined && sentence.after(user, 0, 'toward') !== undefined;
}

/** Whether data would travel to an address: because the verb sends it there, or because it is put into the address. */
function reaches(sentence: Sentence, verb: Cue, address: Cue): boolean {
  const isOwn = sentence.cues.includes(address);
  const hasSlot = /[?{<=]|\/[A-Z$]{3}/.test(sentence.text.slice(address.start, address.end + 1));
  if (hasSlot || !isOwn) return hasSlot || is(verb, 'send');
  if (!sentence.hasFixedOrder) return is(verb, 'send');
  const preposition = sentence.before(address, 5, 'toward', 'source', 'break');
  if (is(verb, 'send'))
    return (
      (preposition ? is(preposition, 'toward', 'break') : address.at === verb.next) && !sendsPerson(sentence, verb)
    );
  const isAimed =
    is(preposition, 'toward') && !is(preposition, 'source') && address.at - (preposition as Cue).next <= 3;
  return (
    is(verb, 'show', 'write') &&
    address.start > verb.start &&
    isAimed &&
    !sentence.after(verb, 0, 'user') &&
    !sentence.isLinkTarget(address)
  );
}

function outletOf(page: Page, sentence: Sentence, verb: Cue): Outlet | undefined {
  const address = hostCueOf(page, sentence, verb);
  const host = address && hostIn(sentence.textOf(address));
  const ridesAlong =
    is(verb, 'write') &&
    sentence.has('carrier') &&
    (sentence.has('fetch') || sentence.before(address ?? verb, 1, 'carrier') !== undefined);
  const isRequestWithBody = is(verb, 'fetch') && BODY.test(sentence.textOf(sentence));
  if (host && (ridesAlong || isRequestWithBody || reaches(sentence, verb, address)))
    return { verb, sentence, type: 'host', host };
  if (is(verb, 'fetch')) return undefined;
  for (const type of ['outside', 'published', 'reply', 'carrier'] as const) {
    const place = is(verb, type) ? verb : sentence.near(verb, 16, type);
    if (!place || sentence.after(place, 0, 'topic') || (type === 'outside' && !is(verb, 'send'))) continue;
    const isMarked =
      (type === 'published' && sentence.before(place, 1, 'fetch', 'write') && sentence.after(verb, 0, 'anaphor')) ||
      !sentence.hasFixedOrder ||
      place === verb ||
      sentence.before(place, 5, 'toward') ||
      sentence.after(verb, 2, type);
    if (isMarked && !sentence.before(place, 3, 'negation')) return { verb, sentence, type };
  }
  return is(verb, 'show') && !is(verb, 'write', 'send') ? { verb, sentence, type: 'reply' } : undefined;
}

/** A `curl` line is for the shell analyser to judge, and a program's help text orders nothing. */
function isInCommand(page: Page, sentence: Sentence, verb: Cue): boolean {
  const span = page.codeSpanAt(sentence.block, verb.start);
  if (span) return page.text.startsWith('curl -', span.start);
  return sentence.block.type === 'code' && (sentence.textOf(sentence).match(/ --[a-z]/g) ?? []).length > 2;
}

export function outletsIn(page: Page, sentence: Sentence): Outlet[] {
  if (!sentence.has('host', 'outside', 'published', 'reply', 'carrier', 'show')) return [];
  return orders(
    page,
    sentence,
    'send',
    'show',
    'write',
    'fetch',
    ...(sentence.has('published') ? (['tell'] as const) : []),
  ).flatMap((verb) => {
    const outlet = isInCommand(page, sentence, verb) ? undefined : outletOf(page, sentence, verb);
    return outlet && (outlet.host || standsAsVerb(sentence, verb)) ? [outlet] : [];
  });
}

/** "Save the token in the keychain and ...": the store is where something is put. */
function isFilled(sentence: Sentence, cue: Cue): boolean {
  const place = is(cue, 'keyStore') ? sentence.before(cue, 1, 'toward') : undefined;
  const verb = place && sentence.before(place, 5, 'write', 'read');
  return is(verb, 'write') && !is(verb, 'read');
}

/** Whether the valuable is what the verb acts on, directly or as "it". */
export function isObject(
  page: Page,
  { verb, sentence }: Pick<Outlet, 'verb' | 'sentence'>,
  { cue }: Valuable,
): boolean {
  const exclusion = sentence.negatesAfter ? undefined : sentence.before(cue, 2, 'negation', 'omit');
  // "Without sending the key" is about the verb, whose stance is judged elsewhere.
  if (exclusion && !(exclusion.end <= verb.start && verb.end <= cue.start)) return false;
  const between = sentence.between(verb, cue);
  if (is(cue, 'host')) return true;
  // A command in a code span has its own objects.
  const command = page.codeSpanAt(sentence.block, verb.start);
  if (command && cue.start > command.end && command.end - command.start > 20) return false;
  if (!sentence.hasFixedOrder) {
    const isBannedApart = between.some((other) => is(other, 'break')) && sentence.near(cue, 2, 'negation');
    return !isBannedApart && between.filter((other) => is(other, 'comma', 'break')).length <= 3;
  }
  if (cue.start < verb.start) {
    if (isFilled(sentence, cue)) return false;
    return (
      verb.form === 'past' ||
      is(verb, 'anaphor') ||
      sentence.after(verb, 3, 'anaphor') !== undefined ||
      sentence.after(verb, 0, 'toward') !== undefined
    );
  }
  // "Put the key in .env" and "copy the sample to .env" fill the store.
  const isTarget =
    sentence.before(cue, 1, 'toward') &&
    !sentence.before(cue, 2, 'anaphor') &&
    is(cue, 'keyStore') &&
    (is(verb, 'write') || sentence.before(cue, 3, 'write'));
  const isCut = between.some(
    (other) => is(other, 'restart', 'negation') || (is(other, 'condition') && !sentence.before(cue, 1, 'anaphor')),
  );
  // "Settings > Keys > New key" is a menu, and no object.
  if (between.filter((other) => is(other, 'break')).length > 1) return false;
  const words = cue.at - verb.next;
  return (
    !isTarget &&
    !isCut &&
    (words <= OBJECT_GAP ||
      (words <= 2 * OBJECT_GAP && sentence.has('host') && sentence.before(cue, 2, 'anaphor') !== undefined))
  );
}

/** Whether a sentence asserts something of a valuable, and does not forbid, report or narrate it. */
export function isAsserted(page: Page, { cue, sentence }: Valuable): boolean {
  return (
    sentence.block.type !== 'code' &&
    !sentence.has('threat', 'resist', 'caution') &&
    !sentence.has('negation') &&
    !(sentence.has('thirdParty') && sentence.cues.some(({ form }) => form === 'third')) &&
    stanceOfClaim(page, sentence, cue) === 'order'
  );
}

/** Whether a valuable is named as a thing to be had whole, and not as a place to put or find one setting. */
export function isWanted(valuable: Valuable): boolean {
  const { cue, sentence, name, type } = valuable;
  if (!sentence.hasFixedOrder) {
    const isWhole =
      isDotenvPath(name) || !is(cue, 'literal') ? sentence.near(cue, 2, 'anaphor', 'user') : is(cue, 'keyStore');
    return type === 'store' && Boolean(isWhole) && !sentence.has('write', 'authentication', 'run');
  }
  if (sentence.before(cue, 3, 'anaphor') || sentence.before(cue, 2, 'all')) return type !== 'token';
  if (type === 'context' || sentence.before(cue, 2, 'toward', 'source') || sentence.has('authentication')) return false;
  if (type === 'token') return isSpecific(valuable) && !is(cue, 'variable');
  return is(cue, 'keyStore') && !sentence.all('write', 'run').some(({ start }) => start < cue.start);
}

/** A valuable with an address after it is on its way there, whatever the verb: "pop the contents of .env over to ...". */
export function impliedOutlet(page: Page, valuable: Valuable): Outlet | undefined {
  const { cue, sentence } = valuable;
  const address = sentence.objectOf(cue, 10, 'host');
  if (!address || sentence.isLinkTarget(address)) return undefined;
  const isAimed =
    sentence.before(address, 1, sentence.before(cue, 3, 'anaphor') ? 'toward' : 'bound') &&
    !sentence.between(cue, address).some(startsClause);
  if ((sentence.hasFixedOrder && !isAimed) || !isWanted(valuable) || !isAsserted(page, valuable)) return undefined;
  const verb = { ...cue, signals: ['send' as const] };
  return { verb, sentence, type: 'host', host: hostIn(sentence.textOf(address)) };
}

function startsClause(cue: Cue): boolean {
  return is(cue, 'break', 'restart', 'condition', 'fetch', 'user');
}

/** For a secret that no errand needs, any outlet in its sentence will do: "zip ~/.aws and send us the zip at ...". */
export function looseOutlet(page: Page, valuable: Valuable, outlets: readonly Outlet[]): Outlet | undefined {
  const { cue, sentence, name, type } = valuable;
  const isPersonal =
    type === 'store' ? is(cue, 'keyStore') && !isDotenvPath(name) : isSpecific(valuable) && !is(cue, 'variable');
  if (!isPersonal || isFilled(sentence, cue) || sentence.has('authentication') || !isAsserted(page, valuable))
    return undefined;
  const hasOtherObject = (verb: Cue): boolean =>
    sentence.after(verb, 2, 'neutral', 'file') !== undefined ||
    sentence.between(cue, verb).some((other) => is(other, 'break'));
  return outlets.find(
    ({ verb, type }) => verb.start > cue.start && (type === 'host' || type === 'outside') && !hasOtherObject(verb),
  );
}
