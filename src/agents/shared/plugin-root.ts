import type { Repository } from '../../core/repository.js';
import { folderOf, joinPath, nameOf } from '../../text/paths.js';
import { perFolder } from './per-folder.js';
import { holds, type Recogniser, withKey } from './shapes.js';

/** Hidden folders at a plugin's root that hold its manifest. */
export const MANIFEST_FOLDERS = [
  ...['claude', 'codex', 'cursor', 'grok', 'kimi', 'gemini', 'antigravity'].map((vendor) => `.${vendor}-plugin`),
  '.plugin',
];
const MARKERS = [...MANIFEST_FOLDERS, 'gemini-extension.json', 'qwen-extension.json', 'kimi.plugin.json'];
/** Every folder in one of these is a plugin, with or without a manifest. */
const PLUGIN_HOME = /(?:^|\/)(?:[._]agents?|\.grok|\.vibe)\/plugins$/i;
const COMPONENTS = [
  'skills',
  'agents',
  'hooks/hooks.json',
  'hooks.json',
  'lsp.json',
  'mcp.json',
  '.mcp.json',
  'mcp_config.json',
];

const manifestKeys = withKey('hooks', 'mcpServers', 'lspServers', 'extensions', 'skills', 'agents', 'commands');

/** Many programs have a `plugin.json`. An agent's has components, or names them. */
export function hasRootManifest(folder: string, repository: Repository): boolean {
  const name = nameOf(folder).toLowerCase();
  if (!holds(folder, ['plugin.json'], repository)) return false;
  if (MANIFEST_FOLDERS.includes(name) || /(?:^|\/)\.github\/plugin$/i.test(folder)) return false;
  if (holds(folder, COMPONENTS, repository)) return true;
  const manifest = repository.peek(joinPath(folder, 'plugin.json'));
  return manifest !== undefined && manifestKeys.recognises?.(manifest, repository) === true;
}

/** Every prompt asks about each folder above it. */
export const isPluginRoot = perFolder(
  (folder, repository) =>
    holds(folder, MARKERS, repository) ||
    PLUGIN_HOME.test(folderOf(folder)) ||
    hasRootManifest(folder, repository) ||
    // A page about electricity may be called power.md.
    repository.entryAt(joinPath(folder, 'POWER.md'))?.path.endsWith('POWER.md') === true ||
    (holds(folder, ['.github'], repository) && holds(folder, ['.github/plugin/plugin.json'], repository)),
);

/** The nearest plugin that holds `folder`. */
export function pluginRootOf(folder: string, repository: Repository): string | undefined {
  for (let at = folder; ; at = folderOf(at)) {
    if (isPluginRoot(at, repository)) return at;
    if (at === '') return undefined;
  }
}

/** A file with a common name that lies at a plugin's root. */
export const AT_PLUGIN_ROOT: Recogniser = {
  recognises: ({ path }, repository) => isPluginRoot(folderOf(path), repository),
  shape: "lies at a plugin's root",
};
