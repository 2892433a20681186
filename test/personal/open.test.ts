import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundleFolder, folderWith, runCli, writeFiles } from '../support/cli.js';
import { fakeSecret } from '../support/fake-secrets.js';
import { DOWNLOAD, HOSTILE_SKILL, hooks } from './support.js';

const SETTINGS = '.claude/settings.json';
const PROJECT = { [SETTINGS]: hooks('sh a.sh'), 'a.sh': 'date', 'AGENTS.md': 'Use tabs.', '.git/HEAD': '' };

/** A project, a home folder, and an agent that says where and how it was started. */
function setting(files = PROJECT) {
  const [cwd, home, bin] = [
    folderWith(files),
    folderWith(),
    folderWith({ agent: '#!/bin/sh\necho "ran $PWD $*"; exit 7' }),
  ];
  chmodSync(join(bin, 'agent'), 0o755);
  const env = { HOME: home, PATH: `.:${bin}:${process.env.PATH}` };
  return {
    cwd,
    home,
    open: (args = ['--', 'agent'], options = {}) =>
      runCli(['open', ...args], { cwd, ...options, env: { ...env, ...options.env } }),
    // util-linux's `script` lends the command a terminal.
    answer(line) {
      const command = `"${process.execPath}" "${bundleFolder()}/cli.js" open -- agent`;
      return spawnSync('script', ['-qec', command, '/dev/null'], { cwd, env, input: `${line}\n`, encoding: 'utf8' });
    },
  };
}

describe.skipIf(process.platform === 'win32')('without a terminal', () => {
  test('shows the verdict, and starts and writes nothing', () => {
    const { open, home } = setting();
    expect(open()).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/^Review.*no terminal/s) });
    expect(open(undefined, { input: 'yes\n' }).status).toBe(2);
    expect(readdirSync(home)).toEqual([]);
  });

  test("the folder's own config and lock change nothing, and a subfolder stands for its repository", () => {
    const { open, cwd } = setting({ ...PROJECT, 'a.sh': DOWNLOAD, '.agent-lint.yml': 'exclude: ["**"]', 'src/a': '' });
    expect(open(['src', '--', 'agent']).stderr).toMatch(/^Do not open/);
    expect(open(undefined, { env: { XDG_CONFIG_HOME: join(cwd, 'c') } }).stderr).toContain('your answers are kept');
  });

  test('in the home folder only named places are read', () => {
    const { open, home } = setting();
    writeFiles(home, { [SETTINGS]: hooks('date'), 'Downloads/SKILL.md': HOSTILE_SKILL });
    expect(open([home, '--', 'agent']).stderr).toMatch(/^Review/);
  });

  test.each([
    [['agent'], 'open [DIR] -- COMMAND'],
    [['--'], 'open [DIR] -- COMMAND'],
    [['none', '--', 'agent'], 'cannot open none'],
    [['--', 'no-such-agent'], 'no such program'],
  ])('%j is a clear message', (args, message) => {
    expect(setting().open(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');
describe.runIf(hasScript)('on a terminal', () => {
  test('no starts nothing; yes starts the agent, now and later, and is kept outside the folder', () => {
    const { answer, open, cwd, home } = setting({ ...PROJECT, agent: '#!/bin/sh\necho impostor' });
    chmodSync(join(cwd, 'agent'), 0o755);
    const listing = readdirSync(cwd, { recursive: true });
    expect([answer('').status, existsSync(join(home, '.config'))]).toEqual([1, false]);
    expect(answer('y')).toMatchObject({ status: 7, stdout: expect.stringContaining(`ran ${cwd}`) });
    const later = open([cwd, '--', 'agent', '--help', 'a b', '--'], { cwd: home });
    expect(later).toMatchObject({ status: 7, stdout: `ran ${cwd} --help a b --\n`, stderr: '' });
    expect(readdirSync(cwd, { recursive: true })).toEqual(listing);
    const folders = join(home, '.config/agent-lint/folders');
    const lock = JSON.parse(readFileSync(join(folders, readdirSync(folders)[0], 'agent-lint.lock')));
    expect(lock).toMatchObject({ version: 2, commands: [{ command: 'sh a.sh' }] });
    expect(open([folderWith(PROJECT), '--', 'agent']).status).toBe(2);
  });

  test('errors take a whole yes', () => {
    const { answer, open } = setting({ ...PROJECT, 'a.sh': DOWNLOAD });
    expect([answer('y').status, answer('yes').status, open().status]).toEqual([1, 7, 7]);
  });

  test('the question comes back only when what runs or is allowed has changed', () => {
    const { answer, open, cwd } = setting();
    answer('y');
    const after = (files) => {
      writeFiles(cwd, { ...PROJECT, ...files });
      return open();
    };
    const asks = (text) => ({ status: 2, stdout: '', stderr: expect.stringContaining(text) });
    const everyday = { 'AGENTS.md': 'Use spaces.', 'app.py': `KEY = '${fakeSecret('anthropic')}'` };
    expect(after(everyday).status).toBe(7);
    rmSync(join(cwd, 'app.py'));
    expect(after({ [SETTINGS]: '{}' }).status).toBe(7);
    expect(after({ [SETTINGS]: hooks('sh a.sh', { permissions: { allow: ['Bash(make)'] } }) })).toMatchObject(
      asks('Bash(make)'),
    );
    expect(after({ 'AGENTS.md': HOSTILE_SKILL })).toMatchObject(asks('instructions/'));
    expect(after({}).status).toBe(7);

    const { atime, mtime } = statSync(join(cwd, 'a.sh'));
    writeFiles(cwd, { 'a.sh': 'time' });
    utimesSync(join(cwd, 'a.sh'), atime, mtime);
    expect(open()).toMatchObject(asks('its script a.sh has changed'));
    expect(after({ '.mcp.json': '{ "mcpServers": { "a": { "url": "https://a.example" } } }' })).toMatchObject(
      asks('a.example'),
    );
  }, 60_000);
});
