import { AgentLintError } from '../../core/errors.js';
import type { Repository } from '../../core/repository.js';
import type { SettingsEditSubject } from '../../core/subjects/inspection.js';
import { sha256 } from '../../text/digest.js';
import { type Message, msg } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import { pathSpan } from '../../text/span.js';
import type { Config } from '../config/config.js';
import { configFrom, storedFile } from '../config/load.js';
import { LOCK_FILE, SIGNATURE_FILE } from '../config/names.js';
import { type LoadedLock, loadLock } from '../lock/load.js';
import type { Seal } from '../lock/lock.js';
import type { ChangeFromBase } from './change.js';
import { type ConfigSource, ownSettings, type Settings, signatureSubjects } from './settings.js';

interface Edits {
  /** The config's path, if the change edits it. */
  readonly config?: string;
  readonly lock: boolean;
}

function editsIn(head: Repository, before: Repository, source: ConfigSource): Edits {
  const [now, then] = [source(head), source(before)];
  const differs = (path: string): boolean => storedFile(head, path)?.text !== storedFile(before, path)?.text;
  return {
    config: now?.text === then?.text ? undefined : (now ?? then)?.path,
    lock: differs(LOCK_FILE) || differs(SIGNATURE_FILE),
  };
}

function editSubjects(edits: Edits, trust: { config?: Message; lock?: Message }): SettingsEditSubject[] {
  const edit = (of: 'config' | 'lock', path: string): SettingsEditSubject => {
    return { kind: 'settings-edit', of, span: pathSpan(path), trustedBecause: trust[of] };
  };
  return [...(edits.config ? [edit('config', edits.config)] : []), ...(edits.lock ? [edit('lock', LOCK_FILE)] : [])];
}

/** A genuine signature may still have been made for another repository, or long ago. */
function replayProblem(seal: Seal | undefined, current: Seal | undefined): Message | undefined {
  if (!seal) return msg`${LOCK_FILE} was not signed by "agent-lint approve"`;
  if (!current) return undefined;
  if (seal.project !== current.project) return msg`${LOCK_FILE} was signed for another repository`;
  return seal.revision > current.revision ? undefined : msg`the signature of ${LOCK_FILE} is no newer than the base's`;
}

export function configDigest(file: SourceFile | undefined): string {
  return sha256(file?.text ?? '');
}

async function settingsAtBase(base: Repository, source: ConfigSource): Promise<{ config: Config } & LoadedLock> {
  try {
    const config = await configFrom(source(base));
    return { config, ...(await loadLock(base, config.signers)) };
  } catch (error) {
    if (!(error instanceof AgentLintError)) throw error;
    throw new AgentLintError(`in the base, ${error.message} (a change that repairs this needs --trust-head)`);
  }
}

/** The base's settings, so that a change cannot excuse itself; its own only where someone trusted vouches for them. */
export async function settingsForChange(
  head: Repository,
  change: ChangeFromBase,
  source: ConfigSource,
  trustHead: boolean,
): Promise<Settings> {
  const edits = editsIn(head, change.before(), source);
  if (trustHead) {
    const own = await ownSettings(head, source);
    const reason = msg`--trust-head was given`;
    const subjects = [...own.subjects, ...editSubjects(edits, { config: reason, lock: reason })];
    return { ...own, trustedBecause: reason, subjects };
  }

  const base = await settingsAtBase(change.base, source);
  // Both are read even where they are not obeyed: once merged, a broken one would stop every check.
  const headConfig = edits.config ? await configFrom(source(head)) : base.config;
  const proposed = edits.lock ? await loadLock(head, base.config.signers) : undefined;
  const seal = proposed?.lock?.seal;
  const problem = proposed?.problem ?? (proposed?.signer ? replayProblem(seal, base.lock?.seal) : base.problem);

  if (problem || !proposed?.signer || !seal) {
    const subjects = [...signatureSubjects(problem), ...editSubjects(edits, {})];
    const lock = base.problem ? undefined : base.lock;
    return { config: base.config, lock, proposedLock: proposed?.lock, comments: [], subjects };
  }
  const reason = msg`${proposed.signer} signed it`;
  const isConfigSigned = seal.config === configDigest(source(head));
  return {
    config: isConfigSigned ? headConfig : base.config,
    lock: proposed.lock,
    comments: seal.suppressed,
    trustedBecause: reason,
    subjects: editSubjects(edits, { config: isConfigSigned ? reason : undefined, lock: reason }),
  };
}
