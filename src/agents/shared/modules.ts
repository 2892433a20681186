import type { FileKind } from '../../core/adapter.js';
import { type DataNode, descendants, select, textOf } from '../../core/data.js';
import { extensionOf, nameOf } from '../../text/paths.js';
import { emitOwnFile } from './commands.js';
import { asConfig, follow, type Target } from './references.js';
import { withKey } from './shapes.js';
import { behind, configReader, type Part, type Site } from './site.js';

export const MODULE_ENDINGS = '{ts,js,mts,mjs,cts,cjs,tsx,jsx}';

/** Where a `package.json` names the modules that an agent imports. */
const ENTRY_KEYS = ['main', 'exports', 'cline.plugins', 'openclaw.extensions', 'openclaw.hooks', 'pi.extensions'];
export const NO_MODULE = /\.(?:d\.[cm]?ts|json|css|md)$/i;

export function followEntries(data: DataNode, target: Target, site: Site): void {
  const nodes = ENTRY_KEYS.flatMap((key) => select(data, key)).flatMap(descendants);
  for (const { value, span } of nodes.flatMap((node) => textOf(node) ?? [])) {
    if (NO_MODULE.test(value)) continue;
    // The ending may be left off.
    for (const ending of extensionOf(value) ? [''] : ['', '.js', '.ts'])
      follow({ value: value + ending, span }, target, site);
  }
}

const packageEntries: Part = (data, site) => followEntries(data, MODULES_BESIDE, site);

/** Plugins that a setting names by file or folder. */
export const MODULES: Target = {
  role: 'script',
  inFolder: `{*.${MODULE_ENDINGS},package.json}`,
  read(site, path) {
    if (nameOf(path) === 'package.json') asConfig('script', packageEntries).read(site, path);
    else if (!NO_MODULE.test(path)) emitOwnFile({ origin: 'plugin', name: site.file.path, trigger: 'open' }, site);
  },
};

export const MODULES_BESIDE: Target = { ...MODULES, besideFile: true };

/** The `package.json` of a plugin that the agent imports when it starts. */
export const readPluginPackage = configReader(packageEntries);

/** That of a plugin which has yet to be installed, known by the key that its agent looks for. */
export function pluginPackages(...keys: readonly string[]): FileKind {
  const read = configReader(behind('approval', packageEntries));
  return { patterns: ['package.json'], role: 'plugin', read, ...withKey(...keys) };
}
