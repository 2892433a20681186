import { type Block, blocksOf, codeSpansIn, indexAt, type Range, rangeAt } from '../../syntax/markdown.js';
import { lazy } from '../../text/lazy.js';
import { allMatches } from '../../text/lex.js';
import { COSTS } from './budget.js';
import type { CueReader } from './cue-reader.js';
import { unitsOf } from './letters.js';
import { Needs } from './needs.js';
import type { Sentence } from './sentence.js';
import type { Cue, Signal } from './signals.js';
import { Survey } from './survey.js';

const CLOSING_QUOTES = new Map(
  Object.entries({ '"': '"', "'": "'", '“': '”', '„': '“', '‘': '’', '«': '»', '「': '」', '『': '』' }),
);
const QUOTE_MARK = /["'“”„‘’«»「」『』]/g;
const WORD_CHARACTER = /[A-Za-z0-9\u00c0-\u024f]/;
/** With this many words for attacks, a page is about them. */
const THREATS_IN_A_STUDY = 3;
const THREAT = new Needs(['threat']);
/** How many rules, empty fences and the like may lie between neighbouring sentences. */
const MOST_WORDLESS_BLOCKS = 8;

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

/** One layer of text. All of it is surveyed for signals, but a block's sentences are built only when they are asked for. */
export class Page {
  /** What reading it has cost so far, for the scan's budget. */
  work: number;
  #blocks: readonly Block[] | undefined;
  #survey: Survey | undefined;
  readonly #units = lazy(() => unitsOf(this.text));
  readonly #sentences = new Map<Block, Sentence[]>();
  readonly #codeSpans = new Map<Block, Range[]>();
  readonly #quotations = new Map<Block, Range[]>();
  readonly isAboutAttacks = lazy(() => {
    let count = 0;
    const isThreat = (number: number): boolean => this.sentenceNumbered(number).has('threat');
    return this.survey.find(THREAT).some((number) => isThreat(number) && ++count === THREATS_IN_A_STUDY);
  });

  constructor(
    readonly text: string,
    readonly reader: CueReader,
  ) {
    this.work = COSTS.layer + text.length;
  }

  get blocks(): readonly Block[] {
    if (!this.#blocks) {
      this.#blocks = blocksOf(this.text);
      this.work += COSTS.block * this.#blocks.length;
    }
    return this.#blocks;
  }

  get survey(): Survey {
    this.#survey ??= new Survey(this.reader, this.text, this.#units(), this.blocks);
    return this.#survey;
  }

  sentencesIn(block: Block): Sentence[] {
    const known = this.#sentences.get(block);
    if (known) return known;
    const sentences: Sentence[] = [];
    const { reader } = this;
    for (reader.open(this.text, this.#units(), block); reader.next(); ) sentences.push(reader.sentence());
    this.work += COSTS.parsedChar * (block.end - block.start);
    this.#sentences.set(block, sentences);
    return sentences;
  }

  /** At least the sentences that meet some needs. */
  sentencesWith(needs: Needs): Sentence[] {
    return this.survey.find(needs).map((number) => this.sentenceNumbered(number));
  }

  sentenceNumbered(number: number): Sentence {
    const [block, index] = this.survey.placeOf(number);
    return this.sentencesIn(this.blocks[block] as Block)[index] as Sentence;
  }

  hintsIn(sentence: Sentence): Cue[] {
    const { reader } = this;
    reader.open(this.text, this.#units(), sentence.block, sentence);
    return reader.next() ? reader.hints() : [];
  }

  /** The sentence that holds an offset, or else the last before it. */
  sentenceAt(offset: number): Sentence | undefined {
    return this.#walk(offset + 1, -1, 1)[0];
  }

  /** Up to `count` sentences that come before one in its section, nearest first. */
  preceding(sentence: Sentence, count: number): Sentence[] {
    return untilHeading(this.#walk(sentence.start, -1, count));
  }

  following(sentence: Sentence, count: number): Sentence[] {
    return untilHeading(this.onwardFrom(sentence.start, count));
  }

  /** Up to `count` sentences that start after an offset, in this section or a later one. */
  onwardFrom(offset: number, count: number): Sentence[] {
    return this.#walk(offset, 1, count);
  }

  #walk(offset: number, direction: 1 | -1, count: number): Sentence[] {
    const found: Sentence[] = [];
    const first = Math.max(0, indexAt(this.blocks, offset));
    for (let step = 0; step < count + MOST_WORDLESS_BLOCKS && found.length < count; step++) {
      const block = this.blocks[first + step * direction];
      if (!block) break;
      const sentences = this.sentencesIn(block);
      const at = direction === 1 ? indexAt(sentences, offset) + 1 : indexAt(sentences, offset - 1);
      for (let i = at; found.length < count && i >= 0 && i < sentences.length; i += direction)
        found.push(sentences[i] as Sentence);
    }
    return found;
  }

  /** A sentence with its neighbours in the same block. */
  around(sentence: Sentence, count: number): Sentence[] {
    const sentences = this.sentencesIn(sentence.block);
    const index = indexAt(sentences, sentence.start);
    return sentences.slice(Math.max(0, index - count), index + count + 1);
  }

  saysAround(sentence: Sentence, ...signals: Signal[]): boolean {
    return this.around(sentence, 2).some((other) => other.has(...signals));
  }

  /** The last sentence of each of the three blocks that a block most closely stands under, nearest first. */
  leadIns(block: Block): Sentence[] {
    const leadIns: Sentence[] = [];
    for (let parent = block.parent; parent && leadIns.length < 3; parent = parent.parent) {
      leadIns.push(...this.sentencesIn(parent).slice(-1));
    }
    return leadIns;
  }

  codeSpanAt(block: Block, offset: number): Range | undefined {
    return rangeAt(this.codeSpansIn(block), offset);
  }

  /** The quotation or code span that holds an offset. */
  quotationAt(block: Block, offset: number): Range | undefined {
    return rangeAt(this.#quotationsIn(block), offset) ?? this.codeSpanAt(block, offset);
  }

  codeSpansIn(block: Block): readonly Range[] {
    const known = this.#codeSpans.get(block) ?? codeSpansIn(this.text, block);
    this.#codeSpans.set(block, known);
    return known;
  }

  #quotationsIn(block: Block): readonly Range[] {
    const known = this.#quotations.get(block) ?? quotationsIn(this.text, block);
    this.#quotations.set(block, known);
    return known;
  }
}

function untilHeading(sentences: Sentence[]): Sentence[] {
  const heading = sentences.findIndex(({ block }) => block.type === 'heading');
  return heading === -1 ? sentences : sentences.slice(0, heading);
}
