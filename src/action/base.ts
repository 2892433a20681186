import { AgentLintError } from '../core/errors.js';
import type { CheckOptions } from '../project/check/check.js';
import type { Workspace } from '../project/check/workspace.js';
import { isRefName, resolveCommit, runGit, tryGit } from '../sources/git/run.js';
import type { WorkflowEvent } from './event.js';
import type { Inputs } from './inputs.js';

/** What to compare with, and whose settings to obey. */
export interface Plan {
  readonly options: Pick<CheckOptions, 'base' | 'trustHead' | 'config' | 'untrusted'>;
  /** Something that the reader of the run must know. */
  readonly warning?: string;
}

const NO_BASE = 'none';
const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
const FALLBACK =
  'Everything was checked with the default settings, and no config, lock or suppression comment was obeyed.';

function linesOf(output: Buffer): string[] {
  return output.toString().split('\n').filter(Boolean);
}

/**
 * A pull request is checked out merged into the latest commit of its base, which may be newer than the event says.
 * A shallow clone hides a commit's parents from everything but its raw text.
 */
function mergedInto(root: string, head: string | undefined): string | undefined {
  const [header = ''] = tryGit(root, ['cat-file', 'commit', 'HEAD']).stdout.toString().split('\n\n', 1);
  const parents = header
    .split('\n')
    .flatMap((line) => (line.startsWith('parent ') ? line.slice('parent '.length) : []));
  return parents.length === 2 && parents[1] === head ? parents[0] : undefined;
}

/** The id of the commit, fetched from the checkout's own remote, with its credentials, if it is not here. */
function obtainCommit(root: string, ref: string): string {
  const remotes = linesOf(runGit(root, ['remote']));
  const remote = remotes.includes('origin') ? 'origin' : remotes[0];
  // The remote's branch comes first, since a pull request's own branch may have the same name.
  const names = COMMIT_ID.test(ref) || ref.startsWith('HEAD') ? [ref] : [`refs/remotes/${remote}/${ref}`, ref];
  for (const name of names) {
    const commit = resolveCommit(root, name);
    if (commit) return commit;
  }
  if (!remote || !isRefName(ref)) throw new AgentLintError('it is not in the checkout');

  // A depth would make a complete clone shallow for the steps that follow.
  const isShallow = linesOf(runGit(root, ['rev-parse', '--is-shallow-repository']))[0] === 'true';
  const name = ref.startsWith(`${remote}/`) ? ref.slice(remote.length + 1) : ref;
  runGit(root, [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    ...(isShallow ? ['--depth=1'] : []),
    '--',
    remote,
    name,
  ]);
  const commit = resolveCommit(root, 'FETCH_HEAD');
  if (!commit) throw new AgentLintError('it is not a commit');
  return commit;
}

export function planFor({ root, isGit }: Workspace, inputs: Inputs, event: WorkflowEvent): Plan {
  const { config, trustHead } = inputs;
  const wanted = inputs.base ?? (isGit ? mergedInto(root, event.head) : undefined) ?? event.base;
  if (wanted === undefined || wanted === NO_BASE) {
    const wantsNoBase = wanted === NO_BASE || !event.isPush;
    if (trustHead || (event.isOwn && wantsNoBase)) return { options: { config } };
    return { options: { untrusted: true }, warning: `There is no base to take settings from. ${FALLBACK}` };
  }
  try {
    if (!isGit) throw new AgentLintError('the path is not in a git repository');
    const base = obtainCommit(root, wanted);
    const isVacuous = event.head !== undefined && base === resolveCommit(root, 'HEAD');
    const warning =
      "The checkout is the base itself, so the pull request's files were not checked. Use the pull_request event.";
    return { options: { base, config, trustHead }, warning: isVacuous ? warning : undefined };
  } catch (error) {
    if (!(error instanceof AgentLintError)) throw error;
    const named = COMMIT_ID.test(wanted) ? `commit ${wanted}` : wanted;
    return {
      options: { untrusted: true },
      warning: `The base, ${named}, could not be fetched (${error.message}). ${FALLBACK}`,
    };
  }
}
