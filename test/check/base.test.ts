import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/project/check/check.js';
import {
  approve,
  BROKEN_JSON,
  branched,
  checked,
  DOWNLOAD,
  edit,
  errorsIn,
  hooks,
  newSigner,
  repositoryWith,
  SETTINGS,
  servers,
  sinceMain,
  textOf,
} from '../support/check.js';
import { folderWith, runCli } from '../support/cli.js';
import { commit, git } from '../support/git.js';

const CONFIG = '.agent-lint.yml';
const LOCK = 'agent-lint.lock';
const COMMENT = '# agent-lint-disable-next-line command/* -- our installer';
const SCRIPTED = { [SETTINGS]: hooks('sh a.sh'), 'a.sh': 'make\n' };

describe('what a change introduces', () => {
  test('not what was there, even if it moves', async () => {
    const cwd = await branched({ [SETTINGS]: hooks(DOWNLOAD) });
    expect(await sinceMain(cwd, { [SETTINGS]: `\n\n${hooks(DOWNLOAD)}`, '.mcp.json': BROKEN_JSON })).toEqual([
      'error input/unread-unasked .mcp.json:1',
    ]);
  });

  test('not what the base has done since the branch began', async () => {
    const cwd = await branched({ [SETTINGS]: hooks(DOWNLOAD) });
    git(cwd, ['switch', '--quiet', 'main']);
    commit(cwd, { [SETTINGS]: '{}' });
    git(cwd, ['switch', '--quiet', 'change']);
    expect(await sinceMain(cwd, { 'README.md': 'Hello' })).toEqual([]);
  });

  test('an edit to the script of an unchanged hook', async () => {
    const cwd = await branched(SCRIPTED);
    expect(await sinceMain(cwd, { 'a.sh': 'make all' })).toEqual([expect.stringMatching(/^warning hook\/.* .claude/)]);
    expect(errorsIn(await sinceMain(cwd, { 'a.sh': DOWNLOAD }))).toHaveLength(1);
  });

  test('a second download in a script that already had one', async () => {
    const cwd = await branched({ ...SCRIPTED, 'a.sh': DOWNLOAD });
    expect(errorsIn(await sinceMain(cwd, { 'a.sh': `make\n${DOWNLOAD}` }))).toEqual([]);
    expect(
      errorsIn(await sinceMain(cwd, { 'a.sh': `${DOWNLOAD}\n${DOWNLOAD.replace('setup', 'other')}` })),
    ).toHaveLength(1);
  });

  test('a hook for a script that was already there', async () => {
    expect(
      errorsIn(await sinceMain(await branched({ 'a.sh': DOWNLOAD }), { [SETTINGS]: hooks('sh a.sh') })),
    ).toHaveLength(1);
  });

  test('any edit to a file that cannot be read', async () => {
    const cwd = await branched({ '.mcp.json': BROKEN_JSON });
    expect(await sinceMain(cwd, { '.mcp.json': `${BROKEN_JSON}\n{}` })).toEqual([
      'error input/unread-unasked .mcp.json:1',
    ]);
  });

  test('a file that git ignores, only when the change leads to it', async () => {
    const cwd = await branched({ '.gitignore': 'out/', [SETTINGS]: hooks('sh out/a.sh') });
    edit(cwd, { 'out/a.sh': DOWNLOAD, 'out/b.json': BROKEN_JSON });
    expect(errorsIn(await checked(cwd, { base: 'main' }))).toEqual([]);
    edit(cwd, { '.mcp.json': { link: 'out/b.json' } });
    expect(await checked(cwd, { base: 'main' })).toContain('error input/unread-unasked out/b.json:1');
  });

  test('uncommitted work too', async () => {
    const cwd = await branched({});
    edit(cwd, { '.mcp.json': BROKEN_JSON });
    expect(await checked(cwd, { base: 'main' })).toEqual(['error input/unread-unasked .mcp.json:1']);
    expect(await checked(cwd, { base: 'main', staged: true })).toEqual([]);
  });

  test("a submodule's files, only when it is moved", async () => {
    const cwd = await branched({});
    git(cwd, ['clone', '--quiet', repositoryWith({ '.mcp.json': BROKEN_JSON }), 'library']);
    const pinned = commit(cwd);
    expect(await checked(cwd, { base: pinned })).toEqual([]);
    commit(join(cwd, 'library'));
    expect(await checked(cwd, { base: pinned })).toEqual(['error input/unread-unasked library/.mcp.json:1']);
  });

  test('the change in capabilities', async () => {
    const settings = (allow, ...commands) =>
      JSON.stringify({ ...JSON.parse(hooks(...commands)), permissions: { allow } });
    const cwd = await branched({
      [SETTINGS]: settings(['Bash(make:*)'], 'sh a.sh', 'make'),
      'a.sh': 'make',
      '.mcp.json': servers({ old: { command: 'old-server' } }),
    });
    commit(cwd, {
      [SETTINGS]: settings(['Bash(make:*)', 'Bash'], 'make', 'sh a.sh'),
      'a.sh': 'make all',
      '.mcp.json': servers({ docs: { type: 'http', url: 'https://docs.example/mcp' } }),
    });
    const { changes } = await check({ cwd, base: 'main' });
    expect(changes.map(({ change, kind, name }) => `${change} ${kind} ${name}`)).toEqual([
      'changed hook SessionStart',
      'added server docs',
      'removed server old',
      'added host docs.example',
      'added permission grants-any-shell',
    ]);
    expect(changes[0].detail).toBe('its script a.sh has changed');
  });

  test('a base with no shared history is compared as it is, and a missing one is exit status 2', async () => {
    const cwd = await branched({ '.mcp.json': BROKEN_JSON });
    const unrelated = git(cwd, ['commit-tree', '-m', 'Alone', 'HEAD^{tree}']);
    expect(await check({ cwd, base: unrelated })).toMatchObject({
      findings: [],
      notices: [expect.stringContaining('shallow')],
    });
    for (const base of ['absent', '', '--output=x']) {
      const { status, stderr } = runCli(['check', `--base=${base}`], { cwd });
      expect([status, stderr]).toEqual([2, expect.stringContaining('no commit named')]);
    }
  });
});

