import { devNull } from 'node:os';
import { dirname, resolve } from 'node:path';
import { LIMITS } from '../../core/limits.js';

/**
 * A string is a folder of the user's own repository, read with the variables that git gives a hook.
 * `gitDir` is a bare repository that holds someone else's objects, read without them and within tighter limits.
 */
export type GitRepository = string | { readonly gitDir: string };

export interface GitCommand {
  readonly args: string[];
  readonly options: { readonly cwd: string; readonly env: NodeJS.ProcessEnv; readonly windowsHide: true };
}

const SETTINGS = [
  `core.hooksPath=${devNull}`,
  'core.fsmonitor=',
  'core.quotePath=false',
  'color.ui=never',
  'credential.interactive=never',
  'gc.auto=0',
  'maintenance.auto=false',
  'submodule.recurse=false',
  'log.showSignature=false',
];

/** These indexes could deny that a commit has parents, or that a pack has an object. */
const FOREIGN_SETTINGS = ['core.commitGraph=false', 'core.multiPackIndex=false'];

/** Those of `git rev-parse --local-env-vars` that would point git at the repository whose hook is running. */
const REPOSITORY_VARIABLES = [
  'GIT_ALTERNATE_OBJECT_DIRECTORIES',
  'GIT_COMMON_DIR',
  'GIT_DIR',
  'GIT_GRAFT_FILE',
  'GIT_IMPLICIT_WORK_TREE',
  'GIT_INDEX_FILE',
  'GIT_NAMESPACE',
  'GIT_OBJECT_DIRECTORY',
  'GIT_PREFIX',
  'GIT_QUARANTINE_PATH',
  'GIT_SHALLOW_FILE',
  'GIT_WORK_TREE',
];

/** Leaves out `ext::`, `fd::` and remote helpers, which run programs. */
const TRANSPORTS = 'file:git:http:https:ssh';

function environmentFor(repository: GitRepository, inherited: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = {
    ...inherited,
    GIT_ALLOW_PROTOCOL: TRANSPORTS,
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    // An empty value also overrides `core.askPass` and `SSH_ASKPASS`.
    GIT_ASKPASS: '',
    SSH_ASKPASS_REQUIRE: 'never',
    GCM_INTERACTIVE: 'never',
    LC_ALL: 'C',
  };
  if (typeof repository === 'string') {
    // Git starts in another folder than this process did.
    for (const name of ['GIT_DIR', 'GIT_WORK_TREE']) if (env[name]) env[name] = resolve(env[name]);
    return env;
  }
  for (const name of REPOSITORY_VARIABLES) delete env[name];
  // A `file://` remote that is a partial clone would fetch what it lacks, by whatever command its config gives.
  return { ...env, GIT_DIR: repository.gitDir, GIT_ALLOC_LIMIT: String(LIMITS.gitObjectBytes), GIT_NO_LAZY_FETCH: '1' };
}

/** How every git process is started: no shell, hook, monitor, replaced object, pager or prompt. */
export function gitCommand(
  repository: GitRepository,
  args: readonly string[],
  env?: NodeJS.ProcessEnv,
  inherited = process.env,
): GitCommand {
  const folder = typeof repository === 'string' ? resolve(repository) : repository.gitDir;
  const settings = [...SETTINGS, ...(typeof repository === 'string' ? [] : FOREIGN_SETTINGS)].flatMap((setting) => [
    '-c',
    setting,
  ]);
  return {
    args: ['-C', folder, '--no-pager', '--no-replace-objects', '--literal-pathspecs', ...settings, ...args],
    // Windows looks for a program in the working folder first, so that must not be a repository.
    options: {
      cwd: dirname(process.execPath),
      env: { ...environmentFor(repository, inherited), ...env },
      windowsHide: true,
    },
  };
}
