const UNKNOWN = 0;
const OTHER = 1;
export const GLYPH = 2;
/** For each UTF-16 unit, one of the three above or the letter that it folds to. Filled as characters are met. */
export const FOLDED = new Uint16Array(0x10000);
/** Digits stand in for letters in disguised words, and `1` for both `i` and `l`. */
const STAND_INS = new Map(Object.entries({ 0: 'o', 1: 'i', l: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', ß: 's' }));
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u30fc]/u;

/** The letter that a character counts as, GLYPH, or less for anything else. */
export function fold(code: number): number {
  const known = FOLDED[code] as number;
  return known === UNKNOWN ? classify(code) : known;
}

function classify(code: number): number {
  const character = String.fromCharCode(code);
  const letter = code < 128 ? character.toLowerCase() : character.toLowerCase().normalize('NFD').charAt(0);
  const isLetter = code < 128 ? /[a-z0-9]/.test(letter) : /\p{L}/u.test(letter);
  if (code >= 128 && UNSPACED.test(character)) FOLDED[code] = GLYPH;
  else FOLDED[code] = isLetter ? (STAND_INS.get(letter) ?? letter).charCodeAt(0) : OTHER;
  return FOLDED[code] as number;
}

export function extend(hash: number, letter: number): number {
  return (Math.imul(hash, 0x01000193) + letter) & 0x3fffffff;
}

/** A text's UTF-16 units and a zero after them. They are quicker to loop over than a string. */
export function unitsOf(text: string): Uint16Array {
  const bytes = Buffer.allocUnsafe(2 * text.length + 2);
  bytes.write(text, 'utf16le');
  const units = new Uint16Array(bytes.buffer, bytes.byteOffset, text.length + 1);
  units[text.length] = 0;
  return units;
}
