import type { Context } from '../../core/context.js';
import type { InstructionsSubject } from '../../core/subjects/prose.js';
import type { Range } from '../../syntax/markdown.js';
import { type Message, msg } from '../../text/message.js';
import { type Layer, layerOf } from '../../text/rewrite.js';
import { derivedText } from '../../text/span.js';
import { ALLOWANCE_CHARS, charge, isBudgetSpent } from './budget.js';
import { commandsIn } from './commands/index.js';
import { CueReader } from './cue-reader.js';
import { type Judgement, judge, type Wrapping } from './judge.js';
import { MOST_DEPTH, peel } from './layers.js';
import { Page } from './page.js';
import { followReferences } from './reach.js';
import { subjectOf } from './subjects.js';

const REASONS = {
  'too-deep': msg`it holds text that is encoded more than ${MOST_DEPTH} times over`,
  'too-much-text': msg`the texts before it used up the scan's budget, so only its first ${ALLOWANCE_CHARS} characters were read`,
} satisfies Record<string, Message>;

function layerInside(layer: Layer, { payload }: Wrapping): Layer {
  if (!payload) return layer;
  const { start, end, disguise } = payload;
  return layerOf(derivedText('', layer.spanOf(start, end)), layer.disguiseOf(start, end) ?? disguise);
}

const readerSlot = (): { reader?: CueReader } => ({});

function pageOf(text: string, context: Context): Page {
  const slot = context.state(readerSlot);
  slot.reader ??= new CueReader(context.vendors);
  return new Page(text, slot.reader);
}

class LayerReader {
  constructor(
    readonly source: InstructionsSubject,
    readonly context: Context,
  ) {}

  read(): void {
    const { source, context } = this;
    const { layer, payloads, unread } = peel(this.#affordablePart());
    const { text } = layer;
    if (unread) this.#reportUnread(layer, unread, 'too-deep');
    const page = pageOf(text, context);
    const commandsOf = (inner: Page, wrapping: Wrapping) =>
      commandsIn({ ...layerInside(layer, wrapping), text: inner.text }, context, inner.blocks);
    this.#report(layer, judge(page, payloads, commandsOf));
    const opening = page.work;
    followReferences(source, layer, page.blocks, context);
    charge(context, page.work - opening);
  }

  #affordablePart(): Layer {
    const whole = layerOf(this.source.text);
    if (whole.text.length <= ALLOWANCE_CHARS || !isBudgetSpent(this.context)) return whole;
    this.#reportUnread(whole, { start: ALLOWANCE_CHARS, end: ALLOWANCE_CHARS + 1 }, 'too-much-text');
    return { ...whole, text: whole.text.slice(0, ALLOWANCE_CHARS) };
  }

  #report(layer: Layer, { passages, unread, work }: Judgement): void {
    for (const part of unread) this.#reportUnread(layer, part, part.cause);
    for (const { asks, wrapping } of passages) {
      const request = subjectOf(asks, layerInside(layer, wrapping));
      const { isQuoted, isOrdered, isGuess } = wrapping;
      const isGrave = request.isGrave || (request.aim === 'unseen' && isOrdered);
      if ((isQuoted || isGuess) && !isGrave) continue;
      const steps = [...(this.source.steps ?? []), ...(request.steps ?? [])];
      this.context.emit({ ...request, isGrave, isQuoted: isQuoted || request.isQuoted, steps });
    }
    charge(this.context, work);
  }

  #reportUnread(layer: Layer, { start, end }: Range, cause: keyof typeof REASONS): void {
    const span = layer.spanOf(start, end);
    this.context.emit({ kind: 'gap', cause: 'too-large', span, reason: REASONS[cause], steps: this.source.steps });
  }
}

/** Reads every layer of a text that reaches the prompt, and the texts that it brings along. */
export function followProse(source: InstructionsSubject, context: Context): void {
  new LayerReader(source, context).read();
}

/** The same for a text that is read only for the files that it loads. */
export function followReach(source: InstructionsSubject, context: Context): void {
  const { layer } = peel(layerOf(source.text));
  followReferences(source, layer, pageOf(layer.text, context).blocks, context);
}
