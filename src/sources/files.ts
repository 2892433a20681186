import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { AgentLintError } from '../core/errors.js';
import { FolderTree } from './folder.js';
import type { OpenedTarget, TargetOptions } from './target.js';

/** As deep as `.claude/skills/name/scripts/lib/file`. */
const MOST_LEVELS_IN_CONFIG_FOLDER = 5;

function within(root: string, files: readonly string[]): OpenedTarget {
  return { tree: new FolderTree(root), paths: files.map((file) => relative(root, file).replaceAll(sep, '/')) };
}

/** A file in a project's config folder is read within that project, so that the scripts it names can be followed. */
function rootFor(file: string, { isConfigFolder }: TargetOptions): string {
  let folder = dirname(file);
  for (let level = 0; level < MOST_LEVELS_IN_CONFIG_FOLDER; level++, folder = dirname(folder)) {
    // A home folder is no project: links and imports must not reach the rest of it.
    if (isConfigFolder?.(basename(folder))) return dirname(folder) === homedir() ? folder : dirname(folder);
  }
  return dirname(file);
}

export function openFile(path: string, options: TargetOptions): OpenedTarget {
  const file = resolve(path);
  return within(rootFor(file, options), [file]);
}

export async function openGlob(pattern: string): Promise<OpenedTarget> {
  const { default: glob } = await import('fast-glob');
  if (pattern === '' || !glob.isDynamicPattern(pattern)) {
    throw new AgentLintError(`cannot open ${pattern || '""'}: no such file or folder`);
  }
  const options = { dot: true, onlyFiles: false, followSymbolicLinks: false, suppressErrors: true, absolute: true };
  const matches = glob.sync(pattern, { ...options, ignore: ['**/.git/**'] });
  if (matches.length === 0) throw new AgentLintError(`nothing matches ${pattern}`);
  const staysBelow = !isAbsolute(pattern) && !pattern.split('/').includes('..');
  let root = resolve(staysBelow ? '.' : (glob.generateTasks(pattern)[0]?.base ?? '.'));
  while (matches.some((match) => relative(root, match).split(sep)[0] === '..')) root = dirname(root);
  return within(root, matches);
}
