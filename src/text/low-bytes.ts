/** Loops over a text go a piece of this length at a time. */
export const PIECE_CHARS = 16_384;

/** Up to this length, a loop is quicker than a call out of JavaScript. */
const SHORT_CHARS = 64;

let scratch = Buffer.alloc(0);

/**
 * The low byte of each of a text's units, which is several times quicker to loop over than the string. A character
 * outside ASCII may pass for one inside it. The buffer may be longer than the text, and the next call overwrites it.
 */
export function lowBytesOf(text: string): Uint8Array {
  if (scratch.length < text.length) scratch = Buffer.allocUnsafeSlow(text.length + PIECE_CHARS);
  if (text.length > SHORT_CHARS) scratch.write(text, 'latin1');
  else for (let at = 0; at < text.length; at++) scratch[at] = text.charCodeAt(at);
  return scratch;
}
