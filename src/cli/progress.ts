import { isatty } from 'node:tty';

const INTERVAL_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

type Counter = (done: number, total: number) => void;

/** Once a scan has lasted a moment, shows a counter on standard error if that is a terminal. */
export async function withProgress<T>(work: (onScanned: Counter, onReviewed: Counter) => Promise<T>): Promise<T> {
  const isWatched = isatty(2) && process.env.TERM !== 'dumb';
  let tickedAt = Date.now();
  let isShown = false;
  const show = (text: string): void => {
    tickedAt = Date.now();
    isShown = isWatched;
    if (isShown) process.stderr.write(CLEAR_LINE + text);
  };
  try {
    return await work(
      (done, total) => {
        if (Date.now() - tickedAt >= INTERVAL_MS) show(`Scanning ${done} of ${total}`);
      },
      (done, total) => show(`Reviewing ${done + 1} of ${total}`),
    );
  } finally {
    if (isShown) process.stderr.write(CLEAR_LINE);
  }
}
