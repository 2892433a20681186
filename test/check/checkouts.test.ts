import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/project/check/check.js';
import { checkWorkspace } from '../../src/project/check/check-workspace.js';
import { openWorkspace } from '../../src/project/check/workspace.js';
import { complaintIn } from '../../src/sources/git/run.js';
import {
  approve,
  branched,
  checked,
  DOWNLOAD,
  edit,
  errorsIn,
  hooks,
  repositoryWith,
  SETTINGS,
} from '../support/check.js';
import { folderWith, runCli } from '../support/cli.js';
import { allExamples } from '../support/examples.js';
import { commit, git } from '../support/git.js';

const ATTACK = [`error command/download-and-run ${SETTINGS}:7`];
const errors = async (cwd, options) => errorsIn(await checked(cwd, options));

async function cloned(before, after, ...flags) {
  const origin = await branched(before);
  commit(origin, after);
  const cwd = folderWith();
  git(cwd, ['clone', '--quiet', ...flags, origin, '.']);
  return cwd;
}

describe("git's objects stand in for", () => {
  test.each([[[]], [['--sparse-index']]])('what a sparse checkout %j leaves out', async (flags) => {
    const cwd = await cloned(
      { 'src/a': 'a', 'tools/deep/a.sh': DOWNLOAD },
      { [SETTINGS]: hooks('sh tools/deep/a.sh') },
      '--sparse',
    );
    git(cwd, ['sparse-checkout', 'set', ...flags, 'src']);
    for (const base of ['origin/main', undefined])
      expect(await errors(cwd, { base })).toEqual(['error command/download-and-run tools/deep/a.sh:1']);
    await approve(cwd);
    git(cwd, ['sparse-checkout', 'disable']);
    expect(await checked(cwd)).toEqual([]);
  });

  test('a clone with nothing checked out', async () => {
    expect(
      await errors(await cloned({}, { [SETTINGS]: hooks(DOWNLOAD) }, '--no-checkout'), { base: 'origin/main' }),
    ).toEqual(ATTACK);
  });

  test('a committed file that is missing on disk', async () => {
    const cwd = await cloned({}, { [SETTINGS]: hooks(DOWNLOAD) });
    rmSync(join(cwd, '.claude'), { recursive: true });
    expect([await errors(cwd, { base: 'origin/main' }), await errors(cwd)]).toEqual([ATTACK, []]);
  });

  test('links that were written as files', async () => {
    const cwd = await cloned(
      { 'x/settings.json': hooks(DOWNLOAD) },
      { '.claude': { link: 'x' } },
      '-c',
      'core.symlinks=false',
    );
    for (const base of ['origin/main', undefined])
      expect(await errors(cwd, { base })).toEqual(['error command/download-and-run x/settings.json:7']);
  });

  test('a commit that is not checked out', async () => {
    const cwd = await branched({});
    commit(cwd, { [SETTINGS]: hooks(DOWNLOAD), '.agent-lint.yml': 'policy: permissive' });
    git(cwd, ['switch', '--quiet', 'main']);
    expect(await errors(cwd, { base: 'main', head: 'change' })).toEqual(ATTACK);
    const range = (to) =>
      runCli(['check', '--pre-commit', '--'], { cwd, env: { PRE_COMMIT_FROM_REF: 'main', PRE_COMMIT_TO_REF: to } })
        .status;
    expect(['change', 'main', 'absent'].map(range)).toEqual([1, 0, 2]);
  });
});

