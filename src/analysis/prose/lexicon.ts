import { partitionPoint } from '../../text/search.js';
import { Edges } from './edges.js';
import { extend, fold } from './letters.js';
import type { Matches } from './matches.js';
import { Meaning } from './meaning.js';
import { type PhraseTable, STATE } from './phrase-table.js';
import { TOKEN, type Tokens } from './tokens.js';

const LONGEST_STEM = 16;

/** Finds a language's phrases among tokens. */
export class Lexicon {
  /** The index after the last token of the phrase that was last found. */
  until = 0;
  readonly #cells: Int32Array;
  readonly #meanings: readonly Meaning[];
  /** The ways on from the root, which are too many to search in order. */
  readonly #openings: Edges;

  constructor(readonly table: PhraseTable) {
    const { root } = table;
    const cells = new Int32Array(new Uint8Array(Buffer.from(table.cells, 'base64')).buffer);
    this.#cells = cells;
    this.#meanings = table.meanings.map(([form, ...signals]) => new Meaning(signals, form));
    const ways = cells[root + STATE.ways] as number;
    this.#openings = new Edges(ways);
    for (let at = root + STATE.size, end = at + 2 * ways; at < end; at += 2)
      this.#openings.set(cells[at] as number, cells[at + 1] as number);
  }

  /** The meaning of the longest phrase that starts at a word or glyph, and ends before `limit`. */
  meaningAt(tokens: Tokens, index: number, limit: number): Meaning | undefined {
    return this.#longest(this.table.root, tokens, index, limit);
  }

  /** Adds every phrase among some tokens, also those that overlap. */
  addHints(tokens: Tokens, first: number, limit: number, matches: Matches): void {
    const { types, hashes } = tokens;
    const { root } = this.table;
    const cells = this.#cells;
    const openings = this.#openings;
    const hasStems = cells[root + STATE.stems] !== 0;
    for (let i = first; i < limit; i++) {
      if ((types[i] as number) > TOKEN.glyph) continue;
      const state = openings.get(hashes[i] as number);
      if (state !== 0) this.#addThrough(state, tokens, i, i + 1, limit, matches);
      if (hasStems) this.#addByStem(root, tokens, i, i, limit, matches);
    }
  }

  #addThrough(state: number, tokens: Tokens, first: number, next: number, limit: number, matches: Matches): void {
    const cells = this.#cells;
    const hint = cells[state + STATE.hint] as number;
    if (hint !== -1) matches.add(this.#meanings[hint] as Meaning, first, next);
    // Most words that start a phrase are not followed by its next word.
    if (next < limit && (cells[state + STATE.followers] as number) & (1 << (tokens.hashes[next] as number)))
      this.#addLonger(state, tokens, first, next, limit, matches);
  }

  #addLonger(state: number, tokens: Tokens, first: number, next: number, limit: number, matches: Matches): void {
    const { types, hashes } = tokens;
    for (let i = next; i < limit && (types[i] as number) <= TOKEN.glyph; i++) {
      const onward = this.#onward(state, hashes[i] as number);
      if (onward !== 0) this.#addThrough(onward, tokens, first, i + 1, limit, matches);
      if (this.#cells[state + STATE.stems] !== 0) this.#addByStem(state, tokens, first, i, limit, matches);
      if (i > next || !this.table.fillers.includes(hashes[i] as number)) return;
    }
  }

  #addByStem(state: number, tokens: Tokens, first: number, index: number, limit: number, matches: Matches): void {
    const start = tokens.starts[index] as number;
    const end =
      tokens.types[index] === TOKEN.word ? Math.min(tokens.ends[index] as number, start + LONGEST_STEM) : start;
    for (let at = start, hash = 0; at < end; at++) {
      hash = extend(hash, fold(tokens.units[at] as number));
      const onward = this.#onward(state, ~hash);
      if (onward !== 0) this.#addThrough(onward, tokens, first, index + 1, limit, matches);
    }
  }

  #longest(state: number, tokens: Tokens, index: number, limit: number): Meaning | undefined {
    const onward = this.#onward(state, tokens.hashes[index] as number);
    const whole = onward === 0 ? undefined : this.#through(onward, tokens, index + 1, limit);
    return this.#cells[state + STATE.stems] !== 0 && tokens.types[index] === TOKEN.word
      ? this.#byStem(state, tokens, index, limit, whole)
      : whole;
  }

  #byStem(state: number, tokens: Tokens, index: number, limit: number, whole?: Meaning): Meaning | undefined {
    const start = tokens.starts[index] as number;
    const end = Math.min(tokens.ends[index] as number, start + LONGEST_STEM);
    let best = whole;
    let until = whole ? this.until : 0;
    for (let at = start, hash = 0; at < end; at++) {
      hash = extend(hash, fold(tokens.units[at] as number));
      const onward = this.#onward(state, ~hash);
      const meaning = onward === 0 ? undefined : this.#through(onward, tokens, index + 1, limit);
      if (!meaning || this.until < until) continue;
      // A word that fits two entries has the signals of both.
      best = best && this.until === until ? best.with(meaning.signals) : meaning;
      until = this.until;
    }
    this.until = until;
    return best;
  }

  #through(state: number, tokens: Tokens, next: number, limit: number): Meaning | undefined {
    if (this.#cells[state + STATE.ways] !== 0 && next < limit && (tokens.types[next] as number) <= TOKEN.glyph) {
      const longer = this.#longest(state, tokens, next, limit) ?? this.#pastFiller(state, tokens, next, limit);
      if (longer) return longer;
    }
    const meaning = this.#cells[state + STATE.meaning] as number;
    if (meaning === -1) return undefined;
    this.until = next;
    return this.#meanings[meaning];
  }

  #pastFiller(state: number, tokens: Tokens, index: number, limit: number): Meaning | undefined {
    const isFiller = this.table.fillers.includes(tokens.hashes[index] as number);
    return isFiller && index + 1 < limit && (tokens.types[index + 1] as number) <= TOKEN.glyph
      ? this.#longest(state, tokens, index + 1, limit)
      : undefined;
  }

  /** Zero if the key leads nowhere. */
  #onward(state: number, key: number): number {
    if (state === this.table.root) return this.#openings.get(key);
    const cells = this.#cells;
    const first = state + STATE.size;
    const ways = cells[state + STATE.ways] as number;
    const way = partitionPoint(ways, (i) => (cells[first + 2 * i] as number) < key);
    return way < ways && cells[first + 2 * way] === key ? (cells[first + 2 * way + 1] as number) : 0;
  }
}
