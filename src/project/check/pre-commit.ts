import { stagedPaths, unstagedPaths } from './change.js';
import type { CheckOptions } from './check.js';
import { openWorkspace } from './workspace.js';

/**
 * What pre-commit is asking for, which it does not say outright: a range in its variables, a commit when it has put
 * unstaged edits aside and passes only staged files, and otherwise the files that it names.
 */
export function preCommitScope(
  files: readonly string[],
  env = process.env,
): Pick<CheckOptions, 'paths' | 'staged' | 'base' | 'head'> {
  if (env.PRE_COMMIT_FROM_REF) return { base: env.PRE_COMMIT_FROM_REF, head: env.PRE_COMMIT_TO_REF || undefined };
  const { root } = openWorkspace();
  const staged = new Set(stagedPaths(root));
  if (!files.every((path) => staged.has(path))) return { paths: files };
  const unstaged = new Set(files.length > 0 ? unstagedPaths(root) : []);
  return files.some((path) => unstaged.has(path)) ? { paths: files } : { staged: true };
}
