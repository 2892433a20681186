import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { check } from '../../src/project/check/check.js';
import { termsOf } from '../../src/project/lock/terms.js';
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
import { bundleFolder, runCli } from '../support/cli.js';
import { fakeSecret } from '../support/fake-secrets.js';
import { commit } from '../support/git.js';

const LOCK = 'agent-lint.lock';
const PROJECT = {
  'AGENTS.md': 'Use tabs.\n',
  [SETTINGS]: hooks('sh a.sh', DOWNLOAD),
  'a.sh': 'echo one\nsh b.sh\n',
  'b.sh': 'echo two\n',
};
const lockIn = (cwd) => JSON.parse(textOf(cwd, LOCK));
const approveAll = (cwd, ...args) => runCli(['approve', '--all', ...args], { cwd });

describe('without a terminal', () => {
  test('shows the list and refuses', () => {
    const cwd = repositoryWith(PROJECT);
    const { status, stdout, stderr } = runCli(['approve'], { cwd, input: 'y\n' });
    expect([status, stderr, existsSync(join(cwd, LOCK))]).toEqual([2, expect.stringContaining('--all'), false]);
    for (const shown of ['AGENTS.md', `runs ${DOWNLOAD}`, 'reaches a.sh and b.sh', '+ error '])
      expect(stdout).toContain(shown);
  });

  test('--all writes, and later shows only what differs', () => {
    const cwd = repositoryWith(PROJECT);
    expect(approveAll(cwd).stdout).toContain(`Wrote ${LOCK}`);
    expect(approveAll(cwd).stdout).toBe(`${LOCK} is up to date.\n`);
    edit(cwd, { 'b.sh': 'echo three' });
    const { stdout } = approveAll(cwd);
    expect(stdout).toContain('its script b.sh has changed');
    expect(stdout).not.toContain('AGENTS.md');
  });

  test('--all leaves secrets out unless told, and keeps one that was accepted', async () => {
    const cwd = repositoryWith({ 'app.py': `KEY = '${fakeSecret('anthropic')}'` });
    for (const args of [[], ['--only', 'secret/*']]) {
      expect(approveAll(cwd, ...args)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('Left out 1 secret'),
      });
      expect(await checked(cwd)).toEqual(['error secret/provider-token app.py:1']);
    }
    approveAll(cwd, '--secrets');
    edit(cwd, { 'AGENTS.md': 'Use tabs.' });
    approveAll(cwd);
    expect(await checked(cwd)).toEqual([]);
  });
});

describe('the diff', () => {
  test('is against the version that was approved, however many commits ago, and holds no secret', async () => {
    const secret = fakeSecret('github');
    const cwd = repositoryWith({ ...PROJECT, 'b.sh': `T=${secret}\necho two\n` });
    await approve(cwd);
    commit(cwd, { 'b.sh': 'echo between\n' });
    edit(cwd, { 'b.sh': 'echo two\necho \u001b[2Kthree\n', 'AGENTS.md': 'Use spaces.\n' });
    const { stdout } = approveAll(cwd);
    for (const line of ['-T=ghp_***', '+echo <U+001B>[2Kthree', '-Use tabs.', '+Use spaces.'])
      expect(stdout).toContain(line);
    for (const text of [secret, 'between']) expect(stdout).not.toContain(text);
  });

  test("shows a server's changed environment, and says when there is nothing to compare with", async () => {
    const server = (MODE) => ({ '.mcp.json': servers({ docs: { command: 'sh', args: ['b.sh'], env: { MODE } } }) });
    const cwd = repositoryWith(server('read'));
    edit(cwd, { 'b.sh': 'echo one' });
    await approve(cwd);
    commit(cwd, { 'b.sh': 'echo two' });
    edit(cwd, server('write'));
    const { stdout } = approveAll(cwd);
    expect(stdout).toMatch(/\+ +"MODE": "write"/);
    expect(stdout).toContain('No diff of b.sh');
  });
});

describe('--only', () => {
  test.each([
    ['a rule', ['input/unread-unasked'], ['lock/unapproved-command']],
    ['a family', ['INPUT/*'], ['lock/unapproved-command']],
    ["a command's script", ['b.sh'], ['input/unread-unasked']],
    ['a folder', ['.claude/'], ['input/unread-unasked']],
    ['two things', ['.mcp.json', 'lock/unapproved-command'], []],
  ])('%s', async (_, words, left) => {
    const cwd = repositoryWith(PROJECT);
    await approve(cwd);
    edit(cwd, { '.mcp.json': BROKEN_JSON, 'b.sh': 'echo three' });
    approveAll(cwd, ...words.flatMap((word) => ['--only', word]));
    expect((await checked(cwd)).map((place) => place.split(' ')[1])).toEqual(left);
  });

  test('leaves the rest of the lock as it is, and refuses a word that names nothing', async () => {
    const cwd = repositoryWith(PROJECT);
    await approve(cwd);
    const { commands, findings } = lockIn(cwd);
    edit(cwd, { [SETTINGS]: null, 'AGENTS.md': 'Use spaces.' });
    approveAll(cwd, '--only', 'AGENTS.md');
    expect(lockIn(cwd)).toMatchObject({ commands, findings });
    expect(approveAll(cwd, '--only', 'input/unparsable')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('did you mean'),
    });
  });

  test('does not sign what the signer has not seen', async () => {
    const { key, config } = newSigner();
    const cwd = repositoryWith({ ...PROJECT, '.agent-lint.yml': config });
    await approve(cwd);
    await approve(cwd, { sign: key, only: ['AGENTS.md'] });
    expect(lockIn(cwd)).toMatchObject({ commands: [], findings: [], instructions: [{ path: 'AGENTS.md' }] });
  });

  test('is what a failed --base names, and that clears it', async () => {
    const cwd = await branched(PROJECT, {});
    await sinceMain(cwd, { '.mcp.json': BROKEN_JSON });
    const [, command] = /run "agent-lint (.*?)"/.exec((await check({ cwd, base: 'main' })).notices.join());
    expect(command).toBe('approve --only input/unread-unasked');
    runCli([...command.split(' '), '--all'], { cwd });
    expect(errorsIn(await sinceMain(cwd, {}))).toHaveLength(1);
    expect(await sinceMain(cwd, {}, { trustHead: true })).toEqual([]);
  });
});

