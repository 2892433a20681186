import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import { Repository } from '../../core/repository.js';
import { FolderTree } from '../../sources/folder.js';
import { SourceFile } from '../../text/source-file.js';
import { storedFile } from '../config/load.js';
import { LOCK_FILE } from '../config/names.js';
import { writeAtomically } from '../lock/atomic.js';
import { type Lock, lockText } from '../lock/lock.js';

export function userConfigFolder(env: NodeJS.ProcessEnv = process.env, home = homedir()): string {
  const chosen = [env.XDG_CONFIG_HOME, process.platform === 'win32' && env.APPDATA];
  return join(chosen.find((folder) => folder && isAbsolute(folder)) || join(home, '.config'), 'agent-lint');
}

/** A lock that one person keeps for themselves, in a folder of its own. */
export class OwnLock {
  readonly path: string;
  #file: SourceFile | undefined;

  constructor(readonly folder: string) {
    this.path = join(folder, LOCK_FILE);
    if (existsSync(folder)) this.#file = storedFile(new Repository(new FolderTree(folder)), LOCK_FILE, this.path);
  }

  /** Differs whenever the lock may mean something else, as it may each day once an approval has an end. */
  get state(): string {
    const text = this.#file?.text ?? '';
    return text.includes('"expires"') ? text + new Date().toISOString().slice(0, 10) : text;
  }

  async parse(): Promise<Lock | undefined> {
    return this.#file && (await import('../lock/parse.js')).parseLock(this.#file, 'delete it, and approve again');
  }

  createFolder(): void {
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw new AgentLintError(`cannot create ${this.folder}: ${reasonOf(error)}`);
    }
  }

  write(lock: Lock): void {
    const text = lockText(lock);
    this.createFolder();
    writeAtomically(this.path, text);
    this.#file = new SourceFile(this.path, Buffer.from(text));
  }
}
