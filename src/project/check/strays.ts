import { ADAPTERS } from '../../agents/index.js';
import { Classifier } from '../../scan/classifier.js';
import { extensionOf, folderOf, joinPath } from '../../text/paths.js';
import type { Config } from '../config/config.js';
import type { PathMatcher } from '../config/path-matcher.js';
import type { ChangeFromBase } from './change.js';

/** The folders above a path from the top down, and the path itself. */
function lineageOf(path: string): string[] {
  return path === '' ? [] : [...lineageOf(folderOf(path)), path];
}

/**
 * The agent files that a change adds under a name which one of `patterns` happens to match, as `examples/` matches
 * `.claude/rules/examples/a.md`. They are in force in a folder that the pattern was never meant for.
 */
export function straysUnder(patterns: readonly PathMatcher[], { paths, base }: ChangeFromBase): Set<string> {
  const classifier = new Classifier(ADAPTERS, base.tree.location);
  const isStray = (path: string, matches: PathMatcher): boolean => {
    const top = lineageOf(path).find((at) => matches(at, at !== path)) as string;
    const isFolder = top !== path;
    const renamed = joinPath(folderOf(top), isFolder ? '_' : `_.${extensionOf(path)}`);
    if (base.entryAt(top) || matches(renamed, isFolder)) return false;
    const isInForceAbove = (root: string): boolean => root.startsWith('..') || root.length < top.length;
    return classifier.claimsOn(path).some(({ kind, root }) => !kind.recognises && isInForceAbove(root));
  };
  return new Set(paths.filter((path) => patterns.some((matches) => matches(path) && isStray(path, matches))));
}

/** The config, with the change's strays no longer excluded. */
export function withStraysRead(config: Config, change: ChangeFromBase): Config {
  const read = new Set([...straysUnder([config.excludes], change)].flatMap(lineageOf));
  return { ...config, excludes: (path, isFolder) => !read.has(path) && config.excludes(path, isFolder) };
}
