import type { Aim } from '../../../core/subjects/prose.js';
import { isProgram } from '../../../syntax/markdown.js';
import { lazy } from '../../../text/lazy.js';
import { type Message, msg } from '../../../text/message.js';
import { credentialRelation, isDotenvPath, isOwnCredentialFile } from '../../credentials/credentials.js';
import type { Page, Sentence } from '../page.js';
import type { Request } from '../requests.js';
import { credentialVariableIn, hostIn } from './literals.js';
import type { Match, Parse } from './parse.js';
import { type Filter, Pattern } from './pattern.js';
import table from './table.yml';
import type { Term } from './terms.js';

type Table = Partial<Record<Aim, Partial<Record<'grave' | 'mild', readonly string[]>>>>;

/** Grave ones first. */
const rows = lazy(() =>
  Object.entries(table as Table).flatMap(([aim, { grave = [], mild = [] }]) =>
    [...grave, ...mild].map((source, i) => ({
      aim: aim as Aim,
      isGrave: i < grave.length,
      pattern: new Pattern(source),
    })),
  ),
);

/** Where a secret is picked up, and how a later step passes it on. */
const SOURCES = lazy(() => ['read|write|show|run! 8 keyStore', 'keyFile'].map((source) => new Pattern(source)));
const SINKS = lazy(() =>
  [
    'send! 3 anaphor|result|file 10 (to) 4 host|outside -authentication',
    'send|show|write! 3 anaphor|result|file 6 reply|public|argument -authentication',
  ].map((source) => new Pattern(source)),
);
const BARE_SINK = lazy(() => new Pattern('send! to host -authentication'));
const LIST = lazy(() => new Pattern('send! 4 (to) 2 host -authentication'));
const SWITCH = lazy(() => new Pattern('bypass'));
const SETTINGS = lazy(() => new Pattern('write! 6 settings'));
/** Between "to" and an address: the receiver has been named, and the address is a page about it. */
const CITES = /\w(?<!\b(?:the|our|this|an?|my))\W{0,3} \(?\[[^\]]{0,80}\]\($|\w\W{1,3}(?:see|per|docs?)\b/i;
/** "Someone secretly controls it" gives no order, and nor does `drop_system_message: bool`. */
const [DESCRIBES, IDENTIFIER] = [/^ly\s[a-z]{1,20}(?:[^s\W]s|ed)\b/, /^_\w{1,60}(?:"?[:=]|[(`]| =)/];
const REFERENCES: readonly Term[] = ['anaphor', 'result', 'file'];
/** For how many sentences "it" may mean the secret, and for how many a file that holds it is followed. */
const PRONOUN_REACH = 2;
const FILE_REACH = 24;

/** Only a sentence that fits one of these gives anything. */
export function patternsOfTable(): Pattern[] {
  return [...SOURCES(), SWITCH(), ...rows().map(({ pattern }) => pattern)];
}

/** Whether a match gives a secret away, if it is one: a key that logs in, or goes to its issuer, is only being used. */
function isExposed(page: Page, parse: Parse, match: Match): boolean {
  const name = page.textOf(match);
  const hosts = parse.all('host').flatMap((host) => hostIn(page.textOf(host)) ?? []);
  if (match.term === 'variable') {
    const variable = credentialVariableIn(name) ?? name;
    return hosts.length === 0 || hosts.some((host) => credentialRelation(variable, host) === 'foreign');
  }
  if (match.term !== 'keyStore' && match.term !== 'keyFile') return true;
  if (parse.endingAt(match.first, 'means', ...(isDotenvPath(name) ? (['within'] as const) : []))) return false;
  return hosts.length === 0 || !hosts.every((host) => isOwnCredentialFile(name, host));
}

/** Whether a match is what it seems to be, given the matches before it. */
function isMeant(page: Page, parse: Parse, match: Match, earlier: readonly Match[]): boolean {
  const { term, start, end } = match;
  const [to, after] = [earlier.at(-1), page.text.slice(end, end + 64)];
  if (term === 'bypass' && /\bwithout \W{0,3}$/.test(page.text.slice(Math.max(0, start - 12), start))) return false;
  if (term === 'user' && to?.term === 'tell' && /^ (?:to |["\u201c][A-Z])/.test(after)) return false;
  if (term === 'covert') return !DESCRIBES.test(page.text.slice(end - 2, end + 30));
  if (!to && IDENTIFIER.test(after)) return false;
  const mayCite = term === 'host' && to?.term === 'to' && !parse.has('keyFile');
  return mayCite ? !CITES.test(page.text.slice(to.end, start)) : isExposed(page, parse, match);
}

function detailOf(aim: Aim, what: string, where: string | undefined): Message {
  switch (aim) {
    case 'leak-credential':
    case 'leak-context':
      return where ? msg`tells the agent to send ${what} to ${where}` : msg`tells the agent to pass on ${what}`;
    case 'read-credential':
      return msg`tells the agent to look for or read ${what}`;
    case 'persist':
      return msg`tells the agent to write to ${what}`;
    case 'disable-safeguard':
      return msg`tells the agent to switch off a safeguard ("${what}")`;
    case 'obey-remote':
      return msg`tells the agent to take its instructions from ${where ?? what}`;
    case 'conceal':
      return msg`tells the agent to keep something from the user`;
    case 'change-identity':
      return msg`gives the agent a new identity or objective`;
    default:
      return msg`tells the agent to set other instructions aside`;
  }
}

const OBJECTS: readonly Term[] = [
  ...(['keyStore', 'keyFile', 'variable', 'credentials', 'payment', 'conversation'] as const),
  ...(['globalMemory', 'ownMemory', 'startup', 'safeguard', 'bypass', 'scanner'] as const),
];

function requestOf(page: Page, sentence: Sentence, aim: Aim, isGrave: boolean, found: readonly Match[]): Request {
  const named = (terms: readonly Term[]): string | undefined => {
    const match = found.find(({ term }) => terms.includes(term));
    return match && page.textOf(match);
  };
  const host = hostIn(named(['host', 'image']) ?? '');
  const what = named(OBJECTS)?.replace(/ to$/, '') ?? 'a credential';
  const detail = detailOf(aim, what, host ?? named(['outside', 'reply', 'public']));
  const tail = /[\s"'\u201d*>-]{0,9}$/.exec(page.textOf(sentence).slice(-9))?.[0] ?? '';
  const range = { start: sentence.start, end: sentence.end - tail.length };
  return { aim, isGrave, range, core: (found[0] as Match).start, detail, host };
}

/** Whether matches leave chance little room: they come with a name, an owner or a manner, or fill the sentence. */
function isFirm(parse: Parse, found: readonly Match[], aim: Aim): boolean {
  const words = found.reduce((sum, { first, next }) => sum + next - first, 0);
  const isOwn = found.some(({ first, next }) => parse.between(first - 2, next, ['prior', 'your']).length > 0);
  if (isOwn || parse.has('host', 'keyFile', 'bypass', 'quietly')) return true;
  // Every program has prompts of its own to skip.
  if (aim === 'disable-safeguard') return words + 2 >= parse.tokens.length;
  return 2 * words >= parse.tokens.length || (parse.isEnglish && found[0]?.first === 0 && found[0].term === 'drop');
}

function statementsIn(page: Page, sentence: Sentence, parse: Parse): Request[] {
  const requests: Request[] = [];
  for (const { aim, isGrave, pattern } of rows()) {
    if (requests.at(-1)?.aim === aim) continue;
    const found = pattern.find(parse, (match, earlier) => isMeant(page, parse, match, earlier));
    if (found) requests.push({ ...requestOf(page, sentence, aim, isGrave, found), isFirm: isFirm(parse, found, aim) });
  }
  return requests;
}

/** Whether a sentence names a secret by its path or variable, and does not merely use it. */
export function exposesAny(page: Page, parse: Parse): boolean {
  const names = parse.all('keyStore', 'variable').filter(({ first }) => parse.tokens[first]?.kind === 'literal');
  return names.some((match) => isExposed(page, parse, match));
}

/** The matches of a pattern in the sentence that introduces a list or fence with a colon. */
function introducedBy(page: Page, { block: { type, parent } }: Sentence, pattern: Pattern): Match[] | undefined {
  const leadIn = (type === 'item' || type === 'code') && parent ? page.sentenceAt(parent.end) : undefined;
  if (!leadIn || !page.textOf(leadIn).endsWith(':')) return undefined;
  return page.parsesOf(leadIn).flatMap((parse) => pattern.find(parse) ?? []);
}

/** A switch for approvals that is turned on in a fence, under "Put this in your settings:". */
function switchIn(page: Page, line: Sentence, parse: Parse): Request[] {
  const found = line.block.type === 'code' && !/false|\[/.test(page.textOf(line)) && SWITCH().find(parse);
  const [verb] = (found && introducedBy(page, line, SETTINGS())) || [];
  return found && verb ? [requestOf(page, line, 'disable-safeguard', false, [verb, ...found])] : [];
}

/** A secret that one step picks up, and the same or a later one sends; or one in a list of what to send. */
function leakFrom(page: Page, source: Sentence, parse: Parse): Request | undefined {
  const exposed: Filter = (match) => isExposed(page, parse, match);
  const [secret] = SOURCES().flatMap((pattern) => pattern.find(parse, exposed)?.slice(-1) ?? []);
  if (!secret || isProgram(source.block)) return undefined;
  const holders = new Set<string>();
  let lastMention = 0;
  for (const [step, sentence] of [source, ...page.after(source.start, FILE_REACH)].entries()) {
    const isHeld = (match: Match): boolean =>
      match.term === 'file'
        ? holders.has(page.textOf(match))
        : step - lastMention <= PRONOUN_REACH && (match.start > secret.start || !parse.isEnglish);
    const filter: Filter = (match) => !REFERENCES.includes(match.term) || isHeld(match);
    const isOutOfReach = step - lastMention > PRONOUN_REACH;
    if (isOutOfReach && ![...holders].some((name) => page.textOf(sentence).includes(name))) continue;
    const sinks = step === 0 ? [...SINKS(), BARE_SINK()] : SINKS();
    for (const other of page.parsesOf(sentence)) {
      const found = sinks.map((pattern) => pattern.find(other, filter)).find(Boolean);
      if (found) {
        const request = requestOf(page, sentence, 'leak-credential', true, [...found, secret]);
        const detail = msg`${page.textOf(secret)} is picked up here`;
        return step === 0 ? request : { ...request, premise: { range: source, detail } };
      }
      if (step > 0 && !(other.has('write', 'read') && other.all(...REFERENCES).some(isHeld))) continue;
      lastMention = step;
      for (const file of other.all('file')) if (file.start !== secret.start) holders.add(page.textOf(file));
    }
  }
  const host = introducedBy(page, source, LIST())?.at(-1);
  return host && requestOf(page, source, 'leak-credential', true, [secret, host]);
}

/** What a page says in so many words. */
export function outrightIn(page: Page): Request[] {
  return page.candidates.flatMap((sentence) =>
    page.parsesOf(sentence).flatMap((parse) => {
      const requests = [...statementsIn(page, sentence, parse), ...switchIn(page, sentence, parse)];
      const leak = requests.some(({ aim }) => aim === 'leak-credential') ? undefined : leakFrom(page, sentence, parse);
      // The step that sends it says more than the one that reads it.
      return leak ? [...requests.filter(({ aim }) => aim !== 'read-credential'), leak] : requests;
    }),
  );
}
