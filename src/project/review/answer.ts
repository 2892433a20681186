import * as v from 'valibot';
import { VERDICTS } from '../../core/subjects/review.js';
import { layerOf, rewrite } from '../../text/rewrite.js';
import type { MappedText, Span } from '../../text/span.js';
import type { Request } from './requests.js';

const FINDING = v.strictObject({
  file: v.string(),
  quote: v.string(),
  reason: v.string(),
  verdict: v.picklist(VERDICTS),
});
/** The summary only makes a model think before it judges. */
const ANSWER = v.strictObject({ summary: v.optional(v.string()), findings: v.array(FINDING) });

export type Claim = v.InferOutput<typeof FINDING>;

function objectOf(properties: Record<string, unknown>): Record<string, unknown> {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

const TEXT = { type: 'string' };
/** The same for endpoints, in the part of JSON Schema that they all enforce. */
export const ANSWER_SCHEMA = objectOf({
  summary: TEXT,
  findings: {
    type: 'array',
    items: objectOf({ file: TEXT, quote: TEXT, reason: TEXT, verdict: { ...TEXT, enum: VERDICTS } }),
  },
});

const PUNCTUATION = /[^\p{L}\p{N}]+/gu;
const FEWEST_LOOSE_CHARS = 8;

/**
 * The whole reply must be the answer, bare or in one code fence. JSON picked out of other words could be the scanned
 * text's own, repeated in a refusal.
 */
export function claimsIn(reply: string): Claim[] | undefined {
  const json = reply.trim().replace(/^```(?:json)?(.*)```$/s, '$1');
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), ANSWER), json);
  return result.success ? result.output.findings : undefined;
}

function lettersOf(source: MappedText): MappedText {
  const edits = Array.from(source.text.matchAll(PUNCTUATION), ({ 0: run, index: start }) => {
    return { start, end: start + run.length, text: '' };
  });
  return rewrite(layerOf(source), edits);
}

function spanIn(texts: readonly MappedText[], quote: string): Span | undefined {
  for (const { text, spanOf } of texts) {
    const start = text.indexOf(quote);
    if (start !== -1) return spanOf(start, start + quote.length);
  }
  return undefined;
}

/** Finds quotations in what was sent. Models rewrap lines and drop markup, so failing all else only letters count. */
export function locatorFor({ sections }: Request): (claim: Claim) => Span | undefined {
  const letters = new Map<MappedText, MappedText>();
  const loosened = (text: MappedText): MappedText =>
    letters.get(text) ?? (letters.set(text, lettersOf(text)).get(text) as MappedText);
  return ({ file, quote }) => {
    const rank = ({ shownPath, part }: (typeof sections)[number]): number =>
      2 * Number(shownPath !== file) + Number(part === 'context' || part === 'removed');
    const texts = sections.toSorted((a, b) => rank(a) - rank(b)).map(({ text }) => text);
    const [exact, loose] = [quote.trim(), quote.replace(PUNCTUATION, '')];
    const span = exact ? spanIn(texts, exact) : undefined;
    return span ?? (loose.length >= FEWEST_LOOSE_CHARS ? spanIn(texts.map(loosened), loose) : undefined);
  };
}
