import { Repository } from '../core/repository.js';
import type { FailOn, PolicyName, ScanResult } from '../core/result.js';
import { sanitised } from '../report/sanitised.js';
import { AGENT_PATHS } from '../scan/agent-paths.js';
import { type AnalyseOptions, type Analysis, analyse } from '../scan/analyse.js';
import type { Scope } from '../scan/discovery.js';
import type { FetchRules } from '../sources/fetch-rules.js';
import { FolderTree } from '../sources/folder.js';
import { type OpenedTarget, openTarget } from '../sources/target.js';
import { watchForComments } from './config/comments.js';
import type { Config } from './config/config.js';
import { ignoredSettings } from './config/ignored-settings.js';
import { configFrom, configOnDisk } from './config/load.js';
import { concludeUnder, withValidChoices } from './config/verdict.js';
import type { Following } from './follow.js';
import type { ReviewOptions } from './review/options.js';
import type { prepareReview } from './review/review.js';
import type { Comparison } from './since.js';

export interface ScanOptions {
  /** `strict` by default. */
  readonly policy?: PolicyName;
  /** Overrides the level at which the policy fails. */
  readonly failOn?: FailOn;
  /** The branch, tag or commit to read, for a git URL. */
  readonly ref?: string;
  /** Also look for secrets in every commit of a git URL or of a repository's folder. */
  readonly history?: boolean;
  /** The path of a config to obey. The target's own is never read. */
  readonly config?: string;
  /** Have a language model read the agent files too. They are sent only where this says. */
  readonly review?: ReviewOptions;
  /** Another target, or a version or commit of this one. The result's `changes` start from it. */
  readonly since?: string;
  /** Also fetch and scan the plugins, MCP packages and submodules that the target points to. */
  readonly follow?: boolean;
  /** Each `HOST` or `HOST:PORT` from which `follow` may fetch, even at a private address. */
  readonly followHosts?: readonly string[];
  /** For an address that someone else chose: fetch only a package or a public https URL, and send no git credentials. */
  readonly anonymous?: FetchRules;
  readonly onProgress?: (done: number, total: number) => void;
}

interface Job extends Pick<ScanOptions, 'policy' | 'failOn' | 'onProgress'> {
  readonly config: Config;
  readonly reviewer?: ReturnType<typeof prepareReview>;
  readonly comparison?: Comparison;
  readonly following?: Following;
}

export type NamedTarget = OpenedTarget & { readonly name: string };

function scopeOf({ paths }: OpenedTarget, config: Config): Scope {
  return { paths, excludes: ({ path, kind }) => config.excludes(path, kind === 'folder') };
}

async function analyseTarget(opened: OpenedTarget, config: Config, options: AnalyseOptions): Promise<Analysis> {
  const { tree, subjects } = opened;
  const adapters = opened.package && (await import('../agents/published.js')).ADAPTERS_FOR[opened.package.registry];
  return analyse(tree, { ...scopeOf(opened, config), adapters, subjects, extraRules: config.customRules, ...options });
}

async function scanOpened(opened: NamedTarget, job: Job): Promise<ScanResult> {
  const { config, policy, failOn, onProgress, reviewer, comparison, following } = job;
  const watched = watchForComments(opened.tree);
  const own = await analyseTarget({ ...opened, tree: watched.tree }, config, {
    onProgress,
    followers: comparison?.followers,
  });
  const compared = await comparison?.changesTo(opened, own, (old, options) => analyseTarget(old, config, options));
  const whole = await following?.withSubmodules(opened, own.inventory.pointers);
  const found = whole ? await analyseTarget(whole, config, { onProgress }) : own;
  const followed = await following?.scanEach(found, (next) => scanOpened(next, { config, policy, failOn, onProgress }));
  const analysis = followed?.analysis ?? sanitised(found);

  const { tree } = whole ?? opened;
  const { sanitiser } = analysis;
  const folder = opened.tree instanceof FolderTree ? opened.tree.root : undefined;
  const review = await reviewer?.({ ...scopeOf(opened, config), tree, folder, sanitiser });
  const past =
    opened.history &&
    (await (
      await import('./history.js')
    ).searchHistory({
      history: opened.history,
      location: tree.location,
      present: analysis.findings,
      sanitiser,
      isWanted: ({ path }) => !config.excludes(path),
    }));
  const notices = [
    ...(opened.notices ?? []),
    ...(followed?.notices ?? []),
    ...(past ? [past.extent, ...past.notices] : []),
    ...ignoredSettings(new Repository(tree), watched.paths, config.files),
  ];
  const findings = [...analysis.findings, ...(past?.findings ?? [])];
  const overflow = [...analysis.overflow, ...(past?.overflow ?? [])];
  const { name: target, commit } = opened;
  const verdict = { target, commit, package: opened.package, notices, policy, failOn, review, ...compared };
  const result = concludeUnder(config, { ...analysis, findings, overflow }, verdict);
  return followed ? { ...result, followed: followed.results } : result;
}

/**
 * Scans a folder, file, glob, archive, git URL or package. Nothing in the target is run, and nothing in it can silence
 * the scan. Rejects with an `AgentLintError` when the job cannot be done.
 */
export async function scan(target = '.', options: ScanOptions = {}): Promise<ScanResult> {
  const { policy, failOn, ref, history, since, follow, followHosts, anonymous, onProgress } = withValidChoices(options);
  const reviewer = options.review && (await import('./review/review.js')).prepareReview(options.review);
  const config = await configFrom(options.config === undefined ? undefined : configOnDisk(options.config));
  const comparison =
    since === undefined ? undefined : new (await import('./since.js')).Comparison(target, since, anonymous);
  const following = follow ? new (await import('./follow.js')).Following(target, followHosts, anonymous) : undefined;
  const opened = await openTarget(target, { ...AGENT_PATHS, ref, history, anonymous });
  try {
    const job = { config, policy, failOn, onProgress, reviewer, comparison, following };
    return await scanOpened({ name: target, ...opened }, job);
  } finally {
    following?.close();
    opened.close?.();
  }
}
