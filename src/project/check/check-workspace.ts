import { AgentLintError } from '../../core/errors.js';
import { Repository } from '../../core/repository.js';
import type { ScanResult } from '../../core/result.js';
import { indexTree } from '../../sources/git/tree.js';
import { counted } from '../../text/message.js';
import { nameOf } from '../../text/paths.js';
import type { PathMatcher } from '../config/path-matcher.js';
import { concludeUnder } from '../config/verdict.js';
import { settingsForChange } from './base-settings.js';
import { type Change, type ChangeFromBase, changeFromBase, type Staging, stagedChange } from './change.js';
import type { CheckOptions } from './check.js';
import { type Head, inspectCommit, outcomeOfChange, outcomeOfCommit } from './compare.js';
import { ignoredByFiles, ignoredIn, liesIn } from './ignored.js';
import { findingsOn, inspect, leftOutBy } from './inspection.js';
import { excuse, findingsOf, type Outcome, touches } from './outcome.js';
import { scopeAround } from './scope.js';
import { configSource, NO_SETTINGS, ownSettings, type Settings } from './settings.js';
import { type Workspace, workTree } from './workspace.js';

function openHead(workspace: Workspace, { staged, base }: CheckOptions, staging?: Staging): Repository {
  if ((staged || base !== undefined) && !workspace.isGit) {
    throw new AgentLintError(
      `${staged ? '--staged' : '--base'} needs a git repository, and ${workspace.root} is not in one`,
    );
  }
  const repository = staged ? new Repository(staging?.index ?? indexTree(workspace.root)) : workTree(workspace);
  const missing = workspace.paths?.find((path) => !repository.entryAt(path));
  if (missing === undefined) return repository;
  throw new AgentLintError(`cannot check ${missing}: ${staged ? 'it is not in the index' : 'no such file or folder'}`);
}

async function settingsOf(
  workspace: Workspace,
  head: Repository,
  options: CheckOptions,
  change?: ChangeFromBase,
): Promise<Settings> {
  if (options.untrusted) return NO_SETTINGS;
  const source = configSource(workspace, options.config, change?.base);
  return change ? settingsForChange(head, change, source, options.trustHead ?? false) : ownSettings(head, source);
}

function ignoredOf(
  workspace: Workspace,
  head: Repository,
  options: CheckOptions,
  change?: ChangeFromBase,
): PathMatcher {
  if (options.staged) return () => false;
  const isIgnored = ignoredIn(workspace, head);
  if (!change?.paths.some((path) => nameOf(path) === '.gitignore') || options.trustHead) return isIgnored;
  const wasIgnored = ignoredByFiles(change.base);
  return (path, isFolder) => isIgnored(path, isFolder) && wasIgnored(path, isFolder);
}

/** Keeps what lies in the named paths or is reached from them. */
function narrowed(outcome: Outcome, paths: readonly string[] | undefined): Outcome {
  if (!paths) return outcome;
  const named = new Set(paths);
  const includes = (path: string): boolean => liesIn(named, path);
  return {
    ...outcome,
    findings: outcome.findings.filter((finding) => touches(finding, includes)),
    overflow: outcome.overflow.filter(({ path }) => includes(path)),
    subjects: outcome.subjects?.filter(({ span }) => includes(span.file.path)),
  };
}

function wholeOutcome({ inspection, settings, options }: Head): Outcome {
  return { findings: findingsOf(inspection, settings, !options.paths), overflow: inspection.analysis.overflow };
}

function targetOf({ paths = ['.'] }: Workspace, commit: Change | undefined, base: string | undefined): string {
  const scope = paths.length === 1 ? (paths[0] as string) : counted(paths.length, 'path');
  if (commit) return `${scope} (${counted(commit.paths.length, 'staged file')})`;
  return base === undefined ? scope : `${scope} (since ${/^[0-9a-f]{40,64}$/.test(base) ? base.slice(0, 12) : base})`;
}

export async function checkWorkspace(
  workspace: Workspace,
  options: CheckOptions,
  staging?: Staging,
  prefilter = true,
): Promise<ScanResult> {
  const { policy, failOn, onProgress, base, staged = false } = options;
  const reviewer = options.review && (await import('../review/review.js')).prepareReview(options.review);
  const repository = openHead(workspace, options, staging);
  const change = base === undefined ? undefined : changeFromBase(workspace.root, base, staged);
  const commit = staging && stagedChange(workspace.root, staging);
  const settings = await settingsOf(workspace, repository, options, change);

  const { config } = settings;
  const isIgnored = ignoredOf(workspace, repository, options, change);
  const looking = { config, isIgnored, onProgress, prefilter, readsComments: settings.comments !== 'none' };
  const wanted = commit?.paths ?? workspace.paths;
  const inspectOptions = { ...looking, paths: wanted && scopeAround(wanted, repository, looking) };
  const now = commit
    ? await inspectCommit(repository, inspectOptions, commit)
    : await inspect(repository, inspectOptions);
  const head: Head = { inspection: now, options: inspectOptions, settings };

  const found = change
    ? await outcomeOfChange(head, change)
    : commit
      ? await outcomeOfCommit(head, commit)
      : wholeOutcome(head);
  const { overflow, changes, withoutOverrides, subjects = [], ...outcome } = narrowed(found, workspace.paths);
  const excused = excuse(outcome.findings, head.inspection, settings);
  const findings = [...excused.findings, ...findingsOn([...settings.subjects, ...subjects])];
  const notices = [...(change?.notices ?? []), ...excused.notices];
  const target = targetOf(workspace, commit, base);
  const isLeftOut = leftOutBy(looking);
  const review = await reviewer?.({
    tree: repository.tree,
    folder: workspace.root,
    paths: workspace.paths,
    excludes: ({ path, kind }) => isLeftOut(path, kind === 'folder'),
    sanitiser: now.analysis.sanitiser,
    change: change ?? commit,
  });
  return concludeUnder(
    config,
    { ...head.inspection.analysis, findings, overflow },
    { target, policy, failOn, notices, changes, withoutOverrides, review },
  );
}
