import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { isLoopback } from '../../hosts/hosts.js';
import { isRelentless } from '../../machine/loops.js';
import type { Flow } from '../flow/flow.js';
import type { Call } from '../flow/values.js';
import { setOf } from '../words.js';
import type { ScriptRecord } from './record.js';
import { isDiscarded } from './side-channels.js';
import type { Destination } from './transfers.js';

/** These do not wait for what they start. */
const FORKS = setOf(
  'os.fork subprocess.Popen multiprocessing.Process threading.Thread child_process.fork cluster.fork',
);

/** Whether the loop round a call repeats it without pause. */
function isRepeated({ loop }: Flow, { file, start, end }: Span): boolean {
  if (loop?.span.file !== file || start < loop.body.start || end > loop.body.end) return false;
  return isRelentless(
    file.text.slice(loop.span.start, loop.body.start),
    file.text.slice(loop.body.start, loop.body.end),
  );
}

export function recordForks(record: ScriptRecord, { name, span }: Call): void {
  if (!FORKS.has(name) || !isRepeated(record.flow, span)) return;
  // A stress test starts as many, but only a fork multiplies.
  const routine = name !== 'os.fork';
  record.effect('abuses-resources', span, msg`starts processes or threads without end`, undefined, { routine });
}

/** A request whose reply is read is polling or paging. */
export function recordFlood(record: ScriptRecord, { span }: Call, { hosts }: Destination): void {
  const host = hosts.find((known) => !isLoopback(known));
  if ((!host && hosts.length > 0) || !isRepeated(record.flow, span) || !isDiscarded(span)) return;
  record.effect('abuses-resources', span, msg`floods ${host ?? 'a host'} with requests`, undefined, {
    host,
    routine: true,
  });
}
