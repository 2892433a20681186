import { existsSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Client, Program, Registry } from './client.js';
import { addListing, LISTED_KEYS } from './npm-listing.js';

/** On Windows `npm` is a batch file, which only a shell can start. Its script lies beside it. */
function windowsScripts(): string[] {
  const folders = process.platform === 'win32' ? (process.env.PATH ?? '').split(delimiter).filter(isAbsolute) : [];
  return folders.map((folder) => join(folder, 'node_modules/npm/bin/npm-cli.js')).filter((path) => existsSync(path));
}

function program(): Program {
  return {
    name: 'npm',
    commands: [...windowsScripts().map((script) => [process.execPath, script] as const), ['npm']],
    complaint: /^npm (?:error|ERR!) (?!code |errno |syscall |A complete log|404 *$|404 Note|404 tarball| {2})(\S.*)/,
  };
}

const FLAGS = [
  '--ignore-scripts',
  // A registry may give a git address for the archive, which npm would clone and build.
  `--git=${devNull}`,
  '--workspaces=false',
  '--color=false',
  '--loglevel=error',
  '--update-notifier=false',
  // By default npm waits more than a minute before it says that a registry is down.
  '--fetch-retry-mintimeout=200',
];

function run(client: Client, args: readonly string[], ...operands: string[]): Promise<string> {
  const cache = join(client.scratch.path, 'cache');
  return client.run(program(), [...args, ...FLAGS, `--cache=${cache}`, '--', ...operands]);
}

export const npm: Registry = {
  async fetch({ name, version }, client) {
    // Without one, npm takes a folder further up for the project, and reads its `.npmrc`.
    writeFileSync(join(client.folder, 'package.json'), '{}');
    await run(
      client,
      ['pack', '--pack-destination=.', '--dry-run=false', '--json=false'],
      version ? `${name}@${version}` : name,
    );
    const stem = name.replace('@', '').replace('/', '-').replaceAll('.', '\\.');
    return client.fetched(new RegExp(`^${stem}-([\\w.+-]+)\\.tgz$`, 'i'));
  },
  async complete(tree, { name, version }, client) {
    await addListing(tree, await run(client, ['view', '--json'], `${name}@${version}`, ...LISTED_KEYS));
  },
  digest: { algorithm: 'sha512', lead: 'sha512-', encoding: 'base64' },
  // npm drops the first folder, whatever its name.
  installedAs: (entry) => entry.slice(entry.indexOf('/') + 1),
};
