import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/project/check/check.js';
import { scan } from '../../src/project/scan.js';
import { branched, edit, placesIn, repositoryWith, servers, sinceMain } from '../support/check.js';
import { folderWith, runCli } from '../support/cli.js';
import { fakeSecret } from '../support/fake-secrets.js';
import { commit, git } from '../support/git.js';

const KEY = fakeSecret('anthropic');
const LEAKY = { 'app.py': `KEY = '${KEY}'\n` };
const CLEAN = { 'app.py': 'KEY = None\n' };
const FOUND = ['error secret/provider-token app.py:1'];

describe('check --base', () => {
  test('finds a secret that one commit adds and a later one removes, once, and masks it', async () => {
    const cwd = await branched(CLEAN);
    const added = commit(cwd, LEAKY);
    expect(await sinceMain(cwd, { 'app.py': `${LEAKY['app.py']}run()` })).toEqual(FOUND);
    expect(await sinceMain(cwd, CLEAN)).toEqual(FOUND);
    const result = await check({ cwd, base: 'main' });
    expect(result.findings[0].message).toContain(added.slice(0, 12));
    expect(JSON.stringify(result)).not.toContain(KEY);
  });

  test('or that is removed only on disk, with its file, or on a branch that was merged', async () => {
    const cwd = await branched({});
    git(cwd, ['switch', '--quiet', '--create', 'side']);
    commit(cwd, LEAKY);
    edit(cwd, CLEAN);
    expect(placesIn(await check({ cwd, base: 'main' }))).toEqual(FOUND);
    git(cwd, ['commit', '--quiet', '--all', '--amend', '--no-edit']);
    expect(await sinceMain(cwd, {})).toEqual([]);
    commit(cwd, LEAKY);
    git(cwd, ['switch', '--quiet', 'change']);
    git(cwd, ['merge', '--strategy=ours', '--no-ff', '--message', 'Merge', 'side']);
    expect(await sinceMain(cwd, {})).toEqual(FOUND);
  });

  test('or that only a merge commit holds', async () => {
    const cwd = await branched(CLEAN);
    commit(cwd, { a: '1' });
    git(cwd, ['merge', '--no-commit', '--no-ff', git(cwd, ['commit-tree', '-p', 'main', '-m', 'Side', 'main^{tree}'])]);
    commit(cwd, LEAKY);
    expect(await sinceMain(cwd, CLEAN)).toEqual(FOUND);
  });

  test("or that only an agent's settings show to be one", async () => {
    const cwd = await branched({});
    commit(cwd, { '.mcp.json': servers({ a: { command: 'a', env: { WIKI_TOKEN: KEY.slice(20, 52) } } }) });
    expect(await sinceMain(cwd, { '.mcp.json': null })).toEqual([expect.stringMatching(/^error secret.* .mcp.json/)]);
  });

  test('rates a file by each place that it has had', async () => {
    const cwd = await branched({});
    commit(cwd, { 'tests/app.py': LEAKY['app.py'] });
    await sinceMain(cwd, { 'tests/app.py': null, ...LEAKY });
    expect(await sinceMain(cwd, { 'app.py': null })).toEqual([
      ...FOUND,
      'warning secret/in-test-folder tests/app.py:1',
    ]);
  });

  test('does not blame a change for a secret of the base, or for one in an excluded folder', async () => {
    const cwd = await branched({ ...LEAKY, '.agent-lint.yml': 'exclude: [samples/]' });
    commit(cwd, { 'app.py': `${LEAKY['app.py']}run()`, 'samples/a.py': LEAKY['app.py'] });
    expect(await sinceMain(cwd, { ...CLEAN, 'samples/a.py': null })).toEqual([]);
  });

  test('says when a shallow clone lacks commits of the change', async () => {
    const origin = await branched({});
    for (const files of [LEAKY, CLEAN]) commit(origin, files);
    const cwd = folderWith();
    git(cwd, ['clone', '--quiet', '--depth=1', '--no-single-branch', pathToFileURL(origin).href, '.']);
    expect((await check({ cwd, base: 'origin/main' })).notices).toContainEqual(
      expect.stringContaining('secrets in the commits'),
    );
  });
});

