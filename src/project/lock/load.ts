import type { Repository } from '../../core/repository.js';
import { type Message, msg } from '../../text/message.js';
import { storedFile } from '../config/load.js';
import { LOCK_FILE, SIGNATURE_FILE } from '../config/names.js';
import type { Lock } from './lock.js';
import { signerOf } from './signature.js';

export interface LoadedLock {
  readonly lock?: Lock;
  /** Who signed it, where signers are required. */
  readonly signer?: string;
  /** Why it must not be obeyed, where signers are required. */
  readonly problem?: Message;
}

/** Throws if the lock is damaged or from a later release. */
export async function loadLock(repository: Repository, signers: readonly string[]): Promise<LoadedLock> {
  const file = storedFile(repository, LOCK_FILE);
  const lock = file && (await import('./parse.js')).parseLock(file);
  if (signers.length === 0) return { lock };
  if (!file) return { problem: msg`${LOCK_FILE} is missing` };
  const signature = storedFile(repository, SIGNATURE_FILE);
  if (!signature) return { lock, problem: msg`${file.path} is not signed` };
  const { signer, failure } = signerOf(file.text, signature.text, signers);
  return { lock, signer, problem: failure && msg`the signature of ${file.path} ${failure}` };
}
