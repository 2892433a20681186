import { LIMITS } from '../limits.js';
import type { SourceFile } from '../text/source-file.js';
import type { Dispatcher } from './dispatcher.js';
import { heldBytesOf } from './repository.js';

interface Task {
  readonly path: string;
  readonly weight: number;
  readonly run: () => void;
}

/** What a task holds on to besides its text. */
const TASK_BYTES = 500;

/**
 * Work that is finished a fixed amount of input later, which gives a second thread time for it. The delay depends on the
 * input alone, so the findings do too.
 */
export class Postponed {
  readonly #tasks: Task[] = [];
  #weight = 0;
  #latestFile?: SourceFile;

  constructor(readonly dispatcher: Dispatcher) {}

  add(file: SourceFile, chars: number, run: () => void): void {
    const held = file === this.#latestFile ? 0 : heldBytesOf(file);
    const weight = TASK_BYTES + Math.max(chars, held);
    this.#latestFile = file;
    this.#tasks.push({ path: this.dispatcher.currentPath, weight, run });
    this.#weight += weight;
    while (this.#weight > LIMITS.postponedBytes) this.#runOldest();
  }

  finish(): void {
    while (this.#tasks.length > 0) this.#runOldest();
  }

  #runOldest(): void {
    const { dispatcher } = this;
    const { currentPath } = dispatcher;
    const { path, weight, run } = this.#tasks.shift() as Task;
    this.#weight -= weight;
    dispatcher.currentPath = path;
    dispatcher.guard('the analysis of instructions subjects', run);
    dispatcher.currentPath = currentPath;
  }
}
