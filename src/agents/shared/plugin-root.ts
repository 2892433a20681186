import type { Repository } from '../../core/repository.js';
import { folderOf, joinPath } from '../../text/paths.js';
import { perFolder } from './per-folder.js';

const MARKERS = ['.claude-plugin', '.codex-plugin', '.cursor-plugin', '.plugin', 'gemini-extension.json'];

/** Every prompt asks about each folder above it. */
export const isPluginRoot = perFolder((folder, repository) =>
  MARKERS.some((marker) => repository.entryAt(joinPath(folder, marker))),
);

/** The nearest plugin that holds `folder`. */
export function pluginRootOf(folder: string, repository: Repository): string | undefined {
  for (let at = folder; ; at = folderOf(at)) {
    if (isPluginRoot(at, repository)) return at;
    if (at === '') return undefined;
  }
}
