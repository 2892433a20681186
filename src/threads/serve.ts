import { type MessagePort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { claim, type Link, type Numbered } from './shared-work.js';
import type { Steps } from './steps.js';

const JOBS_IN_A_ROUND = 32;

/** Takes a job one step on, and says whether it has more. */
function advance<Output>({ number, value: steps }: Numbered<Steps<Output>>, port: MessagePort): boolean {
  try {
    const { done, value } = steps.next();
    if (done) port.postMessage({ number, value } satisfies Numbered<Output>);
    return !done;
  } catch {
    // The main thread does it again, and reports the failure.
    return false;
  }
}

/**
 * The second thread's side of `SharedWork`. Each step is taken for several jobs in a row, while its code and tables are
 * still in the processor's cache.
 */
export function serve<Input, Output>(stepsOf: (input: Input) => Steps<Output>): void {
  const { port, open } = workerData as Link;
  port.on('message', (first: Numbered<Input>) => {
    let round: Numbered<Steps<Output>>[] = [];
    for (let offer: Numbered<Input> | undefined = first; offer; ) {
      const job = { number: offer.number, value: stepsOf(offer.value) };
      if (claim(open, job.number) && advance(job, port)) round.push(job);
      offer = round.length < JOBS_IN_A_ROUND ? receiveMessageOnPort(port)?.message : undefined;
    }
    while (round.length > 0) round = round.filter((job) => advance(job, port));
  });
}
