import { LIMITS } from '../../../core/limits.js';
import { hasWord, setOf, wordList } from '../words.js';
import type { Flow } from './flow.js';
import { MARK, marked, rekinded, type Taint } from './taints.js';
import {
  type Call,
  constantOf,
  HOLE,
  isComposite,
  NOTHING,
  nameOfValue,
  optionsOf,
  tainted,
  textsOf,
  type Value,
} from './values.js';

type GuardKind = 'passes' | 'fails';

const CHARACTER_CLASS = /\[(?:\\.|[^\\\]]){0,200}\]/g;
const SUBSTITUTIONS = ['$', '`'];
const SEPARATORS = [';', '|', '&'];

const PATTERN_TESTS = setOf('test exec match fullmatch search');
const TYPE_TESTS =
  setOf(`isInteger isSafeInteger isFinite isIP isIPv4 isIPv6 isdigit isdecimal isnumeric isalnum isalpha
  isidentifier`);
const PREDICATE_WORDS = wordList('valid safe allowed permitted uuid');
const SECRET_WORDS = wordList('key token secret password aws github openai anthropic');

export function guardsOn(taints: readonly Taint[], guard: GuardKind): Taint[] {
  return taints
    .filter(({ kind, marks }) => (kind === 'input' || kind === 'environment') && !(marks & MARK.inert))
    .map((taint) => rekinded(taint, guard));
}

/** Whichever way a test of a variable's name goes, what is kept is no longer the whole environment. */
function selectionGuards(taints: readonly Taint[], against: readonly string[]): Taint[] {
  const listed = taints.filter(({ kind }) => kind === 'environment');
  const seeksSecrets = against.some((text) => hasWord(text, SECRET_WORDS));
  return [...(seeksSecrets ? [] : guardsOn(listed, 'passes')), ...guardsOn(listed, 'fails')];
}

export function equalityGuards(taints: readonly Taint[], constant: string | undefined): Taint[] {
  return constant === undefined ? [] : guardsOn(taints, 'passes');
}

function namesShellSyntax(text: string): boolean {
  return SUBSTITUTIONS.some((one) => text.includes(one)) && SEPARATORS.some((one) => text.includes(one));
}

export function membershipGuards(flow: Flow, needle: Value, haystack: Value): Taint[] {
  const searched = flow.taintsNear(haystack);
  const sought = textsOf(needle);
  if (guardsOn(searched, 'fails').length > 0) {
    const isDenyList = sought.some((text) => SUBSTITUTIONS.includes(text[0] ?? ''));
    return [...(isDenyList ? guardsOn(searched, 'fails') : []), ...selectionGuards(searched, sought)];
  }
  const taints = flow.taintsOf(needle);
  if (guardsOn(taints, 'passes').length === 0) return [];
  const listed = [...flow.contentsOf([haystack])].flatMap(textsOf).join('');
  return [...guardsOn(taints, namesShellSyntax(listed) ? 'fails' : 'passes'), ...selectionGuards(taints, [])];
}

/** The source of a regular expression, whether written as a literal or compiled. */
export function patternOf(value: Value | undefined): string | undefined {
  const made = value?.kind === 'data' ? value.made : undefined;
  const text = constantOf(made?.name === 're.compile' || made?.name === 'RegExp' ? made.args[0] : value);
  if (text === undefined || text.length > LIMITS.codeNameChars) return undefined;
  return text.startsWith('/') && text.lastIndexOf('/') > 0 ? text.slice(1, text.lastIndexOf('/')) : text;
}

