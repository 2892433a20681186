import { existsSync, type Stats, statSync } from 'node:fs';
import { AgentLintError, reasonOf } from '../core/errors.js';
import type { ScannedPackage } from '../core/result.js';
import type { Subject } from '../core/subject.js';
import type { Tree } from '../core/tree.js';
import { ARCHIVE_ENDING, formatsOf } from './archive/format.js';
import type { FetchRules } from './fetch-rules.js';
import { openFile, openGlob } from './files.js';
import { FolderTree } from './folder.js';
import { isScpStyle, isUrl } from './git/address.js';
import type { History } from './git/history.js';
import { isPackage } from './package/spec.js';

export interface OpenedTarget {
  readonly tree: Tree;
  /** What reports call the target, if not what was typed: a URL loses its credentials. */
  readonly name?: string;
  /** The part of the tree that was asked for; all of it by default. */
  readonly paths?: readonly string[];
  readonly commit?: string;
  readonly package?: ScannedPackage;
  readonly notices?: readonly string[];
  /** What the source itself came upon, for the rules to judge. */
  readonly subjects?: readonly Subject[];
  /** Its commits, if they were asked for. */
  readonly history?: History;
  close?(): void;
}

export interface TargetOptions {
  readonly ref?: string;
  readonly history?: boolean;
  /** For an address that the user did not choose. Only a package or a public https URL is then opened. */
  readonly anonymous?: FetchRules;
  /** Whether the caller reads a file of this name as it is, whatever its first bytes pretend. */
  readonly isReadByName?: (path: string) => boolean;
  /** Whether a folder of this name holds a project's settings. */
  readonly isConfigFolder?: (name: string) => boolean;
}

function openFolder(path: string): OpenedTarget {
  const tree = new FolderTree(path);
  const names = new Set(tree.list('').map((entry) => entry.path));
  const isBare = ['HEAD', 'objects', 'refs'].every((name) => names.has(name));
  const notice = 'This is a bare git repository, and its commits were not read. To scan one, name it by a file:// URL.';
  return { tree, notices: isBare ? [notice] : [] };
}

async function openExisting(target: string, stats: Stats, options: TargetOptions): Promise<OpenedTarget> {
  if (stats.isDirectory()) return openFolder(target);
  const isNamedAsArchive = ARCHIVE_ENDING.test(target);
  if (isNamedAsArchive && !stats.isFile()) throw new Error('it is not a regular file');
  const formats = stats.isFile() ? formatsOf(target) : [];
  if (!isNamedAsArchive && (formats.length === 0 || options.isReadByName?.(target))) return openFile(target, options);
  const { openArchive } = await import('./archive/open.js');
  return openArchive(target, formats);
}

/** Nothing if there is no such file or folder. */
async function openLocal(target: string, options: TargetOptions): Promise<OpenedTarget | undefined> {
  try {
    const stats = statSync(target, { throwIfNoEntry: false });
    return stats && (await openExisting(target, stats, options));
  } catch (error) {
    throw new AgentLintError(`cannot open ${target}: ${reasonOf(error)}`);
  }
}

export function isRemote(target: string): boolean {
  return isUrl(target) || (isScpStyle(target) && !existsSync(target));
}

/** A name that exists is taken literally, even if it holds glob characters or reads as `host:path`. */
export async function openTarget(target: string, options: TargetOptions = {}): Promise<OpenedTarget> {
  const { ref, history, anonymous } = options;
  if (isPackage(target)) {
    if (ref !== undefined || history)
      throw new AgentLintError(`${history ? '--history' : '--ref'} does not apply to a package`);
    const { openPackage } = await import('./package/open.js');
    return openPackage(target, anonymous?.limits);
  }
  if (anonymous || isRemote(target)) {
    const { openRemote } = await import('./git/remote.js');
    return openRemote(target, ref, anonymous?.limits, history, anonymous);
  }
  if (ref !== undefined)
    throw new AgentLintError('--ref needs a git URL as the target; for a local repository, use file://');
  const opened = (await openLocal(target, options)) ?? openGlob(target);
  if (!history) return opened;
  const { borrowHistory } = await import('./git/borrow.js');
  return { ...opened, notices: [], ...borrowHistory(target) };
}
