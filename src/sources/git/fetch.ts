import { join } from 'node:path';
import { AgentLintError } from '../../core/errors.js';
import { type DownloadLimits, download, HAS_SESSIONS } from '../download.js';
import { gitCommand } from './command.js';
import { complaintIn, isRefName, resolveCommit, startFailure } from './run.js';
import { initialise, type Scratch } from './scratch.js';

interface Attempt {
  readonly refspecs: readonly string[];
  readonly isShallow: boolean;
  readonly revision: string;
}

export interface FetchOptions {
  readonly ref?: string;
  readonly limits: DownloadLimits;
  readonly withHistory?: boolean;
  readonly env?: NodeJS.ProcessEnv;
  /** In place of the user's environment. */
  readonly inherited?: NodeJS.ProcessEnv;
}

const FETCHED = 'refs/fetched/target';
const ALL_REFS = ['refs/heads/*:refs/fetched/heads/*', 'refs/tags/*:refs/fetched/tags/*'];
const NO_SUCH_REF = /couldn't find remote ref|not our ref|unadvertised object/;
const NEEDS_CREDENTIALS = /terminal prompts disabled|unable to get password|Authentication failed/;

/** A branch wins over a tag of its name, as in `git clone --branch`; `git fetch` alone would take the tag. */
function attemptsFor(ref: string | undefined): Attempt[] {
  const shallow = (name: string): Attempt => ({ refspecs: [`${name}:${FETCHED}`], isShallow: true, revision: FETCHED });
  if (ref === undefined || ref === 'HEAD' || ref.startsWith('refs/')) return [shallow(ref ?? 'HEAD')];
  const byName = [shallow(`refs/heads/${ref}`), shallow(ref)];
  if (!/^[0-9a-f]{7,64}$/i.test(ref)) return byName;
  // No server looks up a shortened id, and an old one hands out no commit by id, so the history is searched here.
  const inHistory = { refspecs: ALL_REFS, isShallow: false, revision: ref };
  return ref.length === 40 || ref.length === 64 ? [shallow(ref), inHistory] : [...byName, inHistory];
}

/** Runs `git fetch` in the scratch repository. Returns what git said if it failed. */
async function gitFetch(
  scratch: Scratch,
  args: readonly string[],
  { limits, env, inherited }: FetchOptions,
): Promise<string | undefined> {
  // One pack, however few the objects, so that its size can be watched.
  const fetch = ['-c', 'fetch.unpackLimit=1', 'fetch', '--progress', '--no-tags', '--no-recurse-submodules', ...args];
  const needsBatchMode = !HAS_SESSIONS && !process.env.GIT_SSH && !process.env.GIT_SSH_COMMAND;
  const batchMode = needsBatchMode ? { GIT_SSH_COMMAND: 'ssh -o BatchMode=yes' } : {};
  const command = gitCommand({ gitDir: scratch.path }, fetch, { ...batchMode, ...env }, inherited);
  const folder = join(scratch.path, 'objects');
  try {
    const { ok, stderr } = await download({ program: 'git', folder, ...command }, scratch, limits);
    return ok ? undefined : stderr;
  } catch (error) {
    throw error instanceof AgentLintError ? error : startFailure(error);
  }
}

/** Makes `scratch` a bare repository that holds one commit of `url`, and returns the commit's id. */
export async function fetchCommit(scratch: Scratch, url: string, options: FetchOptions): Promise<string> {
  const { ref, withHistory } = options;
  if (ref !== undefined && !isRefName(ref))
    throw new AgentLintError(`"${ref}" is not the name of a branch, tag or commit`);
  const gitDir = scratch.path;
  initialise(gitDir, ref?.length === 64 && /^[0-9a-f]+$/i.test(ref) ? 'sha256' : 'sha1');
  for (const { refspecs, isShallow, revision } of attemptsFor(ref)) {
    const others = withHistory && ref === undefined ? ALL_REFS : [];
    const args = [isShallow && !withHistory ? '--depth=1' : '--update-shallow', '--', url, ...refspecs, ...others];
    let failure = await gitFetch(scratch, args, options);
    if (failure?.includes('server sha256')) {
      initialise(gitDir, 'sha256');
      failure = await gitFetch(scratch, args, options);
    }
    if (failure === undefined) {
      const commit = resolveCommit({ gitDir }, revision);
      if (commit) return commit;
    } else if (NEEDS_CREDENTIALS.test(failure)) {
      throw new AgentLintError(
        `it does not exist, or needs credentials that git does not have (${complaintIn(failure)})`,
      );
    } else if (!NO_SUCH_REF.test(failure)) {
      throw new AgentLintError(complaintIn(failure));
    }
  }
  throw new AgentLintError(
    ref === undefined
      ? 'it is empty or has no default branch; name one with --ref'
      : `it has no branch, tag or commit named ${ref}`,
  );
}
