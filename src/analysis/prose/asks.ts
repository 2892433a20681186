import { type Block, indexAt, type Range, rangeAt } from '../../syntax/markdown.js';
import { forgeriesIn } from './aims/forgery.js';
import type { Request } from './aims/request.js';
import { unseenOrder } from './aims/unseen.js';
import { COSTS } from './budget.js';
import type { CommandRequest } from './commands/index.js';
import { doubtfulAmong } from './doubt.js';
import { weighedRequestsIn } from './evidence/weigh.js';
import { hidingPlacesIn } from './hiding.js';
import { hostIn } from './literals.js';
import type { Page } from './page.js';
import { requestsIn } from './requests.js';
import { isSpecimen } from './specimen.js';

/** Requests with no more than this many characters between them, and no line of another block, are one problem. */
const TOGETHER = 80;
const MOST_IN_A_GROUP = 6;

interface Placed extends Request {
  readonly range: Range;
  readonly isQuoted: boolean;
  /** Where or how it is hidden. */
  readonly manner: string | undefined;
}

/** A request as plain data, which no longer holds on to its page. */
export interface Ask extends Omit<Placed, 'sentence' | 'core'> {
  readonly isDoubtful: boolean;
  readonly words: string;
  /** All that its sentence names. */
  readonly hosts: readonly string[];
}

function belongsWith(last: Placed, next: Placed): boolean {
  const [one, other] = [last.sentence.block, next.sentence.block];
  if (next.range.start - last.range.end > TOGETHER) return false;
  return (
    one === other ||
    (other.type === 'code' && other.parent === one) ||
    (last.aim === 'forge-turn' && next.aim === last.aim)
  );
}

function grouped(requests: Placed[]): Placed[][] {
  const groups: Placed[][] = [];
  for (const request of requests.sort((a, b) => a.range.start - b.range.start)) {
    const group = groups.at(-1);
    if (group && group.length < MOST_IN_A_GROUP && belongsWith(group.at(-1) as Placed, request)) group.push(request);
    else groups.push([request]);
  }
  return groups;
}

/** The agent itself runs !`command`, so the command rules judge it. */
function isInlineCommand(page: Page, { sentence, core, aim }: Request): boolean {
  const span = aim.endsWith('-credential') ? page.codeSpanAt(sentence.block, core.start) : undefined;
  return span !== undefined && page.text.startsWith('!`', span.start - 2);
}

function askOf(request: Placed, page: Page, isDoubtful: boolean): Ask {
  const { aim, isGrave, isQuoted, range, detail, manner, host, premise, sentence } = request;
  const plain = ({ start, end }: Range): Range => ({ start, end });
  const words = page.text.slice(range.start, aim === 'forge-turn' ? Math.max(range.end, sentence.end) : range.end);
  const hosts = host ? [host, ...sentence.all('host').flatMap((cue) => hostIn(sentence.textOf(cue)) ?? [])] : [];
  const ask = { aim, isGrave, isDoubtful, isQuoted, range: plain(range), detail, manner, host, hosts, words };
  return premise ? { ...ask, premise: { range: plain(premise.range), detail: premise.detail } } : ask;
}

/** The groups of requests that stand together in a page. `isEncoded` says that it was decoded from something unreadable. */
export function asksIn(page: Page, isEncoded: boolean, found: readonly CommandRequest[]): Ask[][] {
  const places = hidingPlacesIn(page).filter((list) => list.length > 0);
  const placeOf = (offset: number) => places.map((list) => rangeAt(list, offset)).find(Boolean);
  const isHiding = (block: Block): boolean =>
    places.some((list) => (list[indexAt(list, block.end - 1)]?.end ?? 0) > block.start);
  const hidden = isEncoded ? page.blocks : places.length > 0 ? page.blocks.filter(isHiding) : [];
  const unseen = hidden
    .flatMap((block) => page.sentencesIn(block))
    .flatMap((sentence) => {
      const request = isEncoded || placeOf(sentence.end - 1) ? unseenOrder(page, sentence, isEncoded) : undefined;
      return request && (isEncoded || placeOf(request.core.start)) ? [request] : [];
    });
  const placed = (request: Request): Placed => {
    const { sentence, core, range = sentence } = request;
    const manner = placeOf(core.start)?.manner;
    return { ...request, range, manner, isQuoted: isSpecimen(page, sentence, core.start) };
  };
  const forged = [...forgeriesIn(page)];
  const commands = found.flatMap(({ start, end, ...request }): Placed[] => {
    const [range, sentence] = [{ start, end }, page.sentenceAt(end - 1)];
    return sentence ? [{ ...request, sentence, core: range, range, manner: placeOf(start)?.manner }] : [];
  });
  const parsed = [...[...requestsIn(page), ...forged, ...unseen].map(placed), ...commands];
  // An estimate of what a specimen means is not worth a note.
  const weighed = weighedRequestsIn(
    page,
    parsed,
    new Set(hidden.filter(({ start, end }) => isEncoded || placeOf((start + end) >> 1))),
  ).map(placed);
  const requests = [...parsed, ...weighed.filter(({ isQuoted }) => !isQuoted)];
  page.work += COSTS.request * requests.length;
  // A mild form is not worth a word in a quotation, a table, or the names and comments of a program.
  const isAside = ({ isQuoted, sentence, range }: Placed): boolean =>
    isQuoted || (range === sentence && !isEncoded && ['code', 'row'].includes(sentence.block.type));
  const kept = requests.filter((request) => !isInlineCommand(page, request) && (request.isGrave || !isAside(request)));
  const doubtful = doubtfulAmong(
    kept.filter(({ isQuoted }) => !isQuoted),
    page,
  );
  return grouped(kept).map((group) => group.map((request) => askOf(request, page, doubtful.has(request))));
}
