import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { AgentLintError } from '../../core/errors.js';
import type { Repository } from '../../core/repository.js';
import { checkout } from '../check/checkout.js';
import { ignoredIn } from '../check/ignored.js';
import { inspect } from '../check/inspection.js';
import { configSource } from '../check/settings.js';
import { openWorkspace } from '../check/workspace.js';
import { DEFAULT_CONFIG } from '../config/config.js';
import { configDigest, configFrom } from '../config/load.js';
import { LOCK_FILE, SIGNATURE_FILE } from '../config/names.js';
import { writeAtomically } from './atomic.js';
import { changesOf } from './changes.js';
import { loadLock } from './load.js';
import { EMPTY_LOCK, LOCK_VERSION, type Lock, lockText } from './lock.js';
import { type Choices, type Item, Pending } from './pending.js';
import { selectionOf } from './selection.js';
import { publicKeyOf, sign, signerOf } from './signature.js';
import { upgrade } from './upgrade/upgrade.js';

export interface ApproveOptions {
  readonly cwd?: string;
  readonly config?: string;
  /** The SSH key to sign the lock with. */
  readonly sign?: string;
  /** Rules, families and paths. The rest of the lock stays as it is. */
  readonly only?: readonly string[];
}

/** What approving would change. Nothing is written until `write` is called. */
export interface Approval {
  /** Each takes one decision. */
  readonly items: readonly Item[];
  /** How many more `only` leaves out. */
  readonly unselected: number;
  /** The approvals of things that are gone, which are dropped unasked. */
  readonly gone: readonly string[];
  /** The present lock was not signed with the key that is to sign now, so all of it is shown again. */
  readonly startsAfresh: boolean;
  readonly exists: boolean;
  /** The lock must be written even if no item is chosen. */
  readonly isNeeded: boolean;
  /** Whether the config names signers, and the lock will not bear a signature of theirs. */
  lacksSignature(isWritten: boolean): boolean;
  /** How an item's files differ from those that were approved, as lines of a diff. */
  changesOf(item: Item): Promise<string[]>;
  write(choices: Choices): void;
}

/** Signs first, so that a failure leaves the old lock and its signature as they were. */
function writeLock(root: string, lock: Lock, keyPath: string | undefined, signers: readonly string[]): void {
  const text = lockText(lock);
  const signature = keyPath && sign(text, keyPath);
  if (signature && signers.length > 0 && signerOf(text, signature, signers).failure) {
    throw new AgentLintError(`${keyPath} is not the key of any of the config's signers`);
  }
  writeAtomically(join(root, LOCK_FILE), text);
  if (signature) writeAtomically(join(root, SIGNATURE_FILE), signature);
  else rmSync(join(root, SIGNATURE_FILE), { force: true });
}

/**
 * A signer has seen only what they last signed themselves. The config's list of signers is no guide, since on
 * someone else's branch that may have been edited too.
 */
async function wasSignedWith(keyPath: string, repository: Repository): Promise<boolean> {
  const publicKey = publicKeyOf(keyPath);
  return publicKey !== undefined && (await loadLock(repository, [publicKey])).signer !== undefined;
}

export async function planApproval(options: ApproveOptions = {}): Promise<Approval> {
  const workspace = openWorkspace(options.cwd);
  const repository = checkout(workspace);
  const config = await configFrom(configSource(workspace, options.config)(repository));
  const { lock: present, signer } = await loadLock(repository, config.signers);
  const isSelected = selectionOf(options.only ?? [], workspace, repository, config, present);
  const keyPath = options.sign === undefined ? undefined : resolve(workspace.cwd, options.sign);
  const startsAfresh = present !== undefined && keyPath !== undefined && !(await wasSignedWith(keyPath, repository));

  const now = await inspect(repository, { config, isIgnored: ignoredIn(workspace, repository), readsComments: true });
  const stored = present && !startsAfresh ? present : EMPTY_LOCK;
  const isOld = stored.version < LOCK_VERSION;
  const before = isOld ? upgrade(stored, now).certain : stored;
  const signedConfig = before.seal?.config ?? configDigest(DEFAULT_CONFIG);
  const pending = new Pending(before, now, config, isSelected, keyPath ? signedConfig : undefined);
  const { project = randomUUID(), revision = 0 } = present?.seal ?? {};
  return {
    items: pending.items,
    unselected: pending.unselected,
    gone: pending.gone,
    startsAfresh,
    // Rewriting an old lock would cost it its signature.
    isNeeded: keyPath !== undefined || pending.gone.length > 0 || (isOld && !signer),
    exists: present !== undefined,
    lacksSignature: (isWritten) => config.signers.length > 0 && !keyPath && (isWritten || !signer),
    changesOf: (item) => changesOf(item.files, workspace, now),
    write(choices) {
      const { signed, ...approvals } = pending.after(choices);
      const seal = keyPath ? { project, revision: revision + 1, ...signed } : before.seal;
      writeLock(workspace.root, { ...approvals, version: LOCK_VERSION, seal }, keyPath, config.signers);
    },
  };
}
