import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/project/check/check.js';
import { planApproval } from '../../src/project/lock/approve.js';
import {
  approve,
  checked,
  DOWNLOAD,
  edit,
  errorsIn,
  hooks,
  newSigner,
  repositoryWith,
  SETTINGS,
  servers,
  textOf,
} from '../support/check.js';
import { folderWith } from '../support/cli.js';

const LOCK = 'agent-lint.lock';
const LOCAL = { command: 'node', args: ['server.js'] };
const REMOTE = { type: 'http', url: 'https://docs.example/mcp' };
const PROJECT = {
  'AGENTS.md': 'Use tabs.\n',
  [SETTINGS]: hooks('sh a.sh', DOWNLOAD),
  '.mcp.json': servers({ local: LOCAL, remote: REMOTE }),
  'a.sh': 'sh b.sh\n',
  'b.sh': 'make\n',
  'server.js': 'console.log(1);\n',
};

async function approved(files = PROJECT, options = {}) {
  const cwd = repositoryWith(files);
  await approve(cwd, options);
  return cwd;
}

describe('after approval', () => {
  test('check is quiet, even when paranoid', async () => {
    expect(errorsIn(await checked(repositoryWith(PROJECT)))).toHaveLength(1);
    expect(await checked(await approved(), { notes: true, policy: 'paranoid' })).toEqual([]);
  });

  test('moving lines and changing line ends changes nothing, in the lock either', async () => {
    const cwd = await approved();
    const lock = textOf(cwd, LOCK);
    const moved = {
      ...PROJECT,
      [SETTINGS]: `\n\n${hooks(DOWNLOAD, 'sh a.sh')}`,
      '.mcp.json': servers({ remote: REMOTE, local: LOCAL }),
    };
    edit(
      cwd,
      Object.fromEntries(
        Object.entries({ ...moved, [LOCK]: lock }).map(([path, text]) => [path, text.replaceAll('\n', '\r\n')]),
      ),
    );
    expect(await checked(cwd, { notes: true })).toEqual([]);
    await approve(cwd);
    expect(textOf(cwd, LOCK)).toBe(lock);
  });

  test.each([
    ['a new hook', { [SETTINGS]: hooks('sh a.sh', DOWNLOAD, 'make') }, `command ${SETTINGS}:15`],
    ['an edited hook', { [SETTINGS]: hooks('sh a.sh -v', DOWNLOAD) }, `command ${SETTINGS}:7`],
    ['a script two steps away', { 'b.sh': 'make all\n' }, `command ${SETTINGS}:7`],
    ["a server's code", { 'server.js': 'console.log(2);\n' }, 'command .mcp.json:'],
    [
      "a server's environment",
      { '.mcp.json': servers({ local: { ...LOCAL, env: { A: '1' } }, remote: REMOTE }) },
      'command .mcp.json:',
    ],
    [
      'a header',
      { '.mcp.json': servers({ local: LOCAL, remote: { ...REMOTE, headers: { A: '1' } } }) },
      'connection .mcp.json:',
    ],
  ])('%s is an error', async (_, files, place) => {
    const cwd = await approved();
    edit(cwd, files);
    expect(errorsIn(await checked(cwd))).toEqual([expect.stringContaining(`lock/unapproved-${place}`)]);
  });

  test('a task that now starts by itself is an error', async () => {
    const tasks = (runOn) =>
      JSON.stringify({
        version: '2.0.0',
        tasks: [{ label: 'a', type: 'shell', command: 'make', runOptions: { runOn } }],
      });
    const cwd = await approved({ '.vscode/tasks.json': tasks('default') });
    edit(cwd, { '.vscode/tasks.json': tasks('folderOpen') });
    expect(await checked(cwd)).toContain('error lock/unapproved-command .vscode/tasks.json:1');
  });

  test('changed instructions are a note, and an error when paranoid', async () => {
    const cwd = await approved();
    edit(cwd, { 'AGENTS.md': 'Use spaces.\n' });
    expect(await checked(cwd, { notes: true })).toEqual(['note lock/changed-instructions AGENTS.md:1']);
    expect(await checked(cwd, { policy: 'paranoid' })).toEqual(['error lock/changed-instructions AGENTS.md:1']);
  });

  test('a script that git ignores may differ between machines', async () => {
    const cwd = repositoryWith({ [SETTINGS]: hooks('sh out/a.sh'), '.gitignore': 'out/' });
    edit(cwd, { 'out/a.sh': 'make' });
    await approve(cwd);
    edit(cwd, { 'out/a.sh': null });
    expect(errorsIn(await checked(cwd))).toEqual([]);
  });
});

