import { availableParallelism } from 'node:os';
import type { MessagePort } from 'node:worker_threads';

/** What the second thread is started with. */
export interface Link {
  readonly port: MessagePort;
  /** Holds the number of each job that neither thread has begun. */
  readonly open: Int32Array;
}

export interface Numbered<T> {
  readonly number: number;
  readonly value: T;
}

export interface Job<Output> {
  readonly isDone: () => boolean;
  /** May be asked for once. */
  readonly result: () => Output;
}

interface Entry<Input, Output> extends Numbered<Input> {
  output?: Output;
}

/** Far more than ever wait at once. A job whose slot is reused is only done on the main thread. */
const SLOTS = 1 << 14;
const HEAP_LIMITS = { maxOldGenerationSizeMb: 200, maxYoungGenerationSizeMb: 24 };

function threads(): typeof import('node:worker_threads') {
  return require('node:worker_threads');
}

export function claim(open: Int32Array, number: number): boolean {
  return Atomics.compareExchange(open, number % SLOTS, number, 0) === number;
}

/**
 * Shares the calls of a pure function with a second thread. The main thread never waits: whatever has not come back when
 * it is wanted, it works out itself. So a second thread that is slow, dead or absent changes no result.
 */
export class SharedWork<Input, Output extends object> {
  #link: Link | undefined;
  #latest = 0;
  readonly #waiting = new Map<number, Entry<Input, Output>>();
  /** Those that the main thread might still take over, oldest first. */
  #offered: Entry<Input, Output>[] = [];

  constructor(readonly work: (input: Input) => Output) {}

  /** Starts `script`, which must `serve` the same function, unless there is only one processor. */
  startThread(script: string): void {
    if (this.#link || availableParallelism() < 2) return;
    const { MessageChannel, Worker } = threads();
    const { port1, port2 } = new MessageChannel();
    const open = new Int32Array(new SharedArrayBuffer(SLOTS * Int32Array.BYTES_PER_ELEMENT));
    const workerData: Link = { port: port2, open };
    try {
      new Worker(script, { workerData, transferList: [port2], resourceLimits: HEAP_LIMITS })
        .on('error', () => undefined)
        .unref();
    } catch {
      // Node's permission model, or a limit on threads.
      return;
    }
    this.#link = { port: port1, open };
    for (const entry of this.#waiting.values()) this.#offer(entry);
  }

  add(value: Input): Job<Output> {
    const entry: Entry<Input, Output> = { number: ++this.#latest, value };
    this.#waiting.set(entry.number, entry);
    this.#offer(entry);
    return { isDone: () => this.#isDone(entry), result: () => this.#resultOf(entry) };
  }

  #offer(entry: Entry<Input, Output>): void {
    if (!this.#link) return;
    const { number, value } = entry;
    Atomics.store(this.#link.open, number % SLOTS, number);
    this.#link.port.postMessage({ number, value } satisfies Numbered<Input>);
    this.#offered.push(entry);
  }

  #isDone(wanted: Entry<Input, Output>): boolean {
    while (this.#link && !wanted.output) {
      const answer = threads().receiveMessageOnPort(this.#link.port)?.message as Numbered<Output> | undefined;
      if (!answer) return false;
      const entry = this.#waiting.get(answer.number);
      if (entry) entry.output = answer.value;
    }
    return wanted.output !== undefined;
  }

  #resultOf(entry: Entry<Input, Output>): Output {
    if (this.#offered[0] === entry) this.#offered.shift();
    while (!this.#isDone(entry) && this.#takeOverLatest());
    if (this.#link) claim(this.#link.open, entry.number);
    this.#waiting.delete(entry.number);
    return entry.output ?? this.work(entry.value);
  }

  /** The second thread works from the other end, so the two seldom meet. */
  #takeOverLatest(): boolean {
    const entry = this.#offered.pop();
    if (!entry || !this.#link || !claim(this.#link.open, entry.number)) return false;
    try {
      entry.output = this.work(entry.value);
    } catch {
      // It fails again for whoever asks for its result.
    }
    return true;
  }
}