/** Whether a pattern that matches a whole string leaves no room for shell or code syntax. */
export function admitsOnlyHarmlessText(pattern: string): boolean {
  const classes = pattern.match(CHARACTER_CLASS) ?? [];
  const isOpen = (set: string): boolean =>
    set.startsWith('[^') ? !namesShellSyntax(set) : /[;`$]|\\[SWD]|[ !]-~/.test(set);
  const outside = pattern.replace(CHARACTER_CLASS, '');
  return !classes.some(isOpen) && !/\\[SWD]/.test(outside) && !outside.replace(/\\./g, '').includes('.');
}

export function isAnchored(pattern: string): boolean {
  return /^(?:\^|\\A)/.test(pattern) && /(?:\$|\\[Zz])$/.test(pattern);
}

/** Whether a pattern finds every character outside a harmless set, or the shell's own. */
function findsShellSyntax(pattern: string): boolean {
  return (
    (pattern.startsWith('[^') && !namesShellSyntax(pattern)) || pattern.startsWith('\\W') || namesShellSyntax(pattern)
  );
}

function patternGuards(flow: Flow, { name, method, receiver, args }: Call): Taint[] {
  const [first, second] = name.startsWith('re.') && !name.includes('()') ? args : [receiver, args[0]];
  const [pattern, subject] = patternOf(first) === undefined ? [patternOf(second), first] : [patternOf(first), second];
  const taints = flow.taintsOf(subject);
  const selections = selectionGuards(taints, [pattern ?? '']);
  if (pattern === undefined || selections.length > 0) {
    // A pattern from a file that was not read is taken on trust.
    return pattern === undefined && method === 'test' ? guardsOn(taints, 'passes') : selections;
  }
  const isWhole =
    method === 'fullmatch' || isAnchored(method === 'match' && name.startsWith('re.') ? `^${pattern}` : pattern);
  if (isWhole) return admitsOnlyHarmlessText(pattern) ? guardsOn(taints, 'passes') : [];
  return findsShellSyntax(pattern) ? guardsOn(taints, 'fails') : [];
}

function guardsOf(flow: Flow, call: Call): Taint[] | undefined {
  const { name, method, receiver, args } = call;
  const [first] = args;
  if (TYPE_TESTS.has(method)) return guardsOn(flow.taintsOf(first ?? receiver), 'passes');
  if (method === 'isNaN') return guardsOn(flow.taintsOf(first), 'fails');
  if (name === 'isinstance') {
    const types = [...flow.contentsOf([args[1]])].filter((type) => type.kind !== 'list').map(nameOfValue);
    return types.every((type) => ['int', 'float', 'bool'].includes(type))
      ? guardsOn(flow.taintsOf(first), 'passes')
      : [];
  }
  if (first && receiver && ['includes', 'has', 'hasOwnProperty'].includes(method)) {
    return membershipGuards(flow, first, receiver);
  }
  if (/^(?:starts|ends)with$/i.test(method)) {
    return selectionGuards(flow.taintsOf(receiver), [...flow.contentsOf(args)].flatMap(textsOf));
  }
  if (method === 'test') return patternGuards(flow, call);
  const isPredicate =
    method.startsWith('is') && hasWord(method, PREDICATE_WORDS) && !optionsOf(receiver).some(isComposite);
  return isPredicate ? guardsOn(flow.taintsOf(...args), 'passes') : undefined;
}

/** The result of a library call that tests a value. */
export function testResult(flow: Flow, call: Call): Value | undefined {
  const guards = guardsOf(flow, call);
  const taints = (): readonly Taint[] => flow.taintsNear(call.receiver ?? NOTHING, ...call.args);
  if (guards) return tainted([...marked(taints(), MARK.inert), ...guards]);
  const isMatch = PATTERN_TESTS.has(call.method) && [call.receiver, call.args[0]].some((one) => patternOf(one));
  // A match holds parts of the text as well as the answer.
  return isMatch
    ? tainted([...taints().filter(({ label }) => !label.includes('.env')), ...patternGuards(flow, call)])
    : undefined;
}

/** The marks that replacing `pattern` throughout a string earns it. */
export function marksOfReplacing(pattern: string, replacement: string = HOLE): number {
  if (/^['"]$/.test(pattern) && [pattern + pattern, '', '\\"'].includes(replacement)) return MARK.queryEscaped;
  if (pattern === "'") return replacement.includes("\\'") || replacement.includes(`"'"`) ? MARK.shellQuoted : 0;
  const isEscaping = replacement.includes('\\');
  if (pattern.startsWith('[^') || pattern.startsWith('\\W') || pattern.startsWith('\\D')) {
    return namesShellSyntax(pattern) ? 0 : MARK.checked;
  }
  const escapesRegex = ['*', '+', '('].every((one) => pattern.includes(one)) && pattern.includes('[');
  const disarmsShell = SUBSTITUTIONS.every((one) => pattern.includes(one)) || (pattern === '`' && isEscaping);
  return (escapesRegex ? MARK.regexEscaped : 0) | (disarmsShell ? MARK.shellQuoted : 0);
}
