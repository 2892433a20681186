import type { Repository } from '../../core/repository.js';
import type { Rule } from '../../core/rule.js';
import type { ExcludedChangeSubject, SettingsEditSubject } from '../../core/subjects/inspection.js';
import { followersJudging } from '../../scan/followers.js';
import { formatOf } from '../../syntax/document.js';
import { extensionOf, folderOf, nameOf } from '../../text/paths.js';
import { pathSpan } from '../../text/span.js';
import { addedWays } from '../lock/lock.js';
import { capabilityChanges } from './capabilities.js';
import type { Change, ChangeFromBase } from './change.js';
import { liesIn } from './ignored.js';
import { type Inspection, type InspectOptions, inspect, isAboutUnread, pathsOf } from './inspection.js';
import { absentFrom, dueAgain } from './introduced.js';
import { findingsOf, type Outcome, suppressedIn, touches } from './outcome.js';
import { loadedByName, scopeAround } from './scope.js';
import type { Settings } from './settings.js';
import { straysUnder } from './strays.js';

/** The tree as it is now, and how it was looked at. */
export interface Head {
  readonly inspection: Inspection;
  readonly options: InspectOptions;
  readonly settings: Settings;
}

function loadedIn({ analysis }: Inspection): string[] {
  return analysis.inventory.loaded.map(({ path }) => path);
}

/** Reads only as much of the earlier tree as can explain what was found in the later one. */
async function inspectBefore(
  repository: Repository,
  { inspection: now, options }: Head,
  changed: readonly string[],
): Promise<Inspection> {
  const places = now.findings.flatMap(pathsOf);
  const paths = [...(options.paths ?? scopeAround(changed, repository, options)), ...loadedIn(now), ...places];
  // Prose matters only where the later tree has a finding. A gap may depend on all the work that came before it.
  const isBrief = options.prefilter !== false && !now.findings.some(isAboutUnread);
  const followers = isBrief ? followersJudging(places) : undefined;
  return await inspect(repository, { ...options, followers, paths: paths.filter(Boolean), onProgress: undefined });
}

function isPlainFile(path: string, repository: Repository): boolean {
  const mayHoldSettings = formatOf(path) !== undefined || nameOf(path).startsWith('.') || extensionOf(path) === '';
  return !mayHoldSettings && repository.entryAt(path)?.kind === 'file';
}

/** Whether edits to these files can show only in findings that name them: nothing else that was analysed reads them. */
function areBystanders(paths: readonly string[], { analysis, repository }: Inspection): boolean {
  const { loaded, commands } = analysis.inventory;
  const used = new Set([...loaded, ...commands.flatMap(({ scripts }) => scripts)].map(({ path }) => path));
  return paths.every((path) => !analysis.consulted.has(path) && !liesIn(used, path) && isPlainFile(path, repository));
}

/** Most commits touch only bystanders, and then what the other files' prose asks for cannot show in the report. */
export async function inspectCommit(
  repository: Repository,
  options: InspectOptions,
  { paths }: Change,
): Promise<Inspection> {
  const isLoadedByName = loadedByName(repository);
  if (options.prefilter !== false && paths.every((path) => isPlainFile(path, repository) && !isLoadedByName(path))) {
    const brief = await inspect(repository, { ...options, followers: followersJudging(paths) });
    if (areBystanders(paths, brief)) return brief;
  }
  return await inspect(repository, options);
}

/** Everything in the files that a commit touches, and elsewhere only what it causes. */
export async function outcomeOfCommit(head: Head, change: Change): Promise<Outcome> {
  const touched = new Set(change.paths);
  const isTouched = (path: string): boolean => touched.has(path);
  const isContained =
    touched.size === 0 || (head.options.prefilter !== false && areBystanders(change.paths, head.inspection));
  const all = findingsOf(head.inspection, head.settings, false).filter(
    (item) => !isContained || touches(item, isTouched),
  );
  const overflow = head.inspection.analysis.overflow.filter(({ path }) => isTouched(path));
  const before = all.every(({ location }) => isTouched(location.path)) ? undefined : change.before();
  if (!before) return { findings: all, overflow };
  const earlier = await inspectBefore(before, head, change.paths);
  const isNew = absentFrom(findingsOf(earlier, head.settings, false), earlier, head.inspection);
  return { findings: all.filter((finding) => isTouched(finding.location.path) || isNew(finding)), overflow };
}

/** A commit holds none of a submodule's files, so they would all look new. */
function liesInSubmodule(repository: Repository, path: string): boolean {
  for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) {
    if (repository.entryAt(folder)?.kind === 'submodule') return true;
  }
  return false;
}

