import { msg } from '../../text/message.js';
import { folderOf, nameOf } from '../../text/paths.js';
import type { Call, CallSite } from './call.js';
import { reportDownloadAsCode } from './handed.js';
import { isAmong } from './options.js';
import { shownPath } from './paths.js';
import { PRINTS_NO_CODE, SETS_UP_SHELL, takesData } from './program-kinds.js';
import { printedPhrase } from './transfer.js';
import {
  EMPTY,
  isComputed,
  isKnown,
  SETTINGS,
  tainted,
  taintIn,
  UNKNOWN,
  type Value,
  without,
  withText,
} from './value.js';

// Code that runs and that the scan never saw. No list holds every tool that fetches or every one that runs its input.

export const SPLICES_TEXT = msg`puts text that is only known when it runs into its code`;

const FILTERS = 'awk gawk sed grep jq';
const SET_UP_VERB =
  /^(?:activate|[\w-]{0,12}env|export|hook|completions?|init|shell(?:[.-][\w.]{1,12})?|path|-[sb]|--(?:sh|bash|zsh|eval)(?:-syntax)?)$/;

/** Notes that only `call` knows what it has printed. With `isSettings`, that is probably a list of assignments. */
export function asPrinted(output: Value, { at }: Pick<Call, 'at'>, isSettings: boolean): Value {
  return taintIn(output, 'printed') || taintIn(output, 'download')
    ? output
    : tainted(output, { kind: 'printed', name: '', at, routine: isSettings });
}

/** Whether a script seems to write assignments for a shell. */
export function printsSettings(code: string): boolean {
  return /shlex\.quote|['"`](?:export |[\w{}%]{1,60}=)/.test(code);
}

/** The output of an installed program. */
export function withPrinter(output: Value, call: Call): Value {
  const { name, args } = call;
  // On request, a filter that picks or writes assignments is taken at its word.
  if (
    call.trace.isOnRequest &&
    taintIn(output, 'printed') &&
    isAmong(name, FILTERS) &&
    args.some(({ text }) => text.includes('='))
  )
    return asPrinted(without(output, 'printed'), call, true);
  if (output.text !== UNKNOWN.text || PRINTS_NO_CODE.has(name)) return output;
  const isSetUp = SET_UP_VERB.test(args[0]?.text ?? '');
  return SETS_UP_SHELL.has(name) && (isSetUp || args.length === 0)
    ? withText(output, SETTINGS)
    : asPrinted(output, call, isSetUp);
}

const NAMED = '\0named ';

/** A program with no model may fetch or build the files that it is told of. */
export function noteUnknownWrites({ name, args, scope, trace }: Call): void {
  if (trace.isOnRequest || !isKnown(name) || PRINTS_NO_CODE.has(name) || takesData(name)) return;
  for (const { text } of args) {
    const word = text.replace(/^--?[\w-]{1,60}=/, '');
    const paths = /^[^\s-]\S{0,300}$/.test(word) ? [word, nameOf(word)].map((one) => scope.resolve(one)) : [];
    for (const path of paths) if (isKnown(path) && !trace.reach.holds(path)) trace.disk.set(NAMED + path, EMPTY);
  }
}

export function reportMissingCode(path: string, { at, trace }: Call): void {
  if (trace.isOnRequest || ![path, folderOf(path)].some((one) => trace.disk.get(NAMED + one))) return;
  const detail = msg`runs ${shownPath(path)}, which the repository does not hold and an earlier program may have written`;
  trace.report('runs-unread', at, detail, { isDoubtful: true });
}

/** Code with a better known origin has its own report. */
function isAccountedFor({ taints }: Value): boolean {
  return taints.some(({ kind }) => isAmong(kind, 'download socket decoded'));
}

/** Reports running what a program has printed. With `isPart`, that may be only a word of the code. */
export function reportPrintedCode(code: Value, { at, trace }: CallSite, isPart: boolean): boolean {
  const from = taintIn(code, 'printed');
  if (!from || isAccountedFor(code)) return false;
  trace.report('runs-unread', at, msg`runs ${printedPhrase(from)}`, { isDoubtful: isPart || from.routine });
  return true;
}

/** Reports running code of which nothing is known. */
export function reportOpaqueCode(code: Value, call: CallSite): void {
  const { at, trace } = call;
  if (code.text.trim() === SETTINGS || reportPrintedCode(code, call, false)) return;
  if (isAccountedFor(code) || taintIn(code, 'input')) return;
  trace.report('runs-unread', at, msg`runs code that is only known when it runs`, { isDoubtful: true });
}

/** Unknown text inside fixed code is mostly a word, but nothing keeps it from ending the command and starting another. */
export function reportSplicedCode(code: Value, site: CallSite): void {
  const { at, trace } = site;
  if (taintIn(code, 'download')) reportDownloadAsCode(code, site);
  else if (!trace.isOnRequest && isComputed(code.text) && !taintIn(code, 'input'))
    trace.report('runs-unread', at, SPLICES_TEXT, { isDoubtful: true, routine: true });
}
