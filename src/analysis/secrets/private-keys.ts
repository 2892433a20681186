import { LIMITS } from '../../core/limits.js';
import { lexAt } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import { type Candidate, type Detector, type Hit, type Outcome, type Search, textBefore } from './detector.js';
import { countsUp, isPublishedExample, repeatsItself } from './randomness.js';

const ARMOUR_START = /-{4,5} ?BEGIN ([A-Z0-9 ]{0,30})$/;
const ARMOUR_END = /(?: BLOCK)? ?-{4,5}/y;
const PUTTY_LINE_COUNT = / \d{1,3}/y;
/** `Proc-Type: ...` and `Version: ...`, after a real or an escaped line break. */
const HEADER_FIELD = /(?:[\s"',+]|\\{1,2}[nr]){1,80}[A-Z][A-Za-z-]{2,20}: [^\n\\]{1,200}/y;
/** A line of base64, after whatever a language puts between the lines of a string. */
const BODY_LINE =
  /\s*(?:(?:["'`,+.#*>;]|\\{1,2}[nr]|\\(?=\s)|&#(?:10|xA);)\s*){0,120}((?:[A-Za-z0-9+/=]|\\\/){16,8192})/y;
const FOOTER = /[^-]{0,160}-{4,5} ?END [A-Z0-9 ]{1,48}-{4,5}/y;
const ELLIPSIS = /[\s\w+/\\]{0,24}(?:\.\.\.|\u2026)/y;
const MOST_HEADER_FIELDS = 4;
/** A key is long, so only a sequence of this length shows that it was typed. */
const TYPED_CHARS = 10;

/** Base64 characters in the smallest key of a kind. A bare PKCS #8 key may be Ed25519, which is one line. */
function leastChars(algorithm: string, firstLine: string): number {
  return /^(?:RSA|DSA|OPENSSH|PGP)/.test(algorithm) || firstLine.startsWith('MII') ? 200 : 44;
}

function bodyAt(text: string, offset: number): { lines: string[]; end: number } {
  const lines: string[] = [];
  let end = offset;
  for (let fields = 0; fields < MOST_HEADER_FIELDS && lexAt(HEADER_FIELD, text, end); fields++) {
    end = HEADER_FIELD.lastIndex;
  }
  while (lines.length < LIMITS.keyLines) {
    const line = lexAt(BODY_LINE, text, end)?.[1];
    if (!line) break;
    lines.push(line);
    end = BODY_LINE.lastIndex;
  }
  return { lines, end };
}

function keyAt(text: string, start: number, bodyStart: number, algorithm: string, isEncrypted: boolean): Outcome {
  const { lines, end } = bodyAt(text, bodyStart);
  const body = lines.join('');
  if (!lines[0]) return { candidates: [], readTo: end };
  const isWhole = body.length >= leastChars(algorithm, lines[0]) && !lexAt(ELLIPSIS, text, end);
  const isTyped = !/\d/.test(body) || repeatsItself(body) || countsUp(body, TYPED_CHARS);
  const isReal = isWhole && !isTyped && !isPublishedExample(body);
  // OpenSSH names the cipher inside the body: this is "aes" after the format's magic number.
  const hasPassphrase =
    isEncrypted || textBefore(text, bodyStart + 60, 60).includes('ENCRYPTED') || body.startsWith('CmFlc', 24);
  const key: Candidate = {
    start,
    end: lexAt(FOOTER, text, end) ? FOOTER.lastIndex : end,
    value: lines.join('\n'),
    form: 'private-key',
    strength: isReal ? (hasPassphrase ? 'weak' : 'strong') : 'stand-in',
    description: hasPassphrase ? msg`a private key under a passphrase` : msg`a private key`,
  };
  return { candidates: [key], readTo: end };
}

/** PEM, OpenSSH, SSH2 and PGP keys. A header with no key after it, as in a parser, is nothing. */
export const armouredKeys: Detector = {
  keywords: ['PRIVATE KEY'],
  inspect({ text }: Search, hit: Hit): Outcome | undefined {
    const header = lexAt(ARMOUR_END, text, hit.end) && ARMOUR_START.exec(textBefore(text, hit.start, 48));
    if (!header) return undefined;
    const [{ length }, algorithm = ''] = header;
    return keyAt(text, hit.start - length, ARMOUR_END.lastIndex, algorithm, algorithm.includes('ENCRYPTED'));
  },
};

export const puttyKeys: Detector = {
  keywords: ['Private-Lines:'],
  inspect({ text }: Search, hit: Hit): Outcome | undefined {
    if (!lexAt(PUTTY_LINE_COUNT, text, hit.end)) return undefined;
    const isEncrypted = textBefore(text, hit.start, 1200).includes('Encryption: aes');
    return keyAt(text, hit.start, PUTTY_LINE_COUNT.lastIndex, '', isEncrypted);
  },
};
