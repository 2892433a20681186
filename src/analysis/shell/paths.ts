import { posix } from 'node:path';
import { isUnder } from '../../text/paths.js';
import { isKnown, knownParts, shown } from './value.js';

/** Where the scanned tree is taken to lie, so that `cd`, `pwd` and `..` can work on absolute paths. */
const TREE = '/.../.../.../.../repository';
const USER_HOME = /^(?:\/root|\/(?:home|Users)\/[^/]+)(?=\/|$)/;

/** What `posix`, which is slow, would have to mend: `.`, `..`, and a slash too many. */
const UNTIDY = /(?:^|\/)\.{1,2}(?:\/|$)|\/(?:\/|$)/;

export function absolutePath(treePath: string): string {
  const path = `${TREE}/${treePath}`;
  return UNTIDY.test(path) ? posix.join(TREE, treePath) : path;
}

/** The way back from `absolutePath`. The result may start with `..`. */
export function treePath(path: string): string | undefined {
  if (!isUnder(path, '/...') || !isKnown(path)) return undefined;
  return isUnder(path, TREE) && !UNTIDY.test(path) ? path.slice(TREE.length + 1) : posix.relative(TREE, path);
}

export function isRelative(path: string): boolean {
  return !/^(?:[/\\~]|[A-Za-z]:)/.test(path) && (isKnown(path) || knownParts(path)[0] !== '');
}

/** One spelling for each place: absolute, or starting with `~` or a hole. */
export function resolvePath(path: string, folder: string): string {
  const slashed = path.replaceAll('\\', '/').replace(/^[A-Za-z]:(?:\/|$)/, '/');
  // Code puts a folder before a path only if that is relative, and both branches are walked.
  const whole = isRelative(slashed)
    ? `${folder}/${slashed}`
    : slashed.slice(slashed.startsWith(TREE) ? slashed.lastIndexOf(TREE) : 0);
  const full = (UNTIDY.test(whole) ? posix.normalize(whole) : whole).replace(USER_HOME, '~');
  return full.length > 1 && full.endsWith('/') ? full.slice(0, -1) : full;
}

export function shownPath(path: string): string {
  return shown(isUnder(path, '/...') ? posix.relative(TREE, path) || '.' : path);
}

/** `/usr/bin/Python3.12.exe` is `python`. */
export function programName(word: string): string {
  const name = word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1).toLowerCase();
  return name.replace(/\.(?:exe|cmd|com)$/, '').replace(/^(python|pypy|pip|perl|ruby|php|lua)[\d.w]{1,8}$/, '$1');
}
