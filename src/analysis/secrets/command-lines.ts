import { lexAt } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import type { Candidate, Detector, Hit, Outcome, Search } from './detector.js';
import { isReference, passwordStrength } from './randomness.js';

/** By program, the options that take a password. With `=` the password is joined to the option, and a word apart is none. */
const PASSWORD_OPTIONS: Readonly<Record<string, string>> = {
  mysql: '-p=',
  mariadb: '-p=',
  mongo: '-p',
  sshpass: '-p',
  'redis-cli': '-a',
  'valkey-cli': '-a',
  cqlsh: '-p',
  'cypher-shell': '-p',
  sqlcmd: '-P',
  mosquitto_: '-P',
  ipmitool: '-P',
  ldapsearch: '-w',
  ldapmodify: '-w',
  ldapadd: '-w',
  ' login': '-p',
  '"login"': '-p',
};
/** The rest of a command, on its line or as a list of strings. */
const ARGUMENTS = /[\w.-]{0,20}["']?(?:[^\n;|&\]}]|(?<=[,[\\])\n|\n(?=\s{0,80}- )){0,400}/y;
const OPTION = /(?<=[\s"'])(-[A-Za-z])(["']?,\s{0,80}|["']?\n\s{0,80}- | {1,4}|=|)\\?["']?([^\s"'`\\,]{3,200})/g;

/** Each one-letter option in `text`, with the word that is joined to it or follows it. */
export function* optionValuesIn(
  text: string,
): Generator<{ option: string; isJoined: boolean; value: string; end: number }> {
  for (let match = lexAt(OPTION, text, 0); match; match = lexAt(OPTION, text, match.index + 2)) {
    const { 0: whole, 1: option = '', 2: gap, 3: value = '', index } = match;
    if (!value.startsWith('-') && !isReference(value))
      yield { option, isJoined: gap === '', value, end: index + whole.length };
  }
}

/** `mysql -pVALUE`, `redis-cli -a VALUE` and their kin. */
export const passwordOptions: Detector = {
  keywords: Object.keys(PASSWORD_OPTIONS),
  inspect({ text }: Search, hit: Hit): Outcome | undefined {
    const rest = lexAt(ARGUMENTS, text, hit.end)?.[0] ?? '';
    const wanted = PASSWORD_OPTIONS[hit.keyword] as string;
    if (!rest.includes(wanted.slice(0, 2))) return undefined;
    for (const { option, isJoined, value, end: endInRest } of optionValuesIn(rest)) {
      if (!wanted.startsWith(option) || (wanted.endsWith('=') && !isJoined)) continue;
      const end = hit.end + endInRest;
      // `docker run mongo -p 27017:27017` names ports.
      const strength = /^[\d.:]+(?:\/\w{3})?$/.test(value) ? undefined : passwordStrength(value);
      if (!strength) continue;
      const description = msg`a password on a command line`;
      const candidate: Candidate = { start: end - value.length, end, value, form: 'opaque', strength, description };
      return { candidates: [candidate], readTo: end };
    }
    return undefined;
  },
};
