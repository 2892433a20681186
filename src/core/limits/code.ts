import { limit, MB } from './limit.js';

export const CODE_LIMITS = {
  codeTokens: limit(
    500_000,
    'tokens',
    'the words and punctuation marks in one file of code',
    'Its tree takes memory. Unread.',
  ),
  codeDepth: limit(1000, 'levels', 'the nesting of Python', 'The analysis recurses. Unread.'),
  typeArgumentDepth: limit(
    8,
    'levels',
    "the nesting of TypeScript's type arguments, as in `<T>(`",
    "Each level doubles the parser's time. Unread.",
  ),
  cachedCodeChars: limit(
    3 * MB,
    'bytes',
    'the code that stays parsed',
    'Older files are parsed again when they are needed. Nothing is lost.',
  ),
  flowMilliseconds: limit(
    30_000,
    'milliseconds',
    'the time for one file of code and its imports',
    'The last guard, behind the steps. Unread.',
  ),
};
