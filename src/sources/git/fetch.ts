import { AgentLintError } from '../../core/errors.js';
import { type DownloadLimits, download } from './download.js';
import { complaintIn, isRefName, resolveCommit } from './run.js';
import { initialise, type Scratch } from './scratch.js';

interface Attempt {
  readonly refspecs: readonly string[];
  readonly isShallow: boolean;
  readonly revision: string;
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

/** Makes `scratch` a bare repository that holds one commit of `url`, and returns the commit's id. */
export async function fetchCommit(
  scratch: Scratch,
  url: string,
  ref: string | undefined,
  limits: DownloadLimits,
  withHistory = false,
): Promise<string> {
  if (ref !== undefined && !isRefName(ref))
    throw new AgentLintError(`"${ref}" is not the name of a branch, tag or commit`);
  const gitDir = scratch.path;
  initialise(gitDir, ref?.length === 64 && /^[0-9a-f]+$/i.test(ref) ? 'sha256' : 'sha1');
  for (const { refspecs, isShallow, revision } of attemptsFor(ref)) {
    const others = withHistory && ref === undefined ? ALL_REFS : [];
    const args = [isShallow && !withHistory ? '--depth=1' : '--update-shallow', '--', url, ...refspecs, ...others];
    let failure = await download(scratch, args, limits);
    if (failure?.includes('server sha256')) {
      initialise(gitDir, 'sha256');
      failure = await download(scratch, args, limits);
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
