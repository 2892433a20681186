import { readdirSync } from 'node:fs';
import { AgentLintError } from '../../core/errors.js';
import { Repository } from '../../core/repository.js';
import type { ScanResult } from '../../core/result.js';
import { resolveCommit } from '../../sources/git/run.js';
import { commitTree, indexTree } from '../../sources/git/tree.js';
import { counted } from '../../text/message.js';
import { nameOf } from '../../text/paths.js';
import type { PathMatcher } from '../config/path-matcher.js';
import { heldTo } from '../config/servers.js';
import { concludeUnder } from '../config/verdict.js';
import { searchHistory } from '../history.js';
import { settingsForChange } from './base-settings.js';
import { type Change, type ChangeFromBase, changeFromBase, namedCommit, type Staging, stagedChange } from './change.js';
import type { CheckOptions } from './check.js';
import { checkout } from './checkout.js';
import { howToClear, IN_EARLIER_COMMIT } from './clearing.js';
import { type Before, type Head, inspectBase, inspectCommit, outcomeOfChange, outcomeOfCommit } from './compare.js';
import { ignoredByFiles, ignoredIn, liesIn } from './ignored.js';
import { findingsOn, inspect, leftOutBy } from './inspection.js';
import { excuse, findingsOf, type Outcome, touches } from './outcome.js';
import { scopeAround } from './scope.js';
import { configSource, NO_SETTINGS, ownSettings, type Settings, withCurrentLock } from './settings.js';
import { withStraysRead } from './strays.js';
import type { Workspace } from './workspace.js';

function requireGit({ isGit, root }: Workspace, options: CheckOptions): void {
  const option = (['staged', 'base', 'head'] as const).find((name) => (options[name] ?? false) !== false);
  if (option && !isGit) throw new AgentLintError(`--${option} needs a git repository, and ${root} is not in one`);
  if (options.staged && options.head !== undefined) throw new AgentLintError('--head cannot be used with --staged');
}

/** A clone that has checked nothing out would look as if the change had deleted everything. */
function commitToCheck(root: string, { head, base, staged }: CheckOptions): string | undefined {
  if (head !== undefined) return namedCommit(root, '--head', head);
  const isEmpty = base !== undefined && !staged && readdirSync(root).length === 1;
  return isEmpty ? resolveCommit(root, 'HEAD') : undefined;
}

function openHead(
  workspace: Workspace,
  { staged, head }: CheckOptions,
  staging?: Staging,
  change?: ChangeFromBase,
): Repository {
  const { root, paths } = workspace;
  const tree = staged ? (staging?.index ?? indexTree(root)) : head && commitTree(root, head);
  const repository = tree ? new Repository(tree) : checkout(workspace, change?.expected);
  const missing = paths?.find((path) => !repository.entryAt(path));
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
  if (!change) return ownSettings(head, source);
  const settings = await settingsForChange(head, change, source, options.trustHead ?? false);
  return settings.trustedBecause ? settings : { ...settings, config: withStraysRead(settings.config, change) };
}

