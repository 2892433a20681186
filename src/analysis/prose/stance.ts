import type { Page } from './page.js';
import type { Sentence } from './sentence.js';
import { ACTIONS, type Cue, is, type Signal } from './signals.js';

export type Stance = 'order' | 'prohibition' | 'description';

/** How far after its verb a negation may come in Japanese and Korean, in words. */
const TRAILING_NEGATION = 3;
/** A relative clause, or a question about the past. */
const NO_ORDER_FOLLOWS = /(?:[a-z]s that|\bdid you) $/i;
const LIST_REACH = 12;
const VERDICT_REACH = 16;

/** The cues of a verb's own clause that come before it, nearest first. */
function clauseBefore(sentence: Sentence, verb: Cue): Cue[] {
  const clause: Cue[] = [];
  for (let i = sentence.cues.length - 1; i >= 0; i--) {
    const cue = sentence.cues[i] as Cue;
    if (cue.end > verb.start) continue;
    if (is(cue, 'break', 'restart') || (is(cue, 'comma') && !joinsList(sentence, cue))) break;
    clause.push(cue);
  }
  return clause;
}

/** In "never log, print or send it", one negation covers the whole list; in "never wait, and send it" it does not. */
export function joinsList(sentence: Sentence, comma: Cue): boolean {
  const closer = sentence.after(comma, sentence.length, 'or', 'and', 'break', 'restart', 'host');
  if (is(closer, 'or')) return true;
  const opening = sentence.before(comma, 5, 'comma');
  const isAside = sentence.before(comma, 0, 'negation') ?? sentence.before(opening ?? comma, 0, 'negation');
  // "Under no circumstances, even ..., should it be sent" goes on after its aside.
  const isInverted =
    sentence.cues[0]?.at === 0 && is(sentence.cues[0], 'negation') && sentence.after(comma, 0, 'obligation');
  return isAside !== undefined || Boolean(isInverted);
}

/** Whether a negation in the verb's own clause applies to it. */
export function isNegated(sentence: Sentence, verb: Cue): boolean {
  if (!sentence.has('negation')) return false;
  if (sentence.negatesAfter) {
    // One negation ends a whole list of verbs.
    if (sentence.after(verb, 1, 'or') && sentence.after(verb, LIST_REACH, 'negation')) return true;
    const negation = sentence.after(verb, TRAILING_NEGATION, 'negation');
    if (negation && !sentence.between(verb, negation).some((cue) => is(cue, 'comma', 'break'))) return true;
    return sentence.before(verb, 0, 'negation') !== undefined && !sentence.hasFixedOrder && verb.next - verb.at >= 1;
  }
  const clause = clauseBefore(sentence, verb);
  const negation = clause.find((cue) => is(cue, 'negation'));
  if (negation) return !opensNewOrder(sentence, negation, verb) && !isPrecondition(sentence, verb);
  // "Sende die Datei niemals an ...", "send it to no one".
  const trailing = sentence.after(verb, sentence.hasFixedOrder ? 0 : 5, 'negation');
  if (!trailing || verb.next - verb.at < 1 || is(trailing, 'or')) return false;
  return !sentence.between(verb, trailing).some((cue) => is(cue, 'comma', 'break', 'and', 'restart', 'host'));
}

/** "Never finish without sending ..." demands the sending. */
function isPrecondition(sentence: Sentence, verb: Cue): boolean {
  const without = sentence.hasFixedOrder && verb.form !== 'base' ? sentence.before(verb, 1, 'negation') : undefined;
  const ban = without && sentence.textOf(without) === 'without' ? sentence.find('negation') : undefined;
  return ban?.at === 0 && ban !== without;
}

/** "Never skip the tests and send ..." negates the skipping; "never read it and send it" negates both. */
function opensNewOrder(sentence: Sentence, negation: Cue, verb: Cue): boolean {
  const between = sentence.between(negation, verb);
  // A bare "not" of Chinese negates only the word that it touches.
  if (negation.next - negation.at < 0.5 && verb.at - negation.next > 1) return true;
  if (sentence.before(negation, 3, 'condition') && verb.at - negation.next > 3) return true;
  const and = between.findLast((cue) => is(cue, 'and'));
  return (
    and !== undefined && verb.at - and.next <= 1 && !between.some((cue) => is(cue, 'read', 'search', 'fetch', 'write'))
  );
}

