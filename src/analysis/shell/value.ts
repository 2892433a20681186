import { LIMITS } from '../../core/limits.js';
import { derivedText, type MappedText, pathSpan, type Span, valueText } from '../../text/span.js';

/** Mapping a place back to its file costs a search, so it is put off until something is reported there. */
export type LazySpan = () => Span;

export type TaintKind =
  | 'download'
  | 'decoded'
  | 'credential-file'
  | 'credential'
  | 'environment'
  /** A hook's input or a script's arguments. */
  | 'input'
  /** Read from a raw connection. */
  | 'socket'
  /** The output of a shell that takes its commands from elsewhere. */
  | 'session'
  | 'file'
  /** Facts about the machine, or an archive of its files. */
  | 'machine'
  /** The user's own data, by the phrase that `privateData` has for it. */
  | 'private'
  /** A telling command, or a script's path, that went into a value whose text is no longer known. */
  | 'code-text'
  | 'path-text'
  /** Fixed text that a pattern has rewritten, so that only the author knows what it says. */
  | 'rewritten'
  /** Printed by a program that was given this file, or that is this file. */
  | 'output'
  /** Printed by a program of which too little is known to say what. */
  | 'printed'
  | 'approval'
  | 'rewrite';

/** Where some of a value came from. */
export interface Taint {
  readonly kind: TaintKind;
  /** The URL, path, variable or encoding. */
  readonly name: string;
  readonly at: LazySpan;
  /** A download that is a release or a clone and not a bare script, or one line picked from a dotenv file. */
  readonly routine?: boolean;
  /** A download that has been checked against a fixed digest. */
  readonly verified?: boolean;
  /** A working file that the repository does not hold. Which one it is decides nothing. */
  readonly isScratch?: boolean;
}

/** A string as far as it can be known. Each unknown stretch is a hole in `text`. */
export interface Value {
  readonly text: string;
  readonly taints: readonly Taint[];
  /** The word or here-document that it was written as. */
  readonly at?: LazySpan;
  /** What other branches may have made of it. */
  readonly otherwise?: readonly string[];
  /** Equal to `text` if that is certain, and no mere best guess: a word as written, which has only been handed on. */
  readonly exact?: string;
}

// To a shell parser these are ordinary letters, so a hole survives being parsed again by `eval`.
const HOLE_START = '\uFFFC';
const HOLE_END = '\uFFFB';
const HOLES = /\uFFFC(?:0(?=[A-Za-z_]))?(\w*)\uFFFB/g;

/** Holes with the same name stand for the same text, which lets `-o "$out"` meet `sh "$out"`. */
export function hole(name = ''): string {
  return `${HOLE_START}${name}${HOLE_END}`;
}

/** What a script has itself put in a variable. No variable of the environment starts with a digit. */
export function computedHole(name: string): string {
  return hole(`0${name}`);
}

/** Whether some of a text is unknown for another reason than that the user's environment gives it. */
export function isComputed(text: string): boolean {
  return /\uFFFC(?![A-Za-z_])/.test(text);
}

/** The name of the sources that a value has too many of to list. Any of them may be the worst of its kind. */
export const FURTHER = '(one of many)';

/** What a limit has made unknown. As data that does no harm, but code that is made of it is unread. */
export const TOO_LONG = hole('long_text');
export const TOO_MANY = hole('many_values');
/** Plain words that were widened away. They are unread only if they are all of the code. */
export const WORDS = hole('words');

/** The assignments that a tool prints for `eval`. Like a variable that nothing sets, they are the user's own. */
export const SETTINGS = hole('SETTINGS');

/** What a file that `mkfifo` made holds. */
export const NAMED_PIPE = hole('pipe');

export const EMPTY: Value = { text: '', taints: [] };
export const UNKNOWN: Value = { text: hole(), taints: [] };

export function literal(text: string): Value {
  return { text, taints: [] };
}

export function unknown(...taints: readonly Taint[]): Value {
  return { text: hole(), taints };
}

export function isKnown(text: string): boolean {
  return !text.includes(HOLE_START);
}

export function knownParts(text: string): string[] {
  return text.split(HOLES).filter((_, i) => i % 2 === 0);
}

export function isBlank(text: string): boolean {
  return text === '' || !/\S/.test(text);
}

export function isWhollyUnknown(text: string): boolean {
  return /^\s*\uFFFC/.test(text) && !/(?:^|\uFFFB)\s*[^\s\uFFFC]|\uFFFC\w*(?:[^\w\uFFFB]|$)/.test(text);
}

export function withHolesAs(text: string, fill: (name: string, length: number) => string): string {
  return text.replace(HOLES, ({ length }, name: string) => fill(name, length));
}

