import { AgentLintError } from '../../core/errors.js';
import type { Repository } from '../../core/repository.js';
import type { SettingsEditSubject } from '../../core/subjects/inspection.js';
import { type Message, msg } from '../../text/message.js';
import { folderOf } from '../../text/paths.js';
import { pathSpan } from '../../text/span.js';
import type { Config } from '../config/config.js';
import { configDigest, configFrom, storedFile } from '../config/load.js';
import { LOCK_FILE, SIGNATURE_FILE } from '../config/names.js';
import { type LoadedLock, loadLock } from '../lock/load.js';
import type { Seal } from '../lock/lock.js';
import type { ChangeFromBase } from './change.js';
import { type ConfigSource, ownSettings, type Settings, signatureSubjects } from './settings.js';

interface Edits {
  /** The config's files that the change edits. */
  readonly config: readonly string[];
  readonly lock: boolean;
}

function editsIn(head: Repository, before: Repository, source: ConfigSource, { files }: Config): Edits {
  const differs = (path: string): boolean => storedFile(head, path)?.text !== storedFile(before, path)?.text;
  const [now, then] = [source(head), source(before)];
  // The same text extends other files from another folder.
  const isSame = now?.file.text === then?.file.text && folderOf(now?.key ?? '') === folderOf(then?.key ?? '');
  const extended = files.slice(0, -1).flatMap(({ tracked }) => (tracked && differs(tracked) ? tracked : []));
  return {
    config: [...(isSame ? [] : [(now ?? then)?.file.path as string]), ...extended],
    lock: differs(LOCK_FILE) || differs(SIGNATURE_FILE),
  };
}

function editSubjects(edits: Edits, trust: { config?: Message; lock?: Message }): SettingsEditSubject[] {
  const edit = (of: 'config' | 'lock', path: string): SettingsEditSubject => {
    return { kind: 'settings-edit', of, span: pathSpan(path), trustedBecause: trust[of] };
  };
  return [...edits.config.map((path) => edit('config', path)), ...(edits.lock ? [edit('lock', LOCK_FILE)] : [])];
}

/** A genuine signature may still have been made for another repository, or long ago. */
function replayProblem(seal: Seal | undefined, current: Seal | undefined): Message | undefined {
  if (!seal) return msg`${LOCK_FILE} was not signed by "agent-lint approve"`;
  if (!current) return undefined;
  if (seal.project !== current.project) return msg`${LOCK_FILE} was signed for another repository`;
  return seal.revision > current.revision ? undefined : msg`the signature of ${LOCK_FILE} is no newer than the base's`;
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
  if (trustHead) {
    const own = await ownSettings(head, source);
    const edits = editsIn(head, change.before(), source, own.config);
    const reason = msg`--trust-head was given`;
    const subjects = [...own.subjects, ...editSubjects(edits, { config: reason, lock: reason })];
    return { ...own, trustedBecause: reason, subjects };
  }

  const base = await settingsAtBase(change.base, source);
  const edits = editsIn(head, change.before(), source, base.config);
  // Both are read even where they are not obeyed: once merged, a broken one would stop every check.
  const headConfig = edits.config.length > 0 ? await configFrom(source(head)) : base.config;
  const proposed = edits.lock ? await loadLock(head, base.config.signers) : undefined;
  const seal = proposed?.lock?.seal;
  const problem = proposed?.problem ?? (proposed?.signer ? replayProblem(seal, base.lock?.seal) : base.problem);

  if (problem || !proposed?.signer || !seal) {
    const subjects = [...signatureSubjects(problem), ...editSubjects(edits, {})];
    const lock = base.problem ? undefined : base.lock;
    return { config: base.config, lock, proposedLock: proposed?.lock, comments: [], subjects };
  }
  const reason = msg`${proposed.signer} signed it`;
  const isConfigSigned = seal.config === configDigest(headConfig);
  return {
    config: isConfigSigned ? headConfig : base.config,
    lock: proposed.lock,
    comments: seal.suppressed,
    trustedBecause: reason,
    subjects: editSubjects(edits, { config: isConfigSigned ? reason : undefined, lock: reason }),
  };
}
