import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { within } from '../check/workspace.js';

/** The path need not exist. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}

/** Whether a path, which need not exist, is in `folder` as it is written or through links. */
export function liesInFolder(path: string, folder: string | undefined): boolean {
  if (folder === undefined) return false;
  const [inner, outer] = [resolve(path), resolve(folder)];
  return (within(outer, inner) ?? within(realPathOf(outer), realPathOf(inner))) !== undefined;
}
