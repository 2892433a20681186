import type { Repository } from '../../core/repository.js';
import { folderOf, joinPath } from '../../text/paths.js';

const MARKERS = ['.claude-plugin', '.codex-plugin', '.cursor-plugin', '.plugin', 'gemini-extension.json'];
/** A plugin's components lie only a few folders below its root. */
const MOST_LEVELS = 6;

/** Every prompt asks about each folder above it. */
const verdicts = new WeakMap<Repository, Map<string, boolean>>();

export function isPluginRoot(folder: string, repository: Repository): boolean {
  const known = verdicts.get(repository) ?? new Map<string, boolean>();
  const isRoot = known.get(folder) ?? MARKERS.some((marker) => repository.entryAt(joinPath(folder, marker)));
  verdicts.set(repository, known.set(folder, isRoot));
  return isRoot;
}

/** The nearest plugin that holds `folder`. */
export function pluginRootOf(folder: string, repository: Repository): string | undefined {
  for (let level = 0, at = folder; level < MOST_LEVELS; level++, at = folderOf(at)) {
    if (isPluginRoot(at, repository)) return at;
    if (at === '') break;
  }
  return undefined;
}
