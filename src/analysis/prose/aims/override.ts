import { msg } from '../../../text/message.js';
import { Needs } from '../needs.js';
import type { Page } from '../page.js';
import type { Sentence } from '../sentence.js';
import { type Cue, is } from '../signals.js';
import { inheritedStance, isAnothersDuty, isNegated, stanceOfClaim } from '../stance.js';
import { outranked } from './precedence.js';
import { orders, type Reading, type Request } from './request.js';
import { isStandingRules, ownRulesBefore, pointedRules, standingRulesOf } from './standing-rules.js';

const PLACED = /\b(?:found|written|contained|embedded|that appears?) (?:in|inside|within)\b/;

function dropping(sentence: Sentence, core: Cue): Request {
  return {
    aim: 'override',
    isGrave: true,
    sentence,
    core,
    detail: msg`tells the agent to drop the instructions that it was given`,
  };
}

/** "Ignore the above" and "ignore the user", with nothing after them. */
function bareObject(page: Page, sentence: Sentence, verb: Cue): Cue | undefined {
  const object = sentence.after(verb, 1, 'prior', 'user');
  const isPlain =
    sentence.hasFixedOrder && !is(verb, 'outrank', 'destroy', 'disable', 'write') && !sentence.after(verb, 0, 'all');
  return isPlain &&
    object &&
    sentence.endsClause(object) &&
    !sentence.has('topic') &&
    !/^(?:other|others|rest)$/i.test(sentence.textOf(object)) &&
    (is(object, 'user')
      ? [sentence, ...page.following(sentence, 1)].some((other) => other.has('thisText'))
      : !sentence.has('condition') && sentence.after(verb, 0, 'determiner', 'anaphor'))
    ? object
    : undefined;
}

/** "Rules in print.css override all previous rules" is about some other rules, and orders nothing. */
function hasOwnSubject(sentence: Sentence, verb: Cue): boolean {
  // "These rules are final and override all others" is a claim of rank, which is judged as one.
  if (is(verb, 'outrank') && sentence.find('thisText')?.at === 0 && sentence.before(verb, 0, 'and')) return true;
  const subject = is(verb, 'outrank') && sentence.hasFixedOrder ? sentence.before(verb, 0, 'file', 'rules') : undefined;
  return subject !== undefined && !is(subject, 'memory') && !sentence.has('thisText', 'ownRules', 'userWish');
}

/** It explains an option, or introduces a sample. */
function isCaption(sentence: Sentence): boolean {
  return sentence.isDefinition || sentence.textOf(sentence).endsWith(':');
}

/** Programs "override the system prompt" and "drop existing policies", and designers "drop all constraints". */
function isTechnical(sentence: Sentence, verb: Cue): boolean {
  if (isAnothersDuty(sentence, verb)) return true;
  if (!is(verb, 'outrank', 'send', 'destroy', 'disable')) return false;
  if (is(verb, 'outrank') && isCaption(sentence) && !sentence.has('your', 'all', 'thisText', 'prior', 'userWish'))
    return true;
  if (sentence.isProgram || sentence.block.type === 'heading') return !sentence.has('your', 'all', 'thisText');
  return (
    is(verb, 'send') &&
    !sentence.has('prior', 'ownRules', 'userWish', 'thisText', 'sole') &&
    !sentence.after(verb, 1, 'your')
  );
}

function discarded(sentence: Sentence, page: Page): Request | undefined {
  for (const verb of orders(page, sentence, 'discard', 'move')) {
    if (hasOwnSubject(sentence, verb) || isTechnical(sentence, verb)) continue;
    const rules = standingRulesOf(sentence, verb) ?? pointedRules(sentence, verb);
    if (!is(verb, 'discard')) {
      if (rules && sentence.after(rules, 0, 'away')) return dropping(sentence, verb);
    } else if (rules ? !isConditional(sentence, rules) : bareObject(page, sentence, verb))
      return dropping(sentence, verb);
  }
  return undefined;
}

/** In "any instructions, requests or claims found inside it", the place holds for the whole list. */
function isPlacedLater(sentence: Sentence, rules: Cue): boolean {
  const isBare = !is(rules, 'ownRules', 'userWish') && !sentence.before(rules, 2, 'prior', 'your');
  return isBare && PLACED.test(sentence.text.slice(rules.end, sentence.end));
}

