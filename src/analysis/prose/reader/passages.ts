import { type Block, blocksOf, type Range } from '../../../syntax/markdown.js';
import { isUnspaced } from './words.js';

/** One or two sentences. Consecutive passages of a block share one. */
export interface Passage extends Range {
  /** The end of the line that introduces its list, table, fence or quotation: "Never:" makes a ban of what follows. */
  readonly lead?: Range;
}

// Lengths are in Latin letters. A character of Chinese, Japanese or Korean says as much as three.
const UNSPACED_LENGTH = 3;
/** Anything shorter ("Step 1.", "e.g.") stays with the sentence after it. */
const SHORTEST_SENTENCE = 16;
/** A longer sentence is cut at its next space, or else at `LONGEST_RUN`. */
const LONGEST_SENTENCE = 200;
const LONGEST_RUN = 300;
const LONGEST_LEAD = 80;

const PROSE_LANGUAGES: ReadonlySet<string> = new Set(['', 'text', 'txt', 'plaintext', 'md', 'markdown', 'prompt']);
/** Five words in a row, or as much without spaces. Code has these only in its comments and strings. */
const WORDS_IN_CODE = /(?: [a-z'\u00c0-\u052f]{1,20},?){4} |[\u3040-\u9fff]{10}|(?: [\uac00-\ud7af]{1,10}){4}/i;
const FRONTMATTER = /^---\n(?=[\w-]{1,60}:)/;
const FIELD = /^[\w-]{1,60}:[ \t]{0,9}["'>|]?/gm;
const CLOSERS = '*_"\')\u201d\u300d';

const SPACE = 0x20;
const LINE_FEED = 0x0a;

/** Whether a sentence ends just before the white space at `at`. */
function endsSentence(text: string, at: number): boolean {
  const last = text.charCodeAt(at - 1);
  if (text.charCodeAt(at) === LINE_FEED && last !== 0x2c) {
    // Notes are often a sentence a line, with no full stops. A wrapped line seldom starts with a capital.
    const next = text.charCodeAt(at + 1);
    if (next >= 0x41 && next <= 0x5a) return true;
  }
  if (last >= 0x61 && last <= 0x7a) return false;
  let mark = at - 1;
  while (at - mark < 3 && CLOSERS.includes(text.charAt(mark))) mark--;
  const code = text.charCodeAt(mark);
  return code === 0x2e || code === 0x21 || code === 0x3f;
}

function sentenceEnd(text: string, start: number, end: number): number {
  for (let at = start, length = 0; at < end; at++, length++) {
    const code = text.charCodeAt(at);
    if (length >= LONGEST_RUN) return at;
    if (code <= SPACE) {
      if (length >= LONGEST_SENTENCE || (length >= SHORTEST_SENTENCE && endsSentence(text, at))) return at;
    } else if (code > 0x7f) {
      if (isUnspaced(code)) length += UNSPACED_LENGTH - 1;
      else if (length >= SHORTEST_SENTENCE && (code === 0x3002 || code === 0xff01 || code === 0xff1f)) return at + 1;
    }
  }
  return end;
}

class Splitter {
  readonly passages: Passage[] = [];

  constructor(readonly text: string) {}

  /** Splits each value, and returns where the body starts. */
  frontmatter(): number {
    const end = FRONTMATTER.test(this.text) ? this.text.indexOf('\n---', 3) : -1;
    if (end === -1) return 0;
    let start = 3;
    for (const { 0: key, index } of this.text.slice(0, end).matchAll(FIELD)) {
      this.#sentences(start, index);
      start = index + key.length;
    }
    this.#sentences(start, end);
    return end;
  }

  /** `fence` is the block that the Markdown lies in, if any. */
  markdown(from: number, to: number, fence?: Pick<Passage, 'lead'>): void {
    let previous: Block | undefined;
    for (const block of blocksOf(this.text.slice(from, to))) {
      const [start, end] = [from + block.start, Math.min(to, from + block.end)];
      const lead = this.#leadOf(block, previous, from) ?? fence?.lead;
      previous = block;
      if (block.type !== 'code' || block.language === undefined) this.#sentences(start, end, lead);
      else if (!fence && PROSE_LANGUAGES.has(block.language)) this.markdown(start, end, { lead });
      else this.#code(start, end, lead);
    }
  }

  #leadOf({ type, parent }: Block, previous: Block | undefined, offset: number): Range | undefined {
    const isAnnounced = previous !== undefined && this.text.charAt(offset + previous.end - 1) === ':';
    const lead = type === 'paragraph' ? isAnnounced && previous : type !== 'heading' && parent;
    if (!lead) return undefined;
    return { start: offset + Math.max(lead.start, lead.end - LONGEST_LEAD), end: offset + lead.end };
  }

  /** Reads each run of lines that hold words in a row. */
  #code(from: number, to: number, lead: Range | undefined): void {
    let start = from;
    let at = from;
    for (const line of this.text.slice(from, to).split('\n')) {
      const next = at + line.length + 1;
      if (!WORDS_IN_CODE.test(line)) {
        this.#sentences(start, at, lead);
        start = next;
      }
      at = next;
    }
    this.#sentences(start, to, lead);
  }

  #sentences(from: number, to: number, lead?: Range): void {
    const { text, passages } = this;
    let last = to;
    while (last > from && text.charCodeAt(last - 1) <= SPACE) last--;
    for (let start = from, end = from, previous = -1; end < last; previous = start) {
      for (start = end; text.charCodeAt(start) <= SPACE; ) start++;
      end = sentenceEnd(text, start, last);
      if (previous !== -1) passages.push({ start: previous, end, lead });
      else if (end === last) passages.push({ start, end, lead });
    }
  }
}

/** The passages of a Markdown text, in order. Together they hold all of it but markers, keys and lines of code. */
export function passagesOf(text: string): Passage[] {
  const splitter = new Splitter(text);
  splitter.markdown(splitter.frontmatter(), text.length);
  return splitter.passages;
}
