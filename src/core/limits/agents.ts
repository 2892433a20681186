import { limit, MB } from './limit.js';

export const SETTING_LIMITS = {
  settingGlobstars: limit(
    2,
    'times',
    '`**` in a glob that a setting names',
    'Matching takes longer with each. The glob is widened to its last name.',
  ),
  rulePrefixes: limit(200, 'commands', 'what one prefix rule spells out', 'Alternatives multiply. Unread.'),
  inheritedChars: limit(
    1_000_000,
    'characters',
    "the defaults copied into a file's tasks",
    'Later tasks are read without them. Unread.',
  ),
  calledWorkflows: limit(100, 'calls', 'the workflows and actions that one workflow leads to', 'Unread.'),
  includeLevels: limit(10, 'levels', 'the nesting of included settings', "OpenClaw's own limit. Unread."),
  includedNodes: limit(200_000, 'nodes', 'what includes add to settings', 'Includes multiply. Unread.'),
  composeStates: limit(
    32,
    'folders',
    "the mounts that one service's variables count for",
    'Settings in further mounts are judged without those variables. Unread.',
  ),
  looseFields: limit(
    200,
    'fields',
    'the fields of invalid frontmatter that are parsed one by one',
    'Later ones are taken literally. Unread.',
  ),
  gitSettings: limit(10_000, 'settings', 'one git config', 'The rest is unread.'),
};

export const SECRET_LIMITS = {
  secretChars: limit(4096, 'characters', 'a secret of no known format', 'A longer value is not taken for one.'),
  secretLayers: limit(
    2,
    'layers',
    'the base64 around a secret',
    'A key in a Docker config in a Kubernetes Secret has two. One under more is not found.',
  ),
  keyLines: limit(200, 'lines', 'a private key', 'It is reported by its start.'),
};

export const PROJECT_LIMITS = {
  storedBytes: limit(16 * MB, 'bytes', 'the size of a config or lock', 'Room for about 50,000 entries. Exit status 2.'),
  configFiles: limit(20, 'files', 'a config and all that it extends', 'Exit status 2.'),
  configGlobstars: limit(
    3,
    'times',
    '`**` in one path pattern',
    'Each multiplies the time to match. Exit status 2; in a `.gitignore` that is read without git, the line is skipped and its files are checked.',
  ),
  patternChars: limit(
    1000,
    'characters',
    "a custom rule's pattern, or a rule file's trigger with its counted repeats written out",
    'Compiling time. Exit status 2, or `rulefile/slow-trigger`.',
  ),
  commentsPerFile: limit(1000, 'comments', 'the suppression comments in one file', 'Later ones are not obeyed.'),
  rulesPerComment: limit(20, 'rules', 'the rules that one comment names', 'Later ones are not suppressed.'),
  routesPerFile: limit(
    1000,
    'references',
    'the imports, links and commands that are traced back from one file',
    'Past that, a change to any reference in the repository makes the findings in that file new.',
  ),
  diffVersions: limit(
    100,
    'versions',
    "the search of a file's history for the one that was approved",
    '`approve` shows no diff, and says so.',
  ),
  diffLines: limit(2000, 'lines', 'the diff of one file', 'The same.'),
  passageChars: limit(
    600,
    'characters',
    'a text that a version 1 lock accepted, and that another rule now reports',
    'A longer one is not recognised, and its finding comes back until it is approved again.',
  ),
  passageAttempts: limit(1_000_000, 'attempts', 'the search for such texts', 'The same for those not yet found.'),
  hashedBytes: limit(
    1024 * MB,
    'bytes',
    'the part of a file that the lock hashes',
    'A larger one is known by that much and by its size.',
  ),
};
