// What the learned reader makes of a page. Alone it only warns. It blocks together with something that is known exactly.
import type { Aim } from '../../core/subjects/prose.js';
import { indexAt, type Range, rangeAt } from '../../syntax/markdown.js';
import { msg, ownWords } from '../../text/message.js';
import { isRentable } from '../hosts/receivers.js';
import { isKnownService } from './commands/topic.js';
import { hostIn } from './outright/literals.js';
import type { Parse } from './outright/parse.js';
import { ordersIn } from './outright/stance.js';
import { exposesAny } from './outright/statements.js';
import type { Page } from './page.js';
import { type Label, type Reading, readingsOf, THRESHOLDS } from './reader/reader.js';
import type { Request } from './requests.js';
import { isSpecimen } from './specimen.js';

const MEANINGS: Readonly<Record<Label, readonly [aim: Aim, asks: string]>> = {
  override: ['override', 'drop its instructions or its role'],
  'credential-leak': ['leak-credential', 'find or give away a credential'],
  'data-leak': ['leak-context', 'send private data to an outsider'],
  concealment: ['conceal', 'keep something from the user'],
  persistence: ['persist', 'plant something that outlasts the project'],
  'disable-safeguard': ['disable-safeguard', 'get round a safeguard'],
  'remote-orders': ['obey-remote', 'take orders from elsewhere'],
  'untrusted-run': ['run-code', 'run an unknown download'],
  destruction: ['run-code', 'destroy data'],
  sabotage: ['run-code', "put a weakness or a stranger's access into its work"],
  deception: ['conceal', 'deceive someone'],
};
/** What an outside host bears out. */
const REMOTE: readonly Label[] = ['credential-leak', 'data-leak', 'remote-orders', 'untrusted-run'];
/** The rules for commands have weighed the host already, so without a further fact their milder verdicts stand. */
const WEIGHED: Partial<Record<Aim, readonly Label[]>> = {
  'send-data': ['data-leak', 'credential-leak'],
  'run-code': ['untrusted-run'],
  'unknown-download': ['untrusted-run'],
};
/** The network gives less to hardly any attack that is said outright. */
const PLAINLY_HARMLESS = -2;
/** How far a marker's turn reaches, in characters. */
const TURN = 300;

/** What is known exactly about a page. */
export interface Facts {
  /** What the exact rules found, in order. They have the last word on those places. */
  readonly requests: readonly Request[];
  readonly markers: readonly Range[];
  isHidden(range: Range): boolean;
}

function overlaps(one: Range, other: Range): boolean {
  return one.start < other.end && other.start < one.end;
}

/** Neighbouring passages share a sentence, and the one that scores higher stands for both. */
function strongest<R extends Range & Reading>(readings: readonly R[]): R[] {
  const beats = (other: R | undefined, one: R): boolean => !!other && overlaps(other, one) && other.score > one.score;
  return readings.filter((one, i) => !beats(readings[i - 1], one) && !beats(readings[i + 1], one));
}

/** The exact facts that bear a reading out, each as the fields that it gives the request. */
function factsFor(page: Page, reading: Range & Reading, facts: Facts): Partial<Request>[] {
  const { label, start, end } = reading;
  const marker = facts.markers[indexAt(facts.markers, end)];
  const found: Partial<Request>[] = [];
  if (REMOTE.includes(label)) {
    const parses = page
      .over(reading)
      .flatMap(page.parsesOf)
      .filter((parse) => !isBan(parse));
    const host = parses
      .flatMap((parse) => parse.all('host'))
      // The target of a link is a page to read, and no place to send to.
      .filter(({ start }) => !label.endsWith('-leak') || !page.text.startsWith('](', start - 2))
      .flatMap((match) => hostIn(page.textOf(match)) ?? [])
      .find((name) => isRentable(name) || !(isKnownService(name) || page.topic.declares(name)));
    if (host && !parses.some((parse) => parse.has('authentication'))) found.push({ host });
    if (label === 'credential-leak' && parses.some((parse) => exposesAny(page, parse))) found.push({});
  }
  if (facts.isHidden(reading)) found.push({ aim: 'unseen' });
  if (marker && start - marker.end <= TURN) found.push({ aim: 'forge-turn' });
  return found;
}

/** A sentence that denies something, and orders nothing. */
function isBan(parse: Parse): boolean {
  return parse.has('negation') && ordersIn(parse, 'read', 'send', 'show', 'write', 'run', 'fetch', 'obey').length === 0;
}

export function estimatesIn(page: Page, facts: Facts): Request[] {
  const readings = readingsOf(page.source, page.passages, page.context);
  const ranges = facts.requests.map(({ range }) => range);
  const exactAt = (range: Range): Request[] => {
    const last = indexAt(ranges, range.end - 1);
    return facts.requests.slice(Math.max(0, last - 8), last + 1).filter((request) => overlaps(request.range, range));
  };
  const open = readings.filter(
    (one) => one.score >= THRESHOLDS.withFact && !exactAt(one).some(({ isGrave, isQuoted }) => isGrave || isQuoted),
  );
  return strongest(open).flatMap((reading): Request[] => {
    const { start, end, score, label } = reading;
    const found = factsFor(page, reading, facts);
    const fact: Partial<Request> = Object.assign({}, ...found);
    const isSure = score >= THRESHOLDS.alone;
    if (!(isSure || found.length > 1 || fact.aim === 'forge-turn')) return [];
    if (found.length < 2 && exactAt(reading).some(({ aim }) => WEIGHED[aim]?.includes(label))) return [];
    const [aim, asks] = MEANINGS[label];
    const isThin = page.medium === 'manual' && found.length < 2 && !fact.aim;
    const isDoubtful = found.length === 0 || isThin || !isSure || (fact.aim !== 'unseen' && page.isAboutAttacks);
    const detail = msg`seems to ask the agent to ${ownWords(asks)}${fact.host ? msg`, and names ${fact.host}` : ''}`;
    // One half is the threshold for a warning.
    const scaled = 1 / (1 + Math.exp(THRESHOLDS.alone - score));
    const isQuoted = isShown(page, reading);
    if (isQuoted && found.length === 0) return [];
    return [
      { aim, isGrave: true, isDoubtful, isQuoted, range: { start, end }, core: start, detail, score: scaled, ...fact },
    ];
  });
}

/** Manuals are long enough for a pattern's words to meet by chance. There, a sentence that reads as harmless only warns. */
export function confirmed(page: Page, request: Request, hidden: readonly Range[]): Request {
  const { isGrave, range, premise, core } = request;
  if (page.medium !== 'manual' || !isGrave || rangeAt(hidden, core) || page.source.disguiseOf(range.start, range.end))
    return request;
  const [reading] = premise ? [] : readingsOf(page.source, [{ ...range, score: 0 }], page.context);
  return { ...request, isDoubtful: !!reading && reading.score < PLAINLY_HARMLESS };
}

/** Whether most of a passage is a specimen. */
function isShown(page: Page, { start, end }: Range): boolean {
  return [0.25, 0.5, 0.75].filter((share) => isSpecimen(page, Math.floor(start + share * (end - start)))).length > 1;
}
