import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import { FolderTree } from '../../sources/folder.js';
import { sha256 } from '../../text/digest.js';
import { gitRootOf, within } from '../check/workspace.js';
import { configDigest, configFrom, configOnDisk } from '../config/load.js';
import { liesInFolder, realPathOf } from '../review/disk.js';
import type { ScanOptions } from '../scan.js';
import { LastRun } from './last-run.js';
import { OwnLock, userConfigFolder } from './own-lock.js';
import type { Question } from './question.js';

export type OpenOptions = Pick<ScanOptions, 'policy' | 'config' | 'onProgress'>;

/** An agent that starts in a subfolder also obeys the top of the repository, unless that is a home folder. */
function rootFor(folder: string, home: string): string {
  try {
    const real = realpathSync(folder);
    if (!statSync(real).isDirectory()) throw new Error('it is not a folder');
    const top = gitRootOf(real);
    return top !== undefined && within(top, home) === undefined ? top : real;
  } catch (error) {
    throw new AgentLintError(`cannot open ${folder}: ${reasonOf(error)}`);
  }
}

/** What to ask before an agent starts in `folder`. Nothing if all that it runs and allows has been accepted. */
export async function questionFor(folder: string, options: OpenOptions = {}): Promise<Question | undefined> {
  const { policy, onProgress } = options;
  const home = realPathOf(homedir());
  const root = rootFor(folder, home);
  const answers = join(userConfigFolder(), 'folders', `${basename(root).slice(0, 40)}-${sha256(root).slice(0, 32)}`);
  if (root !== home && liesInFolder(answers, root))
    throw new AgentLintError(`cannot open ${root}: it holds ${userConfigFolder()}, where your answers are kept`);

  const given = await configFrom(options.config === undefined ? undefined : configOnDisk(options.config));
  // A home folder is no project, and most of it is none of our business.
  const setUp = root === home ? await import('./machine.js') : undefined;
  const config = setUp?.configForSetUp(given) ?? given;
  const { tree, ...scope } = setUp?.openSetUp({ home }) ?? { tree: new FolderTree(root), paths: undefined };
  const last = new LastRun<true>(tree, new OwnLock(answers), [scope.paths, policy, configDigest(config)]);
  if (last.recall()) return undefined;
  const { askAbout } = await import('./question.js');
  return askAbout(root, last, { ...scope, config: { ...config, policy: policy ?? config.policy }, onProgress });
}
