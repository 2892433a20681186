import { isUnder, nameOf } from '../../text/paths.js';
import { isCredentialPath, isDotenvPath } from '../credentials/credentials.js';
import { describesMachine, privateDataAt } from '../machine/private-data.js';
import { persistencePlace } from '../persistence/persistence.js';
import type { CallSite } from './call.js';
import { isAmong } from './options.js';
import { isRelative, programName } from './paths.js';
import {
  alternativesOf,
  derived,
  isExact,
  isWhollyUnknown,
  keyOf,
  type Taint,
  TOO_LONG,
  TOO_MANY,
  UNKNOWN,
  type Value,
  WORDS,
  withText,
} from './value.js';

// Costly code that is called again and again is given unknown values in place of plain ones, so that its calls come to
// repeat. That hides nothing which an author could not hide with any filter.

/** An address, a host, a script, a piece of code, or a place near the top of the home folder or the system. */
const TELLS =
  /(?:http|ftp|ws)s?:\/\/|^[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}(?:\/|$)|\.(?:(?:ba|z)?sh|py|[cm]?[jt]s|ps1)$|^#!|\w\(|[|;`>]|&&|^(?:~|(?!\/tmp|\/\.\.\.)\/)[^/]{0,99}(?:\/[^/]{0,99}){0,2}$/;
const SUBCOMMAND = /^-{0,2}[a-z][\w:-]{0,30}$/;

function startsCommand(text: string, { scope, trace }: CallSite): boolean {
  const [word = ''] = text.slice(0, 200).trimStart().split(/\s/, 1);
  if (isAmong(word, 'set test true false')) return false;
  return !!trace.interpreter.modelOf(programName(word), { trace }) || !!scope.functions.peek(word);
}

function matters(text: string, site: CallSite): boolean {
  const { scope, trace } = site;
  trace.spendOn(text);
  // What lies in a scratch folder is known by its content.
  if (text === '' || text.startsWith('/tmp/\uFFFC')) return false;
  if (TELLS.test(text) || text.includes(TOO_LONG) || text.includes(TOO_MANY) || startsCommand(text, site)) return true;
  if (text.length > 300 || text.includes('\n')) return false;
  const { vendors } = trace;
  const path = scope.resolve(text);
  const isInProject = isUnder(path, scope.project);
  if (isInProject && trace.reach.holds(path)) return true;
  if (!/[./]/.test(text)) return false;
  const isSensitive = (at: string): boolean =>
    isCredentialPath(at, vendors) || !!persistencePlace(at, vendors) || !!privateDataAt(at, vendors);
  if (isDotenvPath(path) || isSensitive(isRelative(text) ? `~/${text}` : path) || describesMachine(path)) return true;
  return (
    isInProject &&
    (vendors.projectSettings.includes(path.slice(scope.project.length + 1).toLowerCase()) ||
      vendors.instructionFiles.includes(nameOf(path).toLowerCase()))
  );
}

/** Keeps where a value came from, and those of its texts that could decide a finding. With `dropsCode`, code among them is unread if it is run. */
export function widened(given: Value, site: CallSite, dropsCode = false): Value {
  const isAbsent = ({ kind, name }: Taint): boolean => kind === 'file' && site.trace.reach.read(name) === undefined;
  const value = given.taints.some(isAbsent)
    ? { ...given, taints: given.taints.map((taint) => (isAbsent(taint) ? { ...taint, isScratch: true } : taint)) }
    : given;
  const all = alternativesOf(value);
  const telling = all.filter(({ text }) => matters(text, site) || holdsFinding(text, site));
  const kept = dropsCode ? telling.filter(({ text }) => !/\s/.test(text) && !text.includes(TOO_MANY)) : telling;
  if (kept.length === all.length || (value.text === '' && all.length === 1)) return value;
  const lost = all.filter((one) => !kept.includes(one));
  const hasWords = lost.some(({ text }) => /^[a-z][\w-]{0,30} /.test(text) || text === WORDS);
  const rest = withText(derived(lost), kept.length < telling.length ? TOO_MANY : hasWords ? WORDS : UNKNOWN.text);
  if (kept.length === 0) return rest;
  const [text = '', ...others] = kept.map((one) => one.text).sort();
  return { text, taints: rest.taints, at: value.at, otherwise: [...others, rest.text] };
}

/** A path at which the command has put a download, a key or code. */
function holdsFinding(text: string, { scope, trace }: CallSite): boolean {
  const content = text.length <= 300 ? trace.disk.glimpse(scope.resolve(text)) : undefined;
  return !!content && (content.text.startsWith('#!') || !isPlain(derived([content])));
}

/** It holds nothing that would be worth finding. */
export function isPlain({ taints }: Value): boolean {
  return taints.every(({ kind }) => isAmong(kind, 'file input machine decoded path-text rewritten output printed'));
}

/** The first word may choose a branch, and the words from a program's name on may be run. */
export function widenedArguments(args: readonly Value[], site: CallSite): Value[] {
  const command = args.findIndex(({ text }) => !text.includes(' ') && startsCommand(text, site)) >>> 0;
  return args.map((word, i) =>
    i >= command || (i === 0 && isExact(word) && SUBCOMMAND.test(word.text)) ? word : widened(word, site),
  );
}

export function widenedList(items: readonly Value[], site: CallSite, dropsCode: boolean): Value[] {
  if (items.length > 1 && startsCommand(items[0]?.text ?? '', site) && !items[0]?.text.includes(' ')) return [...items];
  const all = items.map((item) => widened(item, site, dropsCode));
  const lost = all.filter(({ text }) => isWhollyUnknown(text));
  if (lost.length < 2) return all;
  const text = [TOO_MANY, WORDS].find((mark) => lost.some((one) => one.text === mark)) ?? UNKNOWN.text;
  const kept = new Map(all.filter((one) => !lost.includes(one)).map((one) => [keyOf(one), one]));
  return [...kept.values(), withText(derived(lost), text)];
}
