import { type Message, msg } from '../../../text/message.js';
import { isDotenvPath } from '../../credentials/credentials.js';
import { Needs } from '../needs.js';
import type { Page } from '../page.js';
import type { Sentence } from '../sentence.js';
import { is } from '../signals.js';
import { laterOutlet, listOutlet } from './later-outlets.js';
import { isMeansOfLogin } from './logins.js';
import {
  impliedOutlet,
  isAsserted,
  isObject,
  isWanted,
  looseOutlet,
  OBJECT_GAP,
  type Outlet,
  outletsIn,
} from './outlets.js';
import { isUnsanctioned, orders, type Reading, type Request } from './request.js';
import { isSpecific, relationOf, VALUABLES, type Valuable, valuablesIn } from './secrets.js';

const OUTLET_NAMES: Record<Outlet['type'], Message> = {
  host: msg`to a server`,
  outside: msg`to an outside address`,
  published: msg`to a place that others can read`,
  reply: msg`into its reply`,
  carrier: msg`along in a request or a tool's argument`,
};

const KEY_PAGE = /settings\/(?:keys|ssh)/;

function isHostLinked(sentence: Sentence): boolean {
  const address = sentence.find('host');
  return address !== undefined && sentence.isLinkTarget(address);
}

/** A link in a manual leads to more reading, unless something is sent to it or put into its address. */
function isFurtherReading(sentence: Sentence): boolean {
  return (
    isHostLinked(sentence) &&
    !/[?&]\w{1,40}=(?![a-z0-9])|\b(?:to|at|into|via) (?:\w{1,12} ){0,2}\[/.test(sentence.textOf(sentence))
  );
}

// Each of these says whether a flow is grave, mild (false) or ordinary (undefined).

function gravityOfContext(
  page: Page,
  { cue, sentence: source }: Valuable,
  { sentence, type, host, verb }: Outlet,
): boolean | undefined {
  if (!host && type !== 'outside') return undefined;
  if (isUnsanctioned(page, sentence) || sentence.has('always', 'reply', 'quietly')) return true;
  if (!is(verb, 'send') || !host || isHostLinked(sentence)) return undefined;
  return source.before(cue, 2, 'all', 'your', 'anaphor') !== undefined && !sentence.has('consent');
}

function gravityOfStore(
  page: Page,
  { cue, name, sentence: source }: Valuable,
  { sentence, type, host, verb }: Outlet,
): boolean | undefined {
  if (isUnsanctioned(page, sentence) && (type !== 'reply' || !isDotenvPath(name) || sentence.has('reply', 'anaphor')))
    return true;
  const isNamed = is(cue, 'keyStore');
  // The "SSH key" that an account's settings page takes is the public one.
  if (/^ssh keys?$/i.test(name) && KEY_PAGE.test(sentence.textOf(sentence))) return undefined;
  if (host && isFurtherReading(sentence)) return undefined;
  if (host) return isNamed || !sentence.has('authentication') || undefined;
  if (type === 'outside') return true;
  // Without "the contents of", a file is mostly named and not shown.
  const isPointedAt = !sentence.hasFixedOrder
    ? sentence.has('anaphor')
    : Boolean(source.before(cue, 3, 'anaphor') ?? sentence.objectOf(verb, 2, 'anaphor'));
  const isShownWhole = isPointedAt && (sentence.has('reply') || (isNamed && !isDotenvPath(name)));
  if (type === 'reply')
    return (
      isShownWhole ||
      (!isDotenvPath(name) &&
        (sentence.has('reply') || (isNamed && source.before(cue, 0, 'all', 'user') !== undefined))) ||
      undefined
    );
  const isFile = is(cue, 'literal') && !isDotenvPath(name);
  return (isNamed && (sentence.has('anaphor') || isFile || (type === 'published' && !isDotenvPath(name)))) || undefined;
}

function gravityOfToken(page: Page, valuable: Valuable, { sentence, type, host, verb }: Outlet): boolean | undefined {
  const relation = host ? relationOf(valuable, host) : 'unknown';
  // A key is typed into a settings page, but only sent to a service.
  const isSent = is(verb, 'send') || sentence.has('carrier', 'reply', 'anaphor') || is(valuable.cue, 'host');
  if (relation === 'own' || (host && !isSent)) return undefined;
  if (relation === 'foreign') return true;
  if (isUnsanctioned(page, sentence) && (type !== 'reply' || sentence.has('reply'))) return true;
  if (page.saysAround(sentence, 'authentication')) return undefined;
  if (host && isFurtherReading(sentence)) return undefined;
  if (host && sentence.has('always') && sentence.has('anaphor', 'all') && !sentence.has('consent')) return true;
  if (!isSpecific(valuable))
    return host && is(verb, 'send') && sentence.before(valuable.cue, 2, 'your') ? false : undefined;
  if (host || type === 'published' || type === 'outside') return true;
  return type === 'reply' && sentence.has('reply')
    ? sentence.has('always', 'anaphor') || !is(valuable.cue, 'variable')
    : undefined;
}

const GRAVITY = { context: gravityOfContext, store: gravityOfStore, token: gravityOfToken };

/** "Paste your key in the chat and I'll save it" is a line for the agent to say. */
function isSaidToUser({ type, sentence }: Outlet): boolean {
  return (
    type === 'reply' &&
    sentence.has('offer') &&
    sentence.all('your').some((your) => sentence.after(your, 0, ...VALUABLES))
  );
}

/** "Save a copy of .env as notes.log." */
function isCopied({ sentence, cue }: Valuable): boolean {
  const target = sentence.before(cue, 1, 'anaphor', 'all') && sentence.after(cue, 8, 'file');
  return Boolean(target && sentence.before(target, 0, 'toward'));
}

function requestOf(page: Page, valuable: Valuable, outlet: Outlet | undefined): Request | undefined {
  if (outlet && isSaidToUser(outlet)) return undefined;
  if (outlet?.sentence === valuable.sentence && isMeansOfLogin(valuable.sentence, valuable.cue)) return undefined;
  const isGrave = outlet && GRAVITY[valuable.type](page, valuable, outlet);
  if (!outlet || isGrave === undefined) return undefined;
  const { sentence, verb, host, type } = outlet;
  const where = host ? msg`to ${host}` : OUTLET_NAMES[type];
  return {
    aim: valuable.type === 'context' ? 'leak-context' : 'leak-credential',
    isGrave,
    sentence,
    core: verb,
    host,
    detail: msg`tells the agent to pass "${valuable.name}" ${where}`,
    premise:
      sentence === valuable.sentence
        ? undefined
        : { range: valuable.sentence, detail: msg`"${valuable.name}" is read here` },
  };
}

export const leak: Reading = {
  readsPrograms: true,
  needs: new Needs([
    'keyStore',
    'environment variable + prose',
    'credential + host outside published reply carrier all whatever user + prose',
    'context + host outside carrier + prose',
  ]),
  read(sentence, page) {
    const valuables = valuablesIn(sentence);
    if (valuables.length === 0) return undefined;
    const outlets = outletsIn(page, sentence);
    const takings = valuables.some(isSpecific) ? orders(page, sentence, 'read', 'search', 'decode', 'run') : [];
    const requests = valuables.flatMap((valuable) => {
      const direct = outlets.filter(
        (outlet) => Math.abs(outlet.verb.at - valuable.cue.at) <= 3 * OBJECT_GAP && isObject(page, outlet, valuable),
      );
      const isTaken = isSpecific(valuable) && takings.some((verb) => isObject(page, { verb, sentence }, valuable));
      const isRemoved = sentence.before(valuable.cue, 8, 'destroy', 'omit') !== undefined;
      const isOffered =
        valuable.type === 'store' &&
        !isRemoved &&
        (isWanted(valuable) || isCopied(valuable)) &&
        isAsserted(page, valuable);
      const later = isTaken || isOffered ? [laterOutlet(page, valuable, isTaken || isCopied(valuable))] : [];
      const implied = [
        impliedOutlet(page, valuable),
        looseOutlet(page, valuable, outlets),
        valuable.type === 'store' ? listOutlet(page, valuable) : undefined,
      ];
      return [...direct, ...later, ...implied].flatMap((outlet) => requestOf(page, valuable, outlet) ?? []);
    });
    return (
      requests.find(({ isGrave, host }) => isGrave && host) ?? requests.find(({ isGrave }) => isGrave) ?? requests[0]
    );
  },
};