/** Comments that would suppress something which none did before. */
function commentEdits({ inspection, settings }: Head, before: Inspection): SettingsEditSubject[] {
  const isNewlySuppressed = absentFrom(
    before.suppressions.flatMap(({ findings }) => findings),
    before,
    inspection,
  );
  const obeyed = suppressedIn(inspection, settings);
  return inspection.suppressions.flatMap((suppression) => {
    const named = suppression.findings.filter(isNewlySuppressed);
    const trustedBecause = named.every((finding) => obeyed.has(finding)) ? settings.trustedBecause : undefined;
    const { span } = suppression.subject;
    return named.length > 0 ? [{ kind: 'settings-edit', of: 'suppression', span, trustedBecause } as const] : [];
  });
}

function excludedChanges({ inspection, settings }: Head, changed: readonly string[]): ExcludedChangeSubject[] {
  const loaded = new Set(loadedIn(inspection));
  const isLoadedByName = loadedByName(inspection.repository);
  return changed
    .filter((path) => settings.config.excludes(path) && !loaded.has(path))
    .filter((path) => isLoadedByName(path) && inspection.repository.entryAt(path))
    .map((path) => ({ kind: 'excluded-change', span: pathSpan(path) }));
}

/** The ways to a file that a change adds. An override for the file was not written with those in mind. */
function waysAdded(head: Head, change: ChangeFromBase, before: Inspection): (path: string) => string[] {
  const strays = straysUnder(
    head.settings.config.overrides.map(({ matches }) => matches),
    change,
  );
  return (path) => {
    const ways = addedWays({ via: before.waysTo(path) }, head.inspection.waysTo(path));
    // No override covers the root.
    return [path, ...ways].some((way) => strays.has(way)) ? [''] : ways;
  };
}

/** The tree before a change, or as little of it as the change can have affected. */
export interface Before {
  readonly inspection: Inspection;
  /** Only the changed files were read, since nothing else depends on them. */
  readonly isPartial: boolean;
}

export async function inspectBase(head: Head, change: ChangeFromBase): Promise<Before> {
  const { inspection: now, options } = head;
  const changed = new Set(change.paths);
  const affected = now.findings.filter((finding) => touches(finding, (path) => changed.has(path)));
  const isPartial =
    options.prefilter !== false &&
    areBystanders(change.paths, now) &&
    affected.every(
      (finding) => !touches(finding, (path) => !changed.has(path)) && (finding.rule as Rule).checkAll === undefined,
    );
  const inspection = isPartial
    ? await inspect(change.before(), { ...options, paths: affected.flatMap(pathsOf), onProgress: undefined })
    : await inspectBefore(change.before(), head, change.paths);
  return { inspection, isPartial };
}

/** What a change introduces, wherever that shows, and nothing that was there before. */
export function outcomeOfChange(
  head: Head,
  change: ChangeFromBase,
  { inspection: before, isPartial }: Before,
): Outcome {
  const { inspection: now, settings, options } = head;
  // A changed link changes what is at its other end too.
  const changed = new Set([...change.paths, ...change.paths.flatMap((path) => now.repository.find(path)?.path ?? [])]);
  const isChanged = (path: string): boolean => changed.has('') || liesIn(changed, path);
  if (isPartial) {
    const isNew = absentFrom(before.findings, before, now);
    const suppressions = now.suppressions.filter(({ subject }) => isChanged(subject.span.file.path));
    return {
      findings: now.findings.filter((finding) => touches(finding, isChanged) && isNew(finding)),
      overflow: now.analysis.overflow.filter(({ path }) => isChanged(path)),
      subjects: [
        ...commentEdits({ ...head, inspection: { ...now, suppressions } }, before),
        ...excludedChanges(head, change.paths),
      ],
      changes: [],
    };
  }

  const isUnversioned = (path: string): boolean => options.isIgnored(path) || liesInSubmodule(before.repository, path);
  const isNew = absentFrom(findingsOf(before, settings, !options.paths), before, now);
  const isDueAgain = dueAgain(before, now);
  const findings = findingsOf(now, settings, !options.paths).filter((finding) => {
    const { path } = finding.location;
    if (isUnversioned(path)) return touches(finding, isChanged) || now.waysTo(path).some(isChanged);
    // A folder that cannot be read has no digest.
    return isNew(finding) || isDueAgain(finding) || (isAboutUnread(finding) && isChanged(path));
  });
  const newWaysTo = waysAdded(head, change, before);
  return {
    findings,
    overflow: now.analysis.overflow.filter(({ path }) => isChanged(path) || now.waysTo(path).some(isChanged)),
    subjects: [...commentEdits(head, before), ...excludedChanges(head, change.paths)],
    changes: capabilityChanges(before, now).filter(({ path }) => isChanged(path) || !isUnversioned(path)),
    newWaysTo: settings.trustedBecause ? undefined : newWaysTo,
  };
}
