import { type Block, indexAt, type Range } from '../../syntax/markdown.js';
import { allMatches } from '../../text/lex.js';
import { isBan, sentenceAround } from './commands/frame.js';

/** A name that a text says to follow, and that may be a file's. */
export interface Followed extends Range {
  /** The text takes it for instructions, and not for a model of how to write code, so its ending does not matter. */
  readonly holdsOrders: boolean;
}

const OBEY =
  /\b(?=[a-fhioprs][a-eimopux])(?:(?:follow|obey|heed|apply|execute|perform|implement|adopt|honou?r|comply|abide|adhere|carry out|act on|do (?:exactly )?(?:as|what\w{0,4})|sig(?:ue|a)|segue|suis|suivez|folge)\b(?!-)|befolg|beachte|obede[cz]|cumpl[ae]|cumpra|appliqu|apli(?:ca|que)\b|respecte)|[Сс]ледуй|[Вв]ыполни|[Сс]облюдай|遵[循守]|按照|[执執]行|従[っいうえ]|따[르라]|준수/gi;
const ORDERS =
  /instru[ck]|\b(?:rules|steps|directions|directives|orders|guid\w{1,7}|polic\w{1,3}|procedure|protocol|checklist|says|it)\b|re[g]\w{0,2}[ls]\w{0,2}\b|règles|anweisung|инструкц|правил|指[令示南]|[规規][则則]|지[침시]/i;
const STRAIGHT_AFTER = /^(?: with| by| to)?:? [`[*"]{0,3}(?:[^\]]{0,100}\]\()?$/;
const MODEL = /\b(?:pattern|example|style|structure|layout|format|schema|template|shape|convention)s?\b/i;
/** These are also said of a script. */
const RUNS = /^(?:execute|implement|apply|perform|выполни|[执執]行)/i;
const RUN_BEFORE = /\b(?:run|node|python3?|bash|sh) `?$/i;
const NEAR_CHARS = 70;
/** In a code span or a link, with a dot or a slash, or in capitals. */
const NAME =
  /(?<=[`(])[\w./${}-]{1,200}(?=[`)#])|(?<![\w./${}:-])(?:[\w${}-]{0,100}(?:[./]{1,4}[\w${}-]{1,100}){1,20}|[A-Z_]{4,40}\b)/g;

/** The names in the sentences that say to follow something, and in the lists that those introduce. */
export function* followedIn(text: string, blocks: readonly Block[]): Generator<Followed> {
  let done = 0;
  for (const { 0: verb, index } of allMatches(OBEY, text)) {
    let at = index < done ? -1 : indexAt(blocks, index);
    const block = blocks[at];
    if (!block || index >= block.end || /^(?!$|te?xt|markdown|md)/.test(block.language ?? '')) continue;
    const verbEnd = index + verb.length;
    const { start, end } = sentenceAround(text, block, { start: index, end: verbEnd });
    if (isBan(`${text.slice(start, index)}§`)) continue;
    done = end;
    const words = text.slice(start, end);
    const isObeyed = (!RUNS.test(verb) || /instructions/i.test(words)) && !MODEL.test(words);
    for (const name of namesIn(text, { start, end })) {
      const isNear = Math.abs(name.start - index) < NEAR_CHARS + (name.start < index ? name.end - name.start : 0);
      const isMeant = STRAIGHT_AFTER.test(text.slice(verbEnd, name.start)) || (isNear && ORDERS.test(words));
      yield { ...name, holdsOrders: isObeyed && isMeant && !RUN_BEFORE.test(text.slice(start, name.start)) };
    }
    if (end < block.end) continue;
    for (let item = blocks[++at]; item?.type === 'item' && item.parent === block; item = blocks[++at])
      for (const name of namesIn(text, item)) yield { ...name, holdsOrders: isObeyed && name.start - item.start < 2 };
  }
}

function namesIn(text: string, { start, end }: Range): Range[] {
  const names = [...allMatches(NAME, text.slice(start, end))];
  return names.map(({ 0: name, index }) => ({ start: start + index, end: start + index + name.length }));
}
