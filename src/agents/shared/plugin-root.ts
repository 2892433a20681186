import type { Repository } from '../../core/repository.js';
import { folderOf, joinPath, nameOf } from '../../text/paths.js';
import { perFolder } from './per-folder.js';
import { byPath, hasKey, holds } from './shapes.js';

/** Each vendor has a hidden folder for the manifest, such as `.claude-plugin`. */
const MANIFEST_FOLDER = /^\.(?:[\w-]+-)?plugin$/i;
const MANIFEST_FILE = /^(?:(?:gemini|qwen)-extension|kimi\.plugin)\.json$/i;
/** Every folder in one of these is a plugin, with or without a manifest. */
const PLUGIN_HOME =
  /(?:^|\/)(?:[._]agents?|\.grok|\.vibe)\/plugins$|\.claude\/plugins\/cache\/[^/]{1,255}\/[^/]{1,255}$/i;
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

const MANIFEST_KEYS = ['hooks', 'mcpServers', 'lspServers', 'extensions', 'skills', 'agents', 'commands'];

/** Many programs have a `plugin.json`. An agent's has components, or names them. */
export function hasRootManifest(folder: string, repository: Repository): boolean {
  if (MANIFEST_FOLDER.test(nameOf(folder)) || /(?:^|\/)\.github\/plugin$/i.test(folder)) return false;
  const manifest = repository.peek(joinPath(folder, 'plugin.json'));
  return !!manifest && (holds(folder, COMPONENTS, repository) || !manifest.isWhole || hasKey(manifest, MANIFEST_KEYS));
}

function marksPlugin(name: string, folder: string, repository: Repository): boolean {
  // A page about electricity may be called power.md.
  if (name === 'POWER.md' || MANIFEST_FOLDER.test(name) || MANIFEST_FILE.test(name)) return true;
  if (name === '.github') return holds(folder, ['.github/plugin/plugin.json'], repository);
  return /^plugin\.json$/i.test(name) && hasRootManifest(folder, repository);
}

/** Every prompt asks about each folder above it. */
export const isPluginRoot = perFolder((folder, repository) => {
  const found = repository.find(folder);
  if (found?.kind !== 'folder') return false;
  return (
    PLUGIN_HOME.test(folderOf(folder)) ||
    repository.list(found.path).some(({ path }) => marksPlugin(nameOf(path), folder, repository))
  );
});

/** The nearest plugin that holds `folder`. */
export function pluginRootOf(folder: string, repository: Repository): string | undefined {
  for (let at = folder; ; at = folderOf(at)) {
    if (isPluginRoot(at, repository)) return at;
    if (at === '') return undefined;
  }
}

/** A file with a common name that lies at a plugin's root. */
export const AT_PLUGIN_ROOT = byPath("lies at a plugin's root", (path, repository) =>
  isPluginRoot(folderOf(path), repository),
);
