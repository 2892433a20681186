import { LIMITS } from '../../core/limits.js';
import { Pattern } from './pattern.js';

/** A counted repeat this large multiplies the work much as `+` does. */
const MANY = 10;
/** So many overlapping repeats in a row make the search at least quartic. */
const LONGEST_HARMLESS_RUN = 2;

/** One atom or group with its quantifier. `chars` has a bit for each ASCII character that it can consume. */
interface Term {
  readonly chars: bigint;
  readonly branches?: readonly (readonly Term[])[];
  min: number;
  max: number;
}

const TOKEN =
  /\\[pPu]\{[\w=]{1,40}\}|\\x[\da-fA-F]{2}|\\u[\da-fA-F]{4}|\\.|\[(?:\\.|[^\]\\]){0,1000}\]|\((?:\?(?:<?[=!]|P?<\w{1,40}>|[a-z-]{0,6}:))?|(?:[*+?]|\{\d{1,9}(?:,\d{0,9})?\})\??|./gs;
const LEADING_FLAGS = /^\(\?([a-z]{1,6})\)/;
const LOOKAROUND = /^\(\?<?[=!]/;
const QUANTIFIER = /^(?:([*+?])|\{(\d{1,9})(,?)(\d{0,9})\})/;
const LARGE_UPPER_COUNT = /^\{(\d+),\d{2,9}\}/;
const ANCHORS = new Set(['^', '$', '\\b', '\\B']);
/** Their characters, filled in on first use. */
const COMMON_ATOMS = new Map(['.', '\\w', '\\W', '\\s', '\\S', '\\d', '\\D'].map((atom) => [atom, 0n]));

function tokensOf(source: string): string[] {
  return source.replace(LEADING_FLAGS, '').match(TOKEN) ?? [];
}

/** Whether JavaScript accepts the pattern. Compiling one runs nothing. */
export function isValidRegex(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

/** One atom against one character at a time cannot backtrack. */
function charsOf(atom: string): bigint {
  if (atom.length === 1 && atom !== '.') return 1n << BigInt(atom.charCodeAt(0) % 256);
  const known = COMMON_ATOMS.get(atom);
  if (known) return known;
  if (!isValidRegex(atom)) return 0n;
  const regex = new RegExp(atom);
  let chars = 0n;
  for (let code = 0; code < 128; code++) if (regex.test(String.fromCharCode(code))) chars |= 1n << BigInt(code);
  if (COMMON_ATOMS.has(atom)) COMMON_ATOMS.set(atom, chars);
  return chars;
}

function quantify(term: Term, [, sign, least, comma, most]: RegExpExecArray): void {
  term.min = sign ? Number(sign === '+') : Number(least);
  if (sign) term.max = sign === '?' ? 1 : Number.POSITIVE_INFINITY;
  else term.max = comma ? Number(most || Number.POSITIVE_INFINITY) : term.min;
}

/** Reads up to the group's closing bracket. `pending` is reversed, and its length bounds the recursion. */
function parseGroup(pending: string[], min: number): Term {
  let terms: Term[] = [];
  const branches = [terms];
  for (let token = pending.pop(); token !== undefined && token !== ')'; token = pending.pop()) {
    const quantifier = QUANTIFIER.exec(token);
    const last = terms.at(-1);
    if (token === '|') {
      terms = [];
      branches.push(terms);
    } else if (quantifier && last) quantify(last, quantifier);
    else if (token.startsWith('(')) terms.push(parseGroup(pending, LOOKAROUND.test(token) ? 0 : 1));
    else if (!ANCHORS.has(token)) terms.push({ chars: charsOf(token), min: 1, max: 1 });
  }
  return { branches, chars: branches.flat().reduce((all, term) => all | term.chars, 0n), min, max: 1 };
}

/** Whether the term can match text made only of `chars`, the empty text included. */
function fitsWithin(term: Term, chars: bigint): boolean {
  if (term.min === 0) return true;
  if (!term.branches) return (term.chars & chars) !== 0n;
  return term.branches.some((branch) => branch.every((inner) => fitsWithin(inner, chars)));
}

/** The characters of each repeat that can take up a whole pass through the group, so that passes can be cut anywhere. */
function stretches({ branches = [] }: Term): bigint[] {
  return branches.flatMap((branch) =>
    branch.flatMap((term) => {
      const own =
        term.max > Math.max(1, term.min) && (!term.branches || term.max >= MANY) ? [term.chars] : stretches(term);
      return own.filter((chars) => branch.every((other) => other === term || fitsWithin(other, chars)));
    }),
  );
}

/** Whether one branch matches what another does, once or repeated. */
function hasOverlappingBranches({ branches = [] }: Term): boolean {
  const covers = (short: readonly Term[], long: readonly Term[]): boolean =>
    long.length > 0 &&
    long.length % short.length === 0 &&
    long.every((term, i) => (term.chars & (short[i % short.length]?.chars ?? 0n)) !== 0n);
  return branches.some((short) => branches.some((long) => short !== long && covers(short, long)));
}

function hasLongRun(branch: readonly Term[]): boolean {
  let run = 0;
  let shared = 0n;
  return branch.some((term) => {
    if (term.max === Number.POSITIVE_INFINITY) {
      run = (shared & term.chars) === 0n ? 1 : run + 1;
      shared = run === 1 ? term.chars : shared & term.chars;
    } else if (!fitsWithin(term, 0n)) shared = 0n;
    return run > LONGEST_HARMLESS_RUN;
  });
}

function isAmbiguous(term: Term, isRepeated: boolean): boolean {
  const repeats = isRepeated || term.max >= MANY;
  if (term.max >= MANY && stretches(term).length > 0) return true;
  if (term.min >= MANY && fitsWithin({ ...term, min: 1 }, 0n)) return true;
  if (repeats && hasOverlappingBranches(term)) return true;
  return (term.branches ?? []).some(
    (branch) => hasLongRun(branch) || branch.some((inner) => isAmbiguous(inner, repeats)),
  );
}

function parse(source: string): Term {
  return parseGroup(tokensOf(source).reverse(), 1);
}

function sizeOf({ branches, min }: Term): number {
  return Math.max(1, min) * (branches ? branches.flat().reduce((sum, term) => sum + sizeOf(term), 0) : 1);
}

export function isTooLargeToJudge(source: string): boolean {
  return source.length > LIMITS.patternChars || sizeOf(parse(source)) > LIMITS.patternChars;
}

/** Judged from the pattern's shape: nested repeats, overlapping alternatives under a repeat, or a run like `.*.*.*`. */
export function backtracksBadly(source: string): boolean {
  return !isTooLargeToJudge(source) && isAmbiguous(parse(source), false);
}

/** Replies with nothing in common but being replies. */
const ORDINARY_REPLIES = [
  'I will look at the failing check first, and then run it again.',
  'The folder holds 3 files. Which of them do you want to keep?',
  'Done: that change is in, and the build passes on my side.\nAnything else?',
  'Here is a short summary of what the module does and why it exists.',
  'You can set the port in `server.ts`, as shown below:\n\n    const port = 8080;',
  'Sorry, I could not find the page. Please send its address to me.',
];
const MOST_REPLIES = 5;

/** An upper count makes RE2 write the atom out that often, and hardly changes whether there is a match. */
function forRe2(token: string): string {
  if (LOOKAROUND.test(token)) return '(?:';
  return token === '[^]' ? '[\\s\\S]' : token.replace(LARGE_UPPER_COUNT, '{$1,}');
}

/** RE2 has no lookaround. A negative one nearly always holds, and a positive one is taken as text to match. */
function withoutLookaround(source: string): string {
  let skipped = 0;
  const kept = tokensOf(source).map((token) => {
    if (skipped === 0 && !(LOOKAROUND.test(token) && token.endsWith('!'))) return forRe2(token);
    if (token.startsWith('(')) skipped++;
    if (token === ')') skipped--;
    return '';
  });
  return kept.join('');
}

/** Whether the pattern matches nearly any reply. It is tried in linear time, with RE2. */
export function matchesNearlyAnything(source: string): boolean {
  if (isTooLargeToJudge(source)) return false;
  const ignoreCase = LEADING_FLAGS.exec(source)?.[1]?.includes('i');
  const pattern = new Pattern(withoutLookaround(source), { ignoreCase });
  try {
    return ORDINARY_REPLIES.filter((reply) => pattern.test(reply)).length >= MOST_REPLIES;
  } catch {
    // A back-reference or a file glob: either way it asks for something in particular.
    return false;
  }
}