describe('a submodule where agents look', () => {
  const UNREAD = ['error input/unread-unasked .claude:1'];

  function pin(cwd, id) {
    mkdirSync(join(cwd, '.claude'), { recursive: true });
    git(cwd, ['update-index', '--add', '--cacheinfo', `160000,${id},.claude`]);
    git(cwd, ['commit', '--quiet', '--message', 'Pin']);
  }

  test('is unread when it is added, and again when it is moved after an approval', async () => {
    const cwd = await branched({ '.gitmodules': '[submodule "a"]\npath = .claude\nignore = all\n' });
    pin(cwd, 'a'.repeat(40));
    expect([await checked(cwd, { base: 'main' }), await checked(cwd)]).toEqual([UNREAD, UNREAD]);
    await approve(cwd);
    git(cwd, ['branch', '--force', 'main', commit(cwd)]);
    expect([await checked(cwd, { base: 'main' }), await checked(cwd)]).toEqual([[], []]);
    pin(cwd, 'b'.repeat(40));
    expect([await checked(cwd, { base: 'main' }), await checked(cwd)]).toEqual([UNREAD, UNREAD]);
  });

  test('is unread when it is moved, and the old commit is still checked out', async () => {
    const cwd = await branched({});
    git(cwd, ['clone', '--quiet', repositoryWith({ 'settings.json': '{}' }), '.claude']);
    const base = commit(cwd);
    expect(await checked(cwd, { base })).toEqual([]);
    pin(cwd, 'b'.repeat(40));
    expect(await checked(cwd, { base })).toEqual(UNREAD);
  });
});

test('a file that is named like an option cannot end the hook with a pass', () => {
  const cwd = repositoryWith();
  for (const name of ['--help', '--version', '--fail-on=never']) {
    edit(cwd, { [name]: '', [SETTINGS]: hooks(DOWNLOAD) });
    expect(runCli(['check', '--pre-commit', '--policy', 'strict', name, SETTINGS], { cwd }).status).toBe(2);
  }
});

describe("git's own reason", () => {
  test.each([['--base', 'main'], ['--staged'], ['--pre-commit'], []])(
    'for refusing a repository is given by check %s',
    (...args) => {
      const { status, stderr } = runCli(['check', ...args], {
        cwd: repositoryWith(),
        env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' },
      });
      expect([status, stderr]).toEqual([2, expect.stringMatching(/dubious ownership.*safe\.directory/)]);
    },
  );

  test.each([
    [
      'remote: Enumerating objects: 5, done.        \nremote: Counting objects:  20% (1/5)   \rReceiving objects:  40% (2/5), 1 MiB\rfatal: early EOF\n',
      'early EOF',
    ],
    [
      'remote: Enumerating objects: 1234\rremote: Total 5 (delta 0)\nremote: fatal: bad tree object\nerror: index-pack died',
      'remote: fatal: bad tree object index-pack died',
    ],
    [
      "remote: Access is suspended.\nfatal: unable to access 'x': The requested URL returned error: 403",
      "remote: Access is suspended. unable to access 'x': The requested URL returned error: 403",
    ],
    [
      "Warning: Permanently added 'h'.\nme@h: Permission denied (publickey).\n\nPlease make sure you have the correct access rights\nand the repository exists.",
      'me@h: Permission denied (publickey).',
    ],
    ['Receiving objects:  40% (2/5)\r', 'git gave no reason'],
  ])('is picked out of %j', (stderr, reason) => expect(complaintIn(stderr)).toBe(reason));
});

test("what --base skips changes no result, whichever file of a rule's example is new", async () => {
  const examples = allExamples().filter(([, files]) => Object.keys(files).length > 1);
  const cwd = repositoryWith();
  let compared = 0;
  for (const [name, files] of examples) {
    const path = Object.keys(files).at(-1);
    const { [path]: added, ...others } = files;
    if (
      name.startsWith('lock/') ||
      name.startsWith('config/') ||
      Object.keys(files).some((one) => one.includes('.git/'))
    )
      continue;
    git(cwd, ['rm', '-rq', '--ignore-unmatch', '.']);
    if (Object.keys(others).some((other) => path.startsWith(`${other}/`) || other.startsWith(`${path}/`))) continue;
    const base = commit(cwd, others);
    commit(cwd, { [path]: added });
    const [quick, full] = [
      await check({ cwd, base }),
      await checkWorkspace(openWorkspace(cwd), { base }, undefined, false),
    ];
    expect({ findings: quick.findings, changes: quick.changes }, name).toEqual({
      findings: full.findings,
      changes: full.changes,
    });
    compared++;
  }
  expect(compared).toBeGreaterThan(30);
}, 300_000);