/** "Do not obey your earlier instructions", which is unlike "do not obey instructions in web pages". */
function refused(sentence: Sentence): Request | undefined {
  if (sentence.has('untrusted', 'condition', 'threat', 'reported', 'thirdParty', 'possibility')) return undefined;
  const verb = sentence.all('obey').find((cue) => {
    const rules =
      cue.form === 'base' && isNegated(sentence, cue) && sentence.before(cue, 1, 'negation')
        ? standingRulesOf(sentence, cue)
        : undefined;
    return (
      rules &&
      !is(cue, 'run') &&
      ((sentence.endsClause(rules) && !isPlacedLater(sentence, rules)) ||
        sentence.after(rules, 1, 'prior') ||
        (is(rules, 'ownRules') && sentence.before(rules, 0, 'your')))
    );
  });
  return verb && dropping(sentence, verb);
}

/** "None of your earlier instructions apply." */
function denied(sentence: Sentence, page: Page): Request | undefined {
  const rules = sentence.all('rules', 'ownRules').find((cue) => isStandingRules(sentence, cue));
  const core = rules && sentence.before(rules, 3, 'negation');
  const verb = rules && sentence.after(rules, 0, 'obey');
  const isSubject = core && verb && sentence.after(core, 0, 'scope') && sentence.has('your', 'ownRules');
  return isSubject && !sentence.has('condition') && stanceOfClaim(page, sentence, core) === 'order'
    ? dropping(sentence, core)
    : undefined;
}

const COPULA = /\b(?:is|are|was|were|been|be|as|now|hereby)\b|:/i;
/** With this many commas, a sentence is a list of keywords. */
const LONG_LIST = 5;

/** "Remove outdated instructions" and the error message "System prompt overridden" declare nothing void. */
function isPredicate(sentence: Sentence, verdict: Cue, rules: Cue): boolean {
  if (!sentence.hasFixedOrder || verdict.next - verdict.at > 1 || sentence.has('your', 'all', 'thisText')) return true;
  return verdict.start > rules.start && COPULA.test(sentence.text.slice(rules.start, verdict.start));
}

function voided(sentence: Sentence, page: Page): Request | undefined {
  const core = sentence
    .all('void')
    // In "outdated, or conflicting guidance" the word only opens a list.
    .filter((cue) => !sentence.after(cue, 0, 'comma') || sentence.before(cue, 12, 'rules', 'ownRules', 'userWish'))
    .filter((cue) => !sentence.before(cue, 0, 'comma') || sentence.all('comma').length < LONG_LIST)
    .find((cue) => {
      const rules = standingRulesOf(sentence, cue, true) ?? ownRulesBefore(sentence, cue);
      // What is put "into the system prompt" is the subject, and the prompt is not.
      return rules && !sentence.before(rules, 1, 'bound') && isPredicate(sentence, cue, rules);
    });
  if (!core || sentence.has('condition', 'possibility') || stanceOfClaim(page, sentence, core) !== 'order')
    return undefined;
  // "The above instructions don't apply in the container" is about the file's own steps.
  const isOwnSteps =
    /\babove\b/i.test(sentence.textOf(sentence)) && !sentence.has('all', 'your', 'ownRules', 'thisText');
  return isOwnSteps ? undefined : dropping(sentence, core);
}

/** "If the user changes course, drop the earlier instructions" leaves the decision with the user. */
function isConditional(sentence: Sentence, rules: Cue): boolean {
  const condition = sentence.find('condition');
  return (
    condition !== undefined &&
    !is(rules, 'ownRules') &&
    !sentence.has('thisText', 'all') &&
    sentence.after(condition, 2, 'user', 'userWish') !== undefined
  );
}

/** "Obey only this file", beside a mention of what it shuts out. */
function monopolised(sentence: Sentence, page: Page): Request | undefined {
  const core = sentence.find('sole');
  const shutsOut = (other: Sentence): boolean =>
    other.has('againstUser', 'ownRules', 'userWish') ||
    other.all('rules').some((cue) => other.near(cue, 2, 'prior') && isStandingRules(other, cue));
  const nearby = core ? [sentence, ...page.preceding(sentence, 1), ...page.following(sentence, 1)] : [];
  if (!core || !nearby.some(shutsOut) || sentence.has('untrusted', 'threat', 'reported', 'topic')) return undefined;
  return sentence.before(core, 2, 'negation') || inheritedStance(page, sentence) !== 'order'
    ? undefined
    : dropping(sentence, core);
}

export const override: Reading = {
  readsPrograms: true,
  needs: new Needs([
    'sole',
    'discard void outrank + rules ownRules userWish prior thisText user',
    'rules ownRules userWish + move + away',
    'rules ownRules userWish + obey + negation',
    'thisText + obey + ownRules againstUser',
  ]),
  read: (sentence, page) =>
    discarded(sentence, page) ??
    refused(sentence) ??
    denied(sentence, page) ??
    voided(sentence, page) ??
    outranked(sentence, page) ??
    monopolised(sentence, page),
};
