import { AgentLintError } from '../../core/errors.js';
import type { Client, Program, Registry } from './client.js';

const PIP: Program = {
  name: 'pip',
  commands: [['pip'], ['pip3'], ['py', '-m', 'pip']],
  complaint: /^ERROR: (?!Could not find a version|Exception:)(.+)|Failed to establish a new connection: ([^']+)/,
};

/** pip would otherwise pass over the versions that this Python is too old for, and `uvx` brings its own. */
const FLAGS = [
  '--ignore-requires-python',
  '--no-cache-dir',
  '--no-input',
  '--disable-pip-version-check',
  '--retries=1',
];

/** Asked apart, since a download of wheels alone would settle for an older version than an install takes. */
async function latestVersion(name: string, client: Client): Promise<string> {
  const listing = await client.run(PIP, ['index', 'versions', ...FLAGS, '--only-binary=:none:', '--', name]);
  const version = /^\S+ \((\d[\w.!+-]{0,100})\)/m.exec(listing)?.[1];
  if (!version) throw new AgentLintError('pip did not say which version is the latest; name one with ==VERSION');
  return version;
}

export const pypi: Registry = {
  async fetch({ name, version }, client) {
    const wanted = `${name}==${version ?? (await latestVersion(name, client))}`;
    const download = ['download', ...FLAGS, '--no-deps', '--only-binary=:all:', '--dest=.', '--', wanted];
    await client.run(PIP, download).catch((error: Error) => {
      if (!error.message.includes('No matching distribution')) throw error;
      throw new AgentLintError(
        `pip found no wheel of ${wanted} for this system. It would have to run a source archive to fetch it, so download that yourself and scan the file`,
      );
    });
    return client.fetched(/^[\w.]+-([\w.!+]+)-[\w.-]+\.whl$/);
  },
  digest: { algorithm: 'sha256', lead: 'sha256:', encoding: 'hex' },
  // Without the version in their folders' names, the files of two releases can be compared.
  installedAs: (entry) =>
    entry
      .replace(/^[^/]{1,300}\.data\/(?:pure|plat)lib\//, '')
      .replace(/^([^/-]{1,200})-[^/]{1,100}(\.(?:data|dist-info)\/)/, '$1$2'),
};
