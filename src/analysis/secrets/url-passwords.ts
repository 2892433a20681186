import { lexAt } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import { asciiClass } from '../../text/skim.js';
import { hostOf, isLoopback, isWithinDomain } from '../hosts/hosts.js';
import {
  type Candidate,
  type Detector,
  type Hit,
  type Outcome,
  type Search,
  skipBytes,
  textBefore,
} from './detector.js';
import { isReference, passwordStrength } from './randomness.js';

/** The password runs to the last `@`, since people often leave one in it unescaped. */
const USER_INFO = /([^\s/:"'`<>\\]{0,128}):([^\s/"'`<>\\]{1,256})@([\w.${}[\]:-]{1,255})/y;
const USER_BYTES = asciiClass(/[^\s/:"'`<>\\]/);
const CURL_USER = /["']?([^\s/:"'`]{1,128}):([^\s"'`]{1,256})/y;

/** This machine, or a container's name on a private network. */
function isLocal(host: string): boolean {
  return isLoopback(host) || /^[\w-]+$/.test(host);
}

function unescaped(password: string): string {
  return password.replace(/%([0-9A-Fa-f]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

export const urlPasswords: Detector = {
  keywords: ['://'],
  mayMatch: (bytes, _, end) => {
    const next = bytes[skipBytes(bytes, end, USER_BYTES, 128)];
    return next !== undefined && (next === 0x3a || next > 0x7f);
  },
  inspect({ text }: Search, hit: Hit): Outcome | undefined {
    const [, user = '', value, authority] = lexAt(USER_INFO, text, hit.end) ?? [];
    // A port and a query with an address in it look much the same: `//host:8080?to=a@b`.
    if (!value || isReference(value) || /[?#]/.test(user) || /^\d+[?#,;]/.test(value)) return undefined;
    // An image's name, tag and digest: `docker://app:1.2@sha256:...`.
    if (/(?:docker|oci)$/.test(textBefore(text, hit.start, 6))) return undefined;
    const host = hostOf(`//${authority}`) ?? '';
    const start = hit.end + user.length + 1;
    // Sentry's older DSN, which can only submit reports and is shipped in clients.
    const isDsn = isWithinDomain(host, 'sentry.io');
    const password: Candidate = {
      start,
      end: start + value.length,
      value,
      form: 'url-password',
      strength: isLocal(host) ? 'stand-in' : isDsn ? 'limited' : passwordStrength(unescaped(value)),
      description: msg`the password for ${host}`,
    };
    return { candidates: [password], readTo: password.end };
  },
};

/** `curl -u name:password`. */
export const userOptions: Detector = {
  keywords: [' -u ', ' --user '],
  inspect({ text }: Search, hit: Hit): Outcome | undefined {
    const [, user, value] = lexAt(CURL_USER, text, hit.end) ?? [];
    // `docker run -u 1000:1000` names a user and a group.
    if (!value || value === user || isReference(value) || /^(?:\d+$|\/)/.test(value)) return undefined;
    const end = CURL_USER.lastIndex;
    const description = msg`a password on a command line`;
    const strength = passwordStrength(value);
    return {
      candidates: [{ start: end - value.length, end, value, form: 'opaque', strength, description }],
      readTo: end,
    };
  },
};
