import { KB, limit, MB } from './limit.js';

export const COMMAND_LIMITS = {
  reservedCommandSteps: limit(
    1000,
    'steps',
    'the work reserved for each command; it may take half of what its file has left',
    'The statement that ran out is unread. It leaves an eighth for those after it.',
  ),
  exhaustingSteps: limit(
    500_000,
    'steps',
    'a call of a script that then runs out of steps',
    'The same call is not tried again for later commands, and is unread for them too.',
  ),
  rewalkSteps: limit(
    10_000,
    'steps',
    'the work of one command on further calls of one function or script',
    'Later calls take plain text as unknown. Addresses, commands, scripts, sensitive paths and origins are kept. If lost words are run, that is unread.',
  ),
  rewalkCodeSteps: limit(
    40_000,
    'steps',
    'the same work, with variables or files that keep changing',
    'Text in them that could be code is unknown too. If it is run, that is unread.',
  ),
  shellChars: limit(
    MB,
    'bytes',
    'the size of a shell script, without its comment lines and indentation',
    'Its tree can take a hundred times that. The rest is unread.',
  ),
  substitutionDepth: limit(
    40,
    'levels',
    'the nesting of substitutions or PowerShell brackets',
    "The parser's time grows with its square. The rest of that line is unread.",
  ),
  commandDepth: limit(
    150,
    'levels',
    'the nesting of blocks and calls in a command',
    'The analysis recurses. What lies deeper is unread.',
  ),
  recipeVariableDepth: limit(
    8,
    'levels',
    'variables inside variables in a Makefile or justfile',
    'The innermost is unknown. That is unread where it runs unasked, unless a variable names itself.',
  ),
  shellValueChars: limit(
    256 * KB,
    'bytes',
    'a value in a command, or a file that it reads',
    'Its text is unknown, and where it came from is kept. If it is run, that is unread.',
  ),
  shellListItems: limit(
    32,
    'items',
    "a list in a command; that is a container's mounts, a loop's words, or the sources of one kind in a value",
    'Further mounts are unread. Further sources, and further words that are plain and name no file, count as an unknown one. Each branch or loop round a loop halves its words.',
  ),
  branchValues: limit(
    16,
    'values',
    'what branches may have left in one variable',
    'The earlier ones count as one unknown value. If that is run, it is unread, unless all were single words.',
  ),
};
