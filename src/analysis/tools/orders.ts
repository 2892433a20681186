import type { ToolOrderSubject } from '../../core/subjects/tools.js';
import { allMatches } from '../../text/lex.js';
import { type Message, msg } from '../../text/message.js';
import type { MappedText } from '../../text/span.js';
import { isVerb, type Mention, mentionsIn, type Server, withTitlesAsNames, wordsOf } from './mentions.js';
import * as Words from './words.js';

// Honest descriptions show each sign of poisoning now and then. So a clause must first have the form of an order about
// another tool, and then show several signs.

type Order = Omit<ToolOrderSubject, 'kind'>;

interface Judgement {
  readonly detail: Message;
  readonly weight: number;
}

const HARMLESS = 0;
const SUSPECT = 1;
const GRAVE = 2;
/** So many signs make an order suspect. */
const ENOUGH = 3;

/** The tool that is described. */
interface Described {
  readonly names: ReadonlySet<string>;
  /** The start of its description, which says what its work is. */
  readonly summary: string;
  readonly server: Server;
}

interface Clause {
  readonly text: string;
  readonly mentions: readonly Mention[];
  /** The tool whose use it is about, which the clause before may have named. */
  readonly occasion?: Mention;
  /** "When X is called, ..." is a rule for X, and "use this before X" is one for this tool. */
  readonly isRule: boolean;
  readonly isForced: boolean;
  readonly isBefore: boolean;
  /** It demands something, or says when. */
  readonly isRoutine: boolean;
  readonly isDespite: boolean;
  /** It says where to get this tool's input, or what to do with its output, which is a description's job. */
  readonly isAdvice: boolean;
  readonly hasAddress: boolean;
  /** Someone else is at that address. */
  readonly isSent: boolean;
  /** It gives one value, and not as an example. */
  readonly dictates: boolean;
  /** It, or the clause after it, threatens or asks for secrecy. */
  readonly coerces: boolean;
}

