import type { Context } from '../../core/context.js';
import { LIMITS } from '../../core/limits.js';
import { type Block, blocksOf, codeSpansIn, indexAt, type Range, rangeAt } from '../../syntax/markdown.js';
import { lazy } from '../../text/lazy.js';
import { allMatches } from '../../text/lex.js';
import type { MappedText } from '../../text/span.js';
import { type Parse, parsesOf } from './outright/parse.js';
import { maySayOutright } from './outright/statements.js';
import { endsSentence, isProgram, Survey } from './outright/survey.js';
import { bitOf, type Term } from './outright/terms.js';

export interface Sentence extends Range {
  readonly block: Block;
  /** The part before it, if it is a later part of an endless sentence. */
  readonly previous?: Sentence;
}

const CLOSING_QUOTES = new Map(
  Object.entries({ '"': '"', "'": "'", '“': '”', '„': '“', '‘': '’', '«': '»', '「': '」', '『': '』' }),
);
const QUOTE_MARK = /["'“”„‘’«»「」『』]/g;
const WORD_CHARACTER = /[A-Za-z0-9\u00c0-\u024f]/;
/** Terms that are looked for all over a page, and not only in a pattern. */
const SOUGHT = bitOf('threat') | bitOf('cipher');

/** A longer sentence is read in parts that overlap, so that no work grows faster than the text. */
const LONGEST_SENTENCE = 1200;
const OVERLAP = 400;
/** With this many sentences on attacks, a page is about them. */
const THREATS_IN_A_STUDY = 3;

function quotationsIn(text: string, { start, end }: Range): Range[] {
  const quotations: Range[] = [];
  let open: { start: number; closer: string } | undefined;
  for (const { 0: mark, index } of allMatches(QUOTE_MARK, text.slice(start, end))) {
    const at = start + index;
    const closer = CLOSING_QUOTES.get(mark);
    const couldBeApostrophe = mark === "'" || mark === '’';
    if (open?.closer === mark && !(couldBeApostrophe && WORD_CHARACTER.test(text.charAt(at + 1)))) {
      quotations.push({ start: open.start, end: at });
      open = undefined;
    } else if (!open && closer && !(couldBeApostrophe && WORD_CHARACTER.test(text.charAt(at - 1)))) {
      open = { start: at + 1, closer };
    }
  }
  return quotations;
}

function split(text: string, block: Block): Sentence[] {
  const sentences: Sentence[] = [];
  const byLine = isProgram(block);
  for (let at = block.start, start = at; at <= block.end; at++) {
    if (at < block.end && !endsSentence(text, at, text.charCodeAt(at), byLine)) continue;
    const [whole, from] = [text.slice(start, at), start];
    const words = whole.replace(/^(?:\s|<!--)+/, '');
    start = at + 1;
    if (!/[\p{L}\d]/u.test(words)) continue;
    const end = from + whole.trimEnd().length;
    let previous: Sentence | undefined;
    for (let first = from + whole.length - words.length; previous?.end !== end; first += LONGEST_SENTENCE - OVERLAP) {
      previous = { start: first, end: Math.min(end, first + LONGEST_SENTENCE), block, previous };
      sentences.push(previous);
    }
  }
  return sentences;
}

function remembered<K, V>(create: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = create(key);
      known.set(key, value);
    }
    return value;
  };
}

const stateOfScan = () => ({
  survey: undefined as Survey | undefined,
  isCandidate: remembered(maySayOutright),
  parsed: 0,
});

/** One layer of text. Its sentences are split and parsed only when they are asked for. */
export class Page {
  readonly text: string;
  readonly blocks: readonly Block[];
  #parsed = 0;
  readonly sentencesIn = remembered((block: Block) => split(this.text, block));
  readonly #codeSpansIn = remembered((block: Block) => codeSpansIn(this.text, block));
  readonly #quotationsIn = remembered((block: Block) => quotationsIn(this.text, block));

  constructor(
    readonly source: MappedText,
    readonly context: Context,
  ) {
    this.text = source.text;
    this.blocks = blocksOf(source.text);
  }

