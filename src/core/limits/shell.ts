import { limit, MB } from './limit.js';

export const COMMAND_LIMITS = {
  shellChars: limit(
    MB,
    'bytes',
    'the size of a shell script',
    'Its tree takes a hundred times that. The rest is unread.',
  ),
  substitutionDepth: limit(
    40,
    'levels',
    'the nesting of substitutions or PowerShell brackets',
    "The parser's time grows with its square. That line is unread.",
  ),
};
