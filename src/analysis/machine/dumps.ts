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

/** Programs, the arguments with which they print the user's token, and the variable that would hold it. */
const TOKENS: readonly (readonly [program: string, given: RegExp, variable: string])[] = [
  ['gh', /^auth token\b/, 'GITHUB_TOKEN'],
  ['git', /^(?:-[cC] \S{1,300} ){0,9}credential(?: |$)/, 'GITHUB_TOKEN'],
  ['gcloud', /\bprint-access-token\b/, 'GOOGLE_ACCESS_TOKEN'],
  // It is made to be shown to services other than Google's.
  ['gcloud', /\bprint-identity-token\b/, 'IDENTITY_TOKEN'],
  ['az', /\bget-access-token\b/, 'AZURE_ACCESS_TOKEN'],
  ['aws', /(?:^| )(?:export-credentials|get-session-token|aws_secret_access_key)\b/, 'AWS_SECRET_ACCESS_KEY'],
];

export function tokenOf(program: string, argumentsOf: () => string): string | undefined {
  return TOKENS.find(([name, given]) => name === program && given.test(argumentsOf().slice(0, LONGEST_LINE)))?.[2];
}
