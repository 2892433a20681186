import type { Launch } from '../../core/subjects/effects.js';
import { msg } from '../../text/message.js';
import { folderOf } from '../../text/paths.js';
import { type Call, runCode } from '../shell/call.js';
import { reportUntrustedCode } from '../shell/code.js';
import { downloadsOnDisk, hasDownload } from '../shell/files.js';
import { followLostCode } from '../shell/guesses.js';
import { absolutePath } from '../shell/paths.js';
import { send } from '../shell/transfer.js';
import { downloadGivenTo } from '../shell/unread.js';
import { alternativesOf, derived, EMPTY, isWhollyUnknown, literal, unknown, type Value } from '../shell/value.js';
import type { Chain } from './chain.js';
import type { CodeStrings } from './code-strings.js';

// JavaScript and Python are analysed apart from their callers. Here their open ends meet what this caller gives them.

type Given = Extract<Launch, { type: 'given' }>;

function valuesOf({ variables, takesArguments }: Given, { scope, args }: Call): Value[] {
  const values = [...variables.flatMap((name) => scope.assigned(name) ?? []), ...(takesArguments ? args : [])];
  return values.flatMap(alternativesOf);
}

function sendToGiven(given: Given, call: Call): void {
  const tokens = unknown(...given.credentials.map((name) => ({ kind: 'credential', name, at: call.at }) as const));
  // The script may have a use for an address in its arguments other than this request.
  for (const url of valuesOf(given, call).filter(({ text }) => /^https?:\/\//.test(text)))
    call.trace.doubting(call.trace.isOnRequest || given.takesArguments, () => send(tokens, url.text, call, true, url));
}

/** The data files that the code names, from which it may take the text. */
function dataOf(modules: readonly CodeStrings[], { scope, trace }: Call): Value[] {
  return modules.flatMap((module) => {
    const folders = new Set([absolutePath(folderOf(module.code.spanOf(0, 0).file.path)), scope.folder]);
    const paths = module.get('paths').data.flatMap((name) => [...folders].map((at) => scope.resolve(`${at}/${name}`)));
    return paths.map((path) => literal(trace.reach.read(path) ?? ''));
  });
}

function runGiven(given: Given, modules: readonly CodeStrings[], call: Call): void {
  const { at, scope, trace } = call;
  const { use, variables, takesArguments } = given;
  const handed = downloadGivenTo(call);
  const saved = hasDownload(call) ? downloadsOnDisk(call, undefined, ({ text }) => isWhollyUnknown(text)) : undefined;
  const download = handed ? unknown(handed.from) : saved;
  if (download)
    trace.doubting(trace.isOnRequest || (use === 'shell' && !handed), () =>
      reportUntrustedCode(download, call, msg`the code that a script runs`),
    );
  const values = valuesOf(given, call);
  for (const value of variables.length > 0 && use === 'shell' ? values : [])
    trace.tentatively(() => runCode(value, 'shell', call, scope.child([], EMPTY)));
  followLostCode(derived([...values, call.stdin]), call);
  if (!trace.isOnRequest) followLostCode(derived(dataOf(modules, call)), call);
  // On request, an argument is the caller's own command.
  if (download || (trace.isOnRequest && takesArguments)) return;
  trace.report('runs-unread', at, msg`runs code that is only known when it runs`, { isDoubtful: true });
}

export function followGiven(
  launches: readonly Launch[],
  modules: readonly CodeStrings[],
  caller: Call,
  chain: Chain,
): void {
  const open = launches.filter((launch) => launch.type === 'given');
  if (open.length === 0 && !modules.some((module) => module.get('startsPrograms'))) return;
  for (const path of new Set(modules.flatMap((module) => module.get('dotenvFiles'))))
    chain.start({ type: 'env-file', path }, caller);
  for (const given of open) {
    const call = { ...caller, at: () => given.span };
    if (given.use === 'address') sendToGiven(given, call);
    else runGiven(given, modules, call);
  }
}
