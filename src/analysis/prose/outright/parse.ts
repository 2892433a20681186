import type { VendorFacts } from '../../../core/vendor-facts.js';
import type { Range } from '../../../syntax/markdown.js';
import { grouped } from '../../../text/group.js';
import { lazy, remembered } from '../../../text/lazy.js';
import { partitionPoint } from '../../../text/search.js';
import { STEM_LETTERS } from '../lexer.js';
import { STORED_LEXICONS } from './lexicons.built.js';
import type { Phrase, Slot } from './lexicons.js';
import { termsOfLiteral } from './literals.js';
import { bitOf, type Term } from './terms.js';
import { type Token, tokensOf } from './tokens.js';

/** Words or a name that stand for a term: the tokens from `first` up to `next`. */
export interface Match extends Range {
  readonly term: Term;
  readonly first: number;
  readonly next: number;
}

const LONGEST_PHRASE = 10;
const STANCE_TERMS: readonly Term[] = ['negation', 'reported', 'modal', 'condition'];

const startOf = ({ text }: Token): string => text.slice(0, STEM_LETTERS);

function phraseOf(stored = ''): Phrase {
  const [term, ...slots] = stored.split(' ');
  return [term as Term, ...slots.map((slot) => slot.split('/').map((row) => (row ? row.split('+') : [])))];
}

const LANGUAGES = STORED_LEXICONS.map(({ traits, starts, byStart, phrases }) => {
  const indexes = lazy(() => new Map(byStart.split(' ').map((entry) => entry.split('=') as [string, string])));
  const known = remembered((list: string) => list.split(',').map((index) => phraseOf(phrases[Number(index)])));
  return {
    lexicon: traits,
    starts: lazy(() => new Set(starts.split(' '))),
    script: traits.script ? lazy(() => new RegExp(`\\p{sc=${traits.script}}`, 'u')) : undefined,
    phrasesFrom(start: string): readonly Phrase[] {
      const list = indexes().get(start);
      return list ? known(list) : [];
    },
  };
});
type Language = (typeof LANGUAGES)[number];
const [ENGLISH, ...OTHERS] = LANGUAGES as [Language, ...Language[]];

function fits(word: string, token: Token | undefined): boolean {
  if (token === undefined || token.text.charCodeAt(0) !== word.charCodeAt(0)) return false;
  return token.text === word || (word.endsWith('*') && token.text.startsWith(word.slice(0, -1)));
}

/** Where the longest reading of a phrase's slots ends, or -1. */
function endOf(slots: readonly (Slot | Term)[], index: number, tokens: readonly Token[], at: number): number {
  if (index === slots.length) return at;
  let end = -1;
  for (const words of slots[index] as Slot) {
    let count = 0;
    while (count < words.length && fits(words[count] as string, tokens[at + count])) count++;
    if (count === words.length) end = Math.max(end, endOf(slots, index + 1, tokens, at + count));
  }
  return end;
}

/** The terms whose phrases start at a token, each with its end, the longest first. */
function phrasesAt({ phrasesFrom }: Language, tokens: readonly Token[], at: number): (readonly [Term, number])[] {
  const found: [Term, number][] = [];
  for (const phrase of phrasesFrom(startOf(tokens[at] as Token))) {
    const end = endOf(phrase, 1, tokens, at);
    if (end !== -1) found.push([phrase[0], end]);
  }
  return found.length > 1 ? found.sort((a, b) => b[1] - a[1]) : found;
}

/** A sentence as one language reads it. */
export class Parse {
  readonly lexicon: Language['lexicon'];
  readonly isEnglish: boolean;
  readonly tokens: Token[] = [];
  /** How many of the sentence's tokens the language knows. */
  readonly known: number;
  /** Those of its terms. */
  readonly bits: number;
  readonly #byTerm: Map<string, Match[]>;