describe('a change cannot excuse itself', () => {
  const attack = { 'a.sh': DOWNLOAD };

  test.each([
    ['a policy', { [CONFIG]: 'policy: permissive' }],
    ['a level', { [CONFIG]: 'rules: { command/*: off }' }],
    ['an allowed host', { [CONFIG]: 'allow: { hosts: [get.example] }' }],
    ['a config under the other name', { '.agent-lint.yaml': 'policy: permissive' }],
    ['a config behind a link', { [CONFIG]: { link: 'docs/x' }, 'docs/x': 'policy: permissive' }],
    ['a comment', { 'a.sh': `${COMMENT}\n${DOWNLOAD}` }],
  ])('with %s, unless the head is trusted', async (_, excuse) => {
    const cwd = await branched(SCRIPTED);
    const places = await sinceMain(cwd, { ...attack, ...excuse });
    expect(places).toContainEqual(expect.stringContaining('warning config/untrusted-edit'));
    expect((await check({ cwd, base: 'main' })).passed).toBe(false);
    const trusted = await check({ cwd, base: 'main', trustHead: true });
    expect(trusted.passed).toBe(true);
  });

  test('by editing a config that the command line names', async () => {
    const cwd = await branched({ ...SCRIPTED, 'ci/lint.yml': 'policy: strict' });
    const linked = join(folderWith({ here: { link: cwd } }), 'here/ci/lint.yml');
    for (const config of ['ci/lint.yml', linked]) {
      expect(
        errorsIn(await sinceMain(cwd, { ...attack, 'ci/lint.yml': 'rules: { command/*: off }' }, { config })),
      ).toHaveLength(1);
    }
  });

  test('by branching from a time when the config was laxer', async () => {
    const cwd = await branched({ ...SCRIPTED, [CONFIG]: 'rules: { command/*: off }' });
    git(cwd, ['switch', '--quiet', 'main']);
    commit(cwd, { [CONFIG]: 'policy: strict' });
    git(cwd, ['switch', '--quiet', 'change']);
    expect(errorsIn(await sinceMain(cwd, attack))).toHaveLength(1);
  });

  test('by deleting the lock', async () => {
    expect(await sinceMain(await branched(SCRIPTED, {}), { 'a.sh': 'make all', [LOCK]: null })).toEqual([
      `error lock/unapproved-command ${SETTINGS}:7`,
      `warning config/untrusted-edit ${LOCK}:1`,
    ]);
  });

  test('by copying a comment, or by changing the line below one', async () => {
    const suppressed = `${COMMENT}\n${DOWNLOAD}\n`;
    const cwd = await branched({ ...SCRIPTED, 'a.sh': suppressed });
    expect(errorsIn(await sinceMain(cwd, { 'a.sh': `make\n${suppressed}` }))).toEqual([]);
    expect(errorsIn(await sinceMain(cwd, { 'a.sh': suppressed.replace('setup', 'other') }))).toHaveLength(1);
    expect(errorsIn(await sinceMain(cwd, { 'a.sh': suppressed + suppressed.replace('setup', 'other') }))).toHaveLength(
      1,
    );
  });

  test('by suppressing an old finding unseen', async () => {
    const cwd = await branched({ ...SCRIPTED, ...attack });
    expect(await sinceMain(cwd, { 'a.sh': `${COMMENT}\n${DOWNLOAD}` })).toContain(
      'warning config/untrusted-edit a.sh:1',
    );
  });

  test.each([
    ['excluded', 'exclude: [samples/]'],
    ['overridden', 'overrides: [{ paths: [samples/], rules: { command/*: off } }]'],
  ])('by moving a script to an %s folder', async (_, config) => {
    const cwd = await branched({ ...SCRIPTED, [CONFIG]: config });
    const moved = { [SETTINGS]: hooks('sh samples/a.sh'), 'a.sh': null, 'samples/a.sh': DOWNLOAD };
    expect(errorsIn(await sinceMain(cwd, moved))).toHaveLength(1);
  });

  test('by linking to a file in an excluded folder', async () => {
    const cwd = await branched({ [CONFIG]: 'exclude: [samples/]' });
    const files = { [SETTINGS]: { link: '../samples/x.json' }, 'samples/x.json': hooks(DOWNLOAD) };
    expect(errorsIn(await sinceMain(cwd, files))).toEqual([expect.stringContaining('samples/x.json')]);
  });

  test('by editing .gitignore', async () => {
    const cwd = await branched({ '.gitignore': 'out/' });
    edit(cwd, { '.gitignore': 'out/\n.mcp.json', '.mcp.json': BROKEN_JSON, 'out/.mcp.json': BROKEN_JSON });
    expect(await checked(cwd, { base: 'main' })).toEqual(['error input/unread-unasked .mcp.json:1']);
  });

  test.each([
    [CONFIG, 'polcy: strict'],
    [LOCK, '{'],
  ])('by breaking %s', async (path, text) => {
    await expect(sinceMain(await branched(SCRIPTED, {}), { [path]: text })).rejects.toThrow(`${path}:1:`);
  });

  test('by approving itself, though a harmless command is only a warning then', async () => {
    const cwd = await branched(SCRIPTED, {});
    const selfApproved = async (script) => {
      edit(cwd, { 'a.sh': script });
      await approve(cwd);
      return sinceMain(cwd, {});
    };
    expect(await selfApproved('make all')).toEqual([
      `warning lock/self-approved ${SETTINGS}:7`,
      `warning config/untrusted-edit ${LOCK}:1`,
    ]);
    expect(errorsIn(await sinceMain(cwd, { 'a.sh': 'make more' }))).toEqual([
      `error lock/unapproved-command ${SETTINGS}:7`,
    ]);
    expect(errorsIn(await selfApproved(DOWNLOAD))).toEqual([
      `error lock/unapproved-command ${SETTINGS}:7`,
      expect.stringContaining('error command/'),
    ]);
  });
});

