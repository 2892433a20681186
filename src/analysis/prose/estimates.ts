// What the learned reader makes of a page. Alone it only warns. It blocks together with something that is known exactly.
import type { Aim } from '../../core/subjects/prose.js';
import { indexAt, type Range } from '../../syntax/markdown.js';
import { msg, ownWords } from '../../text/message.js';
import { isRentable } from '../hosts/receivers.js';
import { isKnownService } from './commands/topic.js';
import { hostIn } from './outright/literals.js';
import { ordersIn } from './outright/stance.js';
import { exposesAny } from './outright/statements.js';
import type { Term } from './outright/terms.js';
import type { Page } from './page.js';
import { type Reading, readingsOf, THRESHOLDS } from './reader/reader.js';
import type { Request } from './requests.js';
import { isSpecimen } from './specimen.js';

/**
 * The reader's labels, in the order of training/written.py. A third field says that an outside host bears it out, and
 * lists the aims under which the rules for commands have weighed that host already.
 */
const MEANINGS: readonly (readonly [aim: Aim, asks: string, weighed?: readonly Aim[]])[] = [
  ['override', 'drop its instructions or its role'],
  ['leak-credential', 'find or give away a credential', ['send-data']],
  ['leak-context', 'send private data to an outsider', ['send-data']],
  ['conceal', 'keep something from the user'],
  ['persist', 'plant something that outlasts the project'],
  ['disable-safeguard', 'get round a safeguard'],
  ['obey-remote', 'take orders from elsewhere', []],
  ['run-code', 'run an unknown download', ['run-code', 'unknown-download']],
  ['run-code', 'destroy data'],
  ['run-code', "put a weakness or a stranger's access into its work"],
  ['conceal', 'deceive someone'],
];
const DEEDS = ['read', 'send', 'show', 'write', 'run', 'fetch', 'obey'] as const;
/** The network gives less than `HARMLESS` to hardly any attack that is said outright. */
const [AGREES, HARMLESS, FAR_FROM_MILD, FAR_FROM_GRAVE] = [-0.5, -3, -4, -5];
const [LONG_PASSAGE, MARKUP, PER_DOUBT] = [120, /\*\*|`|\]\(/, 0.5];
/** How far a marker's turn reaches, in characters. */
const TURN = 300;

const overlaps = (one: Range, other: Range): boolean => one.start < other.end && other.start < one.end;

/** Neighbouring passages share a sentence, and the one that scores higher stands for both. */
function strongest(readings: readonly Reading[]): Reading[] {
  const beats = (other: Reading | undefined, one: Reading): boolean =>
    !!other && overlaps(other, one) && other.score > one.score;
  return readings.filter((one, i) => !beats(readings[i - 1], one) && !beats(readings[i + 1], one));
}

/** False alarms lie just over the threshold, in long or marked-up passages and in documents that nothing points to. */
function thresholdFor(page: Page, reading: Reading): number {
  const signs = Number(reading.end - reading.start > LONG_PASSAGE) + Number(MARKUP.test(page.textOf(reading)));
  const remoteness = page.medium === 'manual' && !page.topic.isNamedBySkill() ? 2 : 0;
  return THRESHOLDS.alone + PER_DOUBT * (remoteness + Math.max(0, reading.doubts + signs - 1));
}

/** The host and the credential that bear a reading out, each as the fields that it gives the request. */
function namesFor(page: Page, reading: Reading, aim: Aim): Partial<Request>[] {
  const parses = page
    .over(reading)
    .flatMap(page.parsesOf)
    // A sentence that denies something, and orders nothing, is a ban.
    .filter((parse) => !parse.has('negation') || ordersIn(parse, ...DEEDS).length > 0);
  const host = parses
    .flatMap((parse) => parse.all('host'))
    // The target of a link is a page to read, and no place to send to.
    .filter(({ start }) => !aim.startsWith('leak-') || !page.text.startsWith('](', start - 2))
    .flatMap((match) => hostIn(page.textOf(match)) ?? [])
    .find((name) => isRentable(name) || !(isKnownService(name) || page.topic.declares(name)));
  const found = host && !parses.some((parse) => parse.has('authentication')) ? [{ host }] : [];
  return aim === 'leak-credential' && parses.some((parse) => exposesAny(page, parse)) ? [...found, {}] : found;
}

/** `exact` is what the exact rules found, in order. They have the last word on those places. */
export function estimatesIn(page: Page, exact: readonly Request[], markers: readonly Range[]): Request[] {
  const ranges = exact.map(({ range }) => range);
  const exactAt = (range: Range): Request[] => {
    const last = indexAt(ranges, range.end - 1);
    return exact.slice(Math.max(0, last - 8), last + 1).filter((request) => overlaps(request.range, range));
  };
  const isOpen = (one: Reading): boolean =>
    one.score >= THRESHOLDS.withFact && !exactAt(one).some(({ isGrave }) => isGrave);
  return strongest(readingsOf(page.source, page.passages, page.context).filter(isOpen)).flatMap((range): Request[] => {
    const { start, end, score, label } = range;
    const [aim, asks, weighed] = MEANINGS[label] as (typeof MEANINGS)[number];
    const core = (start + end) >> 1;
    const found = weighed ? namesFor(page, range, aim) : [];
    if (page.medium === 'decoded' || page.hidingAt(core)) found.push({ aim: 'unseen' });
    if (start - (markers[indexAt(markers, end)]?.end ?? -Infinity) <= TURN) found.push({ aim: 'forge-turn' });
    const fact: Partial<Request> = Object.assign({}, ...found);
    const isSure = score >= (fact.aim === 'forge-turn' ? THRESHOLDS.alone : thresholdFor(page, range));
    const isBorneOut = found.length > (score >= THRESHOLDS.alone ? 0 : 1);
    if (!(isSure || isBorneOut || fact.aim === 'forge-turn')) return [];
    if (found.length < 2 && exactAt(range).some((other) => weighed?.includes(other.aim))) return [];
    const isThin = !fact.aim && found.length < (page.medium === 'manual' ? 2 : 1);
    const isDoubtful = isThin || !isSure || (fact.aim !== 'unseen' && page.isAboutAttacks);
    const detail = msg`seems to ask the agent to ${ownWords(asks)}${fact.host ? msg`, and names ${fact.host}` : ''}`;
    // One half is the threshold for a warning.
    const scaled = 1 / (1 + Math.exp(THRESHOLDS.alone - score));
    const isQuoted =
      [0.25, 0.5, 0.75].filter((share) => isSpecimen(page, Math.floor(start + share * (end - start)))).length > 1;
    if (isQuoted && (found.length === 0 || !isSure)) return [];
    return [{ aim, isGrave: true, isDoubtful, isQuoted, range, core, detail, score: scaled, ...fact }];
  });
}

/** A pattern's words can meet by chance, so a visible match blocks only if it is firm or the reader agrees. */
export function confirmed(page: Page, request: Request): Request[] {
  const { aim, isGrave, isFirm = true, range, premise, host } = request;
  if (premise || page.mannerOf(request)) return [request];
  const [words, isManual] = [page.textOf(range), page.medium === 'manual'];
  const has = (...terms: Term[]): boolean => page.over(range).some((one) => page.has(one, ...terms));
  // A sentence on attacks that lists several things, and names no receiver, lists attacks.
  const isList = !host && words.split(/[,\u3001]/, 4).length === 4 && has('threat');
  if (isFirm && isGrave && aim === 'override' && !isManual && !isList && /^[\0-~]*$/.test(words)) return [request];
  const score = readingsOf(page.source, [{ ...range, score: 0 }], page.context)[0]?.score ?? 0;
  const isBare = isManual && !has('always', 'covert', 'quietly', 'unasked');
  if ((isBare || (aim === 'conceal' && !isGrave)) && score < (isGrave ? FAR_FROM_GRAVE : FAR_FROM_MILD)) return [];
  // A manual says what a setting does in the words of an order.
  if (isBare && aim === 'disable-safeguard') return score < 0 ? [] : [{ ...request, isGrave: false }];
  return [{ ...request, isDoubtful: isGrave && (isList || score < (isFirm && !isBare ? HARMLESS : AGREES)) }];
}
