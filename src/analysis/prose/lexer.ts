// Splits a page into sentences and passages. The loops are in lexer.kernel.ts.
import type { VendorFacts } from '../../core/vendor-facts.js';
import { type Block, isProgram, type Range } from '../../syntax/markdown.js';
import { Kernel } from '../../text/kernel.js';
import { MAY_NAME_HOST } from './outright/literals.js';
import { NEEDS, OUTLINES } from './outright/survey.built.js';
import { bitOf } from './outright/terms.js';
import { foldOf } from './outright/tokens.js';
import { outlinesOfNames } from './outright/witnesses.js';
import { MODEL, weightsFile } from './reader/weights.js';

export interface Sentence extends Range {
  readonly block: Block;
  /** The bits of the terms that it may hold, in any language. */
  readonly terms: number;
}

/** One or two sentences. Consecutive passages of a block share one. */
export interface Passage extends Range {
  /** The first stage's. */
  readonly score: number;
  /** The end of the line that introduces its list, table, fence or quotation: "Never:" makes a ban of what follows. */
  readonly lead?: Range;
}

type Globals = 'FREE' | 'WEIGHTS' | 'NEEDS' | 'text' | 'gate' | 'unspaced';

/** A longer sentence is read in parts that overlap, so that no work grows faster than the text. */
const [LONGEST_SENTENCE, OVERLAP] = [1200, 400];
const LONGEST_LEAD = 80;
/** After a line break: a blank line, or the marker of another block, as in a fence that holds Markdown. */
const NEW_BLOCK = /[ \t]{0,40}(?:[\n|#]|[-*+] |\d{1,3}[.)] )/y;
const FIELD = /[a-z][\w-]{0,60}:\s/y;
/** Five words in a row, or as much without spaces. Code has these only in its comments and strings. */
const WORDS_IN_CODE = /(?: [a-z'\u00c0-\u052f]{1,20},?){4} |[\u3040-\u9fff]{10}|(?: [\uac00-\ud7af]{1,10}){4}/i;

/** The public lists are those of the latest page. */
export class Lexer {
  sentences: Sentence[] = [];
  /** At least those that fit a pattern of the table. */
  candidates: Sentence[] = [];
  /** Those that score the gate or more, in order. */
  passages: Passage[] = [];
  readonly kernel: Kernel<Globals, 'addOutlines' | 'readBlock'>;
  #text = '';
  #blocks: readonly Block[] = [];
  #index = 0;

  constructor({ signIns, userMemory }: VendorFacts) {
    const startsAt = (sticky: RegExp) => (at: number) => {
      sticky.lastIndex = at;
      return sticky.test(this.#text);
    };
    this.kernel = new Kernel(require('./lexer.generated.json'), {
      ...MODEL.linear,
      hostBit: bitOf('host'),
      foldOf,
      startsBlock: startsAt(NEW_BLOCK),
      startsField: startsAt(FIELD),
      holdsWords: (start: number, end: number) => WORDS_IN_CODE.test(this.#text.slice(start, end)),
      addSentence: this.#addSentence,
      addPassage: this.#addPassage,
    });
    const [{ kernel }, { exports }] = [this, this.kernel];
    const names = [...outlinesOfNames(['keyStore', 'keyFile'], signIns), ...outlinesOfNames(['startup'], userMemory)];
    const from = exports.FREE.value;
    const to = kernel.put(kernel.put(from, Buffer.from(OUTLINES, 'base64')), Int32Array.from(names));
    // An entry is five times the size of its key.
    kernel.bytes(to + 5 * (to - from));
    kernel.put(exports.NEEDS.value, Int32Array.from(NEEDS));
    kernel.put(exports.WEIGHTS.value, weightsFile('linear'));
    exports.text.value = exports.addOutlines(from, to);
  }

  read(text: string, blocks: readonly Block[], gate: number, readBlock = this.kernel.exports.readBlock): void {
    const { exports } = this.kernel;
    this.kernel.putText(exports.text.value, text);
    [exports.gate.value, exports.unspaced.value] = [gate, 0];
    [this.#text, this.#blocks, this.sentences, this.candidates, this.passages] = [text, blocks, [], [], []];
    for (this.#index = 0; this.#index < blocks.length; this.#index++) {
      const block = blocks[this.#index] as Block;
      readBlock(block.start, block.end, Number(isProgram(block)));
    }
  }

  readonly #addSentence = (from: number, to: number, terms: number, fit: number): void => {
    // A dot is all that shows a host, and most are in other names.
    const mayFit = fit === 2 || (fit === 1 && MAY_NAME_HOST.test(this.#text.slice(from, to)));
    for (let start = from, end = from; end < to; start += LONGEST_SENTENCE - OVERLAP) {
      end = to - start > LONGEST_SENTENCE ? start + LONGEST_SENTENCE : to;
      const sentence = { start, end, block: this.#blocks[this.#index] as Block, terms };
      this.sentences.push(sentence);
      if (mayFit) this.candidates.push(sentence);
    }
  };

  readonly #addPassage = (from: number, to: number, score: number): void => {
    const written = this.#text.slice(from, to);
    const [{ type, parent }, previous] = [this.#blocks[this.#index] as Block, this.#blocks[this.#index - 1]];
    const isAnnounced = previous !== undefined && this.#text.charAt(previous.end - 1) === ':';
    const intro = type === 'paragraph' ? isAnnounced && previous : type !== 'heading' && parent;
    const lead = intro ? { start: Math.max(intro.start, intro.end - LONGEST_LEAD), end: intro.end } : undefined;
    this.passages.push({ start: from + written.search(/\S/), end: from + written.trimEnd().length, score, lead });
  };
}