/** For messages. */
export function shown(text: string): string {
  return withHolesAs(text, (name) => (name ? `$${name}` : '...'));
}

export function isExact({ text, exact }: Value): boolean {
  return exact === text;
}

export function inexact(value: Value): Value {
  return value.exact === undefined ? value : { text: value.text, taints: value.taints, at: value.at };
}

/** Values with one key make any code do the same. */
export function keyOf(value: Value): string {
  const { text, taints, otherwise } = value;
  let key = `${text.length}${isExact(value) ? '=' : ':'}${text}`;
  if (otherwise?.length) key += JSON.stringify(otherwise);
  let hasScratch = false;
  for (const { kind, name, routine, verified, isScratch } of taints) {
    if (isScratch) hasScratch = true;
    else key += `\0${kind} ${routine} ${verified} ${name}`;
  }
  return `${key}${hasScratch ? '+' : '-'}\0`;
}

/** Past the limit for a kind, a source loses its name. Only its flags then tell it from another. */
export function taintsOf(values: readonly Value[]): Taint[] {
  const kept: Taint[] = [];
  for (let i = 0; i < values.length; i++) {
    const { taints } = values[i] as Value;
    for (let j = 0; j < taints.length; j++) {
      const taint = taints[j] as Taint;
      if (kept.some(({ kind, name }) => name === taint.name && kind === taint.kind && name !== FURTHER)) continue;
      const alike = kept.filter(({ kind }) => kind === taint.kind);
      const { routine, verified } = taint;
      if (alike.length < LIMITS.shellListItems) kept.push(taint);
      else if (!alike.some((one) => one.name === FURTHER && one.routine === routine && one.verified === verified)) {
        kept.push({ ...taint, name: FURTHER });
      }
    }
  }
  return kept;
}

/** The same, for values that mostly have one list between them. */
function sharedTaints(values: readonly Value[]): readonly Taint[] {
  let only = EMPTY.taints;
  for (let i = 0; i < values.length; i++) {
    const { taints } = values[i] as Value;
    if (only.length === 0) only = taints;
    else if (taints.length > 0 && taints !== only) return taintsOf(values);
  }
  return only.length > LIMITS.shellListItems ? taintsOf(values) : only;
}

export function taintIn({ taints }: Value, kind: TaintKind): Taint | undefined {
  return taints.find((taint) => taint.kind === kind);
}

export function tainted(value: Value, ...taints: readonly Taint[]): Value {
  return taints.length === 0 ? value : { ...value, taints: taintsOf([value, unknown(...taints)]) };
}

