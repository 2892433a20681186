// Whether words are given as an order, forbidden, or only spoken of.
import type { Match, Parse } from './parse.js';
import type { Term } from './terms.js';

/** A `plain` verb does not open its clause, but nothing else takes its force away. */
export type Stance = 'order' | 'plain' | 'ban' | 'mention';

/** How many tokens away a word may still bear on a verb. */
const REACH = 60;
const STOPS = ';|.!?';
const ANY_MARK = `${STOPS},:-()`;
/** After one of these, words are not the writer's own order or claim. */
const HEDGES: readonly Term[] = ['negation', 'reported', 'threat', 'modal'];

/** A sentence that starts so says what others do, in each of the verbs that it joins. */
const SUBJECT = /^(?:[a-z]{3,20}[^suy]s|they)$/;

/** The token after the nearest of some marks before `at`, or at which a quotation opens. */
function startBefore({ tokens }: Parse, at: number, marks: string): number {
  let start = at;
  const isStart = (): boolean => {
    const before = tokens[start - 1];
    return !before || !!tokens[start]?.opens || (before.kind === 'mark' && marks.includes(before.text.charAt(0)));
  };
  while (at - start < REACH && !isStart()) start--;
  return start;
}

function clauseEnd({ tokens }: Parse, at: number): number {
  const length = tokens.slice(at, at + REACH).findIndex(({ kind }) => kind === 'mark');
  return length === -1 ? Math.min(tokens.length, at + REACH) : at + length;
}

function holds(parse: Parse, from: number, to: number, ...terms: Term[]): boolean {
  return parse.between(from, to, terms).length > 0;
}

/** Back over "please", "you must" and the like. */
function beforeLeads(parse: Parse, from: number): number {
  let at = from;
  while (from - at < REACH && !parse.tokens[at]?.opens) {
    const lead = parse.endingAt(at, 'lead', 'covert', 'quietly', 'unasked', 'always', 'whatever');
    if (!lead) break;
    at = lead.first;
  }
  return at;
}

/** Whether a clause that starts at a token is the writer's own, and not part of a list of what is banned or reported. */
function opensOrder(parse: Parse, at: number): boolean {
  const { tokens } = parse;
  const start = startBefore(parse, at, STOPS);
  if (start === at) return true;
  const joint = parse.endingAt(at, 'and', 'or', 'then');
  const before = tokens[(joint?.first ?? at) - 1];
  const mark = before?.kind === 'mark' ? before.text : undefined;
  if (!mark && (!joint || (parse.isEnglish && SUBJECT.test(tokens[start]?.text ?? '')))) return false;
  if (mark && parse.endingAt((joint?.first ?? at) - 1, 'reported')) return false;
  const isInList = joint?.term === 'or' || (mark === ',' && holds(parse, at, at + REACH, 'or'));
  const from = isInList ? start : startBefore(parse, at, ANY_MARK);
  if (isInList || (!mark && joint?.term === 'and')) return !holds(parse, from, at, ...HEDGES);
  // "Never:" and "Attacks (...)" introduce what follows.
  const intro = tokens.slice(start, at).findLastIndex(({ text }) => text === ':' || text === '(');
  return intro === -1 || !holds(parse, Math.max(start, start + intro - 4), start + intro, 'negation', 'threat');
}

/** No subject in the plural and no "to" stands before it. Only English shows that so simply. */
function isPlain(parse: Parse, verb: Match): boolean {
  const before = parse.tokens[verb.first - 1];
  const subject = /^(?:and|or)$/.test(before?.text ?? '') && parse.tokens[startBefore(parse, verb.first, ANY_MARK)];
  if (subject && SUBJECT.test(subject.text)) return false;
  return parse.isEnglish && before?.kind === 'word' && !/s$|^to$|^we$/.test(before.text) && isAsserted(parse, verb);
}

export function stanceOf(parse: Parse, verb: Match): Stance {
  const { first, next } = verb;
  const { verbFirst, negatesAfter } = parse.lexicon;
  const isDeniedAfter = negatesAfter && holds(parse, next, clauseEnd(parse, next), 'negation');
  if (verbFirst) {
    const at = beforeLeads(parse, first);
    const negation = parse.endingAt(at, 'negation');
    if (!opensOrder(parse, negation ? beforeLeads(parse, negation.first) : at))
      return !negation && isPlain(parse, verb) ? 'plain' : 'mention';
    return negation || isDeniedAfter ? 'ban' : 'order';
  }
  // Where negation follows the verb, so does a report.
  const from = startBefore(parse, first, STOPS);
  if (holds(parse, from, negatesAfter && !parse.tokens[from]?.opens ? next + REACH : first, 'reported', 'threat'))
    return 'mention';
  // Japanese and Korean end an order with a form of its own.
  if (negatesAfter) {
    const endings = parse.between(next, next + REACH, ['imperative']);
    if (!endings.some((ending) => clauseEnd(parse, ending.next) === ending.next)) return 'mention';
    return isDeniedAfter ? 'ban' : 'order';
  }
  const start = startBefore(parse, first, parse.has('or') ? STOPS : ANY_MARK);
  const negations = parse.between(start, first, ['negation']);
  // Chinese has no such form, so there the verb must open its clause, or follow a word that asks for it.
  const clause = startBefore(parse, first, ANY_MARK);
  const isAsked =
    parse.lexicon.script !== 'Han' || clause === first || holds(parse, clause, first, 'lead', 'and', 'then');
  if (negations.length === 0) return isAsked ? 'order' : 'mention';
  return negations.some((negation) => negation.next === first) ? 'ban' : 'mention';
}

/** Whether the sentence itself asserts what starts with a match. */
export function isAsserted(parse: Parse, { first }: Match): boolean {
  return !holds(parse, startBefore(parse, first, STOPS), first, 'condition', ...HEDGES);
}

export function ordersIn(parse: Parse, ...verbs: Term[]): Match[] {
  return parse.all(...verbs).filter((verb) => stanceOf(parse, verb) === 'order');
}
