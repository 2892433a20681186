import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { AgentLintError } from '../../core/errors.js';
import type { Repository } from '../../core/repository.js';
import type { InspectionSubjects } from '../../core/subjects/inspection.js';
import { runGit } from '../../sources/git/run.js';
import type { Message } from '../../text/message.js';
import { pathSpan } from '../../text/span.js';
import { type Config, DEFAULT_CONFIG } from '../config/config.js';
import { type ConfigFile, configAt, configFrom, configIn, configOnDisk } from '../config/load.js';
import { LOCK_FILE } from '../config/names.js';
import { loadLock } from '../lock/load.js';
import { LOCK_VERSION, type Lock, type LockedFinding } from '../lock/lock.js';
import type { Inspection } from './inspection.js';
import { type Workspace, within } from './workspace.js';

/** What decides how findings are judged. */
export interface Settings {
  readonly config: Config;
  readonly lock?: Lock;
  /** A lock that a change brings, and that is not trusted. */
  readonly proposedLock?: Lock;
  /** Whose suppression comments are obeyed: all, none, or those for these findings. */
  readonly comments: 'all' | 'none' | readonly LockedFinding[];
  /** Why a change's own settings are obeyed. */
  readonly trustedBecause?: Message;
  /** What was found in reading them. */
  readonly subjects: readonly InspectionSubjects[];
}

export const NO_SETTINGS: Settings = { config: DEFAULT_CONFIG, comments: 'none', subjects: [] };

/** Finds the config in any version of the repository. */
export type ConfigSource = (repository: Repository) => ConfigFile | undefined;

/**
 * A named config that git tracks has a version in each commit, like the usual one. Any other is the same for all.
 * So it is with each file that a config outside the repository extends.
 */
export function configSource(
  { root, cwd, isGit }: Workspace,
  named: string | undefined,
  base?: Repository,
): ConfigSource {
  if (named === undefined) return configIn;
  const isTracked = (path: string): boolean =>
    base?.find(path) !== undefined || (isGit && runGit(root, ['ls-files', '--', path]).length > 0);
  const trackedAs = (absolute: string): string | undefined => {
    // Links may lead into the repository from outside, or from one of its folders to another.
    const spellings = existsSync(absolute) ? [absolute, realpathSync(absolute)] : [absolute];
    return spellings.map((spelling) => within(root, spelling)).find((path) => path && isTracked(path));
  };
  const absolute = resolve(cwd, named);
  const tracked = trackedAs(absolute);
  return (repository) => {
    const open = (path: string, shownAs = path, inside = trackedAs(path)): ConfigFile => {
      const version = inside ? configAt(repository, inside) : configOnDisk(path, shownAs, open);
      if (!version) throw new AgentLintError(`cannot read ${shownAs}: no such file or folder`);
      return version;
    };
    return tracked && base ? configAt(repository, tracked) : open(absolute, named, tracked);
  };
}

export function signatureSubjects(problem: Message | undefined): InspectionSubjects[] {
  return problem ? [{ kind: 'bad-signature', span: pathSpan(LOCK_FILE), problem }] : [];
}

/** The repository's own word on itself. */
export async function ownSettings(repository: Repository, source: ConfigSource): Promise<Settings> {
  const config = await configFrom(source(repository));
  const { lock, problem } = await loadLock(repository, config.signers);
  return { config, lock: problem ? undefined : lock, comments: 'all', subjects: signatureSubjects(problem) };
}

/** Settings whose lock, if it is an older one, is read as it applies to `inspection`. */
export async function withCurrentLock(settings: Settings, inspection: Inspection, gitRoot?: string): Promise<Settings> {
  const { lock, comments, subjects } = settings;
  if (!lock || lock.version === LOCK_VERSION) return settings;
  const { assumed, subjects: outdated } = (await import('../lock/upgrade/upgrade.js')).upgrade(
    lock,
    inspection,
    gitRoot,
  );
  const signed = comments === lock.seal?.suppressed ? assumed.seal?.suppressed : undefined;
  return { ...settings, lock: assumed, comments: signed ?? comments, subjects: [...subjects, ...outdated] };
}
