// What the lexer's kernel and the code around it agree on.

/** A word has three keys: of all its letters, and of as many as these. A stem is known by one of the last two. */
export const STEM_LETTERS = 4;
export const LONG_STEM_LETTERS = 6;
export const STEM_MARK = 0x2a;
export const KEY_FACTOR = 0x01000193;
/** Chinese, Japanese and Korean are read a character at a time. */
export const FIRST_UNSPACED = 0x3040;
/** What may end a sentence. Every letter is greater. */
export const STOP = 2;
