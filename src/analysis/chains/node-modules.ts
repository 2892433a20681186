import { selectEntries } from '../../core/data.js';
import { parseFile } from '../../syntax/document.js';
import { folderOf, joinPath } from '../../text/paths.js';
import { INSTALL_MARKS } from '../packages/install-scripts.js';
import type { Call } from '../shell/call.js';
import type { Chain } from './chain.js';
import { dependOnFolder, filesBelow } from './folders.js';
import { searchSource } from './searched-text.js';

const PACKAGE = /^(.*node_modules)\/(?:@[^/]+\/)?[^/]+/;

/** The folder or file that Node.js finds for a package's name, from code in `start`. */
export function packageAt(name: string, start: string, { context: { repository } }: Chain): string | undefined {
  for (let folder: string | undefined = start; folder !== undefined; folder = folder ? folderOf(folder) : undefined) {
    const path = joinPath(folder, `node_modules/${name}`);
    const entry = repository.find(path) ?? repository.find(`${path}.js`);
    if (entry) return entry.path;
  }
  return undefined;
}

/**
 * Records the package that holds `path`, with those that it depends on, in case git tracks them. Says whether a package
 * manager installed it: then it is a registry's code, which is only searched, and not the repository's.
 */
export function followPackage(path: string, call: Call, chain: Chain): boolean {
  const { repository } = chain.context;
  const [own] = PACKAGE.exec(path) ?? [];
  if (!own) return false;
  const folders = new Set([own]);
  for (const folder of folders) {
    call.trace.spend(1);
    dependOnFolder(folder, 'package', () => filesBelow(folder, true, chain), chain);
    const manifest = repository.peek(`${folder}/package.json`);
    for (const { key } of selectEntries(manifest && parseFile(manifest, 'json').root, 'dependencies.*')) {
      const needed = packageAt(key.value, folder, chain);
      if (needed) folders.add(needed);
    }
  }
  const modules = path.slice(0, path.indexOf('node_modules') + 'node_modules'.length);
  const isInstalled = INSTALL_MARKS.some((mark) => repository.find(`${modules}/${mark}`));
  // Anyone can commit such a mark.
  if (isInstalled && !call.trace.isOnRequest && chain.isFirstTime(`searched ${own}`))
    for (const file of filesBelow(own, true, chain)) if (/\.[cm]?js$/.test(file)) searchSource(file, call, chain, true);
  return isInstalled;
}
