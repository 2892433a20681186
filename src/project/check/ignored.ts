import type { Repository } from '../../core/repository.js';
import { runGit, splitRecords } from '../../sources/git/run.js';
import { folderOf, joinPath } from '../../text/paths.js';
import { gitignoreRules, type PathMatcher } from '../config/path-matcher.js';
import type { Workspace } from './workspace.js';

/** Whether `path`, or a folder above it, is among `paths`. */
export function liesIn(paths: ReadonlySet<string>, path: string): boolean {
  for (let at = path; at !== '' && paths.size > 0; at = folderOf(at)) if (paths.has(at)) return true;
  return false;
}

/** Files that git does not track, with whole folders given by their own name. */
export function untrackedPaths(root: string, which: readonly string[]): string[] {
  const listing = runGit(root, ['ls-files', '-z', '--others', '--exclude-standard', ...which]);
  return splitRecords(listing).map((path) => path.replace(/\/$/, ''));
}

/** Applies a tree's `.gitignore` files without git. The nearest one that mentions a path decides. */
export function ignoredByFiles(repository: Repository): PathMatcher {
  const rulesByFolder = new Map<string, ReturnType<typeof gitignoreRules> | undefined>();
  const rulesIn = (folder: string): ReturnType<typeof gitignoreRules> | undefined => {
    if (!rulesByFolder.has(folder)) {
      const file = repository.peek(joinPath(folder, '.gitignore'));
      rulesByFolder.set(folder, file && gitignoreRules(file.text.split('\n')));
    }
    return rulesByFolder.get(folder);
  };
  return (path, isFolder) => {
    for (let folder = path; folder !== ''; ) {
      folder = folderOf(folder);
      const verdict = rulesIn(folder)?.test(path.slice(folder === '' ? 0 : folder.length + 1) + (isFolder ? '/' : ''));
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
    }
    return false;
  };
}

/** What git ignores, which is never a tracked file. An ignored path that the user names is checked all the same. */
export function ignoredIn({ root, isGit, paths = [] }: Workspace, repository: Repository): PathMatcher {
  const listed = new Set(isGit ? untrackedPaths(root, ['--ignored', '--directory']) : []);
  const isIgnored: PathMatcher = isGit ? (path) => liesIn(listed, path) : ignoredByFiles(repository);
  const named = new Set(paths.filter((path) => isIgnored(path, repository.find(path)?.kind === 'folder')));
  return (path, isFolder) => isIgnored(path, isFolder) && !liesIn(named, path);
}
