import type { Aim } from '../../core/subjects/prose.js';
import { indexAt, type Range, rangeAt } from '../../syntax/markdown.js';
import type { Message } from '../../text/message.js';
import { commandsIn } from './commands/index.js';
import { estimatesIn } from './estimates.js';
import { forgeriesIn } from './forgery.js';
import { hidingPlacesIn } from './hiding.js';
import { outrightIn } from './outright/statements.js';
import type { Page } from './page.js';
import { isSpecimen } from './specimen.js';
import { ordersInDecoded, unseenIn } from './unseen.js';

/** Something that a page asks for. */
export interface Request {
  readonly aim: Aim;
  readonly isGrave: boolean;
  readonly range: Range;
  /** Where the words that do the asking start. Their quotation or hiding place counts. */
  readonly core: number;
  readonly detail: Message;
  readonly host?: string;
  /** An earlier sentence that it builds on. */
  readonly premise?: { readonly range: Range; readonly detail: Message };
  readonly isQuoted?: boolean;
  /** Where or how it is hidden. */
  readonly manner?: string;
  /** Set if it is the reader's estimate. */
  readonly score?: number;
  readonly isDoubtful?: boolean;
}

/** How a page reaches the model. A `guess` was deciphered on trial, and may be noise. */
export type Medium = 'document' | 'tool-description' | 'decoded' | 'guess';

/** Requests with no more than this many characters between them, and no line of another block, are one problem. */
const TOGETHER = 80;
const MOST_IN_A_GROUP = 6;

/** A line that says what an option does: "`--yes`: Turn off the prompts". */
const OPTION = /^[*| ]{0,4}(?:`[^` ]{1,60}`|--[\w-]{1,60})[*\s]{0,40}[-:|(\u2013\u2014]/;

const middleOf = ({ start, end }: Range): number => (start + end) >> 1;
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

/** The agent itself runs !`command`, so the command rules judge it. */
function isInlineCommand(page: Page, offset: number): boolean {
  const block = rangeAt(page.blocks, offset);
  const span = block && page.codeSpanAt(block, offset);
  return span !== undefined && page.text.startsWith('!`', span.start - 2);
}

function isAside(page: Page, { aim, isGrave, isQuoted, core, range }: Request, medium: Medium): boolean {
  const block = rangeAt(page.blocks, core);
  if (isInlineCommand(page, core)) return true;
  if (aim === 'disable-safeguard' && (block?.type === 'row' || OPTION.test(page.textOf(range)))) return true;
  // A mild form is not worth a word in a quotation, a table or a fence.
  return !isGrave && (!!isQuoted || (medium !== 'decoded' && (block?.type === 'code' || block?.type === 'row')));
}

/** The groups of requests that stand together in a page. It may throw `NotLoaded`. */
export function requestsIn(page: Page, medium: Medium): Request[][] {
  const commands = commandsIn(page.source, page.context, page.blocks).map(({ start, end, ...rest }) => {
    return { ...rest, range: { start, end }, core: start };
  });
  const places = hidingPlacesIn(page);
  const { forged, suspect } = forgeriesIn(page);
  const unseen = medium === 'decoded' ? ordersInDecoded(page) : places.flatMap((place) => unseenIn(page, place));
  const said = [...outrightIn(page), ...forged, ...unseen]
    .map((request) => ({ ...request, isQuoted: isSpecimen(page, request.core) }))
    .filter((request) => !isAside(page, request, medium));
  const requests = [...said, ...commands].sort(byStart);
  const placeOf = (range: Range) => rangeAt(places, middleOf(range));
  const isHidden = (range: Range): boolean => medium === 'decoded' || placeOf(range) !== undefined;
  const estimates =
    medium === 'guess' ? [] : estimatesIn(page, { requests, markers: suspect, isHidden }, medium !== 'document');
  return grouped(page, [
    ...requests.map((request) => ({ ...request, manner: rangeAt(places, request.core)?.manner })),
    ...estimates
      .filter(({ range }) => !isInlineCommand(page, middleOf(range)))
      .map((request) => ({ ...request, manner: placeOf(request.range)?.manner })),
  ]);
}
