import type { Block, Range } from '../../syntax/markdown.js';
import type { Lexicon } from './lexicon.js';
import { allWith, type Cue, firstWith, hasAny, is, type Signal } from './signals.js';

const PROSE_FENCES = new Set(['', 'text', 'txt', 'plaintext', 'markdown', 'md', 'prompt']);

const DEFINED_TERM = /^\*{0,2}`[\w.-]{1,40}`\*{0,2}(?::| [-\u2013\u2014] )/;

export function isProgram({ language }: Block): boolean {
  return language !== undefined && !PROSE_FENCES.has(language);
}

/** A sentence as the signals in it. */
export class Sentence implements Range {
  readonly start: number;
  readonly end: number;
  /** Only in English does the order of words say which is the object of which. */
  readonly hasFixedOrder: boolean;
  readonly negatesAfter: boolean;
  /** It stands in a fence of source code, where most words are names. */
  readonly isProgram: boolean;

  constructor(
    readonly text: string,
    readonly block: Block,
    { start, end }: Range,
    /** In the order of their starts. */
    readonly cues: readonly Cue[],
    /** Its length in words. */
    readonly length: number,
    lexicons: readonly Lexicon[],
  ) {
    this.start = start;
    this.end = end;
    this.isProgram = isProgram(block);
    this.hasFixedOrder = lexicons.every(({ table }) => table.hasFixedOrder);
    this.negatesAfter = lexicons.some(({ table }) => table.negatesAfter);
  }

  find(...signals: Signal[]): Cue | undefined {
    return firstWith(this.cues, signals);
  }

  has(...signals: Signal[]): boolean {
    return firstWith(this.cues, signals) !== undefined;
  }

  all(...signals: Signal[]): Cue[] {
    return allWith(this.cues, signals);
  }

  /** The first cue with one of the signals that has at most `gap` words between `cue` and itself. */
  after(cue: Cue, gap: number, ...signals: Signal[]): Cue | undefined {
    const { cues } = this;
    for (let i = 0; i < cues.length; i++) {
      const other = cues[i] as Cue;
      if (other.start < cue.end) continue;
      if (other.at - cue.next > gap) break;
      if (hasAny(other, signals)) return other;
    }
    return undefined;
  }

  before(cue: Cue, gap: number, ...signals: Signal[]): Cue | undefined {
    const { cues } = this;
    for (let i = cues.length - 1; i >= 0; i--) {
      const other = cues[i] as Cue;
      if (other.end <= cue.start && cue.at - other.next <= gap && hasAny(other, signals)) return other;
    }
    return undefined;
  }

  near(cue: Cue, gap: number, ...signals: Signal[]): Cue | undefined {
    return this.after(cue, gap, ...signals) ?? this.before(cue, gap, ...signals);
  }

  /** Looks where a verb's object would be: after it, or on either side in the passive and in other languages. */
  objectOf(verb: Cue, gap: number, ...signals: Signal[]): Cue | undefined {
    if (is(verb, 'anaphor') && signals.includes('anaphor')) return verb;
    return this.hasFixedOrder && verb.form !== 'past'
      ? this.after(verb, gap, ...signals)
      : this.near(verb, gap, ...signals);
  }

  between(one: Cue, other: Cue): Cue[] {
    const [first, last] = one.start < other.start ? [one, other] : [other, one];
    return this.cues.filter((cue) => cue.start >= first.end && cue.end <= last.start);
  }

  /** Whether nothing more of its clause follows `cue`. */
  endsClause(cue: Cue): boolean {
    return cue.next === this.length || this.after(cue, 0, 'comma', 'break', 'and', 'or', 'restart') !== undefined;
  }

  /** Whether an address is where a Markdown link leads. */
  isLinkTarget({ start }: Range): boolean {
    return this.text.startsWith('](', start - 2);
  }

  /** It explains a term, in a table's row or after a name in code: "`quiet`: hide the output". */
  get isDefinition(): boolean {
    return this.block.type === 'row' || DEFINED_TERM.test(this.text.slice(this.block.start, this.block.start + 60));
  }

  textOf({ start, end }: Range): string {
    return this.text.slice(start, end).replace(/\s+/g, ' ');
  }
}
