import type { Repository } from '../../core/repository.js';
import type { ExcludedChangeSubject, SettingsEditSubject } from '../../core/subjects/inspection.js';
import { followersJudging } from '../../scan/followers.js';
import { formatOf } from '../../syntax/document.js';
import { extensionOf, folderOf, nameOf } from '../../text/paths.js';
import { pathSpan } from '../../text/span.js';
import { capabilityChanges } from './capabilities.js';
import type { Change, ChangeFromBase } from './change.js';
import { liesIn } from './ignored.js';
import { type Inspection, type InspectOptions, inspect } from './inspection.js';
import { absentFrom, dueAgain } from './introduced.js';
import { findingsOf, type Outcome, suppressedIn, touches } from './outcome.js';
import { loadedByName, scopeAround } from './scope.js';
import type { Settings } from './settings.js';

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
  const places = now.findings.flatMap(({ location, related }) => [location, ...related.map((step) => step.location)]);
  const paths = [
    ...(options.paths ?? scopeAround(changed, repository, options)),
    ...loadedIn(now),
    ...places.map(({ path }) => path),
  ];
  return await inspect(repository, { ...options, paths: paths.filter(Boolean), onProgress: undefined });
}

function isPlainFile(path: string, repository: Repository): boolean {
  const mayHoldSettings = formatOf(path) !== undefined || nameOf(path).startsWith('.') || extensionOf(path) === '';
  return !mayHoldSettings && repository.entryAt(path)?.kind === 'file';
}

/** Whether edits to these files can show only in findings that name them: no agent loads them, and they hold no settings. */
function areBystanders(paths: readonly string[], now: Inspection): boolean {
  const loaded = new Set(loadedIn(now));
  return paths.every((path) => !loaded.has(path) && isPlainFile(path, now.repository));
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
  const isNew = absentFrom(findingsOf(await inspectBefore(before, head, change.paths), head.settings, false));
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
  const isNewlySuppressed = absentFrom(before.suppressions.flatMap(({ findings }) => findings));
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

/** Files that an import, link or command newly pulls in. An override for their folder was not written with that in mind. */
function newlyReached(before: Inspection, now: Inspection): Set<string> {
  const known = new Set(loadedIn(before));
  const isLoadedByName = loadedByName(now.repository);
  return new Set(loadedIn(now).filter((path) => !known.has(path) && !isLoadedByName(path)));
}

/** What a change introduces, wherever that shows, and nothing that was there before. */
export async function outcomeOfChange(head: Head, change: ChangeFromBase): Promise<Outcome> {
  const { inspection: now, settings, options } = head;
  const before = await inspectBefore(change.before(), head, change.paths);
  // A changed link changes what is at its other end too.
  const changed = new Set([...change.paths, ...change.paths.flatMap((path) => now.repository.find(path)?.path ?? [])]);
  const isChanged = (path: string): boolean => changed.has('') || liesIn(changed, path);
  const isUnversioned = (path: string): boolean => options.isIgnored(path) || liesInSubmodule(before.repository, path);
  const isNew = absentFrom(findingsOf(before, settings, !options.paths));
  const isDueAgain = dueAgain(before, now);
  const findings = findingsOf(now, settings, !options.paths).filter((finding) => {
    if (isUnversioned(finding.location.path)) return touches(finding, isChanged);
    // An edit to a file that cannot be read may have introduced anything.
    const isUnreadEdit = finding.rule.id.startsWith('input/') && isChanged(finding.location.path);
    return isNew(finding) || isDueAgain(finding) || isUnreadEdit;
  });
  const withoutOverrides = settings.trustedBecause ? undefined : newlyReached(before, now);
  return {
    findings,
    overflow: now.analysis.overflow.filter(({ path }) => isChanged(path) || withoutOverrides?.has(path)),
    subjects: [...commentEdits(head, before), ...excludedChanges(head, change.paths)],
    changes: capabilityChanges(before, now).filter(({ path }) => isChanged(path) || !isUnversioned(path)),
    withoutOverrides,
  };
}
