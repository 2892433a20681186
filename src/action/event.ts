import { readFileSync } from 'node:fs';
import { AgentLintError, reasonOf } from '../core/errors.js';

/** What started the run, as far as it bears on the base. */
export interface WorkflowEvent {
  /** A commit id or branch name. */
  readonly base?: string;
  /** The last commit of a pull request. */
  readonly head?: string;
  /** GitHub checks out the base for this event, and not the pull request. */
  readonly isOnBase: boolean;
  /** How many commits the change has, if the event says. */
  readonly commits?: number;
  readonly labels: readonly string[];
  /** Only people who may write to the repository choose what is checked out. */
  readonly isOwn: boolean;
  /** It is about a change, even if no base is known. */
  readonly isPush: boolean;
  /** It comes from a fork or from Dependabot, for which GitHub withholds the repository's secrets. */
  readonly lacksSecrets: boolean;
}

interface Branch {
  readonly sha?: string;
  /** Null once a fork has been deleted. */
  readonly repo?: { readonly full_name?: string } | null;
}

interface Payload {
  readonly pull_request?: {
    readonly base?: Branch;
    readonly head?: Branch;
    readonly commits?: number;
    readonly labels?: readonly { readonly name: string }[];
  };
  readonly commits?: readonly unknown[];
  readonly merge_group?: { readonly base_sha?: string };
  readonly repository?: { readonly default_branch?: string };
  readonly before?: string;
  readonly ref?: string;
}

const OWN_EVENTS = new Set(['push', 'schedule', 'workflow_dispatch', 'repository_dispatch', 'release']);

function readPayload(path: string | undefined): Payload {
  try {
    return (path && JSON.parse(readFileSync(path, 'utf8'))) || {};
  } catch (error) {
    throw new AgentLintError(`cannot read the event: ${reasonOf(error)}`);
  }
}

/** A new branch or tag has only zeros before it, and is compared with the default branch. */
function baseOfPush({ before, ref, repository }: Payload): string | undefined {
  if (before && !/^0+$/.test(before)) return before;
  const defaultBranch = repository?.default_branch;
  return ref === `refs/heads/${defaultBranch}` ? undefined : defaultBranch;
}

export function readEvent(): WorkflowEvent {
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_BASE_REF: baseBranch } = process.env;
  const payload = readPayload(path);
  const { pull_request: pullRequest, merge_group: mergeGroup } = payload;
  const base = name === 'push' ? baseOfPush(payload) : (pullRequest?.base?.sha ?? mergeGroup?.base_sha ?? baseBranch);
  const isFork = pullRequest?.head?.repo?.full_name !== pullRequest?.base?.repo?.full_name;
  return {
    base: base || undefined,
    head: pullRequest?.head?.sha,
    isOnBase: name === 'pull_request_target',
    commits: pullRequest?.commits ?? payload.commits?.length,
    labels: pullRequest?.labels?.map((label) => label.name.toLowerCase()) ?? [],
    isOwn: OWN_EVENTS.has(name ?? ''),
    isPush: name === 'push',
    lacksSecrets: isFork || process.env.GITHUB_ACTOR === 'dependabot[bot]',
  };
}
