import type { SyntaxProblem } from '../core/data.js';
import type { MappedText } from '../text/span.js';

/**
 * A CR, U+0085, U+2028 or U+2029 ends a line for some parsers of a format and not for others, so one file can hold
 * two sets of settings. Neither reading vouches for the other.
 */
export function disputedBreak(source: MappedText, at: number): SyntaxProblem {
  const code = source.text.charCodeAt(at).toString(16).toUpperCase().padStart(4, '0');
  const reason = `only some parsers end the line at U+${code}`;
  return { kind: 'ambiguous', span: source.spanOf(at, at + 1), reason };
}
