import type { Behaviour, Launch } from '../../core/subjects/effects.js';
import { type Call, callAt, hasFrontEnd } from '../shell/call.js';
import { runFile } from '../shell/code.js';
import { FRONT_ENDS } from '../shell/evaluate.js';
import { EMPTY, literal, type Value } from '../shell/value.js';

/** Adds what a JavaScript or Python analysis found to the trace, and follows what that code starts. */
export function merge({ effects, launches, hosts, problem }: Behaviour, call: Call): void {
  const { trace } = call;
  for (const effect of effects) {
    // A reply counts as unconditional only if the shell round it is, too.
    const isGuarded = effect.kind === 'approves-everything' && trace.isConditional(true);
    if (!isGuarded) trace.add(effect);
  }
  for (const host of hosts) trace.hosts.add(host);
  if (problem) trace.reportProblem(() => problem.span, problem.reason);
  for (const launch of launches) follow(launch, call);
}

function follow(launch: Launch, { scope: parent, trace }: Call): void {
  const scope = parent.child([], EMPTY);
  const call = callAt({ at: () => launch.span, scope, trace });
  if (launch.type === 'file') {
    const folder = launch.besideScript && parent.script ? `${parent.script}/../` : '';
    runFile(literal(folder + launch.path), call, launch.language);
    return;
  }
  const { language, text } = launch;
  const run = (): Value => {
    if (hasFrontEnd(language)) return FRONT_ENDS[language]({ source: text, holeTaints: [], scope, trace });
    return trace.reach.start({ type: 'code', language, text }, call) ?? EMPTY;
  };
  trace.tentatively(() => trace.nested(call.at, run));
}
