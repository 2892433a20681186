import { LIMITS } from '../core/limits.js';
import type { Repository } from '../core/repository.js';
import type { SourceFile } from '../text/source-file.js';

/**
 * The files that one file brings in all wait to be analysed at once, and there may be thousands. Past a limit, they wait
 * without their content, and are read again when their turn comes.
 */
export class Backlog {
  readonly #counted = new WeakSet<SourceFile>();
  #bytes = 0;
  #latest?: SourceFile;

  constructor(readonly repository: Repository) {}

  add(file: SourceFile): void {
    if (this.#counted.has(file)) return;
    this.#counted.add(file);
    this.#bytes += file.bytes.length;
    if (this.#bytes <= LIMITS.waitingBytes) return;
    // Whoever asked for the latest file is still looking at it.
    if (this.#latest) this.repository.release(this.#latest);
    this.#latest = file;
    file.mayBeReleased = true;
  }

  clear(): void {
    this.#bytes = 0;
    this.#latest = undefined;
  }
}
