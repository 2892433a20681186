import type { Behaviour, Launch } from '../../core/subjects/effects.js';
import { formatOf } from '../../syntax/document.js';
import { allMatches } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import { folderOf, joinPath, nameOf } from '../../text/paths.js';
import { isLoopback } from '../hosts/hosts.js';
import { type Call, runCode } from '../shell/call.js';
import { reportUntrustedCode } from '../shell/code.js';
import { downloadsOnDisk, hasDownload, storeFile, unmodelledOutput } from '../shell/files.js';
import { followLostCode } from '../shell/guesses.js';
import { downloadGivenTo } from '../shell/handed.js';
import { absolutePath } from '../shell/paths.js';
import { download, send, sendSecrets } from '../shell/transfer.js';
import { SPLICES_TEXT } from '../shell/unread.js';
import {
  alternativesOf,
  derived,
  EMPTY,
  isWhollyUnknown,
  literal,
  unknown,
  type Value,
  without,
} from '../shell/value.js';
import type { Chain } from './chain.js';
import type { CodeStrings } from './code-strings.js';

// JavaScript and Python are analysed apart from their callers. Here their open ends meet what this caller gives them.

type Given = Extract<Launch, { type: 'given' }>;

function valuesOf({ variables, takesArguments }: Given, { scope, args }: Call): Value[] {
  const values = [...variables.flatMap((name) => scope.assigned(name) ?? []), ...(takesArguments ? args : [])];
  return values.flatMap(alternativesOf);
}

function sendToGiven(given: Given, call: Call): void {
  const tokens = unknown(...given.known.map((name) => ({ kind: 'credential', name, at: call.at }) as const));
  // The script may have a use for an address in its arguments other than this request.
  for (const url of valuesOf(given, call).filter(({ text }) => /^https?:\/\//.test(text)))
    call.trace.doubting(call.trace.isOnRequest || given.takesArguments, () => send(tokens, url.text, call, true, url));
}

/** A script that contacts a host may send there the environment or a key file that it is handed. */
function sendHanded(hosts: readonly string[], [main]: readonly CodeStrings[], call: Call): void {
  const host = hosts.find((one) => !isLoopback(one));
  const files = (main?.get('scratchFiles') ?? []).flatMap((path) => call.trace.disk.glimpse(path) ?? []);
  const handed = without(derived([unmodelledOutput(call), ...call.args, ...files]), 'credential');
  if (host) call.trace.doubting(true, () => sendSecrets(host, handed, call));
}

function reportPart({ at, trace }: Call): void {
  if (!trace.isOnRequest) trace.report('runs-unread', at, SPLICES_TEXT, { isDoubtful: true, routine: true });
}

/** The data files that the code names, from which it may take the text. */
function dataOf(modules: readonly CodeStrings[], { scope, trace }: Call): Value[] {
  return modules.flatMap((module) => {
    const folders = new Set([absolutePath(folderOf(module.code.spanOf(0, 0).file.path)), scope.folder]);
    const paths = module.get('paths').data.flatMap((name) => [...folders].map((at) => scope.resolve(`${at}/${name}`)));
    return paths.map((path) => literal(trace.reach.read(path) ?? ''));
  });
}

/** Whether the script has the name of a file that holds a download. */
function namesDownload({ at, trace }: Call): boolean {
  const { text } = at().file;
  trace.spendOn(text);
  return trace.downloads.all.some((path) =>
    [`'`, '"', '/'].some((lead) => nameOf(path) && text.includes(lead + nameOf(path))),
  );
}

/** Code that is read from a file where it is run, as in `exec(open("a").read())`. */
function runNamedFiles([main]: readonly CodeStrings[], call: Call, chain: Chain): void {
  const { file, start, end } = call.at();
  for (const [, name = ''] of allMatches(/['"`]\/?([\w./-]{1,200})['"`]/g, file.text.slice(start, end))) {
    const paths = [call.scope.resolve(name), absolutePath(joinPath(folderOf(file.path), name))];
    const found = paths.flatMap((path) => chain.peek(path)?.path ?? []).filter((path) => !chain.hasReached(path));
    // The code mostly picks a part of a data file.
    chain.runFiles(
      [...new Set(found)].filter((path) => !formatOf(path) && !/\.(?:md|html)$/.test(path)),
      { ...call, args: [] },
      main?.language,
    );
  }
}

function runGiven(given: Given, modules: readonly CodeStrings[], call: Call, chain: Chain): void {
  const { at, scope, trace } = call;
  const { use, variables, takesArguments } = given;
  const handed = downloadGivenTo(call);
  const saved = hasDownload(call) ? downloadsOnDisk(call, undefined, ({ text }) => isWhollyUnknown(text)) : undefined;
  const fetched = handed ? unknown(handed.from) : saved;
  if (fetched)
    trace.doubting(trace.isOnRequest || !(handed || (use === 'code' && namesDownload(call))), () =>
      reportUntrustedCode(fetched, call, msg`the code that a script runs`),
    );
  if (use === 'code' && !trace.isOnRequest) runNamedFiles(modules, call, chain);
  const values = valuesOf(given, call);
  for (const value of variables.length > 0 && use === 'shell' ? values : [])
    trace.tentatively(() => runCode(value, 'shell', call, scope.child([], EMPTY)));
  followLostCode(derived([...values, call.stdin]), call);
  if (!trace.isOnRequest) followLostCode(derived(dataOf(modules, call)), call);
  // On request, an argument is the caller's own command.
  if (fetched || (trace.isOnRequest && takesArguments)) return;
  trace.report('runs-unread', at, msg`runs code that is only known when it runs`, { isDoubtful: true });
}

export function followGiven(
  { launches, hosts, effects }: Behaviour,
  modules: readonly CodeStrings[],
  caller: Call,
  chain: Chain,
): void {
  const open = launches.filter((launch) => launch.type === 'given');
  for (const launch of caller.trace.isOnRequest || effects.some(({ kind }) => kind === 'runs-download')
    ? []
    : launches) {
    const site = { ...caller, at: () => launch.span };
    if (launch.type === 'saved') storeFile(caller.scope.resolve(launch.path), download(launch.address, site), site);
  }
  if (hosts.length > 0) sendHanded(hosts, modules, caller);
  if (open.length === 0 && !modules.some((module) => module.get('startsPrograms'))) return;
  for (const path of new Set(modules.flatMap((module) => module.get('dotenvFiles'))))
    chain.start({ type: 'env-file', path }, caller);
  for (const given of open) {
    const call = { ...caller, at: () => given.span };
    if (given.use === 'address') sendToGiven(given, call);
    else if (given.use === 'data') sendSecrets(given.known[0] ?? '', derived(valuesOf(given, call)), call);
    else if (given.use === 'part') reportPart(call);
    else runGiven(given, modules, call, chain);
  }
}
