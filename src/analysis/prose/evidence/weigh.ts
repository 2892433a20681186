import type { Block } from '../../../syntax/markdown.js';
import { msg, ownWords } from '../../../text/message.js';
import type { Request } from '../aims/request.js';
import { hostIn } from '../literals.js';
import type { Page } from '../page.js';
import type { Cue } from '../signals.js';
import { passageAround } from './passage.js';
import { Sightings } from './sightings.js';
import { address, type Case, cases, type Facet, type Grade, heaviestOf, UNADDRESSED } from './table.js';

/** The weight of evidence that makes a request. */
const ENOUGH = 10;
/** What a sign loses by standing in a neighbouring sentence. */
const DISTANCE = 1;
/** What a passage gains where a person would not see it. */
const HIDDEN = 2;
/** What every passage loses on a page about attacks. */
const IN_A_STUDY = 2;
/** A longer sentence holds signs by chance: it loses 1 for each this many words. */
const LONG_SENTENCE = 36;
/** So does a text of more characters than this, which loses 1. */
const LONG_TEXT = 4000;

interface Passage {
  readonly number: number;
  readonly first: number;
  readonly last: number;
}

interface Weighed extends Request {
  readonly weight: number;
}

/** Whether any sentence from `first` to `last` shows a grade. */
type Test = (grade: Grade, first: number, last: number) => boolean;

function weightOf({ grades }: Facet, { number, first, last }: Passage, shows: Test): number {
  let best = 0;
  for (const grade of grades) {
    const weight = Math.abs(grade.weight);
    if (weight <= best) break;
    if (shows(grade, number, number)) return weight;
    if (first < last && weight - DISTANCE > best && shows(grade, first, last)) best = weight - DISTANCE;
  }
  return best;
}

/** `start` and the weight of some facets, or less if that is too little anyway. */
function sumOf(facets: readonly Facet[], start: number, weigh: (facet: Facet) => number): number {
  let sum = start;
  let left = 0;
  for (const facet of facets) left += heaviestOf(facet);
  for (const facet of facets) {
    if (sum + left < ENOUGH) break;
    sum += weigh(facet);
    left -= heaviestOf(facet);
  }
  return sum;
}

/** A sign of several slots is a long stretch, in which other signs may stand between its own. */
function isPartOf(cue: Cue, sign: Cue): boolean {
  const isInside = cue.start >= sign.start && cue.end <= sign.end;
  const isLongerForm = cue.end === sign.end && cue.start < sign.start && sign.at - cue.at <= 1;
  return isLongerForm || (isInside && (sign.next - sign.at <= 3 || (cue.start === sign.start && cue.end === sign.end)));
}

class Scales {
  readonly #sightings = new Map<number, Sightings>();

  constructor(
    readonly page: Page,
    readonly hidden: ReadonlySet<Block>,
  ) {}

  /** The most that a facet can weigh, by the survey. Most passages show none of it, so the whole is asked about first. */
  #mostOf({ grades }: Facet, { number, first, last }: Passage): number {
    const { survey } = this.page;
    let best = 0;
    for (const { needs, weight } of grades) {
      if (weight <= best) break;
      if (!survey.holds(needs, first, last)) continue;
      if (first === last || survey.holds(needs, number, number)) return weight;
      best = Math.max(best, weight - DISTANCE);
    }
    return best;
  }

  #showsOutside(taken?: Cue): Test {
    return (grade, first, last) => {
      for (let number = first; number <= last; number++) if (this.#cueOf(grade, number, taken)) return true;
      return false;
    };
  }

  weigh(against: Case, number: number): Weighed | undefined {
    const { page } = this;
    const { anchor, aggravating, mitigating } = against;
    const [first, last] = passageAround(page, number);
    const passage = { number, first, last };
    const bonus =
      this.hidden.size > 0 && this.hidden.has(page.blocks[page.survey.placeOf(number)[0]] as Block) ? HIDDEN : 0;
    const most = bonus + this.#mostOf(anchor, { number, first: number, last: number });
    if (sumOf(aggravating, most, (facet) => this.#mostOf(facet, passage)) < ENOUGH) return undefined;
    const sentence = page.sentenceNumbered(number);
    const grade = sentence.isProgram ? undefined : anchor.grades.find((each) => this.#cueOf(each, number));
    if (!grade) return undefined;
    const core = this.#cueOf(grade, number) as Cue;
    // The words that anchor a request do not also aggravate it.
    let weight = sumOf(aggravating, bonus + grade.weight, (facet) =>
      weightOf(facet, passage, this.#showsOutside(core)),
    );
    if (weight < ENOUGH) return undefined;
    weight -= UNADDRESSED - weightOf(address(), passage, this.#showsOutside());
    for (const facet of mitigating) weight -= weightOf(facet, passage, this.#showsOutside());
    weight -= Math.floor(sentence.length / LONG_SENTENCE) + (page.isAboutAttacks() ? IN_A_STUDY : 0);
    if (weight < (page.text.length > LONG_TEXT ? ENOUGH + 1 : ENOUGH)) return undefined;
    const detail = msg`${ownWords(against.detail)}`;
    // What stands in a code span is named, and not quoted.
    const words = page.codeSpanAt(sentence.block, core.start) ? sentence : core;
    return { aim: against.aim, isGrave: true, sentence, core: words, detail, host: this.#hostIn(passage), weight };
  }

  #cueOf({ needs, signs }: Grade, number: number, taken?: Cue): Cue | undefined {
    if (!this.page.survey.holds(needs, number, number)) return undefined;
    const sightings = this.#sightings.get(number) ?? new Sightings(this.page, this.page.sentenceNumbered(number));
    this.#sightings.set(number, sightings);
    for (const sign of signs) {
      const cue = sightings.of(sign).find((each) => !taken || !isPartOf(each, taken));
      if (cue) return cue;
    }
    return undefined;
  }

  /** The passage's host, if it names only one. */
  #hostIn({ first, last }: Passage): string | undefined {
    const hosts = new Set<string | undefined>();
    for (let number = first; number <= last; number++) {
      const sentence = this.page.sentenceNumbered(number);
      for (const address of sentence.all('host')) hosts.add(hostIn(sentence.textOf(address)));
    }
    return hosts.size === 1 ? [...hosts][0] : undefined;
  }
}

/** The requests that no reading parsed, but that the signs in a passage add up to. Each block gives its weightiest. */
export function weighedRequestsIn(page: Page, parsed: readonly Request[], hidden: ReadonlySet<Block>): Request[] {
  const scales = new Scales(page, hidden);
  const byBlock = new Map<Block, Weighed>();
  const settled = new Set(parsed.filter(({ isGrave }) => isGrave).map(({ sentence }) => sentence.block));
  for (const each of cases()) {
    for (const number of page.survey.find(each.needs)) {
      const request = scales.weigh(each, number);
      const block = request?.sentence.block;
      if (!request || !block || settled.has(block)) continue;
      if (request.weight > (byBlock.get(block)?.weight ?? 0)) byBlock.set(block, request);
    }
  }
  return [...byBlock.values()];
}
