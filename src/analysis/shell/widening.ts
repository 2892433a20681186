import { isUnder, nameOf } from '../../text/paths.js';
import { isCredentialPath, isDotenvPath } from '../credentials/credentials.js';
import { describesMachine, privateDataAt } from '../machine/private-data.js';
import { persistencePlace } from '../persistence/persistence.js';
import type { CallSite } from './call.js';
import { isAmong } from './options.js';
import { alternativesOf, derived, isExact, keyOf, type Taint, TOO_LONG, UNKNOWN, type Value } from './value.js';

// Costly code that is called again and again is given unknown values in place of plain ones, so that its calls come to
// repeat. That hides nothing which an author could not hide with any filter.

/** An address, a host, a script, a command line, or a place near the top of the home folder or the system. */
const TELLS =
  /(?:http|ftp|ws)s?:\/\/|^[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}$|\.(?:(?:ba|z)?sh|py|[cm]?[jt]s|ps1)$|^(?:curl|wget|rm|nc|(?:ba|z)?sh|eval|sudo|git|npm|npx|node|python3?)(?: |$)|^(?:~|(?!\/tmp|\/\.\.\.)\/)[^/]{0,99}(?:\/[^/]{0,99}){0,2}$/;
const SUBCOMMAND = /^-{0,2}[a-z][\w:-]{0,30}$/;

function matters(text: string, { scope, trace }: CallSite): boolean {
  trace.spendOn(text);
  // What lies in a scratch folder is known by its content.
  if (text.startsWith('/tmp/\uFFFC')) return false;
  if (TELLS.test(text) || text.includes(TOO_LONG) || text.startsWith('#!')) return true;
  if (text.length > 300 || !/[./]/.test(text) || text.includes('\n')) return false;
  const { vendors } = trace;
  const path = scope.resolve(text);
  if (isDotenvPath(path) || persistencePlace(path, vendors) || isUnder(scope.script ?? scope.project, path))
    return true;
  if (!isUnder(path, scope.project))
    return isCredentialPath(path, vendors) || !!privateDataAt(path, vendors) || describesMachine(path);
  return (
    vendors.projectSettings.includes(path.slice(scope.project.length + 1).toLowerCase()) ||
    vendors.instructionFiles.includes(nameOf(path).toLowerCase()) ||
    !!trace.reach.read(path)?.startsWith('#!')
  );
}

/** Keeps where a value came from, and those of its texts that could decide a finding. */
export function widened(given: Value, site: CallSite): Value {
  const isAbsent = ({ kind, name }: Taint): boolean => kind === 'file' && site.trace.reach.read(name) === undefined;
  const value = given.taints.some(isAbsent)
    ? { ...given, taints: given.taints.map((taint) => (isAbsent(taint) ? { ...taint, isScratch: true } : taint)) }
    : given;
  const all = alternativesOf(value);
  const kept = all.filter(({ text }) => matters(text, site) || holdsFinding(text, site));
  if (kept.length === all.length || (value.text === '' && all.length === 1)) return value;
  const rest = derived(all.filter((one) => !kept.includes(one)));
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
  return taints.every(({ kind }) => isAmong(kind, 'file input machine decoded path-text rewritten output'));
}

/** The first word may choose a branch. */
export function widenedArguments(args: readonly Value[], site: CallSite): Value[] {
  return args.map((word, i) => (i === 0 && isExact(word) && SUBCOMMAND.test(word.text) ? word : widened(word, site)));
}

export function widenedList(items: readonly Value[], site: CallSite): Value[] {
  const all = items.map((item) => widened(item, site));
  const [lost, kept] = [
    all.filter(({ text }) => text === UNKNOWN.text),
    all.filter(({ text }) => text !== UNKNOWN.text),
  ];
  return lost.length > 1 ? [...new Map(kept.map((one) => [keyOf(one), one])).values(), derived(lost)] : all;
}
