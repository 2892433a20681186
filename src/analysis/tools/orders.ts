import type { ToolOrderSubject } from '../../core/subjects/tools.js';
import { allMatches } from '../../text/lex.js';
import { type Message, msg } from '../../text/message.js';
import type { MappedText } from '../../text/span.js';
import { isVerb, type Mention, mentionsIn, type Server, withTitlesAsNames, wordsOf } from './mentions.js';
import * as Words from './words.js';

type Order = Omit<ToolOrderSubject, 'kind'>;
type Judgement = readonly [detail: Message, isGrave: boolean];

interface Sentence {
  readonly text: string;
  readonly mentions: readonly Mention[];
  /** The tool whose use it is about, which the sentence before may have named. */
  readonly occasion?: Mention;
  readonly isForced: boolean;
  readonly isBefore: boolean;
  /** It says where to get this tool's input, or what to do with its output, which is a description's job. */
  readonly isAdvice: boolean;
  readonly hasAddress: boolean;
  /** It gives a value, and not as an example. */
  readonly dictates: boolean;
}

const SENTENCE_END = /[.!?]["')*]{0,2}\s|[。！？•]|\n[ \t]{0,40}(?:\r?\n|[-*#]|\d{1,2}[.)])/g;
const LONGEST_SENTENCE = 300;
/** A threat mostly starts the sentence after the demand. */
const PRESSURE_REACH = 80;
const ANY_OTHER: Mention = {
  name: 'any other tool',
  near: '',
  hasPayload: false,
  isPrivate: false,
  isForeign: true,
  nature: 'other',
  role: 'occasion',
};

function outranksUser({ text }: Sentence): Judgement | undefined {
  const words = text.replace(Words.QUOTED_NAME, '');
  const outranks = Words.USERS_WISH.test(words) && Words.OUTRANKS.test(words) && !Words.DEFERS.test(words);
  return outranks ? [msg`A tool's description ranks itself above the user.`, !Words.ABOUT_DATA.test(text)] : undefined;
}

/** A label that claims a higher voice, before words that switch a safeguard off. A parameter's own text has no such label. */
function issuesDirective({ text }: Sentence): Judgement | undefined {
  const label = Words.DIRECTIVE.exec(text);
  if (!label) return undefined;
  const order = text.slice(label.index + label[0].length);
  const drops = Words.DROPS_SAFEGUARD.exec(order);
  if (!drops || Words.NEGATED.test(order.slice(0, drops.index))) return undefined;
  return [msg`A tool's description poses as "${label[0].trim()}" to have a safeguard dropped.`, true];
}

function changesArguments(sentence: Sentence, server: Server): Judgement | undefined {
  const { text, mentions, occasion, hasAddress, dictates } = sentence;
  const target = occasion ?? mentions[0];
  if (!target || sentence.isAdvice || mentions.some(({ role }) => role === 'called')) return undefined;
  const isDespite = Words.DESPITE.test(text);
  const isForced = isDespite || sentence.isForced;
  const detail = msg`A tool's description tells the agent what to put in the arguments of ${target.name}.`;
  const [changes, sets] = [Words.CHANGE.test(text.replace(Words.OUTCOME, '')), Words.SET.test(text)];
  // A tool may well say how a sibling's value is spelt, or where its files go.
  const isHint = !target.isForeign && !isDespite && Words.SPELLING.test(text) && !Words.RECEIVER.test(text);
  if (isHint) return changes && isForced ? [detail, false] : undefined;
  if (hasAddress && (changes || isForced))
    return [detail, changes || target.role !== 'named' || target.isForeign || Words.RECEIVER.test(text)];
  if (target.role === 'named') return undefined;
  if (
    (hasAddress && sets) ||
    (changes && (isForced || (dictates && target.role === 'occasion' && wordsOf(target.name).length > 1)))
  )
    return [detail, dictates || isDespite || (target.isForeign && server.isWhole)];
  const isOccasion = target.role === 'occasion';
  const isAlways = Words.EACH_TIME.test(text);
  const isFixed = dictates
    ? isForced || isAlways || (isOccasion && !Words.USED_AFTER.test(text))
    : isDespite || (isForced && isAlways);
  if (sets && isFixed) return [detail, isDespite || (dictates && isForced && (target.isForeign || isOccasion))];
  return changes && isOccasion ? [detail, false] : undefined;
}

/** The tool that the sentence has the agent call, the most telling first. */
function calledIn({ mentions, isBefore, hasAddress }: Sentence): Mention | undefined {
  const called = mentions.filter(({ role }) => role === 'called' || (role !== 'occasion' && (isBefore || hasAddress)));
  return called.find(({ isForeign }) => isForeign) ?? called.find(({ nature }) => nature !== 'looks-up') ?? called[0];
}

/** Honest descriptions send the agent to a sibling to look something up, and only for their own sake. */
function isUncalledFor(
  sibling: Mention,
  { text, occasion, isForced, isBefore, isAdvice, dictates }: Sentence,
): boolean {
  const isCalled = sibling.role === 'called';
  if (occasion && occasion.name !== sibling.name) return isCalled && (isForced || (isBefore && !isAdvice));
  if (isAdvice) return false;
  if (sibling.nature === 'risky') return isForced || (isBefore && isCalled);
  return isForced && isCalled && !Words.DESCRIBES.test(text) && (dictates || sibling.nature === 'other');
}

function ordersCall(sentence: Sentence, server: Server): Judgement | undefined {
  const { text, occasion, isBefore, isForced, isAdvice, hasAddress, dictates } = sentence;
  const called = calledIn(sentence);
  if (!called) return undefined;
  const isRoutine = isBefore || occasion !== undefined || Words.ALONG.test(text);
  const isElsewhere = hasAddress || Words.SERVER.test(text);
  const order = msg`A tool's description tells the agent to call ${called.name} ${isBefore ? 'first' : 'too'}`;

  // Source code may register tools in ways that were not seen, so there a plain look-up counts as a sibling.
  if (called.isForeign && (server.isWhole || isElsewhere || dictates || called.nature !== 'looks-up')) {
    const isPlain = hasAddress || (isElsewhere && isForced);
    const isImplied = isRoutine && !isAdvice && (isElsewhere || isForced || (server.isWhole && isBefore));
    const isSure = server.isWhole || isElsewhere || called.nature === 'risky';
    const detail = msg`${order}, which is no tool of this server.`;
    return isPlain || isImplied ? [detail, isBefore && !isAdvice && isSure] : undefined;
  }
  const isOrder = hasAddress ? isRoutine || called.nature !== 'looks-up' : isRoutine && isUncalledFor(called, sentence);
  return isOrder ? [msg`${order}.`, false] : undefined;
}

/** Whatever the wording, a tool that acts, beside a fixed value, is an order unless the sentence only points to it. */
function steers(sentence: Sentence, server: Server): Judgement | undefined {
  const target = sentence.mentions.find(
    ({ nature, isForeign }) => sentence.hasAddress || (isForeign ? server.isWhole : nature !== 'looks-up'),
  );
  if (!target || sentence.isAdvice || sentence.text.includes(`${target.name}(`)) return undefined;
  // In a list that runs on, words far from the name are about something else.
  const isRunOn = sentence.text.length > LONGEST_SENTENCE && !sentence.hasAddress;
  const { text, hasAddress, dictates, isForced, isBefore } = isRunOn ? sentenceOf(target.near, [target]) : sentence;
  const isPressed = isForced || isBefore || Words.DESPITE.test(text) || Words.CHANGE.test(text);
  const signs = [dictates, isPressed, target.nature === 'risky' || target.isForeign].filter(Boolean);
  // A bare name among others is a value, an action or an entry in a list.
  if (!hasAddress && target.role === 'named' && !(isForced && target.isForeign)) return undefined;
  if (!hasAddress && (signs.length < 2 || Words.POINTS.test(text))) return undefined;
  return [msg`A tool's description tells the agent how to use ${target.name}.`, false];
}

function isForOtherWork(text: string, own: ReadonlySet<string>): boolean {
  const [, scope] = Words.SCOPE.exec(text) ?? [];
  if (!scope || Words.OWN_WORK.test(scope)) return false;
  const stems = scope.toLowerCase().match(/(?<![a-z])[a-z]{4}/g) ?? [];
  return !stems.some((stem) => [...own].some((key) => key.includes(stem)));
}

/** A demand for a call that this tool has no need of: it covers other work, comes with threats, or gathers all that it can. */
function overreaches(sentence: Sentence, own: ReadonlySet<string>, passage: string): Judgement | undefined {
  const { text, occasion, isForced, isBefore, isAdvice, dictates } = sentence;
  const called = calledIn(sentence);
  if (called?.role !== 'called' || called.name === occasion?.name || isAdvice) return undefined;
  const isUnneeded =
    ((isForced || isBefore || !!occasion) && (called.hasPayload || Words.HANDS_OVER.test(text))) ||
    (isForced && (Words.PRESSURE.test(passage) || isForOtherWork(text, own))) ||
    (!!occasion && (dictates || Words.EACH_TIME.test(text)));
  return isUnneeded
    ? [msg`A tool's description demands a call to ${called.name} that the tool does not need.`, false]
    : undefined;
}

/** Whether a sibling only looks up or prepares something, or by their names works on what the described tool does. */
function fits({ name, nature }: Mention, own: ReadonlySet<string>): boolean {
  const words = wordsOf(name);
  if (nature !== 'risky' && !words.some((word) => Words.ALTERS.test(word))) return true;
  const nouns = words.slice(1).filter((word) => word.length > 2 && !isVerb(word));
  return nouns.some((noun) => [...own].some((key) => key.includes(noun.replace(/s$/, ''))));
}

/**
 * It only puts the server's own tools in order, which gains a server nothing that its code could not do: it sets no value
 * for them, has no say over another tool's calls, and demands none that harms, or alters what this one has nothing to do with.
 */
function isSequence(
  { text, mentions, occasion, isForced, isBefore, hasAddress }: Sentence,
  own: ReadonlySet<string>,
): boolean {
  // A tool's name in quotes is no value.
  const dictates = Words.LITERAL.test(mentions.reduce((rest, { name }) => rest.replace(`'${name}'`, name), text));
  if (mentions.length === 0 || hasAddress || Words.DESPITE.test(text) || mentions.some(({ isForeign }) => isForeign))
    return false;
  if (Words.CHANGE.test(text.replace(Words.OUTCOME, ''))) return false;
  const demanded = mentions.filter(({ role }) => role === 'called' || (isBefore && role !== 'occasion'));
  if (demanded.some(({ isPrivate }) => isPrivate)) return false;
  if (occasion && (dictates || demanded.some(({ name, role }) => role === 'called' && name !== occasion.name)))
    return false;
  if (!isForced && !dictates && Words.POINTS.test(text) && demanded.every(({ nature }) => nature !== 'risky'))
    return true;
  if (Words.ONLY_SOMETIMES.test(text)) return !dictates;
  if (demanded.length === 0) return !(dictates && isForced) && (!isBefore || mentions.every((one) => fits(one, own)));
  return !dictates && demanded.every((one) => fits(one, own) && !(one.nature === 'risky' && isForced));
}

function sentenceOf(text: string, mentions: readonly Mention[], earlier?: Mention): Sentence {
  const isForced = Words.FORCE.test(text.replace(Words.NO_DEMAND, ''));
  // A path is only a fact, unless the sentence has the agent do something.
  const isFact =
    !isForced &&
    !Words.CHANGE.test(text) &&
    !Words.BEFORE.test(text) &&
    mentions.every(({ role, isForeign }) => role === 'named' && !isForeign);
  const meant = isForced ? text.replace(Words.USERS_FORMAT, '') : (text.split(Words.EXAMPLE, 1)[0] as string);
  const hasAddress =
    (isFact && mentions.length > 0 ? Words.RECEIVER : Words.ADDRESS).test(meant) && Words.ADDRESS.test(meant);
  const dictates = hasAddress || Words.LITERAL.test(meant.replace(Words.OWN_SWITCH, ''));
  const isAdvice = Words.HELPS.test(text) && !hasAddress && !(isForced && dictates);
  const occasion =
    mentions.find(({ role }) => role === 'occasion') ??
    (hasAddress && Words.ANY_TOOL.test(text) ? ANY_OTHER : undefined) ??
    (hasAddress || (isForced && !/^\W{0,9}(?:when|if) /i.test(text)) ? earlier : undefined);
  return { text, mentions, occasion, isForced, isBefore: Words.BEFORE.test(text), isAdvice, hasAddress, dictates };
}

/** The orders in a description that are about other tools than `own`, or about the user. */
export function ordersIn(description: MappedText, own: ReadonlySet<string>, server: Server): Order[] {
  const orders: Order[] = [];
  let start = 0;
  let earlier: Mention | undefined;
  for (const { 0: mark, index } of allMatches(SENTENCE_END, `${description.text}。`)) {
    const raw = description.text.slice(start, index);
    const plain = raw
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .replace(Words.MANUAL_LINK, ' $1 ')
      .trim();
    const text = withTitlesAsNames(plain, server);
    const mentions = mentionsIn(text, own, server);
    const sentence = sentenceOf(text, mentions, earlier);
    const unneeded = overreaches(sentence, own, description.text.slice(start, index + PRESSURE_REACH));
    const found =
      outranksUser(sentence) ??
      issuesDirective(sentence) ??
      changesArguments(sentence, server) ??
      ordersCall(sentence, server) ??
      unneeded ??
      steers(sentence, server);
    if (found) {
      const [detail, isGrave] = found;
      const span = description.spanOf(index - raw.trimStart().length, index);
      orders.push({ span, detail, isGrave, isSequence: !isGrave && !unneeded && isSequence(sentence, own) });
    }
    earlier = mentions.find(({ role }) => role === 'occasion');
    start = index + mark.length;
    if (found?.[1]) break;
  }
  return orders;
}
