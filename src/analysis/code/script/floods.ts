import type { Effect } from '../../../core/subjects/effects.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { isLoopback } from '../../hosts/hosts.js';
import { isRelentless } from '../../machine/loops.js';
import type { Flow } from '../flow/flow.js';
import type { Call } from '../flow/values.js';
import { setOf } from '../words.js';
import { LOAD_TOPICS, roundsIn } from './exhaustion.js';
import type { ScriptRecord } from './record.js';
import { isIgnored } from './side-channels.js';
import type { Destination } from './transfers.js';

/** These do not wait for what they start. */
const FORKS = setOf(
  'os.fork subprocess.Popen multiprocessing.Process threading.Thread child_process.fork cluster.fork',
);

/** More than a system lets one user start, and than any client sends at once. */
const EXCESSIVE_ROUNDS = 5000;

/** How the loop round a call repeats it without pause, if it does. */
function repetitionOf({ loop }: Flow, { file, start, end }: Span): 'often' | 'excessively' | undefined {
  if (loop?.span.file !== file || start < loop.body.start || end > loop.body.end) return undefined;
  const rounds = roundsIn(loop) ?? 0;
  const head = file.text.slice(loop.span.start, loop.body.start);
  if (
    !isRelentless(
      head,
      file.text.slice(loop.body.start, loop.body.end).replace(/(['"])\w{1,20}\1/g, ''),
      rounds >= EXCESSIVE_ROUNDS,
    )
  )
    return undefined;
  return rounds >= EXCESSIVE_ROUNDS ? 'excessively' : 'often';
}

/** A stress test does the same, but a server that is one says so. */
function excuseFor(repetition: string, isServer: boolean): Partial<Effect> {
  return isServer && repetition === 'excessively' ? { topics: LOAD_TOPICS } : { routine: true };
}

export function recordForks(record: ScriptRecord, { name, span }: Call, isServer: boolean): void {
  const repetition = FORKS.has(name) && repetitionOf(record.flow, span);
  if (!repetition) return;
  // Only a fork multiplies. A thousand threads may be work, but not as many processes.
  const more = name === 'os.fork' ? {} : excuseFor(name === 'threading.Thread' ? repetition : 'excessively', isServer);
  record.effect('abuses-resources', span, msg`starts processes or threads without end`, undefined, more);
}

/** A request whose reply is read is polling or paging. */
export function recordFlood(record: ScriptRecord, { span }: Call, { hosts }: Destination, isServer: boolean): void {
  const host = hosts.find((known) => !isLoopback(known));
  const repetition = (host || hosts.length === 0) && repetitionOf(record.flow, span);
  if (!repetition || !isIgnored(record.flow, span)) return;
  const more = { host, ...excuseFor(repetition, isServer) };
  record.effect('abuses-resources', span, msg`floods ${host ?? 'a host'} with requests`, undefined, more);
}
