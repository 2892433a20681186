import type { Entry } from '../../src/core/tree.js';
import { compareText, folderOf } from '../../src/text/paths.js';

/** Turns a flat list of entries, as git and archives give it, into `Tree.list`. Parent folders are implied. */
export function listingOf(entries: Iterable<Entry>): (folder: string) => readonly Entry[] {
  const folders = new Map<string, Map<string, Entry>>();
  for (const entry of entries) {
    for (let child: Entry | undefined = entry; child; ) {
      const path: string = folderOf(child.path);
      const siblings = folders.get(path);
      if (siblings) siblings.set(child.path, child);
      else folders.set(path, new Map([[child.path, child]]));
      child = siblings || path === '' ? undefined : { path, kind: 'folder' };
    }
  }
  return (folder) => [...(folders.get(folder)?.values() ?? [])].sort((a, b) => compareText(a.path, b.path));
}
