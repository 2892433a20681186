import { posix } from 'node:path';
import type { Repository } from '../../core/repository.js';
import type { Entry } from '../../core/tree.js';
import { folderOf, joinPath, nameOf } from '../../text/paths.js';

export interface Clone {
  readonly gitDir: string;
  /** Holds the config and hooks. It differs from `gitDir` in a linked work tree. */
  readonly commonDir: string;
  /** The folder in which git runs hooks and commands. */
  readonly workTree: string;
}

/** On Linux this names the work tree, wherever that was unpacked. */
const WORKING_FOLDER = '/proc/self/cwd/';
const MARKS_CLONE = /(?:head|\.git)$/i;

/** What `path`, as written in a file of git's, leads to from `base`. Anything outside the tree is the user's own. */
export function resolveFrom(base: string, path: string, workTree: string, repository: Repository): Entry | undefined {
  const plain = path.startsWith('/') ? posix.normalize(path) : path;
  if (plain.startsWith(WORKING_FOLDER)) return repository.find(joinPath(workTree, plain.slice(WORKING_FOLDER.length)));
  const root = `/${repository.tree.location.join('/')}/`;
  if (plain.startsWith(root)) return repository.find(plain.slice(root.length));
  return /^[/~]/.test(plain) ? undefined : repository.find(joinPath(base, plain));
}

/** The path that `commondir` holds, or a `.git` that is a file. */
function pathIn(file: string, repository: Repository): string | undefined {
  return repository
    .peek(file)
    ?.text.split('\n', 1)[0]
    ?.replace(/^gitdir: /, '');
}

function gitDirAt({ path, kind }: Entry, repository: Repository): string | undefined {
  if (!MARKS_CLONE.test(path)) return undefined;
  const [folder, name] = [folderOf(path), nameOf(path).toLowerCase()];
  const has = (sibling: string): boolean => repository.entryAt(joinPath(folder, sibling)) !== undefined;
  if (name === 'head' && kind !== 'folder') return has('refs') || has('commondir') ? folder : undefined;
  if (name !== '.git') return undefined;
  const pointer = pathIn(path, repository);
  const found = pointer === undefined ? repository.find(path) : resolveFrom(folder, pointer, folder, repository);
  return found?.kind === 'folder' ? found.path : undefined;
}

/** The repository that `entry` marks: a `.git` of any kind, or the `HEAD` of a bare one, which can be committed. */
export function cloneAt(entry: Entry, repository: Repository): Clone | undefined {
  const gitDir = gitDirAt(entry, repository);
  if (gitDir === undefined) return undefined;
  const workTree = folderOf(entry.path);
  const shared = pathIn(joinPath(gitDir, 'commondir'), repository);
  const common = shared ? resolveFrom(gitDir, shared, workTree, repository) : undefined;
  return { gitDir, commonDir: common?.path ?? gitDir, workTree };
}
