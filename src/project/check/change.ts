import { AgentLintError } from '../../core/errors.js';
import { Repository } from '../../core/repository.js';
import type { Tree } from '../../core/tree.js';
import { startGit } from '../../sources/git/background.js';
import { type History, RAW_DIFF, rawChanges, type Version } from '../../sources/git/history.js';
import { resolveCommit, runGit, splitRecords, tryGit } from '../../sources/git/run.js';
import { commitTree, GitTree, LIST_INDEX } from '../../sources/git/tree.js';
import { lazy } from '../../text/lazy.js';
import { compareText } from '../../text/paths.js';
import type { Expected } from './checkout.js';
import { untrackedPaths } from './ignored.js';
import { StagedTree } from './staged-tree.js';

/** What is being checked, as a difference from a commit. */
export interface Change {
  /** Added, edited and deleted; a renamed file under both names. */
  readonly paths: readonly string[];
  /** The tree before the change. There is none before the first commit. */
  readonly before: () => Repository | undefined;
}

export interface Staging {
  readonly index: Tree;
  readonly paths: readonly string[];
}

export interface ChangeFromBase extends Change {
  readonly before: () => Repository;
  /** The base as it is now. Its settings count, or a branch could start from a time when they were laxer. */
  readonly base: Repository;
  readonly expected: Expected;
  /** Its commits, if it has any. */
  readonly history?: History;
  /** Whether a version of a file is the one that the change ends in. */
  readonly isLatest: (version: Version) => boolean;
  readonly notices: readonly string[];
}

// `.gitmodules` can tell git to keep quiet about a submodule.
const DIFF = ['diff', '--no-relative', '--ignore-submodules=dirty'];
const NAMES = [...DIFF, '--name-only', '-z', '--no-renames'];
/** Well under the shortest command line, which is that of Windows. */
const MOST_ARGUMENT_CHARS = 16_000;

const STAGED = [...NAMES, '--cached', '--'];

export function stagedPaths(root: string): string[] {
  return splitRecords(runGit(root, STAGED));
}

/** Asks git about the next commit without waiting for the answer. */
export function startStaging(root: string): () => Promise<Staging> {
  const [index, paths] = [startGit(root, LIST_INDEX), startGit(root, STAGED)];
  return async () => ({ index: StagedTree.open(root, await index()), paths: splitRecords(await paths()) });
}

export function unstagedPaths(root: string): string[] {
  return splitRecords(runGit(root, [...NAMES, '--']));
}

/** `commit` as the index with the changed paths put back, which spares listing all of it. */
function undone(root: string, index: Tree, commit: string, paths: readonly string[]): Tree {
  if (paths.join(' ').length > MOST_ARGUMENT_CHARS) return commitTree(root, commit);
  const old = new GitTree(root, ['ls-tree', '-r', '-z', '--full-tree', commit, '--', ...paths], index.location);
  const changed = new Set(paths);
  return {
    location: index.location,
    list(folder) {
      const entries = [...index.list(folder).filter(({ path }) => !changed.has(path)), ...old.list(folder)];
      return [...new Map(entries.map((entry) => [entry.path, entry])).values()].sort((a, b) =>
        compareText(a.path, b.path),
      );
    },
    read: (entry, offset, length) => (changed.has(entry.path) ? old : index).read(entry, offset, length),
  };
}

export function stagedChange(root: string, { index, paths }: Staging): Change {
  const before = (): Repository | undefined => {
    const head = resolveCommit(root, 'HEAD');
    return head === undefined ? undefined : new Repository(undone(root, index, head, paths));
  };
  return { paths, before };
}

/** The commit that the user named with `option`. */
export function namedCommit(root: string, option: string, ref: string): string {
  const commit = resolveCommit(root, ref);
  if (!commit) throw new AgentLintError(`${option}: this repository has no commit named "${ref}"; fetch it first`);
  return commit;
}

/** The change ends in the commit `head`, or else in the index or the work tree. */
export function changeFromBase(root: string, ref: string, staged: boolean, head?: string): ChangeFromBase {
  const tip = namedCommit(root, '--base', ref);
  const end = head ?? resolveCommit(root, 'HEAD');
  const shared = end && (end === tip ? tip : tryGit(root, ['merge-base', tip, end]).stdout.toString().trim());
  const start = shared || tip;
  const base = new Repository(commitTree(root, tip));
  const recorded = [
    ...rawChanges(runGit(root, [...DIFF, ...RAW_DIFF, ...(head ? [start, head] : ['--cached', start]), '--'])),
  ];
  const edited = new Set(staged || head ? [] : [...unstagedPaths(root), ...untrackedPaths(root, [])]);
  const versions = new Map(recorded.map(({ path, id }) => [path, id]));
  return {
    paths: [...new Set([...versions.keys(), ...edited])],
    expected: { paths: recorded.flatMap(({ path, mode }) => (mode === '000000' ? [] : path)), edited },
    before: lazy(() => (start === tip ? base : new Repository(commitTree(root, start)))),
    base,
    history: end && end !== start ? { repository: root, revisions: [end, `^${tip}`], isChange: true } : undefined,
    isLatest: ({ path, id }) => versions.get(path) === id && !edited.has(path),
    notices: shared
      ? []
      : [`No history shared with ${ref} is here, as in a shallow clone, so ${ref} itself was compared.`],
  };
}
