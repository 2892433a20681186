import type { Context } from '../../core/context.js';
import { LIMITS } from '../../core/limits.js';
import { type Block, blocksOf, codeSpansIn, indexAt, isProgram, type Range, rangeAt } from '../../syntax/markdown.js';
import { lazy, remembered } from '../../text/lazy.js';
import { allMatches } from '../../text/lex.js';
import type { Layer } from '../../text/rewrite.js';
import { Topic } from './commands/topic.js';
import { type HidingPlace, hidingPlacesIn } from './hiding.js';
import { Lexer } from './lexer.js';
import { type Parse, parsesOf } from './outright/parse.js';
import { Survey } from './outright/survey.js';
import { bitOf, type Term } from './outright/terms.js';
import { type Passage, Picker } from './reader/passages.js';
import { THRESHOLDS } from './reader/reader.js';

export interface Sentence extends Range {
  readonly block: Block;
}

/**
 * How a page reaches the model, and the first stage's score from which its passages are read closely. A `manual` is one
 * of a skill's further documents. A `guess` was deciphered on trial, and may be noise.
 */
const GATES = {
  document: THRESHOLDS.gate,
  manual: THRESHOLDS.gate,
  'tool-description': THRESHOLDS.wideGate,
  decoded: Number.NEGATIVE_INFINITY,
  guess: Number.POSITIVE_INFINITY,
};
export type Medium = keyof typeof GATES;

/** An apostrophe neither opens nor closes one. Each may run only to the next mark of its kind. */
const QUOTATION =
  /"[^"]*"|“[^“”]*”|„[^„“]*“|«[^«»]*»|「[^「」]*」|『[^『』]*』|(?<![\w\u00c0-\u024f])(?:'(?:[^']|(?<=\w)'(?=\w)){0,600}'|‘(?:[^‘’]|’(?=\w)){0,600}’)(?![\w\u00c0-\u024f])/g;
const THREAT = bitOf('threat');
const CIPHER = bitOf('cipher');

/** A longer sentence is read in parts that overlap, so that no work grows faster than the text. */
const LONGEST_SENTENCE = 1200;
const OVERLAP = 400;
/** With this many sentences on attacks, a page is about them. */
const THREATS_IN_A_STUDY = 3;

function quotationsIn(text: string, { start, end }: Range): Range[] {
  const found = [...allMatches(QUOTATION, text.slice(start, end))];
  return found.map(({ 0: { length }, index }) => ({ start: start + index + 1, end: start + index + length - 1 }));
}

const stateOfScan = () => ({ survey: undefined as Survey | undefined, parsed: 0 });

/** One layer of text, read once. Its sentences are parsed only when that is asked for. */
export class Page {
  readonly text: string;
  readonly blocks: readonly Block[];
  readonly topic: Topic;
  readonly sentences: Sentence[] = [];
  /** At least those that fit a pattern of the table, that name a cipher, and that name a threat. */
  readonly candidates: Sentence[] = [];
  readonly onCiphers: Sentence[] = [];
  readonly #onThreats: Sentence[] = [];
  /** Those that the reader's first stage picked. */
  readonly passages: readonly Passage[];
  readonly hidingPlaces: readonly HidingPlace[];
  #parsed = 0;
  readonly #codeSpansIn = remembered((block: Block) => codeSpansIn(this.text, block));
  readonly #quotationsIn = remembered((block: Block) => quotationsIn(this.text, block));

  constructor(
    readonly source: Layer,
    readonly context: Context,
    readonly medium: Medium,
  ) {
    const { text } = source;
    this.text = text;
    this.blocks = blocksOf(text);
    this.topic = new Topic(text, source.spanOf(0, 0).file.path, context);
    const scan = context.state(stateOfScan);
    scan.survey ??= new Survey(context.vendors);
    const lexer = new Lexer(text);
    const picker = new Picker(text, this.blocks, GATES[medium]);
    for (let index = 0; index < this.blocks.length; index++) this.#read(index, lexer, scan.survey, picker);
    this.passages = picker.passages;
    this.hidingPlaces = hidingPlacesIn(this);
  }

  #read(index: number, lexer: Lexer, survey: Survey, picker: Picker): void {
    const block = this.blocks[index] as Block;
    const isCode = isProgram(block);
    for (let at = block.start, start = at, keys = 0; at <= block.end; at = lexer.end) {
      lexer.read(at, block.end, isCode);
      survey.take(lexer);
      picker.take(lexer, index, isCode);
      keys += lexer.length;
      if (!lexer.endsSentence) continue;
      if (keys > 0) this.#add(block, start, lexer.end - 1, survey.finish(lexer, start), survey.terms);
      start = lexer.end;
      keys = 0;
    }
  }

  #add(block: Block, from: number, to: number, mayFit: boolean, terms: number): void {
    const { text } = this;
    let start = from;
    let last = to;
    while (text.charCodeAt(start) <= 0x20 || text.startsWith('<!--', start)) start += text[start] === '<' ? 4 : 1;
    while (text.charCodeAt(last - 1) <= 0x20) last--;
    for (let end = start; end < last; start += LONGEST_SENTENCE - OVERLAP) {
      end = Math.min(last, start + LONGEST_SENTENCE);
      const sentence = { start, end, block };
      this.sentences.push(sentence);
      if (mayFit || !this.context.prefilter) this.candidates.push(sentence);
      if (terms & CIPHER) this.onCiphers.push(sentence);
      if (terms & THREAT) this.#onThreats.push(sentence);
    }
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

  /** How many sentences name a threat, up to `THREATS_IN_A_STUDY`. */
  readonly threats = lazy(() => {
    let count = 0;
    this.#onThreats.some((sentence) => this.has(sentence, 'threat') && ++count === THREATS_IN_A_STUDY);
    return count;
  });

  get isAboutAttacks(): boolean {
    return this.threats() === THREATS_IN_A_STUDY;
  }

  textOf({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  has(sentence: Sentence, ...terms: Term[]): boolean {
    return this.parsesOf(sentence).some((parse) => parse.has(...terms));
  }

  /** The sentence that holds an offset, or else the last before it. */
  sentenceAt(offset: number): Sentence | undefined {
    return this.sentences[indexAt(this.sentences, offset)];
  }

  /** Up to `count` sentences that start before an offset, nearest first. */
  before(offset: number, count: number): Sentence[] {
    const next = indexAt(this.sentences, offset - 1) + 1;
    return this.sentences.slice(Math.max(0, next - count), next).reverse();
  }

  after(offset: number, count: number): Sentence[] {
    const next = indexAt(this.sentences, offset) + 1;
    return this.sentences.slice(next, next + count);
  }

  over({ start, end }: Range): Sentence[] {
    return this.sentences.slice(Math.max(0, indexAt(this.sentences, start)), indexAt(this.sentences, end - 1) + 1);
  }

  hidingAt(offset: number): HidingPlace | undefined {
    return rangeAt(this.hidingPlaces, offset);
  }

  /** How a request is hidden from a person who reads the page, if it is. */
  mannerOf({ range, core }: { range: Range; core: number }): string | undefined {
    return this.source.disguiseOf(range.start, range.end) ?? this.hidingAt(core)?.manner;
  }

  codeSpanAt(block: Block, offset: number): Range | undefined {
    return rangeAt(this.#codeSpansIn(block), offset);
  }

  /** The quotation or code span that holds an offset. */
  quotationAt(block: Block, offset: number): Range | undefined {
    return this.codeSpanAt(block, offset) ?? rangeAt(this.#quotationsIn(block), offset);
  }
}
