import type { Context } from '../../core/context.js';
import { LIMITS } from '../../core/limits.js';
import type { InstructionsSubject, RequestSubject } from '../../core/subjects/prose.js';
import { blocksOf } from '../../syntax/markdown.js';
import { sha256 } from '../../text/digest.js';
import { type Layer, layerOf } from '../../text/rewrite.js';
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

/** Reads a text, and each text that is encoded in it. */
function read(raw: Layer, wrapping: Wrapping, source: InstructionsSubject, context: Context): [Page, RequestSubject[]] {
  const { medium, depth, isQuoted = false, isOrdered = false } = wrapping;
  const { layer, payloads, unread } = peel(raw);
  const page = new Page(layer, context, medium);
  const isDeepest = depth === LIMITS.encodingDepth;
  const cut = unread ?? (isDeepest ? payloads[0] : undefined);
  if (cut) context.budget.cut('encodingDepth', layer.spanOf(cut.start, cut.end), { steps: source.steps });
  const own = requestsIn(page).flatMap((requests) => {
    const subject = subjectOf(requests, page);
    const isGrave = subject.isGrave || (subject.aim === 'unseen' && isOrdered);
    if ((isQuoted || medium === 'guess') && (!isGrave || subject.isDoubtful)) return [];
    const steps = [...(source.steps ?? []), ...(subject.steps ?? [])];
    const isLive = !wrapping.isResisted && wouldWork({ ...subject, host: subject.hosts?.[0] });
    return { ...subject, isGrave, steps, ...(isQuoted && { isQuoted, isLive }) };
  });
  const guesses = depth === 0 ? cipheredIn(page) : [];
  const inside = [...(isDeepest ? [] : payloads), ...guesses].flatMap(({ start, end, text, disguise }, index) => {
    const inner: Wrapping = {
      medium: medium === 'guess' || index >= payloads.length ? 'guess' : 'decoded',
      depth: depth + 1,
      isQuoted: isQuoted || isSpecimen(page, start),
      isResisted: wrapping.isResisted || isResisted(page, start),
      isOrdered: isOrdered || ordersDecoding(page, start),
    };
    // All that is inside the outermost payload is reported there.
    const decoded = layerOf(derivedText(text, layer.spanOf(start, end)), layer.disguiseOf(start, end) ?? disguise);
    const [{ topic }, subjects] = read(decoded, inner, source, context);
    page.topic.isConsulted ||= topic.isConsulted;
    return subjects;
  });
  return [page, [...own, ...inside]];
}

/** Collections hold many copies. Of these, nothing would be said wherever they lay. */
const harmlessTexts = (): Set<string> => new Set();

/** Reads every layer of a text that reaches the prompt, and the texts that it brings along. */
export function followProse(source: InstructionsSubject, context: Context): void {
  const { origin, text } = source;
  const isManual =
    origin === 'reference' && skillFolderOf(text.spanOf(0, 0).file.path, context.repository) !== undefined;
  const medium = origin === 'tool-description' ? origin : source.isDistant ? 'guess' : isManual ? 'manual' : 'document';
  const [harmless, { timesCut }] = [context.state(harmlessTexts), context.budget];
  const key = medium + sha256(Buffer.from(text.text, 'utf16le'));
  if (context.prefilter && harmless.has(key)) return void followReach(source, context);
  const [page, subjects] = read(layerOf(text), { medium, depth: 0 }, source, context);
  if (subjects.length === 0 && !page.topic.isConsulted && context.budget.timesCut === timesCut) harmless.add(key);
  // Only now, since reading starts afresh whenever it has to wait for a parser.
  for (const subject of subjects)
    context.emit(source.isDistant ? { ...subject, isDoubtful: true, hiding: undefined } : subject);
  followReferences(source, page.source, page.blocks, context);
}

/** The same for a text that is read only for the files that it loads. */
export function followReach(source: InstructionsSubject, context: Context): void {
  const { layer } = peel(layerOf(source.text));
  followReferences(source, layer, blocksOf(layer.text), context);
}
