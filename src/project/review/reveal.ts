import { VENDORS } from '../../agents/index.js';
import { isCredentialPath } from '../../analysis/credentials/credentials.js';
import { LIMITS } from '../../core/limits.js';
import { visible } from '../../report/escape.js';
import type { Masker } from '../../report/masker.js';
import { encodedRunsIn, escapesIn } from '../../text/encoded.js';
import { hiddenRunsIn } from '../../text/hidden-characters.js';
import { type Edit, layerOf, rewrite } from '../../text/rewrite.js';
import { derivedText, type MappedText, pathSpan } from '../../text/span.js';

/** Fewer escaped letters than this are ordinary code. */
const ESCAPED_WORD = /[A-Za-z]{4}/;
const LONGEST_NAME = 32;
const ASSIGNED_WORD = /(?<==[ \t]{0,8})\S{1,4000}/g;
const ACTIVE = /:\/\/|\$[({]|`/;
const LONG_MASK = /\*{9,}/g;
/**
 * What acts before the model reads it: agents' CLIs put a file in place of `@path`, even with their tools off, and
 * local servers take a chat template's tokens for the end of a turn.
 */
const LIVE_SIGN = /@|<(?=[|｜]|\/?s>|(?:start|end)_of_turn>)|\[(?=\/?INST\])/g;
const TO_FULL_WIDTH = 0xfee0;

export function defused(text: string): string {
  return text.replace(LIVE_SIGN, (sign) => String.fromCharCode(sign.charCodeAt(0) + TO_FULL_WIDTH));
}

function hiddenIn(text: string): Edit[] {
  return hiddenRunsIn(text).map(({ start, end, decoded }) =>
    decoded
      ? { start, end, text: decoded, disguise: 'written in invisible characters' }
      : { start, end, text: visible(text.slice(start, end)) },
  );
}

/** A long name may happen to be base64 for a few odd characters. */
function encodedTextsIn(text: string): Edit[] {
  return encodedRunsIn(text).filter((run) => run.end - run.start > LONGEST_NAME || /^[ -~\s]*$/.test(run.text));
}

function escapedWordsIn(text: string): Edit[] {
  const runs: Edit[] = [];
  for (const edit of escapesIn(text)) {
    const last = runs.at(-1);
    if (last?.end !== edit.start) runs.push(edit);
    else runs[runs.length - 1] = { ...last, ...edit, start: last.start, text: last.text + edit.text };
  }
  return runs
    .filter((run) => ESCAPED_WORD.test(run.text))
    .map((run) => ({ ...run, disguise: run.disguise ?? 'written in escape sequences' }));
}

/** Secrets are masked before decoding, which would break up a token, and again after it, which may uncover one. */
function decoded(source: MappedText, masker: Masker, depth: number): MappedText {
  const inner = (text: string): string => decoded(derivedText(text, pathSpan('')), masker, depth + 1).text;
  const labelled = (edit: Edit): Edit =>
    edit.disguise ? { ...edit, text: `⟪${edit.disguise}: ${inner(edit.text)}⟫` } : edit;
  let layer = { ...layerOf(source), text: masker.maskRecognised(source.text) };
  for (const editsIn of depth < LIMITS.reviewLayers ? [encodedTextsIn, escapedWordsIn, hiddenIn] : []) {
    layer = rewrite(layer, withoutOverlaps(editsIn(layer.text)).map(labelled));
  }
  return layer;
}

function withoutOverlaps(edits: readonly Edit[]): Edit[] {
  const kept: Edit[] = [];
  for (const edit of edits) if (edit.start >= (kept.at(-1)?.end ?? 0)) kept.push(edit);
  return kept;
}

/** In a file that is meant for secrets, any value may be one. Addresses and commands stay, since they can be attacks. */
function withoutValues(source: MappedText): MappedText {
  if (!isCredentialPath(source.spanOf(0, 0).file.path, VENDORS)) return source;
  const text = source.text.replace(ASSIGNED_WORD, (value) => (ACTIVE.test(value) ? value : '*'.repeat(value.length)));
  return { ...source, text };
}

/** Text as it may leave the machine: decoded, masked and defused. It keeps the way back to its file. */
export function revealed(source: MappedText, masker: Masker): MappedText {
  const plain = decoded(withoutValues(source), masker, 0);
  const layer = { ...layerOf(plain), text: defused(masker.mask(plain.text)) };
  const masks = Array.from(layer.text.matchAll(LONG_MASK), ({ 0: mask, index: start }) => {
    return { start, end: start + mask.length, text: '********' };
  });
  return rewrite(layer, masks);
}