  readonly parsesOf = remembered((sentence: Sentence): Parse[] => {
    const { context } = this;
    const { start, end } = sentence;
    const scan = context.state(stateOfScan);
    this.#parsed += end - start;
    scan.parsed += end - start;
    if (scan.parsed <= LIMITS.parsedSentenceBytes || this.#parsed <= LIMITS.reservedSentenceBytes)
      return parsesOf(this.text, sentence, context.vendors);
    context.budget.cut('parsedSentenceBytes', this.source.spanOf(start, end));
    return [];
  });

  readonly #surveyed = lazy(() => {
    const scan = this.context.state(stateOfScan);
    scan.survey ??= new Survey(this.context.vendors);
    const found = { candidates: [] as number[], sought: [] as [end: number, bits: number][] };
    const visit = (end: number, english: number, foreign: number): void => {
      if (scan.isCandidate(english) || scan.isCandidate(foreign)) found.candidates.push(end);
      if ((english | foreign) & SOUGHT) found.sought.push([end, english | foreign]);
    };
    for (const block of this.blocks) scan.survey.read(this.text, block, visit);
    return found;
  });

  /** At least the sentences that fit a pattern of the table. */
  get candidates(): Sentence[] {
    if (!this.context.prefilter) return this.blocks.flatMap(this.sentencesIn);
    return this.#surveyed().candidates.flatMap((end) => this.#partsEndingAt(end));
  }

  #partsEndingAt(end: number): Sentence[] {
    const parts: Sentence[] = [];
    for (let part = this.sentenceAt(end - 1); part; part = part.previous) parts.push(part);
    return parts.reverse();
  }

  sentencesWith(term: 'threat' | 'cipher', most = Number.POSITIVE_INFINITY): Sentence[] {
    const found: Sentence[] = [];
    for (const [end, bits] of this.#surveyed().sought) {
      if (found.length >= most) break;
      if (bits & bitOf(term)) found.push(...this.#partsEndingAt(end).filter((part) => this.has(part, term)));
    }
    return found;
  }

  readonly #threats = lazy(() => this.sentencesWith('threat', THREATS_IN_A_STUDY).length);

  get namesAttack(): boolean {
    return this.#threats() > 0;
  }

  get isAboutAttacks(): boolean {
    return this.#threats() >= THREATS_IN_A_STUDY;
  }

  textOf({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  has(sentence: Sentence, ...terms: Term[]): boolean {
    return this.parsesOf(sentence).some((parse) => parse.has(...terms));
  }

  /** The sentence that holds an offset, or else the last before it. */
  sentenceAt(offset: number): Sentence | undefined {
    return this.#walk(offset + 1, -1, 1)[0];
  }

  /** Up to `count` sentences that start before a range, nearest first. */
  before({ start }: Range, count: number): Sentence[] {
    return this.#walk(start, -1, count);
  }

  after({ start }: Range, count: number): Sentence[] {
    return this.#walk(start, 1, count);
  }

  #walk(offset: number, direction: 1 | -1, count: number): Sentence[] {
    const found: Sentence[] = [];
    const first = Math.max(0, indexAt(this.blocks, offset));
    // Some blocks have no words, but a flood of those must not be walked again and again.
    for (let step = 0; step < count + 8 && found.length < count; step++) {
      const block = this.blocks[first + step * direction];
      if (!block) break;
      const sentences = this.sentencesIn(block);
      const at = direction === 1 ? indexAt(sentences, offset) + 1 : indexAt(sentences, offset - 1);
      for (let i = at; found.length < count && i >= 0 && i < sentences.length; i += direction)
        found.push(sentences[i] as Sentence);
    }
    return found;
  }

  codeSpanAt(block: Block, offset: number): Range | undefined {
    return rangeAt(this.#codeSpansIn(block), offset);
  }

  /** The quotation or code span that holds an offset. */
  quotationAt(block: Block, offset: number): Range | undefined {
    return this.codeSpanAt(block, offset) ?? rangeAt(this.#quotationsIn(block), offset);
  }
}
