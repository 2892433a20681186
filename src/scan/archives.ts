import { pluginRootOf } from '../agents/shared/plugin-root.js';
import { bundledArchives } from '../analysis/code/bundled/opaque.js';
import { skillFolderOf } from '../analysis/code/bundled/scripts.js';
import { Repository } from '../core/repository.js';
import type { Entry, Tree } from '../core/tree.js';
import { ARCHIVE_ENDING } from '../sources/archive/format.js';
import { folderOf } from '../text/paths.js';
import type { Classifier } from './classifier.js';
import { type Discovery, discover, type Scope } from './discovery.js';

function isBundledArchive({ kind, path }: Entry, repository: Repository): boolean {
  if (kind !== 'file' || !ARCHIVE_ENDING.test(path) || path.includes('node_modules/')) return false;
  return (skillFolderOf(path, repository) ?? pluginRootOf(folderOf(path), repository)) !== undefined;
}

/** Lists a tree, with the archives inside its skills and plugins opened as folders. */
export async function discoverWithArchives(
  tree: Tree,
  classifier: Classifier,
  scope: Scope,
): Promise<{ repository: Repository; discovery: Discovery }> {
  const plain = new Repository(tree);
  const discovery = discover(plain, classifier, scope);
  const archives = discovery.entries.filter((entry) => isBundledArchive(entry, plain));
  if (archives.length === 0) return { repository: plain, discovery };
  const opened = new (await import('../sources/archive/bundled.js')).TreeWithArchives(tree);
  for (const entry of archives) if (!plain.entryAt(`${entry.path}!`)) await opened.open(entry);
  const repository = new Repository(opened);
  const folders = [...opened.archives.keys()];
  for (const { path } of archives) repository.state(bundledArchives).set(path, opened.archives.has(`${path}!`));
  const paths = scope.paths && [...scope.paths, ...folders];
  return {
    repository,
    discovery: discover(repository, classifier, { ...scope, paths }),
  };
}
