import { KB, limit, MB } from './limit.js';

export const CODE_LIMITS = {
  codeTokens: limit(
    350_000,
    'tokens',
    'the words and punctuation marks in one file of code, outside comments',
    'Its tree takes memory. Unread.',
  ),
  codeDepth: limit(1000, 'levels', 'the nesting of Python', 'The analysis recurses. Unread.'),
  typeArgumentDepth: limit(
    8,
    'levels',
    "the nesting of TypeScript's type arguments, as in `<T>(`",
    "Each level doubles the parser's time. Unread.",
  ),
  codeCallDepth: limit(
    64,
    'levels',
    'the nesting of calls in code',
    'The analysis recurses. It stops, and keeps what it found. Unread.',
  ),
  flowMilliseconds: limit(
    30_000,
    'milliseconds',
    'the time for one file of code and its imports',
    'The last guard, behind the steps. Unread.',
  ),
  cachedCodeChars: limit(
    2 * MB,
    'bytes',
    'the code that stays parsed',
    'Older files are parsed again when they are needed. Nothing is lost.',
  ),
  exactSteps: limit(
    1500,
    'steps',
    'the work on one function before it is summarised',
    'It is run again only for a call that brings something new. Otherwise its result is unknown, and keeps its taints.',
  ),
  exactTextSteps: limit(
    6000,
    'steps',
    'the work on a function or loop that reaches no sink, for which texts are told apart',
    'Further texts count as unknown.',
  ),
  codeTextChars: limit(128 * KB, 'bytes', 'a string that code builds or unpacks', 'The rest of it is unknown.'),
  codeNameChars: limit(
    600,
    'characters',
    'a name, pattern or condition that is matched against',
    'The rest of it is unknown, and a longer pattern validates nothing.',
  ),
  codeVariants: limit(
    8,
    'variants',
    'the texts, library results, chained calls or kinds of call that are told apart in one place',
    'Further ones are merged, and keep their taints.',
  ),
  codeTaints: limit(
    24,
    'items',
    'the sources of one kind on one value, or the values in a test or call, that are told apart',
    'A further source is kept only if it is unlike those or holds a credential, and further values are merged.',
  ),
  codeElements: limit(
    200,
    'items',
    'the elements of a list, or the records that one value may be, that are followed one by one',
    'Further ones are merged, and keep their taints.',
  ),
  valueDepth: limit(
    6,
    'levels',
    'the nesting to which schemas and merged or summarised values are followed',
    'What lies deeper is left as it is, and a schema does not validate it.',
  ),
  recursionDepth: limit(
    3,
    'levels',
    'the nesting of a wrapper within itself, or of instances made up for a constructor',
    'The result is unknown, and keeps the taints of its arguments.',
  ),
  decidingStatements: limit(
    6,
    'statements',
    'the start of a branch in agent code that is read for a decision',
    'A longer branch does more than decide. All of it is still followed.',
  ),
  searchedValues: limit(
    300,
    'values',
    "the part of one structure in agent code that is searched for a tool's input",
    "It is taken for an application's state, and the rest counts as unknown.",
  ),
  idleCallDepth: limit(
    4,
    'levels',
    'the nesting of calls in agent code that carry no source',
    'The result is unknown until a source is handed to it. Then the call is followed.',
  ),
};
