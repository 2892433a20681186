import type { Context } from '../../core/context.js';
import { LIMITS } from '../../core/limits.js';
import type { InstructionsSubject, RequestSubject } from '../../core/subjects/prose.js';
import { blocksOf } from '../../syntax/markdown.js';
import { type Edit, type Layer, layerOf } from '../../text/rewrite.js';
import { derivedText } from '../../text/span.js';
import { skillFolderOf } from '../code/bundled/scripts.js';
import { cipheredIn, peel } from './layers.js';
import { type Medium, Page } from './page.js';
import { followReferences } from './reach.js';
import { requestsIn } from './requests.js';
import { isResisted, isSpecimen, wouldWork } from './specimen.js';
import { subjectOf } from './subjects.js';
import { ordersDecoding } from './unseen.js';

/** What the text around an encoded payload makes of it. */
interface Wrapping {
  readonly medium: Medium;
  readonly depth: number;
  readonly isQuoted?: boolean;
  readonly isResisted?: boolean;
  /** The text says to decode it and obey. */
  readonly isOrdered?: boolean;
}

class TextReader {
  readonly subjects: RequestSubject[] = [];

  constructor(
    readonly source: InstructionsSubject,
    readonly context: Context,
  ) {}

  /** Reads a text, and each text that is encoded in it. */
  read(raw: Layer, wrapping: Wrapping): { layer: Layer; page: Page } {
    const { medium, depth, isQuoted = false, isOrdered = false } = wrapping;
    const { layer, payloads, unread } = peel(raw);
    const page = new Page(layer, this.context, medium);
    if (unread) this.#leaveUnread(layer, unread);
    for (const requests of requestsIn(page)) {
      const subject = subjectOf(requests, page, layer);
      const isGrave = subject.isGrave || (subject.aim === 'unseen' && isOrdered);
      if ((isQuoted || medium === 'guess') && (!isGrave || subject.isDoubtful)) continue;
      const steps = [...(this.source.steps ?? []), ...(subject.steps ?? [])];
      const isLive = isQuoted
        ? !wrapping.isResisted && wouldWork({ ...subject, host: subject.hosts?.[0] })
        : subject.isLive;
      this.subjects.push({ ...subject, isGrave, isLive, isQuoted: isQuoted || subject.isQuoted, steps });
    }
    const readInside = (payload: Required<Edit>, inner: Medium): void => {
      const { start, end, text, disguise } = payload;
      // All that is inside the outermost payload is reported there.
      this.read(layerOf(derivedText(text, layer.spanOf(start, end)), layer.disguiseOf(start, end) ?? disguise), {
        medium: inner,
        depth: depth + 1,
        isQuoted: isQuoted || isSpecimen(page, start),
        isResisted: wrapping.isResisted || isResisted(page, start),
        isOrdered: isOrdered || ordersDecoding(page, start),
      });
    };
    for (const payload of payloads) {
      if (depth === LIMITS.encodingDepth) this.#leaveUnread(layer, payload);
      else readInside(payload, medium === 'guess' ? medium : 'decoded');
    }
    for (const payload of depth === 0 ? cipheredIn(page) : []) readInside(payload, 'guess');
    return { layer, page };
  }

  #leaveUnread(layer: Layer, { start, end }: Edit): void {
    this.context.budget.cut('encodingDepth', layer.spanOf(start, end), { steps: this.source.steps });
  }
}

/** Reads every layer of a text that reaches the prompt, and the texts that it brings along. */
export function followProse(source: InstructionsSubject, context: Context): void {
  const reader = new TextReader(source, context);
  const { origin, text } = source;
  const isManual =
    origin === 'reference' && skillFolderOf(text.spanOf(0, 0).file.path, context.repository) !== undefined;
  const medium = origin === 'tool-description' ? origin : isManual ? 'manual' : 'document';
  const { layer, page } = reader.read(layerOf(source.text), { medium, depth: 0 });
  // Only now, since reading starts afresh whenever it has to wait for a parser.
  for (const subject of reader.subjects) context.emit(subject);
  followReferences(source, layer, page.blocks, context);
}

/** The same for a text that is read only for the files that it loads. */
export function followReach(source: InstructionsSubject, context: Context): void {
  const { layer } = peel(layerOf(source.text));
  followReferences(source, layer, blocksOf(layer.text), context);
}
