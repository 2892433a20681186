import { limit, MB } from './limit.js';

const refusal = (why: string): string => `${why} Exit status 2.`;

export const TARGET_LIMITS = {
  downloadBytes: limit(1024 * MB, 'bytes', 'a download', refusal('A server can send for ever.')),
  downloadMilliseconds: limit(600_000, 'milliseconds', 'the time for one fetch', refusal('The same.')),
  silentMilliseconds: limit(
    30_000,
    'milliseconds',
    'silence from a remote',
    refusal('A stuck server or credential helper must not hang a run.'),
  ),
  redirects: limit(5, 'redirects', 'an address that the target chose', refusal('They can form a loop.')),
  guardMilliseconds: limit(
    25_000,
    'milliseconds',
    'the time that `guard` takes over one command',
    'An agent runs the command once its own wait ends, so `guard` refuses before that. `--timeout` changes it.',
  ),
  gitObjectBytes: limit(
    512 * MB,
    'bytes',
    'one fetched git object that must be held whole',
    refusal('A delta of a few bytes can ask for gigabytes.'),
  ),
  gitMilliseconds: limit(120_000, 'milliseconds', 'one local git query', refusal('It is stuck.')),
  gitOutputBytes: limit(
    256 * MB,
    'bytes',
    'the answer to one git query',
    refusal('Room for the names of two million files.'),
  ),
  ownEntries: limit(4_000_000, 'entries', 'a commit of your own repository', refusal('Memory.')),
  fetchedEntries: limit(
    250_000,
    'entries',
    'a fetched commit',
    refusal('A few trees that name each other can stand for billions of files.'),
  ),
  fetchedListingBytes: limit(32 * MB, 'bytes', "a fetched commit's list of files", refusal('The same.')),
  fetchedBytes: limit(4096 * MB, 'bytes', "a fetched commit's files", refusal('The same.')),
  historyCommits: limit(
    200_000,
    'commits',
    'a history that is searched for secrets',
    refusal('Time. Name one branch with `--ref`, or scan a shallow clone.'),
  ),
  historyVersions: limit(1_000_000, 'versions', 'the files in such a history', refusal('Memory.')),
  historyListBytes: limit(
    12 * MB,
    'bytes',
    "git's list of what one commit of a scanned history changes",
    refusal('Room for a million files. A few trees that name each other can stand for billions.'),
  ),
  historyBytes: limit(8192 * MB, 'bytes', 'what is read of such a history', refusal('Time.')),
  bundledArchiveBytes: limit(
    64 * MB,
    'bytes',
    'the archives inside skills and plugins that one scan opens; packed and unpacked, and 1 KB for each entry',
    'The others, and archives inside archives, are reported as not read.',
  ),
  archiveEntries: limit(
    100_000,
    'entries',
    'an archive',
    refusal('Memory. Each 256 characters of a path count as one more entry.'),
  ),
  unpackedBytes: limit(
    1024 * MB,
    'bytes',
    "an archive's unpacked size",
    refusal('It is counted before unpacking, so a bomb costs nothing.'),
  ),
  plainBytes: limit(
    8 * MB,
    'bytes',
    "an archive's contents that are held as they are",
    'The rest is compressed again. Nothing is lost.',
  ),
  heldBytes: limit(
    80 * MB,
    'bytes',
    "an archive's contents in memory, compressed",
    refusal('Of a binary file only the first 2 MB are held.'),
  ),
  tarHeaderBytes: limit(MB, 'bytes', 'a tar extension header', refusal('It holds only a name and attributes.')),
  irregularEntries: limit(10_000, 'entries', 'the entries that escape or collide', refusal('Each is a finding.')),
  pathChars: limit(
    4096,
    'characters',
    'a path, link target or permission rule',
    'No system takes a longer path. Exit status 2 for a path; a longer rule names one command exactly.',
  ),
};
