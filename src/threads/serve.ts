import { receiveMessageOnPort, workerData } from 'node:worker_threads';
import { claim, type Link, type Numbered } from './shared-work.js';

const JOBS_IN_A_ROUND = 12;

/** If the work fails, the main thread does it again and reports that. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * The second thread's side of `SharedWork`. `begin` does the first half of a job and returns the second. Each half is
 * done for several jobs in a row, while its tables are still in the processor's cache.
 */
export function serve<Input, Output>(begin: (input: Input) => () => Output): void {
  const { port, open } = workerData as Link;
  port.on('message', (first: Numbered<Input>) => {
    const round: Numbered<() => Output>[] = [];
    for (let job: Numbered<Input> | undefined = first; job; ) {
      const { number, value } = job;
      const finish = claim(open, number) ? attempt(() => begin(value)) : undefined;
      if (finish) round.push({ number, value: finish });
      job = round.length < JOBS_IN_A_ROUND ? receiveMessageOnPort(port)?.message : undefined;
    }
    for (const { number, value: finish } of round) {
      attempt(() => port.postMessage({ number, value: finish() } satisfies Numbered<Output>));
    }
  });
}