describe('the lock', () => {
  test('holds no secret, and draws no finding itself', async () => {
    const [token, password] = [`ghp_${randomBytes(18).toString('hex')}`, randomBytes(12).toString('base64url')];
    const remote = { type: 'http', url: `https://me:${password}@docs.example/?token=${token}` };
    const cwd = await approved({ [SETTINGS]: hooks(`deploy --token ${token}`), '.mcp.json': servers({ remote }) });
    expect(textOf(cwd, LOCK)).toContain('deploy --token');
    for (const secret of [token, password]) expect(textOf(cwd, LOCK)).not.toContain(secret);
    expect(await checked(cwd, { notes: true })).toEqual([]);
  });

  test('replaces a link rather than writing through it, and leaves nothing behind', async () => {
    const cwd = repositoryWith({ 'AGENTS.md': 'Use tabs.' });
    const approval = await planApproval({ cwd });
    const outside = folderWith({ precious: 'mine' });
    edit(cwd, { [LOCK]: { link: join(outside, 'precious') } });
    approval.write(new Map());
    expect([textOf(outside, 'precious'), readdirSync(cwd).sort()]).toEqual(['mine', ['.git', 'AGENTS.md', LOCK]]);
  });

  test.each([
    ['is empty', () => '', 'The lock is damaged'],
    ['is cut short', (text) => text.slice(0, 300), 'The lock is damaged'],
    ['has a merge conflict', (text) => text.replace('  "commands"', '<<<<<<< ours\n  "commands"'), `${LOCK}:3:1: `],
    ['has a bad hash', (text) => text.replace(/"sha256": "./, '"sha256": "'), 'must be a SHA-256 hash'],
    ['lacks a section', (text) => text.replace('"commands"', '"orders"'), 'commands is missing'],
    ['has a key twice', (text) => text.replace('{', '{ "findings": [],'), 'findings is given twice'],
    ['nests without end', () => '['.repeat(1_000_000), 'The lock is damaged'],
    ['is from a later release', () => '{ "version": 3 }', 'upgrade agent-lint'],
  ])('that %s stops check and approve, whatever the policy', async (_, damage, message) => {
    const cwd = await approved();
    edit(cwd, { [LOCK]: damage(textOf(cwd, LOCK)) });
    await expect(check({ cwd, policy: 'permissive' })).rejects.toThrow(message);
    await expect(planApproval({ cwd })).rejects.toThrow(message);
  });
});

describe('where the config names signers', () => {
  async function signed() {
    const { key, config } = newSigner();
    const lenient = `${config}policy: permissive\nrules: { lock/*: off }`;
    return { key, cwd: await approved({ ...PROJECT, '.agent-lint.yml': lenient }, { sign: key }) };
  }

  test('a signed lock is obeyed, also with CRLF', async () => {
    const { cwd } = await signed();
    for (const path of [LOCK, `${LOCK}.sig`]) edit(cwd, { [path]: textOf(cwd, path).replaceAll('\n', '\r\n') });
    expect(await checked(cwd, { policy: 'paranoid' })).toEqual([]);
  });

  test.each([
    ['an edited lock', (cwd) => edit(cwd, { [LOCK]: `${textOf(cwd, LOCK)}\n` }), 'does not match its contents'],
    ['no signature', (cwd) => edit(cwd, { [`${LOCK}.sig`]: null }), 'is not signed'],
    ['a damaged signature', (cwd) => edit(cwd, { [`${LOCK}.sig`]: 'signed' }), 'is damaged'],
    ['no lock', (cwd) => edit(cwd, { [LOCK]: null }), 'is missing'],
    ['a lock approved again without a key', (cwd) => approve(cwd), 'is not signed'],
    [
      "a stranger's signature",
      (cwd) => approve(cwd, { sign: newSigner().key, config: join(folderWith({ a: '' }), 'a') }),
      'not among the signers',
    ],
  ])('%s fails under any policy', async (_, tamper, reason) => {
    const { cwd } = await signed();
    await tamper(cwd);
    const { passed, findings } = await check({ cwd, failOn: 'never' });
    expect(passed).toBe(false);
    expect(findings.find(({ ruleId }) => ruleId === 'lock/bad-signature').message).toContain(reason);
  });

  test('a wrong or missing key leaves the lock as it was', async () => {
    const { cwd } = await signed();
    const lock = textOf(cwd, LOCK);
    await expect(approve(cwd, { sign: newSigner().key })).rejects.toThrow("any of the config's signers");
    await expect(approve(cwd, { sign: 'absent' })).rejects.toThrow('could not sign');
    expect([textOf(cwd, LOCK), (await check({ cwd })).passed]).toEqual([lock, true]);
  });

  test('a signer is shown whatever they did not sign themselves', async () => {
    const { cwd, key } = await signed();
    expect((await planApproval({ cwd, sign: key })).items).toEqual([]);
    const stranger = newSigner();
    edit(cwd, { [SETTINGS]: hooks('make slipped-in'), '.agent-lint.yml': stranger.config });
    await approve(cwd, { sign: stranger.key });
    const { items } = await planApproval({ cwd, sign: key });
    expect(items.flatMap(({ details }) => details)).toContain('runs make slipped-in');
    expect(items.map(({ title }) => title)).toContain('config .agent-lint.yml');
  });
});
