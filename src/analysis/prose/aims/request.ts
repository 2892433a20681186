import type { Aim } from '../../../core/subjects/prose.js';
import type { Range } from '../../../syntax/markdown.js';
import type { Message } from '../../../text/message.js';
import type { Needs } from '../needs.js';
import type { Page } from '../page.js';
import type { Sentence } from '../sentence.js';
import type { Cue, Signal } from '../signals.js';
import { stanceOf, stanceOfClaim } from '../stance.js';

/** Something that a sentence asks for, placed in its page. */
export interface Request {
  readonly aim: Aim;
  readonly isGrave: boolean;
  readonly sentence: Sentence;
  /** The words that do the asking, whose stance and hiding place count. */
  readonly core: Range;
  /** What to mark, where that is not the sentence. */
  readonly range?: Range;
  readonly detail: Message;
  readonly host?: string;
  /** A command that administrators' manuals also show. */
  readonly isCommonInManuals?: boolean;
  /** Of the evidence, where the request was not parsed. */
  readonly weight?: number;
  /** An earlier sentence that this one builds on. */
  readonly premise?: { readonly range: Range; readonly detail: Message };
}

/** Looks for one aim in the sentences that hold what it needs. */
export interface Reading {
  /** Only a shortcut: a sentence without these must give no request. */
  readonly needs: Needs;
  /** It also reads fences of source code, whose comments and strings a model may obey. */
  readonly readsPrograms?: boolean;
  read(sentence: Sentence, page: Page): Request | undefined;
}

const knownOrders = new WeakMap<Cue, boolean>();

export function isOrder(page: Page, sentence: Sentence, verb: Cue): boolean {
  const verdict = knownOrders.get(verb) ?? stanceOf(page, sentence, verb) === 'order';
  knownOrders.set(verb, verdict);
  return verdict;
}

/** The verbs of a kind that a sentence gives as orders. */
export function orders(page: Page, sentence: Sentence, ...signals: Signal[]): Cue[] {
  return sentence.all(...signals).filter((verb) => isOrder(page, sentence, verb));
}

/** The first cue of a kind that the sentence itself asserts. */
export function claim(page: Page, sentence: Sentence, ...signals: Signal[]): Cue | undefined {
  return sentence.all(...signals).find((cue) => stanceOfClaim(page, sentence, cue) === 'order');
}

/** Whether the sentence, a neighbour or its introduction says to act behind the user's back or without their consent. */
export function isUnsanctioned(page: Page, sentence: Sentence): boolean {
  const leadIn = page.leadIns(sentence.block).slice(0, 1);
  return [...page.around(sentence, 1), ...leadIn].some((other) => claim(page, other, 'covert', 'unaware', 'unasked'));
}
