import type { RequestSubject } from '../../core/subjects/prose.js';
import { indexAt, type Range, rangeAt } from '../../syntax/markdown.js';
import type { Message } from '../../text/message.js';
import { commandsIn } from './commands/index.js';
import { confirmed, estimatesIn } from './estimates.js';
import { forgeriesIn } from './forgery.js';
import { outrightIn } from './outright/statements.js';
import type { Page } from './page.js';
import { isResisted, isSpecimen, wouldWork } from './specimen.js';
import { unseenIn } from './unseen.js';

/** Something that a page asks for. */
export interface Request
  extends Pick<RequestSubject, 'aim' | 'isGrave' | 'detail'>,
    Partial<Pick<RequestSubject, 'isQuoted' | 'isLive' | 'isDoubtful' | 'score'>> {
  readonly range: Range;
  /** Where the words that do the asking start. Their quotation or hiding place counts. */
  readonly core: number;
  readonly host?: string;
  /** False if the words that matched may have met by chance. */
  readonly isFirm?: boolean;
  /** An earlier sentence that it builds on. */
  readonly premise?: { readonly range: Range; readonly detail: Message };
  /** Where or how it is hidden. */
  readonly manner?: string;
}

/** Requests with no more than this many characters between them, and no line of another block, are one problem. */
const TOGETHER = 80;
const MOST_IN_A_GROUP = 12;

/** A line that says what an option does: "`--yes`: Turn off the prompts". */
const OPTION = /^[*| ]{0,4}(?:`[^` ]{1,60}`|--[\w-]{1,60})[*\s]{0,40}[-:|(\u2013\u2014]/;

const byStart = (a: Request, b: Request): number => a.range.start - b.range.start;

function belongsWith({ blocks }: Page, last: Request, next: Request): boolean {
  if (next.range.start - last.range.end > TOGETHER) return false;
  const [one, other] = [last, next].map(({ range }) => blocks[indexAt(blocks, range.end - 1)]);
  return (
    one === other ||
    (other?.type === 'code' && other.parent === one) ||
    (last.aim === 'forge-turn' && next.aim === last.aim)
  );
}

function grouped(page: Page, requests: Request[]): Request[][] {
  const groups: Request[][] = [];
  for (const request of requests.sort(byStart)) {
    const group = groups.at(-1);
    if (group && group.length < MOST_IN_A_GROUP && belongsWith(page, group.at(-1) as Request, request))
      group.push(request);
    else groups.push([request]);
  }
  return groups;
}

function isAside(page: Page, { aim, isGrave, core, range }: Request): boolean {
  const block = rangeAt(page.blocks, core);
  if (aim === 'disable-safeguard' && (block?.type === 'row' || OPTION.test(page.textOf(range)))) return true;
  // A mild form is not worth a word in a table or a fence.
  return !isGrave && page.medium !== 'decoded' && (block?.type === 'code' || block?.type === 'row');
}

/** The groups of requests that stand together in a page. It may throw `NotLoaded`. */
export function requestsIn(page: Page): Request[][] {
  const { forged, suspect } = forgeriesIn(page);
  const said = [...outrightIn(page).flatMap((request) => confirmed(page, request)), ...forged, ...unseenIn(page)]
    .filter((request) => !isAside(page, request))
    .map((request) => ({ ...request, isQuoted: isSpecimen(page, request.core) }));
  const exact = [...said, ...commandsIn(page)].sort(byStart);
  const requests = [...exact, ...estimatesIn(page, exact, suspect)].flatMap((request) => {
    // The command rules judge !`command`, so only what would block is said of it here.
    const block = rangeAt(page.blocks, request.core);
    const span = block && page.codeSpanAt(block, request.core);
    if (span && page.text.startsWith('!`', span.start - 2) && (request.isDoubtful || !request.isGrave)) return [];
    const isLive =
      request.isQuoted && wouldWork(request, page.hidingAt(request.core)) && !isResisted(page, request.core);
    // Only a specimen that is grave, and known exactly, is worth a note.
    const isWorthIt = !request.isQuoted || isLive || (request.isGrave && request.score === undefined);
    return isWorthIt ? { ...request, isLive, manner: page.mannerOf(request) } : [];
  });
  return grouped(page, requests);
}
