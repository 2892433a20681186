import type { Entry, Tree } from '../core/tree.js';
import { compareText, folderOf, joinPath } from '../text/paths.js';

/** `tree`, with another tree as the folder at each path. The folder above each must exist. */
export function withMounts(tree: Tree, mounts: ReadonlyMap<string, Tree>): Tree {
  const locate = (path: string): [root: string, tree: Tree, inner: string] => {
    let root = path;
    while (root !== '' && !mounts.has(root)) root = folderOf(root);
    return [root, mounts.get(root) ?? tree, root === '' ? path : path.slice(root.length + 1)];
  };
  return {
    location: tree.location,
    list(folder) {
      const [root, owner, inner] = locate(folder);
      const own = owner.list(inner).map((entry) => ({ ...entry, path: joinPath(root, entry.path) }));
      const mounted = [...mounts.keys()].flatMap((path): Entry[] =>
        folderOf(path) === folder ? [{ path, kind: 'folder' }] : [],
      );
      return [...own.filter(({ path }) => !mounts.has(path)), ...mounted].sort((a, b) => compareText(a.path, b.path));
    },
    read(entry, offset, length) {
      const [, owner, path] = locate(entry.path);
      return owner.read({ ...entry, path }, offset, length);
    },
  };
}

export function treeOfFile(name: string, text: string): Tree {
  const bytes = Buffer.from(text);
  return {
    location: [],
    list: (folder) => (folder === '' ? [{ path: name, kind: 'file' }] : []),
    read: (_, offset, length) => ({
      bytes: bytes.subarray(offset, offset + length),
      size: bytes.length,
      executable: false,
    }),
  };
}
