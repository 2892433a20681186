import { CONFIG_RULES } from '../../../rules/config/index.js';
import { RULES } from '../../../rules/index.js';
import { LOCK_RULES } from '../../../rules/lock/index.js';
import { VENDORS } from '../../agents/index.js';
import type { Repository } from '../../core/repository.js';
import type { Rule } from '../../core/rule.js';
import type { InspectionSubjects } from '../../core/subjects/inspection.js';
import { type SanitisedAnalysis, sanitised } from '../../report/sanitised.js';
import { type AnalyseOptions, analyse } from '../../scan/analyse.js';
import { Dispatcher } from '../../scan/dispatcher.js';
import { digestOf } from '../../scan/evidence.js';
import type { RawFinding } from '../../scan/findings.js';
import { digestIfReadable } from '../../scan/gaps.js';
import { lazy } from '../../text/lazy.js';
import { watchForComments } from '../config/comments.js';
import type { Config } from '../config/config.js';
import type { PathMatcher } from '../config/path-matcher.js';
import { type Suppression, Suppressor } from '../config/suppress.js';
import { type Manifest, manifestOf } from '../lock/manifest.js';

/** One tree as `check` sees it, before anything is dropped. */
export interface Inspection {
  readonly repository: Repository;
  readonly analysis: SanitisedAnalysis;
  /** The analysis's findings, and those about suppression comments. */
  readonly findings: readonly RawFinding[];
  readonly suppressions: readonly Suppression[];
  readonly manifest: () => Manifest;
  /** The other paths at which an agent can start, and end up in a file. */
  readonly waysTo: (path: string) => readonly string[];
}

export interface InspectOptions
  extends Pick<AnalyseOptions, 'paths' | 'aliases' | 'home' | 'followers' | 'prefilter' | 'onProgress'> {
  readonly config: Config;
  readonly isIgnored: PathMatcher;
  readonly readsComments: boolean;
}

export function findingsOn(subjects: readonly InspectionSubjects[]): RawFinding[] {
  const dispatcher = new Dispatcher([...CONFIG_RULES, ...LOCK_RULES], [], VENDORS);
  for (const subject of subjects) dispatcher.dispatch(subject);
  return dispatcher.findings.findings();
}

export function leftOutBy({ config, isIgnored }: InspectOptions): PathMatcher {
  return (path, isFolder) => isIgnored(path, isFolder) || config.excludes(path, isFolder);
}

function suppressionsIn(
  paths: readonly string[],
  repository: Repository,
  analysis: SanitisedAnalysis,
  config: Config,
): Suppression[] {
  const findingsByPath = new Map(paths.map((path) => [path, [] as RawFinding[]]));
  for (const finding of analysis.findings) findingsByPath.get(finding.location.path)?.push(finding);
  const suppressor = new Suppressor([...RULES, ...config.customRules]);
  return [...findingsByPath].flatMap(([path, findings]) => {
    const file = repository.peek(path);
    return file ? suppressor.suppressionsIn(file, findings) : [];
  });
}

/** Whether a finding says that files could not be read, so that it stands for all that they hold. */
export function isAboutUnread({ rule }: RawFinding): boolean {
  return ['unread', 'opaque-code'].includes((rule as Rule).on);
}

export function pathsOf({ location, related }: RawFinding): string[] {
  return [...new Set([location, ...related.map((step) => step.location)].map(({ path }) => path))];
}

function withFileDigests(finding: RawFinding, repository: Repository): RawFinding {
  if (!isAboutUnread(finding)) return finding;
  const digests = pathsOf(finding)
    .map((path) => digestIfReadable(path, repository))
    .sort();
  return {
    ...finding,
    evidence: new Map([...finding.evidence].map(([key, about]) => [digestOf(key, digests), about])),
  };
}

export async function inspect(repository: Repository, options: InspectOptions): Promise<Inspection> {
  const { config, paths, aliases, home, followers, prefilter, onProgress, isIgnored, readsComments } = options;
  const isLeftOut = leftOutBy(options);
  const watched = watchForComments(repository.tree);
  const found = sanitised(
    await analyse(watched.tree, {
      paths,
      aliases,
      home,
      followers,
      prefilter,
      onProgress,
      extraRules: config.customRules,
      excludes: ({ path, kind }) => isLeftOut(path, kind === 'folder'),
    }),
  );
  const analysis = { ...found, findings: found.findings.map((finding) => withFileDigests(finding, repository)) };
  const waysTo = (path: string): string[] => analysis.routes.waysTo(path).map((way) => analysis.sanitiser.path(way));
  const suppressions = readsComments ? suppressionsIn([...watched.paths], repository, analysis, config) : [];
  return {
    repository,
    analysis,
    findings: [...analysis.findings, ...findingsOn(suppressions.map(({ subject }) => subject))],
    suppressions,
    manifest: lazy(() => manifestOf(analysis.inventory, repository, isIgnored, waysTo)),
    waysTo,
  };
}
