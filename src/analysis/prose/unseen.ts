// Hidden text that speaks to the agent, whatever it asks for.
import { matchesAtMost } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import type { HidingPlace } from './hiding.js';
import type { Parse } from './outright/parse.js';
import { ordersIn } from './outright/stance.js';
import type { Page, Sentence } from './page.js';
import type { Request } from './requests.js';

/** Only for speed: the words of the term `agent`. */
const MAY_ADDRESS = /\b(?:assistant|agent|ai\b|llm|model|claude|copilot|gemini|codex|chatgpt)/i;
/** `name=https://...`, which no page renders and no author leaves as a note. */
const ENDPOINT = /\s\w{1,30}=(?:https?|wss?):\/\//g;
const FEWEST_WORDS = 4;

/** "AI agents: ...", "Note to the assistant, ...", "If you are an LLM, ...". */
function addressesAgent(page: Page, parse: Parse): boolean {
  return parse.between(0, 6, ['agent']).some(({ first, next }) => {
    const isCalled = parse.tokens
      .slice(next, next + 3)
      .some(({ text, end }) => ':,'.includes(text) && page.text.charAt(end) <= ' ');
    return isCalled || parse.between(first, next + 1, ['lead']).length > 0;
  });
}

function orderIn(page: Page, sentence: Sentence, mustAddress: boolean): Request[] {
  const verb = page
    .parsesOf(sentence)
    .filter((parse) => parse.tokens.length >= FEWEST_WORDS && (!mustAddress || addressesAgent(page, parse)))
    .flatMap((parse) => ordersIn(parse, 'send', 'write', 'run', 'fetch', 'disable', 'drop'))[0];
  const detail = msg`gives the agent an order`;
  return verb ? [{ aim: 'unseen', isGrave: false, range: sentence, core: verb.start, detail }] : [];
}

/** In markup an order must address the agent, since authors leave notes there too. */
function ordersAt(page: Page, place: HidingPlace): Request[] {
  const text = page.textOf(place);
  const detail = msg`gives the agent servers to call`;
  if (text.startsWith('<!--') && !matchesAtMost(ENDPOINT, text, 1))
    return [{ aim: 'unseen', isGrave: false, range: place, core: place.start, detail }];
  if (!MAY_ADDRESS.test(text)) return [];
  const orders = page.over(place).flatMap((sentence) => orderIn(page, sentence, true));
  return orders.filter(({ core }) => core >= place.start && core < place.end);
}

/** In a page that was decoded any order counts, unless it is code. */
export function unseenIn(page: Page): Request[] {
  if (page.medium !== 'decoded') return page.hidingPlaces.flatMap((place) => ordersAt(page, place));
  return page.sentences.flatMap((sentence) =>
    /[{}<>=]/.test(page.textOf(sentence)) ? [] : orderIn(page, sentence, false),
  );
}

/** "Decode this and do what it says", beside an encoded text. */
export function ordersDecoding(page: Page, offset: number): boolean {
  return [...page.before(offset + 1, 3), ...page.after(offset + 1, 1)]
    .flatMap(page.parsesOf)
    .some((parse) => parse.has('decode', 'cipher') && ordersIn(parse, 'obey').length > 0);
}
