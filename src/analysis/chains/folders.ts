import type { Context } from '../../core/context.js';
import type { Entry } from '../../core/tree.js';
import { folderOf, joinPath, nameOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import type { Call } from '../shell/call.js';
import { isAmong } from '../shell/options.js';
import { treePath } from '../shell/paths.js';
import type { Chain } from './chain.js';

/** What installers and compilers fill. */
const GENERATED = 'node_modules .git target .build obj __pycache__ .venv';

/** The nearest file with one of `names`, in a folder of the tree or above it. */
export function fileAbove(
  start: string | undefined,
  names: readonly string[],
  { context }: Chain,
): SourceFile | undefined {
  for (let folder = start; folder !== undefined; folder = folder ? folderOf(folder) : undefined) {
    for (const name of names) {
      const file = context.repository.peek(joinPath(folder, name));
      if (file) return file;
    }
  }
  return undefined;
}

/** The same from the working folder. */
export function findUpwards(names: readonly string[], { scope }: Call, chain: Chain): SourceFile | undefined {
  return fileAbove(treePath(scope.folder), names, chain);
}

/** A folder, and all those below it. A user's own commands run in some project, so their whole home is never walked. */
export function foldersBelow(top: Entry, { repository, home }: Context): Entry[] {
  const folders = top.kind === 'folder' ? [top] : [];
  if (home && top.path === '') return folders;
  for (const { path } of folders)
    for (const entry of repository.list(path))
      if (entry.kind === 'folder' && !isAmong(nameOf(entry.path), GENERATED)) folders.push(entry);
  return folders;
}

/** The files and links in a folder and, with `isDeep`, in those below it. */
export function filesBelow(top: string, isDeep: boolean, { context }: Chain): string[] {
  const { repository } = context;
  const found = repository.find(top);
  const folders = found?.kind !== 'folder' ? [] : isDeep ? foldersBelow(found, context) : [found];
  return folders.flatMap(({ path }) =>
    repository.list(path).flatMap((entry) => (entry.kind === 'folder' ? [] : entry.path)),
  );
}

/** Records some files of a folder under one digest. */
export function dependOnFolder(folder: string, part: string, files: () => readonly string[], chain: Chain): void {
  chain.dependOnPart(folder, part, () => JSON.stringify(files().map((path) => [path, chain.digestOf(path)])));
}
