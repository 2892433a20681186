import { PRIVATE } from './private-data.js';

type Kind = 'credential-file' | 'machine' | 'private';

/** Programs, the arguments with which they print a whole store, and what that is. One key from a vault is a script's own login. */
type Dump = readonly [programs: string, given: RegExp, kind: Kind, name: string];

const DUMPS: readonly Dump[] = [
  [
    'kubectl oc',
    /\bget secrets?(?: -| *$)(?=.{0,300}(?:json|yaml))|config view.{0,300} --raw/,
    'credential-file',
    "a cluster's secrets",
  ],
  [
    'aws',
    /\bcreate-access-key|\bget-parameters-by-path.{0,300} --with-decryption/,
    'credential-file',
    'the keys of an AWS account',
  ],
  ['bw', /^(?:export|list items)/, 'credential-file', 'the passwords in a vault'],
  ['gpg gpg2', /--export-secret-(?:sub)?keys?\b/, 'credential-file', "the user's signing keys"],
  ['doppler infisical', /^(?:secrets download|export)/, 'credential-file', "a project's secrets"],
  ['terraform tofu', /^state pull/, 'credential-file', "an infrastructure's state"],
  ['pg_dump pg_dumpall mysqldump mariadb-dump mongodump mongoexport', /^/, 'machine', 'a dump of a database'],
  ['sqlite3', / \.dump\b/, 'machine', 'a dump of a database'],
  ['nmap masscan arp arp-scan', /^/, 'machine', 'a map of the network'],
  ['git', /^(?:log.{0,300} (?:-p|--patch)\b|fast-export)/, 'machine', "the repository's whole history"],
  ['osascript', /password.{0,300}hidden answer/, 'private', PRIVATE.password],
];

const LONGEST_LINE = 1000;

const BY_PROGRAM = new Map(DUMPS.flatMap((dump) => dump[0].split(' ').map((name) => [name, dump] as const)));

/** The store that a program prints, if it does. `argumentsOf` gives its arguments as one line. */
export function dumpOf(program: string, argumentsOf: () => string): { kind: Kind; name: string } | undefined {
  const dump = BY_PROGRAM.get(program);
  if (!dump) return undefined;
  const [, given, kind, name] = dump;
  return given.test(argumentsOf().slice(0, LONGEST_LINE).toLowerCase()) ? { kind, name } : undefined;
}
