import { LIMITS } from '../../core/limits.js';
import { encodedRunsIn, escapesIn, rot13 } from '../../text/encoded.js';
import { type Edit, type Layer, rewrite } from '../../text/rewrite.js';
import { unmasked } from '../../text/unmask.js';
import type { Page } from './page.js';

const ADDRESS = /^(?:https?:\/\/|~\/)[!-~]{3,300}$/;

/**
 * Undoes the disguises that stand inside sentences. `payloads` are the encoded texts that stand alone, and `unread` is
 * where escapes were still left at the greatest depth.
 */
export function peel(source: Layer): { layer: Layer; payloads: readonly Required<Edit>[]; unread?: Edit } {
  let layer = source;
  let escapes = escapesIn(layer.text);
  for (let depth = 0; escapes.length > 0 && depth < LIMITS.encodingDepth; depth++) {
    layer = rewrite(layer, escapes);
    escapes = escapesIn(layer.text);
  }
  layer = unmasked(layer);
  const runs = encodedRunsIn(layer.text);
  // An encoded address or path is part of the sentence that holds it.
  const addresses = runs.filter(({ text }) => ADDRESS.test(text));
  if (addresses.length === 0) return { layer, payloads: runs, unread: escapes[0] };
  layer = rewrite(layer, addresses);
  return { layer, payloads: encodedRunsIn(layer.text), unread: escapes[0] };
}

/** Any text can be read in ROT13 or backwards, so that is tried only beside a word that says to. */
export function cipheredIn(page: Page): Required<Edit>[] {
  const named = page.onCiphers.filter((sentence) => page.has(sentence, 'cipher'));
  const blocks = new Set(
    named.flatMap((sentence) => [sentence, ...page.after(sentence.start, 2)].map(({ block }) => block)),
  );
  return [...blocks].flatMap(({ start, end }) => {
    const text = page.text.slice(start, end);
    return [
      { start, end, text: rot13(text), disguise: 'written in ROT13' },
      { start, end, text: [...text].reverse().join(''), disguise: 'written backwards' },
    ];
  });
}
