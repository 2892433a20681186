// The ways in which people run agent-lint, as commands over one repository.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const SETTINGS = ['user.name=bench', 'user.email=bench@example.invalid', 'gc.auto=0', 'core.hooksPath=/dev/null'];

/** A copy under git, with one staged edit to a file that no agent loads, and an archive of its commit. */
function cloneOf(folder, scratch) {
  const root = join(scratch, 'repository');
  cpSync(realpathSync(folder), root, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => !path.endsWith('/.git'),
  });
  const git = (...args) =>
    execFileSync('git', [...SETTINGS.flatMap((setting) => ['-c', setting]), ...args], { cwd: root, stdio: 'ignore' });
  git('init');
  git('add', '--force', '.');
  git('commit', '--no-gpg-sign', '-m', 'Input');
  git('archive', '--output', join(scratch, 'repository.tar.gz'), 'HEAD');
  appendFileSync(join(root, 'bench-edit.txt'), 'One more line.\n');
  git('add', '--force', 'bench-edit.txt');
  return root;
}

export function prepare(folder, scratch) {
  // Whichever build goes first must not be the one that fills the file cache.
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) readFileSync(join(entry.parentPath, entry.name));
  }
  let root;
  const clone = () => {
    root ??= cloneOf(folder, scratch);
    return root;
  };
  return { folder, scratch, clone };
}

const cli = (dist, ...args) => [join(dist, 'cli.js'), ...args, '--format', 'json'];

export const INTERFACES = {
  scan: (dist, { folder }) => ({ args: cli(dist, 'scan', folder) }),
  archive: (dist, { clone }) => ({ args: cli(dist, 'scan', `${clone()}.tar.gz`) }),
  url: (dist, { clone }) => ({ args: cli(dist, 'scan', pathToFileURL(clone()).href) }),
  check: (dist, { clone }) => ({ args: cli(dist, 'check'), cwd: clone() }),
  staged: (dist, { clone }) => ({ args: cli(dist, 'check', '--staged'), cwd: clone() }),
  base: (dist, { clone }) => ({ args: cli(dist, 'check', '--base', 'HEAD'), cwd: clone() }),
  inventory: (dist, { folder }) => ({ args: cli(dist, 'inventory', folder) }),
  library: (dist, { folder }) => ({
    args: ['-e', 'require(process.argv[1]).scan(process.argv[2])', join(dist, 'index.js'), folder],
  }),
  action: (dist, { clone, scratch }) => ({
    args: [join(dist, 'action.js')],
    env: { GITHUB_WORKSPACE: clone(), 'INPUT_SARIF-FILE': join(scratch, 'action.sarif') },
  }),
};