describe('scan --history', () => {
  const history = async (target, options) => placesIn(await scan(target, { history: true, ...options }));

  /** The secret is on a branch that is not checked out, and not at its end. */
  function leaky() {
    const root = repositoryWith(CLEAN);
    git(root, ['switch', '--quiet', '--create', 'old']);
    for (const files of [LEAKY, CLEAN, LEAKY, CLEAN]) commit(root, files);
    git(root, ['switch', '--quiet', 'main']);
    return root;
  }

  test('reads a folder, a bare folder, a linked work tree and a URL', async () => {
    const root = leaky();
    expect(placesIn(await scan(root))).toEqual([]);
    const [bare, linked] = [folderWith(), join(folderWith(), 'linked')];
    git(bare, ['clone', '--quiet', '--bare', root, '.']);
    git(root, ['worktree', 'add', '--quiet', '--detach', linked]);
    for (const target of [root, bare, linked, pathToFileURL(root).href]) expect(await history(target)).toEqual(FOUND);
    expect(await history(pathToFileURL(root).href, { ref: 'main' })).toEqual([]);
  });

  test('reads each version once, and reports a secret that is still there once', async () => {
    const root = leaky();
    edit(root, LEAKY);
    const result = await scan(root, { history: true });
    expect([placesIn(result), result.notices]).toEqual([
      FOUND,
      ['Searched 5 commits for secrets, in 2 file versions.'],
    ]);
  });

  test('reads a SHA-256 repository, and one with no commit', async () => {
    const root = folderWith();
    git(root, ['init', '--quiet', '--object-format=sha256']);
    expect(await history(root)).toEqual([]);
    for (const files of [LEAKY, CLEAN]) commit(root, files);
    expect(await history(root)).toEqual(FOUND);
  });

  test("obeys nothing of the repository's: no config, graft or replacement", async () => {
    const root = leaky();
    const [tip, first] = ['old', 'main'].map((name) => git(root, ['rev-parse', name]));
    git(root, ['replace', '--graft', tip, first]);
    const mark = join(folderWith(), 'ran');
    const run = `"touch ${mark}"`;
    edit(root, {
      '.git/info/grafts': `${tip}\n`,
      '.git/info/attributes': '* diff=x filter=x\n',
      '.git/config': `[core]\nfsmonitor = ${run}\npager = ${run}\n[diff "x"]\ntextconv = ${run}\n[broken`,
    });
    expect(await history(root)).toEqual(expect.arrayContaining(FOUND));
    expect(existsSync(mark)).toBe(false);
  });

  test('says that a shallow clone is cut short', async () => {
    const root = folderWith();
    git(root, ['clone', '--quiet', '--depth=1', '--branch=old', pathToFileURL(leaky()).href, '.']);
    for (const target of [root, pathToFileURL(root).href])
      expect((await scan(target, { history: true })).notices).toContainEqual(expect.stringContaining('shallow'));
  });

  test('refuses what it cannot read in full, and a .git that leads to another repository', () => {
    const damaged = leaky();
    const blob = git(damaged, ['rev-parse', 'old~:app.py']);
    rmSync(join(damaged, '.git/objects', blob.slice(0, 2), blob.slice(2)));
    const other = join(leaky(), '.git');
    for (const [target, reason] of [
      [damaged, 'cannot read an earlier version of app.py'],
      [folderWith(CLEAN), 'not the root of a git repository'],
      [join(folderWith(CLEAN), 'app.py'), 'not the root of a git repository'],
      [folderWith({ '.git': `gitdir: ${other}` }), 'names a folder elsewhere'],
      [folderWith({ '.git': { link: other } }), 'is not a folder'],
    ])
      expect(runCli(['scan', '--history', target])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(reason),
      });
  });
});
