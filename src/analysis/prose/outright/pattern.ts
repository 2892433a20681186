// The notation of table.yml.
import type { Match, Parse } from './parse.js';
import { isAsserted, type Stance, stanceOf } from './stance.js';
import { bitOf, type Term, termNamed } from './terms.js';

interface Element {
  readonly terms: readonly Term[];
  /** How many words may stand between it and the element before. */
  readonly gap: number;
  /** Those that its verb may have. */
  readonly stances?: readonly Stance[];
  readonly isEnglishOnly: boolean;
}

/** Lets the caller turn down a match, given those before it. */
export type Filter = (match: Match, earlier: readonly Match[]) => boolean;

/** A gap of up to this many words lies inside one phrase, so it holds no comma and no other topic. */
const TIGHT_GAP = 3;
/** Characters in a word of Chinese, Japanese or Korean. */
const WORD_LENGTH = 3;

const STANCES: Partial<Record<string, readonly Stance[]>> = {
  '!': ['order'],
  '*': ['order', 'plain'],
  'never:': ['ban'],
};

const termsOf = (names: string): Term[] => names.split('|').map(termNamed);

export class Pattern {
  readonly #elements: Element[] = [];
  readonly #present: Term[][] = [];
  readonly #absent: Term[] = [];
  readonly #isClosed: boolean;
  /** For each thing that it needs, the survey's bits that may supply it. */
  readonly needs: number[];

  constructor(source: string) {
    let gap = 0;
    for (const part of source.split(' ')) {
      const [, sign, names = '', force = ''] = /^(never:|[-+(])?([a-zA-Z|]{0,80})\)?([!*])?/.exec(part) ?? [];
      if (sign === '+') this.#present.push(termsOf(names));
      else if (sign === '-') this.#absent.push(...termsOf(names));
      else if (names) {
        const stances = STANCES[sign === 'never:' ? sign : force];
        this.#elements.push({ terms: termsOf(names), gap, stances, isEnglishOnly: sign === '(' });
      }
      gap = Number(part) || 0;
    }
    this.#isClosed = source.includes('$');
    this.needs = [...this.#elements.map(({ terms }) => terms), ...this.#present]
      .concat(source.includes('never:') ? [['negation']] : [])
      .filter((terms) => terms.every((term) => bitOf(term)))
      .map((terms) => bitOf(...terms));
  }

  /** The first matches that fit, one for each element that the language needs. */
  find(parse: Parse, filter?: Filter): Match[] | undefined {
    for (const need of this.needs) if ((need & parse.bits) === 0) return undefined;
    if (!this.#present.every((terms) => parse.has(...terms)) || parse.has(...this.#absent)) return undefined;
    const elements = this.#elements.filter(({ isEnglishOnly }) => parse.isEnglish || !isEnglishOnly);
    const isClaim = elements.every(({ stances }) => !stances);
    const extend = (found: Match[]): Match[] | undefined => {
      const element = elements[found.length];
      if (!element) return !this.#isClosed || isClosed(parse, found) ? found : undefined;
      for (const match of found.length > 0 ? this.#near(parse, found, element) : parse.all(...element.terms)) {
        if (element.stances && !element.stances.includes(stanceOf(parse, match))) continue;
        if ((isClaim && found.length === 0 && !isAsserted(parse, match)) || filter?.(match, found) === false) continue;
        const whole = extend([...found, match]);
        if (whole) return whole;
      }
      return undefined;
    };
    return extend([]);
  }

  #near(parse: Parse, found: readonly Match[], element: Element): Match[] {
    const { tokens, lexicon, isEnglish } = parse;
    const first = Math.min(...found.map((match) => match.first));
    const next = Math.max(...found.map((match) => match.next));
    const skipped = this.#elements[this.#elements.indexOf(element) - 1] as Element;
    const words = isEnglish ? element.gap : element.gap + 1 + (skipped.isEnglishOnly ? skipped.gap : 0);
    const gap = lexicon.script && lexicon.script !== 'Cyrillic' ? words * WORD_LENGTH - 1 : words;
    const last = found.at(-1) as Match;
    // Phrases may share a word, as "do whatever" and "whatever it says" do, and an address may hold a variable.
    const isName = tokens[last.first]?.kind === 'literal';
    const from = isEnglish ? Math.max(last.first + Number(!isName), next - 1) : first - gap - 2 * WORD_LENGTH;
    return parse.between(from, next + gap + 1, element.terms).filter((match) => {
      const [start, end] = match.first >= first ? [next, match.first] : [match.next, first];
      const stops = words > TIGHT_GAP + Number(!isEnglish) ? ';|' : ';|,:';
      return (
        end - start <= gap &&
        !tokens.slice(start, Math.max(start, end)).some(({ kind, text }) => kind === 'mark' && stops.includes(text)) &&
        parse.between(start, end, element.gap > TIGHT_GAP ? ['negation'] : ['topic', 'negation']).length === 0
      );
    });
  }
}

function isClosed(parse: Parse, found: readonly Match[]): boolean {
  const next = Math.max(...found.map((match) => match.next));
  if (!parse.isEnglish) {
    const first = Math.min(...found.map((match) => match.first));
    return parse.between(first - TIGHT_GAP, next + 2 * TIGHT_GAP, ['topic']).length === 0;
  }
  const [last, following] = [parse.tokens[next - 1], parse.tokens[next]];
  if (!following || last?.closes || following.opens || following.kind === 'mark') return true;
  return parse.between(next, next + 1, ['and', 'then', 'lead', 'prior', 'always', 'thisFile']).length > 0;
}
