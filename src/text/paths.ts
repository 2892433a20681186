/** Paths inside a tree use forward slashes, and the root is the empty string. */
export function joinPath(folder: string, name: string): string {
  return folder && name ? `${folder}/${name}` : folder || name;
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** In lower case, without the dot; empty for `Makefile` and for `.env`. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot + 1).toLowerCase() : '';
}

export function isUnder(path: string, folder: string): boolean {
  return folder === '' || path === folder || (path[folder.length] === '/' && path.startsWith(folder));
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Whether `names`, such as `.config/gh`, are whole parts of a path. */
export function holdsNames(path: string, names: string): boolean {
  return path.includes(names) && `/${path}/`.includes(`/${names}/`);
}

/** The first of `folders` on the way from `path` up to the root. */
export function nearest(folders: ReadonlySet<string>, path: string): string | undefined {
  for (let at = path; ; at = folderOf(at)) {
    if (folders.has(at)) return at;
    if (at === '') return undefined;
  }
}
