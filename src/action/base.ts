import { AgentLintError } from '../core/errors.js';
import type { CheckOptions } from '../project/check/check.js';
import type { Workspace } from '../project/check/workspace.js';
import { COMMIT_ID, isRefName, isShallow, resolveCommit, runGit, tryGit } from '../sources/git/run.js';
import type { WorkflowEvent } from './event.js';
import type { Inputs } from './inputs.js';

/** What to compare with, and whose settings to obey. */
export interface Plan {
  readonly options: Pick<CheckOptions, 'base' | 'head' | 'label' | 'trustHead' | 'config' | 'untrusted'>;
  /** Something that the reader of the run must know. */
  readonly warning?: string;
  /** Why finding nothing would not be a pass. */
  readonly doubt?: string;
}

const NO_BASE = 'none';
/** For an event that does not say how many commits it brings. */
const USUAL_COMMITS = 100;
/** A label may have 50 characters. A shorter id could be matched by another commit. */
const LABEL_ID_CHARS = 40;
const NO_PASS = "a pull request cannot pass without its base's config and lock; check out with fetch-depth: 0";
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

function remoteOf(root: string): string | undefined {
  const remotes = linesOf(runGit(root, ['remote']));
  return remotes.includes('origin') ? 'origin' : remotes[0];
}

function fetching(remote: string, extent: readonly string[], names: readonly string[]): string[] {
  return ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...extent, '--', remote, ...names];
}

/** The id of the commit, fetched from the checkout's own remote, with its credentials, if it is not here. */
function obtainCommit(root: string, ref: string): string {
  const remote = remoteOf(root);
  // The remote's branch comes first, since a pull request's own branch may have the same name.
  const names = COMMIT_ID.test(ref) || ref.startsWith('HEAD') ? [ref] : [`refs/remotes/${remote}/${ref}`, ref];
  for (const name of names) {
    const commit = resolveCommit(root, name);
    if (commit) return commit;
  }
  if (!remote || !isRefName(ref)) throw new AgentLintError('it is not in the checkout');

  const name = ref.startsWith(`${remote}/`) ? ref.slice(remote.length + 1) : ref;
  // A depth would make a complete clone shallow for the steps that follow.
  runGit(root, fetching(remote, isShallow(root) ? ['--depth=1'] : [], [name]));
  const commit = resolveCommit(root, 'FETCH_HEAD');
  if (!commit) throw new AgentLintError('it is not a commit');
  return commit;
}

/** The pull request's last commit, if the checkout does not hold its files. They are then read as git's objects. */
function absentHead(root: string, { head, base, isOnBase }: WorkflowEvent): string | undefined {
  if (head === undefined || tryGit(root, ['merge-base', '--is-ancestor', head, 'HEAD']).ok) return undefined;
  try {
    return obtainCommit(root, head);
  } catch (error) {
    if (!(error instanceof AgentLintError)) throw error;
    // A workflow may check another repository than the one that the pull request is for.
    if (!isOnBase && !(base && resolveCommit(root, base))) return undefined;
    throw new AgentLintError(`the pull request is not checked out, and could not be fetched: ${error.message}`);
  }
}

/** Fetches the commits of the change into a shallow checkout. If that fails, the check says what it lacks. */
function deepen(
  root: string,
  base: string,
  head: string | undefined,
  { commits = USUAL_COMMITS }: WorkflowEvent,
): void {
  const remote = isShallow(root) && remoteOf(root);
  const end = remote && (head ?? resolveCommit(root, 'HEAD'));
  if (!remote || !end || end === base) return;
  // A pull request that is not merged into its base may have left it at any time.
  tryGit(
    root,
    head ? fetching(remote, ['--unshallow'], [head, base]) : fetching(remote, [`--deepen=${commits + 1}`], [end]),
  );
}

function labelFor({ head, labels }: WorkflowEvent): Plan['options']['label'] {
  const name = head && `accepted:${head.slice(0, LABEL_ID_CHARS)}`;
  return name ? { name, isSet: labels.includes(name) } : undefined;
}

export function planFor({ root, isGit }: Workspace, inputs: Inputs, event: WorkflowEvent): Plan {
  const { config, trustHead } = inputs;
  const merged = isGit ? mergedInto(root, event.head) : undefined;
  const head = isGit && !merged ? absentHead(root, event) : undefined;
  if (!isGit && event.isOnBase)
    throw new AgentLintError('pull_request_target needs a git checkout to fetch the pull request into');
  const wanted = inputs.base ?? merged ?? event.base;
  if (wanted === undefined || wanted === NO_BASE) {
    const wantsNoBase = wanted === NO_BASE || !event.isPush;
    if (trustHead || (event.isOwn && wantsNoBase)) return { options: { config, head } };
    return { options: { untrusted: true, head }, warning: `There is no base to take settings from. ${FALLBACK}` };
  }
  try {
    if (!isGit) throw new AgentLintError('the path is not in a git repository');
    const base = obtainCommit(root, wanted);
    deepen(root, base, head, event);
    return { options: { base, head, config, trustHead, label: inputs.acceptLabel ? labelFor(event) : undefined } };
  } catch (error) {
    if (!(error instanceof AgentLintError)) throw error;
    const named = COMMIT_ID.test(wanted) ? `commit ${wanted}` : wanted;
    return {
      options: { untrusted: true, head },
      warning: `The base, ${named}, could not be fetched (${error.message}). ${FALLBACK}`,
      doubt: isGit && event.head && (merged || resolveCommit(root, event.head)) ? NO_PASS : undefined,
    };
  }
}
