import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { Repository } from '../../core/repository.js';
import { FolderTree } from '../folder.js';
import type { OpenedTarget } from '../target.js';
import type { History } from './history.js';
import { resolveCommit } from './run.js';
import { createScratch, initialise, type Scratch } from './scratch.js';
import { commitTree } from './tree.js';

// Git is never started in a scanned repository, whose config can name programs. It gets an empty one of ours, which
// borrows the objects, and the ids of the refs.

const OBJECT_ID = /^(?:[0-9a-f]{64}|[0-9a-f]{40})\b/gm;

function open(folder: string): Repository {
  return new Repository(new FolderTree(folder));
}

function textIn(folder: Repository, path: string): string {
  const entry = folder.entryAt(path);
  if (!entry) return '';
  if (entry.kind !== 'file') throw new Error(`${path} is not a regular file`);
  const { bytes, size } = folder.tree.read(entry, 0, LIMITS.gitOutputBytes);
  if (size > bytes.length) throw new Error(`${path} is too large`);
  return bytes.toString().trim();
}

/** The folder with the repository's `HEAD`, and the one with its objects. They differ for a linked work tree. */
function gitFoldersOf(root: string): [own: string, common: string] {
  const top = open(root);
  const mark = top.entryAt('.git');
  const folder = mark ? join(root, mark.path) : root;
  if (mark?.kind !== 'file') {
    if (mark && mark.kind !== 'folder') throw new Error('its .git is not a folder');
    return [folder, folder];
  }
  const own = resolve(root, textIn(top, '.git').replace(/^gitdir: /, ''));
  // Otherwise a download could name any repository on this machine.
  const pointsBack = resolve(own, textIn(open(own), 'gitdir')) === join(realpathSync(root), '.git');
  if (!pointsBack) throw new Error('its .git names a folder elsewhere; name that folder instead');
  return [own, resolve(own, textIn(open(own), 'commondir'))];
}

function refsIn(common: Repository): [path: string, text: string][] {
  const texts: [string, string][] = [['packed-refs', textIn(common, 'packed-refs')]];
  const folders = ['refs'];
  for (const folder of folders) {
    for (const { path, kind } of common.list(folder)) {
      if (kind === 'folder') folders.push(path);
      else texts.push([path, textIn(common, path)]);
    }
  }
  for (const [folder, reason] of common.unlisted) throw new Error(`${folder} cannot be listed: ${reason}`);
  return texts;
}

function borrow(root: string): { scratch: Scratch; tips: string[]; refs: [path: string, text: string][] } {
  let scratch: Scratch | undefined;
  try {
    const [own, commonPath] = gitFoldersOf(root);
    const common = open(commonPath);
    if (['objects', 'refs'].some((name) => common.entryAt(name)?.kind !== 'folder'))
      throw new Error('it is not the root of a git repository');
    if (common.entryAt('reftable')) throw new Error('its refs are in a reftable; name it by a file:// URL');
    const idsIn = (text: string): string[] => text.match(OBJECT_ID) ?? [];
    const refs: [string, string][] = [['HEAD', textIn(open(own), 'HEAD')], ...refsIn(common)];
    const tips = [...new Set(refs.flatMap(([, text]) => idsIn(text)))];
    const boundary = idsIn(textIn(common, 'shallow'));

    scratch = createScratch();
    const gitDir = scratch.path;
    initialise(gitDir, tips[0]?.length === 64 ? 'sha256' : 'sha1');
    writeFileSync(join(gitDir, 'objects/info/alternates'), `${JSON.stringify(resolve(commonPath, 'objects'))}\n`);
    if (boundary.length > 0) writeFileSync(join(gitDir, 'shallow'), `${boundary.join('\n')}\n`);
    return { scratch, tips, refs };
  } catch (error) {
    scratch?.remove();
    throw new AgentLintError(`cannot read the history of ${root}: ${reasonOf(error)}`);
  }
}

/** The commits of the repository whose root, or whose bare folder, is `root`. */
export function borrowHistory(root: string): { readonly history: History; close(): void } {
  const { scratch, tips } = borrow(root);
  return { history: { repository: { gitDir: scratch.path }, revisions: [], tips }, close: scratch.remove };
}

/** One of those commits, by any name that git takes. */
export function borrowCommit(root: string, revision: string): OpenedTarget {
  const { scratch, refs } = borrow(root);
  try {
    const repository = { gitDir: scratch.path };
    for (const [path, text] of refs.filter(([, text]) => text !== '')) {
      mkdirSync(dirname(join(scratch.path, path)), { recursive: true });
      writeFileSync(join(scratch.path, path), `${text}\n`);
    }
    const commit = resolveCommit(repository, revision);
    if (!commit) throw new AgentLintError(`${root} has no commit named ${revision}`);
    const tree = commitTree(repository, commit, resolve(root).split(sep).filter(Boolean));
    return { name: root, tree, commit, close: scratch.remove };
  } catch (error) {
    scratch.remove();
    throw error;
  }
}