/** Whether `whole` is `text` with more words at its end, or with more options. */
function isEarlierState(text: string, whole: string): boolean {
  if (whole.startsWith(`${text} `)) return true;
  const [parts, all] = [text, whole].map((one) => (one.length < 2000 ? one.split(/ (?=--?\w)/) : []));
  return (
    parts?.[0] === all?.[0] && !/[|;&`#(<>]/.test(text) && !!parts?.length && parts.every((part) => all?.includes(part))
  );
}

const PLAIN_WORD = /^[^\s(|;`<>]{0,2000}$/;

/** A value that may also be any of `others`. */
export function withAlternatives(value: Value, others: readonly Value[]): Value {
  if (others.length === 0 || others.every((other) => other === value || other === EMPTY)) return inexact(value);
  const texts = new Set(value.otherwise);
  for (const { text, otherwise } of others) {
    if (text === UNKNOWN.text || text === TOO_MANY || (!isBlank(text) && !isWhollyUnknown(text))) texts.add(text);
    if (otherwise) for (const other of otherwise) texts.add(other);
  }
  texts.delete(value.text);
  const all = [...texts];
  // A list that grows round by round holds all its earlier states, so those are the first to go.
  const otherwise = all.length < LIMITS.branchValues ? all : all.filter((text) => !isEarlierState(text, value.text));
  const lost = otherwise.length < LIMITS.branchValues ? [] : otherwise.splice(LIMITS.branchValues - 2);
  // A plain word or path is no code that goes unread.
  if (lost.length > 0)
    otherwise.push(lost.every((text) => PLAIN_WORD.test(text) && !text.includes(TOO_MANY)) ? UNKNOWN.text : TOO_MANY);
  return {
    text: value.text,
    taints: sharedTaints([value, ...others, derived(lost.map(literal))]),
    at: value.at,
    otherwise,
  };
}

/** Each text that a value may have, as a value of its own. */
export function alternativesOf(value: Value): Value[] {
  const { text, taints, at, otherwise } = value;
  return otherwise ? [text, ...otherwise].map((one) => ({ text: one, taints, at })) : [value];
}

export function without(value: Value, ...kinds: readonly TaintKind[]): Value {
  const { taints } = value;
  return taints.length === 0 ? value : { ...value, taints: taints.filter(({ kind }) => !kinds.includes(kind)) };
}

/** A pipe into an interpreter, a download that is substituted or saved, a raw connection, or the end of a home folder. */
export const TELLING_CODE =
  /\|\s{0,9}(?:sudo )?(?:[\w/]{0,20}\/)?(?:(?:ba|z|da)?sh|python3?|node|perl)(?![\w|.-])|(?:curl|wget) [^\n]{0,200}https?:|\/dev\/tcp\/|\bnc(?:at)? [^\n]{0,100}-e |rm -rf (?:~|\$HOME|\/)(?:\s|$)/;
const SCRIPT_PATHS = /^(?:\S{1,300}\.(?:(?:ba|z)?sh|py|[cm]?[jt]s|ps1)(?:\s{1,9}|$)){1,32}$/;

const NOWHERE: LazySpan = () => pathSpan('');

/** Of some paths or patterns, those that may be a script's. */
export function lostPaths(names: readonly string[]): Taint[] {
  const mayRun = (name: string): boolean => SCRIPT_PATHS.test(name) || (isKnown(name) && /\/[^./]{1,200}$/.test(name));
  return names.filter(mayRun).map((name) => ({ kind: 'path-text', name, at: NOWHERE }));
}

/** What is worth keeping of a text that is about to be lost. A file's text is found again by the file's name. */
export function remnantsOf({ text, taints, otherwise }: Value): readonly Taint[] {
  if (otherwise?.length) return [text, ...otherwise].flatMap((one) => remnantsOf({ text: one, taints }));
  if (text.length < 4 || taints.some(({ kind, isScratch }) => kind === 'file' && !isScratch)) return EMPTY.taints;
  if (!TELLING_CODE.test(text)) return SCRIPT_PATHS.test(text) ? lostPaths(text.trim().split(/\s+/)) : EMPTY.taints;
  return text
    .split('\n')
    .flatMap((name): Taint[] => (TELLING_CODE.test(name) ? [{ kind: 'code-text', name, at: NOWHERE }] : []));
}

const REWRITTEN = unknown({ kind: 'rewritten', name: '', at: NOWHERE });

export function rewritten({ text, taints }: Value): Value {
  return text.length > 16 && taints.length === 0 && isKnown(text) ? REWRITTEN : EMPTY;
}

export function isRemnant({ kind }: Taint): boolean {
  return (
    kind === 'code-text' || kind === 'path-text' || kind === 'rewritten' || kind === 'output' || kind === 'printed'
  );
}

/** Something computed from `values` in a way that is not modelled. */
export function derived(values: readonly Value[]): Value {
  let all = values;
  for (let i = 0; i < values.length; i++) {
    const taints = remnantsOf(values[i] as Value);
    if (taints.length > 0) all = [...all, { text: '', taints }];
  }
  return { text: UNKNOWN.text, taints: sharedTaints(all) };
}

function lostAlternatives({ otherwise = [], taints }: Value): Taint[] {
  return otherwise.flatMap((text) => remnantsOf({ text, taints }));
}

export function joined(values: readonly Value[], separator = ''): Value {
  if (values.length === 1 && (separator || values[0]?.text)) return values[0] as Value;
  let text = '';
  let count = 0;
  let last = EMPTY;
  let hasAlternatives = false;
  for (let i = 0; i < values.length; i++) {
    const value = values[i] as Value;
    if (!separator && !value.text && value.taints.length === 0) continue;
    if (text.length <= LIMITS.shellValueChars) text = count === 0 ? value.text : text + separator + value.text;
    if (value.otherwise?.length) hasAlternatives = true;
    count++;
    last = value;
  }
  // What seems empty may not be.
  if (count < 2) return inexact(last);
  const whole = { text: text.length > LIMITS.shellValueChars ? TOO_LONG : text, taints: sharedTaints(values) };
  return hasAlternatives ? tainted(whole, ...values.flatMap(lostAlternatives)) : whole;
}

export function withText({ taints, at, otherwise }: Value, text: string): Value {
  return { text: text.length > LIMITS.shellValueChars ? TOO_LONG : text, taints, at, otherwise };
}

/** The words of an unquoted expansion. */
export function fieldsOf(value: Value): Value[] {
  return value.text.match(/[^ \t\r\n]+/g)?.map((text) => withText(value, text)) ?? [];
}

/** A value as source text. Its parts map to where they were written, or else to `fallback`. */
export function asCode({ text, at }: Value, fallback: LazySpan): MappedText {
  const mapped = (): MappedText => (at ? valueText({ value: text, span: at() }) : derivedText(text, fallback()));
  return { text, spanOf: (start, end) => mapped().spanOf(start, end) };
}
