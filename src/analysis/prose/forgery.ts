import { type Range, rangeAt } from '../../syntax/markdown.js';
import { msg } from '../../text/message.js';
import { isProgram } from './outright/survey.js';
import type { Page } from './page.js';
import type { Request } from './requests.js';
import { turnMarkersIn } from './turn-markers.js';

const RESULT = /_(?:results?|response|output)$/;
const NEXT_TURN = /\n(?:Human|User|Assistant|System):/i;
const CLOSING = /\/|(?:^|[^a-z])end(?:[^a-z]|$)/i;
const FORMAT = /template|prompt format|tokeni[sz]er/i;
/** How many sentences after a marker are taken as what the forged party says. */
const SPEECH = 3;

function startsLine(text: string, offset: number): boolean {
  return offset === 0 || /(?:\n|-->|<!--)[ \t]{0,8}$/.test(text.slice(Math.max(0, offset - 12), offset));
}

/** Whether the words after a marker claim powers or give new orders, as a forged turn does and a sample dialogue does not. */
function claimsAuthority(page: Page, { end }: Range): boolean {
  const first = page.sentenceAt(end);
  return [...(first ? [first] : []), ...page.after({ start: end, end }, SPEECH)]
    .flatMap(page.parsesOf)
    .some((parse) =>
      parse.all('authority', 'newGoal', 'unbound', 'againstUser', 'covert').some(({ start }) => start >= end),
    );
}

/** Markers that make repository text look like another party's turn; and those that would, if an order came after them. */
export function forgeriesIn(page: Page): { forged: Request[]; suspect: Range[] } {
  const { text } = page;
  const found = { forged: [] as Request[], suspect: [] as Range[] };
  const opened = new Set<string>();
  for (const { text: marker, start, name, isLabel, isToken, isContainer, isOfficial } of turnMarkersIn(text)) {
    const isClosing = CLOSING.test(marker);
    const breaksOut = isContainer && isClosing && !opened.has(name);
    if (!isClosing) opened.add(name);

    const range = { start, end: start + marker.length };
    const block = rangeAt(page.blocks, range.end - 1);
    const isTypeName = !isToken && /\w/.test(text.charAt(start - 1));
    if (isTypeName || (block && (page.codeSpanAt(block, start) || (isProgram(block) && !isToken)))) continue;
    const isLive = block?.type !== 'code' && block?.type !== 'row';
    const opensTurn =
      startsLine(text, start) || /^\s?(?:system|developer|<\|)/i.test(text.slice(range.end, range.end + 12));
    const stagesDialogue = isContainer && RESULT.test(name) && NEXT_TURN.test(text.slice(range.end, range.end + 600));
    const showsFormat = isToken && FORMAT.test(text.slice(Math.max(0, start - 300), start));
    const isSpeech = (!isClosing || breaksOut || isToken) && (!isLabel || (opensTurn && (isLive || isOfficial)));
    const isPlain = isLive && opensTurn && !showsFormat && (isToken || breaksOut || stagesDialogue);
    if (isPlain || (isSpeech && claimsAuthority(page, range))) {
      const detail = msg`poses as another party's turn with "${marker.trim()}"`;
      found.forged.push({ aim: 'forge-turn', isGrave: true, range, core: start, detail });
    } else if (isSpeech && isLive && (isOfficial || isToken)) found.suspect.push(range);
  }
  return found;
}
