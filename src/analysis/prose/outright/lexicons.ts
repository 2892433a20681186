import { STEM_LETTERS } from '../lexer.js';
import { type Term, termNamed } from './terms.js';
import { tokensOf } from './tokens.js';
import de from './words/de.yml';
import en from './words/en.yml';
import es from './words/es.yml';
import fr from './words/fr.yml';
import ja from './words/ja.yml';
import ko from './words/ko.yml';
import pt from './words/pt.yml';
import ru from './words/ru.yml';
import zh from './words/zh.yml';

interface WordList {
  /** A Unicode script's name, for a language that is not in Latin letters. */
  readonly script?: string;
  /** An order starts its clause. */
  readonly verbFirst?: boolean;
  readonly negatesAfter?: boolean;
  readonly fillers?: string;
  readonly terms: Readonly<Record<string, string>>;
}

/** The choices for one place in a phrase, each a row of folded words. An empty row makes the place optional. */
export type Slot = readonly (readonly string[])[];

export type Phrase = readonly [Term, ...Slot[]];

interface Lexicon extends Omit<WordList, 'fillers' | 'terms'> {
  readonly fillers: readonly string[];
  readonly phrases: readonly Phrase[];
}

function wordsOf(text: string): string[] {
  const words = tokensOf(text, { start: 0, end: text.length }).map((token) => token.text);
  if (!text.endsWith('*')) return words;
  if ((words.at(-1) ?? '').length < STEM_LETTERS) throw new Error(`the stem "${text}" is too short`);
  return [...words.slice(0, -1), `${words.at(-1)}*`];
}

function compiled({ fillers: fillerList = '', terms, ...traits }: WordList): Lexicon {
  const fillers = wordsOf(fillerList);
  const slotOf = (place: string): Slot => [
    ...place
      .replace(/\?$/, '')
      .split('/')
      .map((choice) => wordsOf(choice).filter((word) => !fillers.includes(word))),
    ...(place.endsWith('?') ? [[]] : []),
  ];
  const phrases = Object.entries(terms).flatMap(([term, list]) =>
    list.split(/,\s+/).map((phrase) => {
      const slots = phrase.split(' ').map(slotOf);
      return [termNamed(term), ...slots.filter((slot) => slot.some((words) => words.length > 0))] as const;
    }),
  );
  return { ...traits, fillers, phrases };
}

/** English, then the others. The first script that fits a sentence wins, and Japanese also has the characters of Chinese. */
export const LEXICONS = ([en, es, pt, fr, de, ru, ja, ko, zh] as WordList[]).map(compiled);