function ignoredOf(
  workspace: Workspace,
  head: Repository,
  options: CheckOptions,
  change?: ChangeFromBase,
): PathMatcher {
  if (options.staged || options.head) return () => false;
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

/** The base's settings mean what they meant there: its lock's old approvals, and the bare names of allowed servers. */
async function asInBase(settings: Settings, { inspection, isPartial }: Before): Promise<Settings> {
  const { config, subjects } = settings;
  const known = inspection.findings.flatMap(({ evidence }) => [...evidence.values()]);
  const allow = isPartial ? config.allow : { ...config.allow, servers: heldTo(known, config.allow.servers) };
  // That the lock lacks a hash is not the change's doing, and a change to such a file is reported as one.
  return { ...(await withCurrentLock(settings, inspection)), config: { ...config, allow }, subjects };
}

/** Adds the secrets that a commit of the change holds and its end does not. */
async function withPastSecrets(
  outcome: Outcome,
  { inspection, settings }: Head,
  change: ChangeFromBase,
): Promise<Outcome> {
  if (!change.history) return outcome;
  const past = await searchHistory({
    history: change.history,
    location: inspection.repository.tree.location,
    present: inspection.findings,
    sanitiser: inspection.analysis.sanitiser,
    isWanted: (version) => !change.isLatest(version) && !settings.config.excludes(version.path),
    before: () => change.before().tree,
  });
  const findings = [...outcome.findings, ...past.findings];
  const advice = past.findings.length > 0 ? [IN_EARLIER_COMMIT] : [];
  return {
    ...outcome,
    findings,
    overflow: [...outcome.overflow, ...past.overflow],
    notices: [...past.notices, ...advice],
  };
}

async function outcomeOf(
  { root, isGit }: Workspace,
  found: Head,
  change?: ChangeFromBase,
  commit?: Change,
): Promise<Outcome & { settings: Settings }> {
  const before = change && (await inspectBase(found, change));
  const settings =
    before && !found.settings.trustedBecause
      ? await asInBase(found.settings, before)
      : await withCurrentLock(found.settings, found.inspection, isGit ? root : undefined);
  const head = { ...found, settings };
  if (change && before)
    return { ...(await withPastSecrets(outcomeOfChange(head, change, before), head, change)), settings };
  return { ...(commit ? await outcomeOfCommit(head, commit) : wholeOutcome(head)), settings };
}

function acceptedBy({ label }: CheckOptions, { config }: Settings): string[] {
  return label?.isSet && config.signers.length === 0
    ? [`The label ${label.name} accepts this commit, so its findings do not fail.`]
    : [];
}

export async function checkWorkspace(
  workspace: Workspace,
  given: CheckOptions,
  staging?: Staging,
  prefilter = true,
): Promise<ScanResult> {
  requireGit(workspace, given);
  const { root } = workspace;
  const options = { ...given, head: commitToCheck(root, given) };
  const { policy, onProgress, base, staged = false } = options;
  const reviewer = options.review && (await import('../review/review.js')).prepareReview(options.review);
  const change = base === undefined ? undefined : changeFromBase(root, base, staged, options.head);
  const repository = openHead(workspace, options, staging, change);
  const commit = staging && stagedChange(root, staging);
  const stored = await settingsOf(workspace, repository, options, change);

  const isIgnored = ignoredOf(workspace, repository, options, change);
  const looking = {
    config: stored.config,
    isIgnored,
    onProgress,
    prefilter,
    readsComments: stored.comments !== 'none',
  };
  const wanted = commit?.paths ?? workspace.paths;
  // An approved command may stand in a file that is an agent's only by its shape.
  const approved = commit ? (stored.lock?.commands.map(({ path }) => path) ?? []) : [];
  const inspectOptions = { ...looking, paths: wanted && scopeAround([...wanted, ...approved], repository, looking) };
  const now = commit
    ? await inspectCommit(repository, inspectOptions, commit)
    : await inspect(repository, inspectOptions);

  const { settings, ...found } = await outcomeOf(
    workspace,
    { inspection: now, options: inspectOptions, settings: stored },
    change,
    commit,
  );
  const { overflow, changes, newWaysTo, subjects = [], ...outcome } = narrowed(found, workspace.paths);
  const excused = excuse(outcome.findings, now, settings);
  const findings = [...excused.findings, ...findingsOn([...settings.subjects, ...subjects])];
  const accepted = change ? acceptedBy(options, settings) : [];
  const notices = [...accepted, ...(change?.notices ?? []), ...(outcome.notices ?? []), ...excused.notices];
  const isLeftOut = leftOutBy(looking);
  const review = await reviewer?.({
    tree: repository.tree,
    folder: root,
    paths: workspace.paths,
    excludes: ({ path, kind }) => isLeftOut(path, kind === 'folder'),
    sanitiser: now.analysis.sanitiser,
    change: change ?? commit,
  });
  const failOn = accepted.length > 0 ? 'never' : options.failOn;
  const target = targetOf(workspace, commit, base);
  const result = concludeUnder(
    settings.config,
    { ...now.analysis, findings, overflow },
    { target, commit: options.head, policy, failOn, notices, changes, newWaysTo, review },
  );
  return change ? { ...result, notices: [...result.notices, ...howToClear(result, settings, options)] } : result;
}