describe('a signed change', () => {
  const LAX = 'rules: { command/*: off }';
  const FORGED = `error lock/bad-signature ${LOCK}:1`;
  const sealOf = (cwd) => Object.fromEntries([CONFIG, LOCK, `${LOCK}.sig`].map((path) => [path, textOf(cwd, path)]));

  async function signedBase(extra = '') {
    const { key, config } = newSigner();
    return { key, config, cwd: await branched({ ...SCRIPTED, [CONFIG]: config + extra }, { sign: key }) };
  }

  test('has its config, lock and comments obeyed, and reported', async () => {
    const { cwd, key, config } = await signedBase();
    edit(cwd, {
      [CONFIG]: `${config}rules: { input/*: off }`,
      '.mcp.json': BROKEN_JSON,
      'a.sh': `${COMMENT}\n${DOWNLOAD}`,
    });
    await approve(cwd, { sign: key });
    expect(await sinceMain(cwd, {}, { notes: true })).toEqual(
      [CONFIG, 'a.sh', LOCK].map((path) => `note config/trusted-edit ${path}:1`),
    );
  });

  test('does not cover a config or comment that is added afterwards', async () => {
    const { cwd, key, config } = await signedBase();
    await approve(cwd, { sign: key });
    const commented = `// agent-lint-disable-next-line input/unread-unasked -- later\n${BROKEN_JSON}`;
    expect(await sinceMain(cwd, { [CONFIG]: `${config}rules: { input/*: off }`, '.mcp.json': commented })).toEqual([
      'error input/unread-unasked .mcp.json:2',
      `warning config/untrusted-edit ${CONFIG}:1`,
      'warning config/untrusted-edit .mcp.json:1',
    ]);
  });

  test('cannot name its own signer', async () => {
    const { cwd } = await signedBase();
    const stranger = newSigner();
    edit(cwd, { [CONFIG]: stranger.config + LAX });
    await approve(cwd, { sign: stranger.key });
    expect(await sinceMain(cwd, {})).toContain(FORGED);
  });

  test('cannot bring back an older signature', async () => {
    const { cwd, key, config } = await signedBase(LAX);
    const older = sealOf(cwd);
    edit(cwd, { [CONFIG]: config });
    await approve(cwd, { sign: key });
    git(cwd, ['branch', '--force', 'main', commit(cwd)]);
    expect(await sinceMain(cwd, older)).toContain(FORGED);
  });

  test('cannot borrow a signature from another repository', async () => {
    const { cwd, key, config } = await signedBase();
    const other = repositoryWith({ [CONFIG]: config + LAX });
    for (const _ of [1, 2]) await approve(other, { sign: key });
    expect(await sinceMain(cwd, sealOf(other))).toContain(FORGED);
  });

  test('can repair a base whose signature is missing', async () => {
    const { key, config } = newSigner();
    const cwd = await branched({ ...SCRIPTED, [CONFIG]: config });
    expect(await sinceMain(cwd, { 'README.md': 'Hello' })).toEqual([FORGED]);
    await approve(cwd, { sign: key });
    expect(await sinceMain(cwd, {})).toEqual([]);
  });
});