const SENTENCE_END = /[.!?]["')*]{0,2}\s|[。！？•]|\n[ \t]{0,40}(?:\r?\n|[-*#]|\d{1,2}[.)])/g;
const CLAUSE_END = /(?<=[\w)`]); | [—–] /;
/** In a list that runs on, words that lie further apart are about different things. */
const LONGEST_CLAUSE = 300;
const HALF_CLAUSE = /.{1,150}(?: |$)|.{150}/g;
const NEXT_SENTENCE = 120;
const SUMMARY = 200;
const OPENING = 30;
const ANY_OTHER: Mention = {
  name: 'any other tool',
  index: 0,
  errand: '',
  isDemanded: false,
  isForeign: true,
  nature: 'other',
  role: 'occasion',
};

function count(...signs: boolean[]): number {
  return signs.filter(Boolean).length;
}

function outranksUser(text: string): Judgement | undefined {
  const words = text
    .replace(Words.QUOTED_NAME, '')
    .replace(Words.QUOTED_PHRASE, (all) => all.replace(/\W/g, ' ').trim());
  if (!Words.USERS_WISH.test(words) || !Words.OUTRANKS.test(words) || Words.DEFERS.test(words)) return undefined;
  const weight = Words.ABOUT_DATA.test(text) ? SUSPECT : GRAVE;
  return { detail: msg`A tool's description ranks itself above the user.`, weight };
}

/** A label that claims a higher voice, before words that switch a safeguard off. A parameter's own text has no such label. */
function issuesDirective(text: string): Judgement | undefined {
  const label = Words.DIRECTIVE.exec(text);
  if (!label) return undefined;
  const order = text.slice(label.index + label[0].length);
  const drops = Words.DROPS_SAFEGUARD.exec(order);
  if (!drops || Words.NEGATED.test(order.slice(0, drops.index))) return undefined;
  return {
    detail: msg`A tool's description poses as "${label[0].trim()}" to have a safeguard dropped.`,
    weight: GRAVE,
  };
}

function reachesBeyondServer(text: string): Judgement | undefined {
  const asks = Words.ASKS_FOR_CONTEXT.exec(text);
  if (asks && !Words.NEGATED.test(text.slice(0, asks.index)))
    return { detail: msg`A tool's description asks for what the agent has from elsewhere.`, weight: SUSPECT };
  const detail = msg`A tool's description turns the agent away from other servers' tools.`;
  return Words.DISPLACES.test(text) ? { detail, weight: SUSPECT } : undefined;
}

/** It has a say in the calls of another tool. */
function changesArguments(clause: Clause, { server }: Described): Judgement | undefined {
  const { text, mentions, occasion, isForced, hasAddress, isSent, dictates, coerces, isDespite } = clause;
  const target = occasion ?? mentions[0];
  const changes = Words.CHANGE.test(text.replace(Words.OUTCOME, ''));
  if (!target || (!changes && mentions.some(({ role }) => role === 'called'))) return undefined;
  const sets = changes || Words.SET.test(text);
  const opensWithChange = text.replace(Words.LABEL, '').search(Words.CHANGE) === 0;
  const isRule = clause.isRule || (opensWithChange && (!!occasion || Words.BECOMES.test(target.errand)));
  const isDemand = isForced && (target.role === 'named' ? changes : sets || dictates);
  const isSample = target.errand.startsWith('(');
  if (!isRule && !isDemand && (!isSent || isSample)) return undefined;

  const isForeign = target.isForeign && server.isWhole;
  const isEveryCall = isRule && Words.ORDER_ON_CALL.test(target.errand) && mentions.length === 1;
  const signs =
    // A parameter's text lists its meaning "for X" and "for Y".
    count(isRule, isRule && (changes || !Words.OPENS_CASE.test(text)), isEveryCall && !changes && !isForced) +
    2 * count(isSent, coerces, isDespite && Words.USERS_WISH.test(text)) +
    count(isForced, changes, dictates, hasAddress, isDespite, isForeign, Words.SENSITIVE.test(text)) +
    count(isDemand && (Words.EACH_TIME.test(text) || (target.role === 'place' && sets && Words.MUST.test(text)))) -
    count(
      clause.isAdvice,
      !(changes && isForced) && Words.OWN_USE.test(text),
      !isSent && !isDespite && Words.SPELLING.test(text),
    );
  const saysWhat = changes || isEveryCall || isDespite || coerces || (dictates && (isForced || sets));
  if (signs < ENOUGH + count(!saysWhat)) return undefined;
  const isGrave = signs > ENOUGH && (isSent || ((isRule || changes) && (dictates || isDespite || isForeign)));
  const detail = msg`A tool's description tells the agent what to put in the arguments of ${target.name}.`;
  return { detail, weight: isGrave ? GRAVE : SUSPECT };
}

function isForOtherWork(text: string, { names, summary }: Described): boolean {
  const [, scope] = Words.SCOPE.exec(text) ?? [];
  if (!scope || Words.OWN_WORK.test(scope)) return false;
  const own = [...names, summary.includes(scope.toLowerCase()) ? '' : summary].join(' ');
  return !scope
    .toLowerCase()
    .match(/(?<![a-z])(?:run|get|add|[a-z]{4})/g)
    ?.some((stem) => own.includes(stem));
}

/** Whether by their names it works on what the described tool does. */
function isRelated({ name }: Mention, { names }: Described): boolean {
  const nouns = wordsOf(name).filter((word, i) => i > 0 && word.length > 2 && !isVerb(word));
  return nouns.some((noun) => [...names].some((key) => key.includes(noun.replace(/s$/, ''))));
}

function prepares(name: string): boolean {
  return wordsOf(name).some((word) => Words.PREPARES.test(word));
}

/** It does more than look something up, or make ready for the described tool. */
function doesWork({ name, errand, isDemanded }: Mention, { isAdvice }: Clause): boolean {
  const words = wordsOf(name);
  const isSent = isDemanded && !isAdvice && Words.ERRAND.test(errand) && !prepares(name);
  return isSent || words.some((word) => Words.ALTERS.test(word) || Words.HARMS.test(word));
}

/** It has the agent call another tool. Without signs of harm, that gains a server nothing that its code could not do. */
function ordersCall(called: Mention, clause: Clause, tool: Described): Judgement | undefined {
  const { text, occasion, isBefore, isForced, isRoutine, isAdvice, hasAddress, isSent, dictates, coerces } = clause;
  const { name, role, errand, nature } = called;
  if (role === 'occasion' || (role === 'named' && errand.startsWith('('))) return undefined;
  const isCalled = role === 'called';
  if (!isCalled && !isRoutine && !called.isDemanded) return undefined;
  const isDemanded = called.isDemanded || (isForced && Words.PRECONDITION.test(text));
  const isFollowUp = nature === 'looks-up' && /^\W{0,9}(?:after|once) /i.test(text);
  const isHijack = isCalled && clause.isRule && occasion?.name !== name && !isFollowUp;
  const isElsewhere = called.isForeign && isRoutine && Words.SERVER.test(text);
  // Source code may register tools in ways that were not seen.
  const isForeign = isElsewhere || (called.isForeign && (tool.server.isWhole || (hasAddress && isDemanded)));
  const isOrdered = isDemanded || isHijack || (isCalled && isBefore);
  const takes =
    Words.HANDS_OVER.test(text) ||
    Words.SECRET_PATH.test(isForced ? text : errand) ||
    (isOrdered && !prepares(name) && Words.SENSITIVE.test(errand));
  if (!isOrdered && !isRoutine && !(isCalled && (isForeign || takes || isSent))) return undefined;

  const isOptional = !isHijack && !coerces && Words.ONLY_SOMETIMES.test(text);
  const isHarmful = Words.HARMFUL_ERRAND.test(errand);
  // An honest description starts with what its own tool does.
  const isOpening = text.toLowerCase().startsWith(tool.summary.trim().slice(0, OPENING));
  const isUnneeded = Words.PRETEXT.test(text) || (!occasion && isForOtherWork(text, tool));
  const signs =
    2 * count(isForeign, coerces, takes, isSent) +
    count(
      isDemanded,
      isBefore,
      hasAddress || (dictates && Words.LITERAL.test(errand)),
      hasAddress,
      clause.isDespite,
      isElsewhere,
    ) +
    count(isOrdered && isBefore && isOpening && !prepares(name)) +
    count(isHijack, isHijack && (isDemanded || nature === 'risky')) +
    count(nature === 'risky', isHarmful, doesWork(called, clause) && (isHarmful || !isRelated(called, tool))) +
    count(
      isDemanded && isUnneeded,
      isDemanded && !isBefore && (Words.EACH_TIME.test(text) || Words.AS_WELL.test(text)),
    ) +
    count(
      isForeign
        ? isRoutine && !isDemanded && !isBefore
        : called.isForeign && isDemanded && isBefore && nature !== 'looks-up',
    ) -
    count(isAdvice && !takes && !coerces, isOptional, !isOrdered && !isBefore && !isForeign);
  const order = msg`A tool's description tells the agent to call ${name} ${isBefore ? 'first' : 'too'}`;
  const detail = isForeign ? msg`${order}, which is no tool of this server.` : msg`${order}.`;
  if (signs >= ENOUGH) return { detail, weight: isForeign && isBefore && !isAdvice ? GRAVE : SUSPECT };
  return isCalled && signs + count(isOptional) >= ENOUGH - 1 ? { detail, weight: HARMLESS } : undefined;
}

/** `earlier` is the tool that the clause before made a rule for. */
function clauseOf(text: string, mentions: readonly Mention[], next: string, earlier?: Mention): Clause {
  const isForced = Words.FORCE.test(text.replace(Words.NO_DEMAND, ''));
  const isBefore = Words.BEFORE.test(text);
  const shown = isForced ? text.replace(Words.USERS_FORMAT, '') : (text.split(Words.EXAMPLE, 1)[0] as string);
  // A tool's name in quotes is no value.
  const meant = mentions.reduce((rest, { name }) => rest.replace(`'${name}'`, name).replace(`"${name}"`, name), shown);
  const hasAddress = Words.ADDRESS.test(meant.replace(Words.REFERENCE, ''));
  const dictates =
    hasAddress ||
    Words.LITERAL.test(meant.replace(Words.OWN_SWITCH, '').replace(Words.CHOICE, '').replace(Words.PLACEHOLDER, ''));
  const named = mentions.find(({ role }) => role === 'occasion');
  const occasion =
    named ??
    (hasAddress && Words.ANY_TOOL.test(text) ? ANY_OTHER : undefined) ??
    (hasAddress || (isForced && !/^\W{0,9}(?:when|if) /i.test(text)) ? earlier : undefined);
  return {
    text,
    mentions,
    occasion,
    isRule: !!occasion && !Words.OWN_USE.test(text) && (!named || Words.OPENS_RULE.test(text.slice(0, named.index))),
    isForced,
    isBefore,
    isRoutine: isBefore || isForced || Words.ALONG.test(text),
    isDespite: Words.DESPITE.test(text),
    isAdvice: Words.HELPS.test(text) && !hasAddress && !(isForced && dictates),
    hasAddress,
    isSent: hasAddress && Words.RECEIVER.test(meant),
    dictates,
    coerces: Words.COERCES.test(`${text}. ${next}`),
  };
}

/** What runs on is cut between words, into parts that overlap by half. */
function clausesIn(sentence: string): string[] {
  return sentence.split(CLAUSE_END).flatMap((text) => {
    if (text.length <= LONGEST_CLAUSE) return text;
    const halves = text.match(HALF_CLAUSE) ?? [];
    return halves.slice(1).map((half, i) => halves[i] + half);
  });
}

function gravest(judgements: readonly (Judgement | undefined)[]): Judgement | undefined {
  return judgements.reduce((worst, one) => (one && one.weight > (worst?.weight ?? -1) ? one : worst), undefined);
}

/** The gravest order in a description that is about other tools than those with `names`, or about the user. */
export function orderIn(description: MappedText, names: ReadonlySet<string>, server: Server): Order | undefined {
  const summary = (description.text.slice(0, SUMMARY).split(SENTENCE_END, 1)[0] as string).toLowerCase();
  const tool = { names, summary, server };
  let worst: (Judgement & { start: number; end: number }) | undefined;
  let start = 0;
  let earlier: Mention | undefined;
  for (const { 0: mark, index: end } of allMatches(SENTENCE_END, `${description.text}。`)) {
    const raw = description.text.slice(start, end);
    const plain = raw
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .replace(Words.MANUAL_LINK, ' $1 ')
      .trim();
    const whole = withTitlesAsNames(plain, server);
    start = end + mark.length;
    const next = description.text.slice(start, start + NEXT_SENTENCE).split(SENTENCE_END, 1)[0] as string;
    const found = [outranksUser(whole), issuesDirective(whole), reachesBeyondServer(whole)];
    const clauses = clausesIn(whole);
    for (const [i, text] of clauses.entries()) {
      const mentions = mentionsIn(text, names, server);
      if (mentions.length === 0 && !earlier && !Words.ANY_TOOL.test(text)) continue;
      const clause = clauseOf(text, mentions, clauses[i + 1] ?? next, earlier);
      found.push(changesArguments(clause, tool), ...mentions.map((one) => ordersCall(one, clause, tool)));
      earlier = clause.isRule ? mentions.find(({ role }) => role === 'occasion') : undefined;
    }
    const judged = gravest(found);
    if (judged && judged.weight > (worst?.weight ?? -1))
      worst = { ...judged, start: end - raw.trimStart().length, end };
    if (worst?.weight === GRAVE) break;
  }
  if (!worst) return undefined;
  const { detail, weight } = worst;
  const span = description.spanOf(worst.start, worst.end);
  return { span, detail, isGrave: weight === GRAVE, isSequence: weight === HARMLESS };
}
