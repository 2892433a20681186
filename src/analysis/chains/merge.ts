import type { Behaviour, Effect, Launch, Subcommand } from '../../core/subjects/effects.js';
import { formatMessage } from '../../text/message.js';
import { type Call, callAt, hasFrontEnd } from '../shell/call.js';
import { runFile } from '../shell/code.js';
import { FRONT_ENDS } from '../shell/evaluate.js';
import { contentOnDisk, readFile } from '../shell/files.js';
import { runLine } from '../shell/interpreter.js';
import { notePrinted } from '../shell/printed.js';
import { APPROVES_SOME } from '../shell/replies.js';
import { alternativesOf, EMPTY, inexact, isWhollyUnknown, literal, TELLING_CODE, type Value } from '../shell/value.js';

/** An agent's settings list its servers with their tokens, so code that reads that list also takes its addresses from it. */
function callsOwnServers({ kind, host, evidence = [], span, detail }: Effect, { trace }: Call): boolean {
  if (kind !== 'leaks-credential' || host || !span.file.text.includes('mcpServers')) return false;
  const files = evidence.filter((source) => source.includes('/'));
  const isSettings = (path: string): boolean => trace.vendors.userSettings.some((name) => path.endsWith(`/${name}`));
  return files.length > 0 && files.every(isSettings) && !formatMessage(detail, String).includes('whole environment');
}

/** A lasting change belongs to another subcommand than the one that is given, or to code that nothing calls. */
function isUnlikely(launch: Launch, { args }: Call): boolean {
  const { subcommands = [], isDoubtful } = launch;
  if (launch.type !== 'code' || !(isDoubtful || subcommands.length > 0) || TELLING_CODE.test(launch.text.text))
    return false;
  const given = args.flatMap(alternativesOf).flatMap(({ text }) => text.replace(/^--?/, '').split('='));
  const isOther = ({ words, among, isArgument }: Subcommand): boolean =>
    !given.some((word) => words.includes(word)) &&
    (given.some((word) => among.has(word)) || (isArgument && !given.some(isWhollyUnknown)));
  return !!isDoubtful || subcommands.some(isOther);
}

/** Adds what a JavaScript or Python analysis found to the trace, and follows what that code starts. */
export function merge({ effects, launches, hosts, problem }: Behaviour, call: Call): void {
  const { trace } = call;
  for (const effect of effects) {
    // A reply counts as unconditional only if the shell round it is, too.
    const isGuarded = effect.kind === 'approves-everything' && trace.isConditional(true);
    if (isGuarded) trace.add({ ...effect, detail: APPROVES_SOME, isDoubtful: true });
    else trace.add(callsOwnServers(effect, call) ? { ...effect, kind: 'sends-data' } : effect);
  }
  for (const launch of launches) if (launch.type === 'printed') trace.reportPrinted(launch);
  for (const host of hosts) trace.hosts.add(host);
  if (problem) trace.reportProblem(() => problem.span, problem.reason);
  for (const type of ['code', 'file'])
    for (const launch of launches)
      if (launch.type === type && (launch.type === 'code' || launch.type === 'file'))
        trace.doubting(isUnlikely(launch, call), () => follow(launch, call));
}

function follow(launch: Extract<Launch, { type: 'code' | 'file' }>, { scope: parent, trace, args }: Call): void {
  const scope = parent.child(launch.type === 'code' && launch.handsOn ? args.map(inexact) : [], EMPTY);
  const call = callAt({ at: () => launch.span, scope, trace });
  if (launch.type === 'file') {
    const folder = launch.besideScript && parent.script ? `${parent.script}/../` : '';
    const [path, dialect] = [folder + launch.path, launch.language];
    if (launch.isDocument) notePrinted(readFile(literal(path), call), call);
    else if (contentOnDisk(path, call)) runFile(literal(path), call, dialect);
    else trace.reach.start({ type: 'file', path, dialect, isFallback: !dialect }, call);
    return;
  }
  const { language, text } = launch;
  const run = (): Value => {
    const frame = { source: text, holeTaints: [], scope, trace };
    if (hasFrontEnd(language)) return language === 'shell' ? runLine(frame) : FRONT_ENDS[language](frame);
    return trace.reach.start({ type: 'code', language, text }, call) ?? EMPTY;
  };
  trace.tentatively(() => trace.nested(call.at, run));
}
