import { LIMITS } from '../../core/limits.js';
import { Repository } from '../../core/repository.js';
import type { Entry, Tree } from '../../core/tree.js';
import { runGit, tryGit } from '../../sources/git/run.js';
import { indexTree } from '../../sources/git/tree.js';
import { lazy } from '../../text/lazy.js';
import { compareText, folderOf } from '../../text/paths.js';
import { type Workspace, workTree } from './workspace.js';

/** Records of the form `TAG MODE ID STAGE<tab>PATH`. */
const LIST_TAGGED = ['ls-files', '--stage', '-t', '-z'];
/** Those that a sparse checkout leaves out, the links and the submodules. */
const MAY_DIFFER = /\0(?:S \d{6}|. 1[26]0000) ([0-9a-f]{40,64}) \d\t([^\0]*)/g;

/** What a change holds, whatever has happened to the files on disk. */
export interface Expected {
  /** Read from the index if they are missing. */
  readonly paths: readonly string[];
  /** Of those, the ones that differ on disk. A submodule among them is checked out at another commit. */
  readonly edited: ReadonlySet<string>;
}

interface Tracked {
  readonly kind: Entry['kind'];
  readonly id?: string;
  /** Its absence from the disk is no deletion. */
  readonly isExpected: boolean;
}

function trackedIn(root: string, { paths }: Expected): Map<string, Map<string, Tracked>> {
  const byFolder = new Map<string, Map<string, Tracked>>();
  const add = (path: string, tracked: Tracked): void => {
    const folder = folderOf(path);
    if (!byFolder.get(folder)?.set(path, tracked)) byFolder.set(folder, new Map([[path, tracked]]));
    if (tracked.isExpected && folder !== '' && !byFolder.get(folderOf(folder))?.has(folder))
      add(folder, { kind: 'folder', isExpected: true });
  };
  for (const path of paths) add(path, { kind: 'file', isExpected: true });
  for (const [record, id, path = ''] of `\0${runGit(root, LIST_TAGGED)}`.matchAll(MAY_DIFFER)) {
    const kind = record.startsWith('160000', 3) ? 'submodule' : record.startsWith('120000', 3) ? 'link' : 'file';
    const isExpected = record[1] === 'S' || kind === 'submodule' || !!byFolder.get(folderOf(path))?.has(path);
    add(path, { kind, id, isExpected });
  }
  return byFolder;
}

/**
 * The work tree as a full checkout would have it. Git's objects supply what a sparse checkout leaves out, a link that
 * was written as a file is a link, and an empty folder that stands for a submodule is a submodule.
 */
export function checkout(workspace: Workspace, expected: Expected = { paths: [], edited: new Set() }): Repository {
  const { root, isGit } = workspace;
  const disk = workTree(workspace);
  const tracked = isGit ? trackedIn(root, expected) : undefined;
  if (!tracked?.size) return disk;

  const index = lazy(() => new Repository(indexTree(root)));
  const lacksLinks = lazy(
    () => tryGit(root, ['config', '--bool', 'core.symlinks']).stdout.toString().trim() === 'false',
  );
  const bumped = new Set(expected.paths.filter((path) => expected.edited.has(path)));
  const absent = new Set<string>();
  const corrected = (entry: Entry, { kind, id }: Tracked): Entry => {
    const { path } = entry;
    if (kind === 'link' && entry.kind === 'file' && lacksLinks())
      return { path, kind, target: disk.tree.read(entry, 0, LIMITS.pathChars).bytes.toString() };
    if (kind !== 'submodule' || entry.kind !== 'folder') return entry;
    return { path, kind: disk.list(path).length > 0 && !bumped.has(path) ? 'folder' : kind, commit: id };
  };
  const list: Tree['list'] = (folder) => {
    const onDisk = absent.has(folder) ? [] : disk.tree.list(folder);
    if (!tracked.has(folder)) return onDisk;
    const entries = new Map(onDisk.map((entry) => [entry.path, entry]));
    for (const [path, item] of tracked.get(folder) ?? []) {
      const present = entries.get(path);
      const entry = present ? corrected(present, item) : item.isExpected && index().entryAt(path);
      if (!entry) continue;
      entries.set(path, entry);
      if (!present) absent.add(path);
    }
    return [...entries.values()].sort((a, b) => compareText(a.path, b.path));
  };
  const read: Tree['read'] = (entry, offset, length) =>
    (absent.has(entry.path) ? index() : disk).tree.read(entry, offset, length);
  return new Repository({ location: disk.tree.location, list, read });
}
