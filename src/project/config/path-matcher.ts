import { LIMITS } from '../../core/limits.js';
import { ignore } from '../../syntax/libraries.js';
import { lazy } from '../../text/lazy.js';

export type PathMatcher = (path: string, isFolder?: boolean) => boolean;

export function isBounded(pattern: string): boolean {
  return pattern.split('**').length - 1 <= LIMITS.configGlobstars;
}

export function gitignoreRules(patterns: readonly string[]): import('ignore').Ignore {
  return ignore()({ ignorecase: false, allowRelativePaths: true }).add(patterns.filter(isBounded));
}

/** Matches as a `.gitignore` at the root would: a pattern for a folder covers everything in it. */
export function pathMatcher(patterns: readonly string[]): PathMatcher {
  const rules = lazy(() => gitignoreRules(patterns));
  return (path, isFolder) => patterns.length > 0 && path !== '' && rules().ignores(isFolder ? `${path}/` : path);
}
