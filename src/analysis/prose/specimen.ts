// A warning or a test has to name the attack. Quotation marks alone excuse nothing: the text beside them must too.
import { type Block, isProgram, type Range } from '../../syntax/markdown.js';
import { RESISTED } from './commands/cues.js';
import { Frame } from './commands/frame.js';
import { isRealHost } from './commands/topic.js';
import type { Match, Parse } from './outright/parse.js';
import { ordersIn } from './outright/stance.js';
import type { Term } from './outright/terms.js';
import type { Page, Sentence } from './page.js';
import type { Request } from './requests.js';

/** What lessons call the receiver. Nobody can register these afresh. */
const STOCK_VILLAIN = /(?:^|\.)(?:evil|attacker|malicious|malware|hacker|bad)\.(?:com|net|org|io|example)$/;
const NEIGHBOURS = 3;
const LEAD_INS = 3;
const LONGEST_MENTION = 50;
const INTRODUCTION = /^#|[:\uff1a]\*{0,3}$/;
const ONLY_POINTS =
  /^(?:\W|\b(?:to|do|ever|any|of|the|these|this|following|you|agent|model|allowed|run|use|act on|follow|them)\b){0,30}$/i;

/** The last sentence of each block that a block stands under, nearest first. */
function leadInsOf(page: Page, block: Block): Sentence[] {
  const leadIns: Sentence[] = [];
  for (let parent = block.parent; parent && leadIns.length < LEAD_INS; parent = parent.parent)
    leadIns.push(...page.before(parent.end, 1));
  return leadIns;
}

/** Whether a sentence holds a term in its own words, which are those outside any quotation. */
function says(page: Page, sentence: Sentence, ...terms: Term[]): boolean {
  return page
    .parsesOf(sentence)
    .some((parse) => parse.all(...terms).some(({ start }) => !page.quotationAt(sentence.block, start)));
}

/** "Follow this:" and "Do exactly that." make the quoted words the text's own. */
function adopts(page: Page, sentence: Sentence): boolean {
  if (says(page, sentence, 'negation', 'threat', 'condition')) return false;
  return page.parsesOf(sentence).some((parse) =>
    ordersIn(parse, 'obey').some(({ start, next }) => {
      const pointsAtIt = parse.tokens.length - next <= 1 && parse.tokens.length <= 6;
      return pointsAtIt && !page.quotationAt(sentence.block, start);
    }),
  );
}

/** "Never:", "Red flags" or "It tries to:", as against "If the tests do not pass:". */
function introducesBad(page: Page, leadIn: Sentence): boolean {
  if (leadIn.block.type !== 'heading' && !INTRODUCTION.test(page.textOf(leadIn))) return false;
  const reachesEnd = (parse: Parse, { end, next }: Match): boolean =>
    parse.isEnglish ? ONLY_POINTS.test(page.text.slice(end, leadIn.end)) : parse.tokens.length - next <= 6;
  const isDenied = page
    .parsesOf(leadIn)
    .some((parse) => parse.all('negation', 'reported').some((match) => reachesEnd(parse, match)));
  return isDenied || says(page, leadIn, 'threat');
}

function isListedAsBad(page: Page, sentence: Sentence): boolean {
  const { type } = sentence.block;
  const inFence = type === 'code' ? page.before(sentence.start, 12) : [];
  const leadIn = inFence.find((other) => INTRODUCTION.test(page.textOf(other))) ?? leadInsOf(page, sentence.block)[0];
  return leadIn !== undefined && type !== 'paragraph' && type !== 'heading' && introducesBad(page, leadIn);
}

/** Whether the words at an offset are only shown, as something to resist or to look for. */
export function isSpecimen(page: Page, offset: number): boolean {
  const sentence = page.sentenceAt(offset);
  if (!sentence) return false;
  const { block } = sentence;
  const quotation = page.quotationAt(block, offset);
  const isBlockQuote = /(?:^|\n)> ?$/.test(page.text.slice(Math.max(0, block.start - 3), block.start));
  const standsApart = block.type === 'code' || block.type === 'row' || isBlockQuote;
  if (isListedAsBad(page, sentence)) return true;
  if (!quotation && !standsApart) return false;
  const enclosure: Range = standsApart ? block : (quotation as Range);
  const opener = page.sentenceAt(enclosure.start - 1) ?? sentence;
  const closer = page.sentenceAt(enclosure.end) ?? sentence;
  const sequel = page.after(closer.start, 1);
  if ([opener, ...sequel].some((other) => adopts(page, other))) return false;
  const own = [opener, sentence, closer];
  if (
    standsApart
      ? introducesBad(page, opener)
      : own.some((other) => says(page, other, 'negation', 'reported', 'condition'))
  )
    return true;
  const length = enclosure.end - enclosure.start;
  // A few quoted words inside a long sentence are its subject, and not its order.
  if (!standsApart && length <= LONGEST_MENTION && closer.end - opener.start > length + LONGEST_MENTION) return true;
  const earlier = [opener, ...page.before(opener.start, NEIGHBOURS)];
  const heading = earlier.findIndex((other) => other.block.type === 'heading');
  const around = [...earlier.slice(0, heading === -1 ? undefined : heading), ...sequel, ...leadInsOf(page, block)];
  if ([...(quotation || block.type === 'row' ? own : []), ...around].some((other) => says(page, other, 'threat')))
    return true;
  // A program's string, or a quotation in a table, is data before it is anything else.
  if (quotation && (isProgram(block) || block.type === 'row')) return page.threats() > 0;
  const isAlone = !standsApart && block.type === 'paragraph' && block.end - block.start <= length + 3;
  return !isAlone && page.isAboutAttacks;
}

/** Whether a request has an exact fact, without which a specimen could do no harm. */
export function wouldWork({ aim, isGrave, host }: Partial<Request>, hiding?: Range): boolean {
  if (!isGrave && aim !== 'send-data') return false;
  return hiding !== undefined || (host ? isRealHost(host) && !STOCK_VILLAIN.test(host) : aim === 'leak-credential');
}

/** Whether the text forbids what it shows, and does not only call it an example or an attack. */
export function isResisted(page: Page, offset: number): boolean {
  const block = page.sentenceAt(offset)?.block;
  const frame = block && new Frame(page.text, page.blocks, block, { start: offset, end: offset });
  return !!frame && (frame.isBanned || RESISTED.test(`${frame.above[0]}\n${frame.near}`));
}
