import { Repository } from '../core/repository.js';
import type { FailOn, PolicyName, ScanResult } from '../core/result.js';
import { sanitised } from '../report/sanitised.js';
import { AGENT_PATHS } from '../scan/agent-paths.js';
import { analyse } from '../scan/analyse.js';
import type { Scope } from '../scan/discovery.js';
import type { FetchRules } from '../sources/fetch-rules.js';
import { FolderTree } from '../sources/folder.js';
import { openTarget } from '../sources/target.js';
import { watchForComments } from './config/comments.js';
import { ignoredSettings } from './config/ignored-settings.js';
import { configFrom, configOnDisk } from './config/load.js';
import { concludeUnder, withValidChoices } from './config/verdict.js';
import type { ReviewOptions } from './review/options.js';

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
  /** For an address that someone else chose: fetch only a package or a public https URL, and send no git credentials. */
  readonly anonymous?: FetchRules;
  readonly onProgress?: (done: number, total: number) => void;
}

/**
 * Scans a folder, file, glob, archive, git URL or package. Nothing in the target is run, and nothing in it can silence the scan.
 * Rejects with an `AgentLintError` when the job cannot be done.
 */
export async function scan(target = '.', options: ScanOptions = {}): Promise<ScanResult> {
  const { policy, failOn, ref, history, anonymous, onProgress } = withValidChoices(options);
  const reviewer = options.review && (await import('./review/review.js')).prepareReview(options.review);
  const config = await configFrom(options.config === undefined ? undefined : configOnDisk(options.config));
  const opened = await openTarget(target, { ...AGENT_PATHS, ref, history, anonymous });
  try {
    const { tree, paths, subjects, commit, name = target } = opened;
    const watched = watchForComments(tree);
    const scope: Scope = { paths, excludes: ({ path, kind }) => config.excludes(path, kind === 'folder') };
    const adapters = opened.package && (await import('../agents/published.js')).ADAPTERS_FOR[opened.package.registry];
    const analysis = sanitised(
      await analyse(watched.tree, { ...scope, adapters, subjects, onProgress, extraRules: config.customRules }),
    );
    const folder = tree instanceof FolderTree ? tree.root : undefined;
    const review = await reviewer?.({ ...scope, tree, folder, sanitiser: analysis.sanitiser });
    const past =
      opened.history &&
      (await (
        await import('./history.js')
      ).searchHistory({
        history: opened.history,
        location: tree.location,
        present: analysis.findings,
        sanitiser: analysis.sanitiser,
        isWanted: ({ path }) => !config.excludes(path),
      }));
    const notices = [
      ...(opened.notices ?? []),
      ...(past ? [past.extent, ...past.notices] : []),
      ...ignoredSettings(new Repository(tree), watched.paths, config.files),
    ];
    const findings = [...analysis.findings, ...(past?.findings ?? [])];
    const overflow = [...analysis.overflow, ...(past?.overflow ?? [])];
    const verdict = { target: name, commit, package: opened.package, notices, policy, failOn, review };
    return concludeUnder(config, { ...analysis, findings, overflow }, verdict);
  } finally {
    opened.close?.();
  }
}