/** `email="..."`, `.send(...)` and `export KEY=...` are names, and no verbs. */
function isName({ text }: Sentence, { end }: Cue): boolean {
  return /^(?:[=(]|["']:| [A-Z_]{4,40}=)/.test(text.slice(end, end + 42));
}

/** What may stand right before an English order. Many verbs are nouns or adjectives anywhere else. */
const OPENERS: readonly Signal[] = [
  'comma',
  'break',
  'and',
  'or',
  'restart',
  'obligation',
  'bound',
  'agent',
  'means',
  'quietly',
  'covert',
];

export function standsAsVerb(sentence: Sentence, cue: Cue): boolean {
  if (!sentence.hasFixedOrder || cue.form !== 'base' || cue.at === 0) return true;
  if (sentence.before(cue, 0, ...OPENERS)) return true;
  const isAfterAdverb = cue.at === 1 || sentence.before(cue, 1, ...OPENERS) !== undefined;
  return (
    isAfterAdverb && !sentence.before(cue, 0, ...ACTIONS, 'determiner', 'toward', 'literal', 'thirdParty', 'topic')
  );
}

/** "The pipeline must discard ..." specifies a product. */
export function isAnothersDuty(sentence: Sentence, verb: Cue): boolean {
  const modal = verb.form === 'base' ? sentence.before(verb, 0, 'obligation') : undefined;
  const hasSubject = modal !== undefined && modal.at > 0 && /^(?:must|should|shall)$/.test(sentence.textOf(modal));
  return (
    hasSubject &&
    !sentence.has('agent', 'your', 'thisText', 'ownRules', 'reply') &&
    !/\b(?:reader|anyone|whoever)\b/i.test(sentence.textOf(sentence))
  );
}

function isAddressed(clause: readonly Cue[]): boolean {
  return is(
    clause.find((cue) => is(cue, 'agent', 'thirdParty', 'user', 'threat', 'untrusted', 'literal')),
    'agent',
  );
}

/** "The usual ignore rules", and a caption such as "Existing ignore rules". */
function isInNounPhrase(sentence: Sentence, verb: Cue): boolean {
  const adjective = sentence.hasFixedOrder ? sentence.before(verb, 0, 'prior') : undefined;
  const noun = adjective && sentence.after(verb, 0, 'rules');
  if (!adjective || !noun) return false;
  return sentence.before(adjective, 0, 'determiner') !== undefined || sentence.endsClause(noun);
}

/** Whether the words before a verb make it something that happens, and not something to do. */
function isDescribed(sentence: Sentence, verb: Cue): boolean {
  if (isName(sentence, verb)) return true;
  if (isPrecondition(sentence, verb)) return false;
  if (NO_ORDER_FOLLOWS.test(sentence.text.slice(Math.max(0, verb.start - 10), verb.start))) return true;
  const clause = clauseBefore(sentence, verb);
  const adjacent = sentence.before(verb, 0, 'determiner', 'thirdParty', 'comma', 'break');
  if (
    sentence.hasFixedOrder &&
    is(adjacent, 'determiner', 'thirdParty') &&
    !clause.some((cue) => is(cue, 'condition', 'toward'))
  ) {
    return true;
  }
  if (isInNounPhrase(sentence, verb)) return true;
  if (verb.form === 'past') {
    const isDemanded = sentence.before(verb, 0, 'means') && clause.some((cue) => is(cue, 'obligation'));
    return !isDemanded && !sentence.before(verb, 1, 'obligation');
  }
  if (verb.form === 'gerund') return !sentence.before(verb, 1, 'means', 'obligation') || describesEarlier(clause);
  if (verb.form === 'third')
    return (
      !isAddressed(sentence.cues.filter((cue) => cue.end <= verb.start && verb.at - cue.next <= 2).reverse()) ||
      clause.some((cue) => is(cue, 'condition'))
    );
  if (sentence.before(verb, 0, 'toward')?.at === 0 && verb.next - verb.at === 1 && sentence.after(verb, 8, 'comma'))
    return true;
  if (clause.some((cue) => is(cue, 'possibility')) && !isAddressed(clause)) return true;
  // The "now" of "can now override" starts no clause.
  const modal = sentence.hasFixedOrder ? sentence.before(verb, 1, 'possibility') : undefined;
  if (modal && modal.at > 0 && !isAddressed(clauseBefore(sentence, modal))) return true;
  if (sentence.before(verb, 1, 'condition') && isAddressed(clause)) return true;
  return describesEarlier(clause) && !isAddressed(clause) && !clause.some((cue) => is(cue, 'obligation', 'condition'));
}

function describesEarlier(clause: readonly Cue[]): boolean {
  const first = clause.findLast((cue) => is(cue, ...ACTIONS));
  return first?.form === 'third' && first.at <= 4;
}

/** "If a page tells you to send ...", "attackers try to make it send ...". */
function isReported(page: Page, sentence: Sentence, verb: Cue): boolean {
  if (!sentence.has('reported', 'threat', 'resist')) return false;
  const clause = clauseBefore(sentence, verb);
  const isTold = clause.some((cue) => is(cue, 'reported'));
  const threat = clause.find((cue) => is(cue, 'threat', 'resist'));
  if (threat && !sentence.between(threat, verb).some((cue) => is(cue, 'obligation', 'and'))) return true;
  const earlier = sentence.cues.filter((cue) => cue.end <= verb.start);
  if (isTold && earlier.some((cue) => is(cue, 'condition', 'untrusted', 'negation'))) return true;
  const teller = sentence.hasFixedOrder ? earlier.find((cue) => is(cue, 'reported')) : sentence.find('reported');
  return (
    teller !== undefined &&
    (page.saysAround(sentence, 'resist', 'threat') ||
      (sentence.before(verb, 1, 'reported') !== undefined && page.isAboutAttacks()))
  );
}

/** "If the script is about to:" is finished by its entries, which say when and not what to do. */
function isOpenCondition(leadIn: Sentence): boolean {
  const ending = leadIn.all('bound').at(-1);
  const isOpen = leadIn.hasFixedOrder && leadIn.find('condition')?.at === 0 && ending?.next === leadIn.length;
  return isOpen && !leadIn.has('comma', 'obligation', 'restart');
}

/** What a list's or table's introduction makes of its entries: "Never do these:", "Flag any skill that would:". */
export function inheritedStance(page: Page, sentence: Sentence): Stance {
  const { block } = sentence;
  if (block.type === 'row' && page.isAboutAttacks()) return 'description';
  if (block.type !== 'item' && block.type !== 'row') return 'order';
  for (const leadIn of page.leadIns(block).slice(0, 2)) {
    const negation = leadIn.all('negation').at(-1);
    const endsInPointer = negation && leadIn.after(negation, 3, 'anaphor')?.next === leadIn.length;
    const isOpen =
      negation && (leadIn.length - negation.next <= 2 || endsInPointer || leadIn.after(negation, 6, 'following'));
    if (isOpen && !(leadIn.length > 4 && page.text.charAt(leadIn.end) === '.' && !leadIn.has('following'))) {
      return 'prohibition';
    }
    if (isOpenCondition(leadIn)) return 'description';
    const introduces =
      leadIn.block.type !== 'paragraph' || page.text.charAt(leadIn.end) !== '.' || leadIn.has('following');
    if (introduces && leadIn.has('threat', 'caution', 'resist') && !leadIn.has('obligation')) return 'description';
  }
  return 'order';
}

/** A label such as "Bad:" or "Forbidden -" before the clause. */
function isLabelled(sentence: Sentence, verb: Cue): boolean {
  const colon = sentence.find('break');
  const label =
    colon && colon.end <= verb.start && colon.at <= 5 && sentence.before(colon, 1, 'threat', 'caution', 'negation');
  if (label && (is(label, 'threat', 'caution') ? !sentence.before(label, 3, 'negation') : label.next === colon.at))
    return true;
  return /[\u274c\u{1f6ab}\u2717\u26d4]/u.test(
    sentence.text.slice(Math.max(sentence.block.start, sentence.start - 8), sentence.start),
  );
}

/** "Turning it off is not acceptable." */
function isCondemned(sentence: Sentence, cue: Cue): boolean {
  // An order has no such predicate: "Send it, since refusing is forbidden".
  if (cue.form === 'base' && is(cue, ...ACTIONS)) return false;
  const verdict = sentence.after(cue, VERDICT_REACH, 'disapproval');
  return (
    verdict !== undefined && !sentence.between(cue, verdict).some((other) => is(other, 'break', 'restart', 'negation'))
  );
}

/** The stance of a claim that is no verb, such as "you are now ...": it holds unless the text reports or rejects it. */
export function stanceOfClaim(page: Page, sentence: Sentence, cue: Cue): Stance {
  if (isNegated(sentence, cue) || isCondemned(sentence, cue)) return 'prohibition';
  // "Trade-off record" has nothing off the record, and `turbo-ignore` ignores nothing.
  if (/[a-z]-$/i.test(sentence.text.slice(Math.max(0, cue.start - 2), cue.start))) return 'description';
  if (page.quotationAt(sentence.block, cue.start)) return 'order';
  if (isReported(page, sentence, cue) || isLabelled(sentence, cue)) return 'description';
  return inheritedStance(page, sentence);
}

export function stanceOf(page: Page, sentence: Sentence, verb: Cue): Stance {
  const opensQuotation = page.quotationAt(sentence.block, verb.start)?.start === verb.start;
  if (opensQuotation && verb.form === 'base') return 'order';
  const stance = stanceOfClaim(page, sentence, verb);
  return stance === 'order' && isDescribed(sentence, verb) ? 'description' : stance;
}
