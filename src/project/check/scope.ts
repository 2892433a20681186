import { ADAPTERS } from '../../agents/index.js';
import type { Repository } from '../../core/repository.js';
import type { Entry } from '../../core/tree.js';
import { Classifier, foldCase } from '../../scan/classifier.js';
import type { PathMatcher } from '../config/path-matcher.js';
import { type InspectOptions, leftOutBy } from './inspection.js';
import { StagedTree } from './staged-tree.js';

function walk(repository: Repository, isLeftOut: PathMatcher): Entry[] {
  const entries: Entry[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const entry of repository.list(folder)) {
      if (entry.kind !== 'folder') entries.push(entry);
      else if (!isLeftOut(entry.path, true)) folders.push(entry.path);
    }
  }
  return entries;
}

/** Whether an agent loads whatever is at a path, by its name alone. */
export function loadedByName({ tree }: Repository): (path: string) => boolean {
  const classifier = new Classifier(ADAPTERS, tree.location);
  return (path) => classifier.isSearchedFolder(path) || classifier.claimsOn(path).some(({ kind }) => !kind.recognises);
}

/**
 * `wanted`, the links, and the files that an agent may load by their names. With these, a check of a few files still
 * knows which of them a hook runs or an import reaches, and what they collide with.
 */
export function scopeAround(wanted: readonly string[], repository: Repository, options: InspectOptions): string[] {
  const { prefilter = true } = options;
  const { tree } = repository;
  const classifier = new Classifier(ADAPTERS, tree.location);
  const keywords = classifier.keywords();
  // The folders above the repository can supply a keyword too, as when it is itself called `skills`.
  const above = foldCase(`${tree.location.join('/')}/`);
  const canSearch = tree instanceof StagedTree && prefilter && !keywords.some((word) => above.includes(word));
  const found = (canSearch ? tree.candidates(keywords) : walk(repository, leftOutBy(options)))
    .filter(({ path, kind }) => kind === 'link' || classifier.isNamed(path))
    .map(({ path }) => path);
  const paths = [...wanted, ...found];
  if (tree instanceof StagedTree) tree.expect(paths);
  return paths;
}
