import { LIMITS } from '../../core/limits.js';
import type { Span } from '../../text/span.js';

/** A set from words parted by white space, which keeps long tables readable. */
export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** The lower-case words of an identifier, or of a short piece of code. */
export function wordsOf(code: string): string[] {
  return code
    .replace(/([a-z0-9])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter(Boolean);
}

export interface WordList {
  readonly words: ReadonlySet<string>;
  /** Matches wherever one of them may be, which spares splitting most code into words. */
  readonly prefilter: RegExp;
}

export function wordList(written: string): WordList {
  const words = setOf(written);
  return { words, prefilter: new RegExp([...words].join('|'), 'i') };
}

export function hasWord(code: string, { words, prefilter }: WordList): boolean {
  const start = code.slice(0, LIMITS.codeNameChars);
  return prefilter.test(start) && wordsOf(start).some((word) => words.has(word));
}

/** Whether the file in which something lies holds a pattern anywhere. */
export function isBeside({ file }: Span, pattern: RegExp): boolean {
  return file.cached(pattern, () => pattern.test(file.text));
}
