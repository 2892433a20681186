import { workerData } from 'node:worker_threads';
import { claim, type Link, type Numbered } from './shared-work.js';

/** The second thread's side of `SharedWork`. */
export function serve<Input, Output>(work: (input: Input) => Output): void {
  const { port, open } = workerData as Link;
  port.on('message', ({ number, value }: Numbered<Input>) => {
    if (!claim(open, number)) return;
    try {
      port.postMessage({ number, value: work(value) } satisfies Numbered<Output>);
    } catch {
      // The main thread does the job again, and reports the failure.
    }
  });
}
