import { mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { reasonOf } from '../../core/errors.js';
import { writeAtomically } from '../lock/atomic.js';
import { type Claim, claimsIn } from './answer.js';
import { liesInFolder } from './disk.js';

function userCacheFolder(): string {
  const { XDG_CACHE_HOME: chosen, LOCALAPPDATA: local } = process.env;
  if (chosen && isAbsolute(chosen)) return chosen;
  if (process.platform === 'win32' && local) return local;
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

/** Answers by the digest of their question, one file each. One that is damaged is only asked for again. */
export class AnswerCache {
  /** Why answers are not being kept, as a clause. */
  problem: string | undefined;
  readonly #folder: string | undefined;

  /** A cache inside the scanned folder could have come with it, answers and all. */
  constructor(scanned: string | undefined) {
    const folder = join(userCacheFolder(), 'agent-lint', 'review');
    if (liesInFolder(folder, scanned)) this.problem = 'the cache folder is inside the scanned folder';
    else this.#folder = folder;
  }

  read(key: string): Claim[] | undefined {
    try {
      return this.#folder ? claimsIn(readFileSync(join(this.#folder, `${key}.json`), 'utf8')) : undefined;
    } catch {
      return undefined;
    }
  }

  write(key: string, findings: readonly Claim[]): void {
    if (!this.#folder) return;
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeAtomically(join(this.#folder, `${key}.json`), JSON.stringify({ findings }));
    } catch (error) {
      this.problem = `the cache folder cannot be written (${reasonOf(error)})`;
    }
  }
}