describe('a reason and an expiry', () => {
  test('are recorded, and outlast other approvals', () => {
    const cwd = repositoryWith(PROJECT);
    const terms = { reason: 'Our installer', expires: '2999-01-31' };
    approveAll(cwd, '--reason', terms.reason, '--expires', terms.expires);
    edit(cwd, { 'b.sh': 'echo three' });
    approveAll(cwd);
    const { commands, findings } = lockIn(cwd);
    for (const entry of [...findings, commands.find(({ command }) => command === DOWNLOAD)])
      expect(entry).toMatchObject(terms);
    expect(commands.find(({ command }) => command === 'sh a.sh')).not.toHaveProperty('reason');
  });

  test('an approval holds through its last day, and can then be renewed', async () => {
    onTestFinished(() => void vi.useRealTimers());
    const cwd = repositoryWith({ [SETTINGS]: hooks(DOWNLOAD) });
    await approve(cwd, { terms: { expires: '2999-01-31' } });
    vi.setSystemTime('2999-01-31T23:59:00Z');
    expect(await checked(cwd)).toEqual([]);
    vi.setSystemTime('2999-02-01T00:01:00Z');
    const { findings, notices } = await check({ cwd });
    expect(findings.map(({ ruleId }) => ruleId)).toEqual([
      'lock/unapproved-command',
      'command/download-and-run',
      'hook/project-hook',
    ]);
    expect([findings[0].message, notices.join()]).toEqual([
      expect.stringContaining('ended on 2999-01-31'),
      expect.stringContaining('expired'),
    ]);
    await approve(cwd);
    expect([await checked(cwd), textOf(cwd, LOCK).includes('2999')]).toEqual([[], false]);
  });

  test.each(['soon', '2999-02-30', '31/01/2999', '2001-01-01'])('%s is no expiry', (expires) => {
    expect(() => termsOf({ expires })).toThrow(expires);
  });

  test('days count from now, and a reason holds no secret', () => {
    const secret = fakeSecret('github');
    const { reason, expires } = termsOf({ reason: `revoked ${secret}`, expires: '90d' });
    expect(reason).not.toContain(secret);
    expect(Math.ceil((Date.parse(expires) - Date.now()) / 86_400_000)).toBe(90);
  });
});

// util-linux's `script` lends the command a terminal.
const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');
describe.runIf(hasScript)('on a terminal', () => {
  /** The items come worst first: the download, the secret, the hook, the instructions. */
  function answering(...lines) {
    const cwd = repositoryWith({
      [SETTINGS]: hooks(DOWNLOAD),
      'app.py': `KEY = '${fakeSecret('anthropic')}'`,
      'AGENTS.md': 'Use tabs.',
    });
    const command = `"${process.execPath}" "${bundleFolder()}/cli.js" approve`;
    const { status } = spawnSync('script', ['-qec', command, '/dev/null'], { cwd, input: `${lines.join('\n')}\n` });
    return { cwd, status };
  }

  test('each answer is for one item', async () => {
    const { cwd, status } = answering('what', 'y', 'Ours', 'soon', '2999-01-31', '', 'Y', '', 'q');
    expect([status, await checked(cwd)]).toEqual([1, ['error secret/provider-token app.py:1']]);
    const { findings, instructions } = lockIn(cwd);
    expect(findings[0]).toMatchObject({ reason: 'Ours', expires: '2999-01-31' });
    expect(instructions).toEqual([]);
  });

  test('"all" still asks about a secret', async () => {
    expect(await checked(answering('a', '', 'n').cwd, { notes: true })).toEqual([
      'error secret/provider-token app.py:1',
    ]);
    const { cwd, status } = answering('a', '', 'y', '');
    expect([status, await checked(cwd)]).toEqual([0, []]);
  });

  test('no to everything writes nothing', () => {
    const { cwd, status } = answering('', 'n', 'no', '');
    expect([status, existsSync(join(cwd, LOCK))]).toEqual([1, false]);
  });
});