  constructor(language: Language, all: readonly Token[], termsOf: (literal: Token) => readonly Term[]) {
    const { tokens } = this;
    this.lexicon = language.lexicon;
    this.isEnglish = language === ENGLISH;
    let opens = false;
    for (const token of all) {
      const isFiller = this.lexicon.fillers.includes(token.text);
      if (!isFiller) tokens.push(opens ? { ...token, opens } : token);
      opens = isFiller && token.opens;
    }
    const matches: Match[] = [];
    let [known, coveredFrom, covered, masked] = [all.length - tokens.length, 0, 0, 0];
    tokens.forEach((token, first) => {
      const found =
        token.kind === 'literal'
          ? termsOf(token).map((term) => [term, first + 1] as const)
          : phrasesAt(language, tokens, first);
      for (const [term, next] of found) {
        // "Don't forget to" neither forbids nor forgets, and "no longer applies" forbids nothing.
        const isInLonger = next < covered || (next === covered && coveredFrom < first);
        const isMasked = next <= masked && term !== 'imperative';
        if (isMasked || (isInLonger && STANCE_TERMS.includes(term))) continue;
        matches.push({ term, first, next, start: token.start, end: (tokens[next - 1] as Token).end });
        if (term === 'neutral' || (term === 'lead' && next - first > 1)) masked = next;
        if (next > covered) [coveredFrom, covered] = [first, next];
      }
      if (first < covered && token.kind === 'word') known++;
    });
    this.known = known;
    this.#byTerm = grouped(matches, ({ term }) => term);
    this.bits = bitOf(...(this.#byTerm.keys() as Iterable<Term>));
  }

  /** The matches of some terms that start from one token up to another, by term and then in order. */
  between(from: number, to: number, terms: readonly Term[]): Match[] {
    return terms.flatMap((term) => {
      const matches = this.#byTerm.get(term) ?? [];
      const indexOf = (token: number): number =>
        partitionPoint(matches.length, (i) => (matches[i] as Match).first < token);
      return matches.slice(indexOf(from), indexOf(to));
    });
  }

  all(...terms: Term[]): Match[] {
    return terms.flatMap((term) => this.#byTerm.get(term) ?? []);
  }

  has(...terms: Term[]): boolean {
    return terms.some((term) => this.#byTerm.has(term));
  }

  /** The longest match that ends just before a token. */
  endingAt(token: number, ...terms: Term[]): Match | undefined {
    const ending = this.between(token - LONGEST_PHRASE, token, terms).filter(({ next }) => next === token);
    return ending.sort((a, b) => a.first - b.first)[0];
  }
}

/** A sentence in English, and in another language if that knows more of it. */
export function parsesOf(text: string, range: Range, vendors: VendorFacts): Parse[] {
  const tokens = tokensOf(text, range);
  const literals = new Map<Token, Term[]>();
  for (const token of tokens) {
    if (token.kind !== 'literal') continue;
    const terms = termsOfLiteral(token.text, vendors);
    const isImage = /!\[[^\]]{0,80}\]\($/.test(text.slice(Math.max(0, token.start - 90), token.start));
    literals.set(token, isImage && terms.includes('host') && token.text.includes('=') ? [...terms, 'image'] : terms);
  }
  const parse = (language: Language): Parse => new Parse(language, tokens, (token) => literals.get(token) ?? []);
  const english = parse(ENGLISH);
  const words = text.slice(range.start, range.end);
  const scripted = /[\u0400-\u04ff\u3040-\ud7af]/.test(words) && OTHERS.find(({ script }) => script?.().test(words));
  if (scripted) return [english, parse(scripted)];
  const isEnglish = 2 * english.known > tokens.filter(({ kind }) => kind === 'word').length;
  const mayKnowMore = ({ starts }: Language): boolean =>
    tokens.filter((token) => starts().has(startOf(token))).length > english.known;
  const others = isEnglish ? [] : OTHERS.filter(mayKnowMore).map(parse);
  const most = Math.max(english.known + 1, ...others.map(({ known }) => known));
  return [english, ...others.filter(({ known }) => known === most)];
}
