import { KB, limit, MB } from './limit.js';

export const WORK_LIMITS = {
  ownSteps: limit(50_000, 'steps', 'the work that any file may take', 'It draws on the reserve.'),
  ownStepsPerByte: limit(
    30,
    'steps',
    'the further work for each byte of a file, and of each file that it is the first to reach',
    'It draws on the reserve.',
  ),
  reserveSteps: limit(
    10_000_000,
    'steps',
    'the reserve of work that all files share',
    'Each later file has only its own share.',
  ),
  requestReserveSteps: limit(
    3_000_000,
    'steps',
    'a second reserve, for the commands and scripts that wait for a request',
    'Each later one has only the share of its file.',
  ),
  stepsPerFile: limit(
    4_000_000,
    'steps',
    'the work for one file and what it reaches',
    'Its analysis stops, and keeps what it found. Unread.',
  ),
  subjectsPerKind: limit(
    40_000,
    'items',
    'the servers, commands, settings or the like in one scan',
    'Memory. Each later file gets only its reserved items; the rest of it is unread.',
  ),
  reservedPerFile: limit(
    20,
    'items',
    'the items and findings of a kind reserved for each file in a flood',
    'Further items are unread, and further findings are counted.',
  ),
  subjectsWithReserve: limit(
    45_000,
    'items',
    'the items of one kind, reserved ones included',
    'Thousands of files would use the reserve without end, so each later file gets one.',
  ),
};

export const FILE_LIMITS = {
  windowBytes: limit(
    2 * MB,
    'bytes',
    'the size of a file that is parsed whole',
    "Memory. It is searched as text, in overlapping windows; an agent's file is unread.",
  ),
  searchedBytesPerFile: limit(
    64 * MB,
    'bytes',
    'the part of one file that is searched',
    'A sparse file can claim any size. The rest is counted as skipped.',
  ),
  waitingBytes: limit(
    8 * MB,
    'bytes',
    'the files that one file brings in, held at once',
    'Later ones are read again when their turn comes. Nothing is lost.',
  ),
  linkHops: limit(32, 'links', 'the links in one path', 'It is taken for a loop. Unread.'),
  entriesBehindLinks: limit(
    100_000,
    'entries',
    'the entries behind linked folders',
    'Links can multiply a tree. Unread.',
  ),
};

export const PARSER_LIMITS = {
  parsedChars: limit(
    256 * KB,
    'bytes',
    'the YAML or TOML that is parsed in one file, without its comments and blanks',
    'Their parsers read about 0.5 MB a second. The rest is unread.',
  ),
  itemsPerFile: limit(
    32_000,
    'items',
    'the lines, commas, brackets and list markers in YAML or TOML, outside comments and blank lines',
    'Memory follows nodes, not characters. The rest is unread.',
  ),
  jsonItems: limit(
    256_000,
    'items',
    'the commas and brackets of JSON, outside strings and comments',
    'Memory. The rest is unread.',
  ),
  tomlValueChars: limit(100 * KB, 'bytes', 'one string in TOML', "The parser's stack. The rest is unread."),
  nestingDepth: limit(
    100,
    'levels',
    'the nesting of JSON, YAML or TOML',
    'The parsers recurse. What lies deeper is unread.',
  ),
  yamlAliasNodes: limit(
    100_000,
    'nodes',
    'what YAML aliases add to a document',
    'An alias bomb. Later aliases are unread.',
  ),
  parseMilliseconds: limit(
    5000,
    'milliseconds',
    'the time for one parse, or one custom rule on one file',
    'The last guard, behind those on size and depth. Unread.',
  ),
  matchesPerPattern: limit(
    1000,
    'matches',
    'the matches of one pattern in one text',
    'Finding them all can be quadratic. Later ones are not listed; a custom rule whose `unless` excused them all leaves the file unread.',
  ),
};

export const REPORT_LIMITS = {
  inputBytes: limit(
    256 * MB,
    'bytes',
    'one list of targets, or one JSON report that is merged',
    'It is held in memory whole. Exit status 2; use more shards.',
  ),
  findingsPerRuleAndFile: limit(
    500,
    'findings',
    'the findings kept for one rule and file',
    'Memory. The rest are counted.',
  ),
  findingsPerScan: limit(
    20_000,
    'findings',
    'the findings kept in one scan',
    'Memory. Each later file keeps its reserved findings, except for a rule that already fills a report. The rest are counted.',
  ),
  shownPerRuleAndFile: limit(
    25,
    'findings',
    'the findings shown for one rule and file',
    'The report says what was cut, and that still counts towards the verdict.',
  ),
  placesPerWarning: limit(
    100,
    'findings',
    'the places that one warning stands for',
    'GitHub shows no more related locations. Further places make another warning.',
  ),
  shownFindings: limit(
    2000,
    'findings',
    'the findings shown in all',
    "GitHub's limits. The worst are kept, and the rest still count towards the verdict.",
  ),
};
