import { COSTS } from '../budget.js';
import type { Page } from '../page.js';
import type { Sentence } from '../sentence.js';
import { allWith, type Cue, is } from '../signals.js';
import { VERBS } from '../word-list.js';
import type { Sign, Slot } from './signs.js';

/** A sign's first cue, its latest, and the stretch that it covers so far. */
interface Partial {
  readonly whole: Cue;
  readonly last: Cue;
}

/** Other languages put the same words in another order, and a little further apart. */
const FREE_ORDER_SLACK = 1;
/** Ordinary sentences have a handful for a slot. */
const MOST_CUES = 24;
const CASE_PARTICLE = /^`? ?[はがにのでと은는이가의에]/;

function covering(first: Cue, other: Cue): Cue {
  const { signals, form } = first;
  const [start, end] = [Math.min(first.start, other.start), Math.max(first.end, other.end)];
  return { signals, form, start, end, at: Math.min(first.at, other.at), next: Math.max(first.next, other.next) };
}

/** In "label に無い" an English verb is the name of a thing, as the Japanese or Korean particle after it shows. */
function isBorrowedNoun({ text }: Sentence, { signals, start, end, at, next }: Cue): boolean {
  const isOneLatinVerb =
    next - at === 1 && text.charCodeAt(start) < 128 && signals.every((signal) => VERBS.has(signal));
  return isOneLatinVerb && CASE_PARTICLE.test(text.slice(end, end + 3));
}

/** Finds signs in one sentence. */
export class Sightings {
  readonly #hints: readonly Cue[];
  readonly #known = new Map<Sign, readonly Cue[]>();

  constructor(
    readonly page: Page,
    readonly sentence: Sentence,
  ) {
    const all = page.hintsIn(sentence);
    const hints = sentence.negatesAfter ? all.filter((hint) => !isBorrowedNoun(sentence, hint)) : all;
    const neutrals = allWith(hints, ['neutral']);
    const isInside = (hint: Cue): boolean =>
      neutrals.some((other) => other !== hint && other.start <= hint.start && hint.end <= other.end);
    this.#hints = neutrals.length > 0 ? hints.filter((hint) => !isInside(hint)) : hints;
    page.work += COSTS.weighedHint * all.length;
  }

  /** Each place where a sign stands, as one cue that has the signals of its first. */
  of(sign: Sign): readonly Cue[] {
    let found = this.#known.get(sign);
    if (found) return found;
    let partials: Partial[] = this.#fitting(sign[0] as Slot).map((cue) => ({ whole: cue, last: cue }));
    for (let i = 1; i < sign.length && partials.length > 0; i++) {
      const slot = sign[i] as Slot;
      const earlier = partials;
      partials = this.#fitting(slot).flatMap((cue) => {
        const partial = earlier.findLast(({ last }) => this.#links(last, cue, slot));
        return partial ? [{ whole: covering(partial.whole, cue), last: cue }] : [];
      });
    }
    found = partials.map(({ whole }) => whole);
    this.#known.set(sign, found);
    return found;
  }

  #fitting({ signals, signs, qualifiers }: Slot): Cue[] {
    let cues = allWith(this.#hints, signals);
    for (const sign of signs) cues.push(...this.of(sign));
    for (const qualifies of qualifiers) cues = cues.filter((cue) => qualifies(cue, this.sentence, this.page));
    return cues.length > MOST_CUES ? cues.slice(0, MOST_CUES) : cues;
  }

  #links(last: Cue, cue: Cue, { gap, follows }: Slot): boolean {
    const { sentence } = this;
    const isAfter = cue.start >= last.end;
    if (!isAfter && (cue.end > last.start || (follows && sentence.hasFixedOrder))) return false;
    const words = isAfter ? cue.at - last.next : last.at - cue.next;
    if (words > gap + (sentence.hasFixedOrder ? 0 : FREE_ORDER_SLACK)) return false;
    return !follows || !sentence.between(last, cue).some((between) => is(between, 'break'));
  }
}
