import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { get, itemsOf, select, textsOf } from '../../core/data.js';
import type { Home } from '../../core/home.js';
import type { Repository } from '../../core/repository.js';
import { parseFile } from '../../syntax/document.js';
import { decode } from '../../text/encoding.js';

/** The cache also holds old versions, and beside it lie whole marketplaces. Without a sound index, all of it counts. */
export function installedPlugins(folder: string, repository: Repository, home: Home): string[] {
  const index = repository.peek(`${folder}/plugins/installed_plugins.json`);
  const parsed = index && parseFile(index, 'json');
  const installs = itemsOf(select(parsed?.root, 'plugins.*'));
  const found = textsOf(installs.flatMap((install) => get(install, 'installPath') ?? []))
    .flatMap(({ value }) => home.pathOf(value) || [])
    .filter((path) => repository.entryAt(path));
  const cache = `${folder}/plugins/cache`;
  const isSound = get(parsed?.root, 'plugins') && !parsed?.problem && found.length === installs.length;
  return isSound || !repository.entryAt(cache) ? found : [...found, cache];
}

interface Listing {
  readonly name?: string;
  readonly source?: string | Readonly<Record<string, string | undefined>>;
}

/** A plugin as a marketplace that the user has added offers it. */
export interface Offer {
  /** The marketplace's file, and what it would hold with this plugin alone. */
  readonly path: string;
  readonly text: string;
  /** Where the plugin's files are: in a folder, or else at an address. */
  readonly folder?: string;
  readonly remote?: Exclude<Listing['source'], string>;
}

function jsonAt(path: string) {
  return JSON.parse(decode(readFileSync(path)).text);
}

/** What `claude plugin install NAME[@MARKETPLACE]` may take. Throws if the files that would say are missing or damaged. */
export function offersOf(plugin: string, configFolder: string): Offer[] {
  const [name, wanted] = plugin.split('@');
  const known: Record<string, { installLocation: string }> = jsonAt(`${configFolder}/plugins/known_marketplaces.json`);
  return Object.entries(known).flatMap(([marketplace, { installLocation }]) => {
    if (wanted !== undefined && wanted !== marketplace) return [];
    const path = join(installLocation, '.claude-plugin/marketplace.json');
    const { metadata, plugins }: { metadata?: { pluginRoot?: string }; plugins: Listing[] } = jsonAt(path);
    return plugins
      .filter((listing) => listing.name === name)
      .map(({ source = {}, ...listing }) => {
        if (typeof source !== 'string') return { path, text: JSON.stringify({ plugins: [listing] }), remote: source };
        const text = JSON.stringify({ metadata, plugins: [{ ...listing, source }] });
        const folders = [metadata?.pluginRoot ?? '', ''].map((base) => join(installLocation, base, source));
        return { path, text, folder: folders.find(existsSync) ?? folders[0] };
      });
  });
}
