import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import { Repository } from '../../core/repository.js';
import type { Tree } from '../../core/tree.js';
import { FolderTree } from '../../sources/folder.js';
import { nameOf } from '../../text/paths.js';
import { CONFIG_FILES, LOCK_FILE } from '../config/names.js';

/** The repository that a command works on. */
export interface Workspace {
  /** The git root or, outside git, the folder that stands for it. */
  readonly root: string;
  readonly cwd: string;
  readonly isGit: boolean;
  /** What the user named, relative to `root`. Absent for all of it. */
  readonly paths?: readonly string[];
}

/** `path` relative to `folder` with forward slashes, if it lies inside. */
export function within(folder: string, path: string): string | undefined {
  const inside = relative(folder, path);
  return inside === '..' || inside.startsWith(`..${sep}`) || isAbsolute(inside)
    ? undefined
    : inside.replaceAll(sep, '/');
}

// Git is not asked, because inside a hook it takes any working folder for the root.
export function gitRootOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : gitRootOf(dirname(folder));
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function holdsAny(folder: string, names: readonly string[]): boolean {
  return names.some((name) => existsSync(join(folder, name)));
}

function realPathOf(path: string): string {
  if (isFolder(path)) return realpathSync(path);
  return existsSync(dirname(path)) ? join(realpathSync(dirname(path)), basename(path)) : path;
}

function workspaceAt(root: string, cwd: string, targets: readonly string[]): Workspace {
  const paths = targets.map((target) => {
    const path = within(root, target);
    if (path === undefined) throw new AgentLintError(`${target} is outside ${root}; check one repository at a time`);
    return path;
  });
  const isWhole = paths.length === 0 || paths.includes('');
  return { root, cwd, isGit: holdsAny(root, ['.git']), paths: isWhole ? undefined : paths };
}

/** A path is taken from the working folder or, if nothing is there, from the git root. */
export function openWorkspace(folder = '.', paths: readonly string[] = []): Workspace {
  let cwd: string;
  try {
    cwd = realpathSync(folder);
  } catch (error) {
    throw new AgentLintError(`cannot open ${folder}: ${reasonOf(error)}`);
  }
  const gitRoot = gitRootOf(cwd);
  const home = gitRoot ?? cwd;
  const targets = paths.map((path) => (existsSync(resolve(cwd, path)) ? resolve(cwd, path) : resolve(home, path)));
  const [first] = targets;
  if (first === undefined) return workspaceAt(home, cwd, []);

  const marks = gitRoot ? ['.git'] : ['.git', LOCK_FILE, ...CONFIG_FILES];
  const isOwnProject = targets.length === 1 && holdsAny(first, marks);
  const isAtHome = !isOwnProject && targets.every((target) => within(home, target) !== undefined);
  if (isAtHome && gitRoot) return workspaceAt(home, cwd, targets);
  const real = realPathOf(first);
  const start = isFolder(real) ? real : dirname(real);
  const root = gitRootOf(start) ?? (isAtHome && within(home, real) !== undefined ? home : start);
  return workspaceAt(root, cwd, targets.map(realPathOf));
}

/** The files on disk. `.git` belongs to this clone and not to the project, so it is left out. */
export function workTree({ root }: Workspace): Repository {
  const folder = new FolderTree(root);
  const tree: Tree = {
    location: folder.location,
    list: (path) => folder.list(path).filter((entry) => nameOf(entry.path) !== '.git'),
    read: (entry, offset, length) => folder.read(entry, offset, length),
  };
  const repository = new Repository(tree);
  repository.list('');
  const reason = repository.unlisted.get('');
  if (reason !== undefined) throw new AgentLintError(`cannot open ${root}: ${reason}`);
  return repository;
}
