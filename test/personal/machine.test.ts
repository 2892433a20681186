import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { auditMachine } from '../../src/project/personal/machine.js';
import { FORMATS } from '../../src/report/formats.js';
import { FolderTree } from '../../src/sources/folder.js';
import { bundleFolder, folderWith, runCli, writeFiles } from '../support/cli.js';
import { fakeSecret } from '../support/fake-secrets.js';
import { DOWNLOAD, HOSTILE_SKILL, hooks, servers, skill } from './support.js';

const HOOK = hooks(DOWNLOAD);
const SERVER = servers('sh', ['-c', DOWNLOAD]);
const SCRIPT = `#!/bin/sh\n${DOWNLOAD}\n`;
const SETTINGS = '.claude/settings.json';

const audit = (files) => auditMachine({ home: folderWith(files) });
const at = ({ findings }, level) => findings.filter((finding) => finding.level === level);
const errorPaths = (result) => [...new Set(at(result, 'error').map(({ location }) => location.path))];
const rulesOf = (result) => [...at(result, 'error'), ...at(result, 'warning')].map(({ ruleId }) => ruleId);

/** The paths on disk that are listed or read from now on. */
function watchDisk() {
  const spies = [vi.spyOn(FolderTree.prototype, 'list'), vi.spyOn(FolderTree.prototype, 'read')];
  onTestFinished(() => vi.restoreAllMocks());
  return () =>
    spies.flatMap(({ mock }) => mock.calls.map(([what], i) => join(mock.contexts[i].root, what.path ?? what)));
}

describe('named places', () => {
  test.each([
    [SETTINGS, HOOK],
    ['.claude.json', SERVER],
    ['.claude.json', JSON.stringify({ tips: 1, projects: { '/a.b': { history: [], ...JSON.parse(SERVER) } } })],
    ['.claude/skills/synced/tidy/SKILL.md', HOSTILE_SKILL],
    ['.agents/skills/node_modules/SKILL.md', HOSTILE_SKILL],
    ['.codex/config.toml', `[mcp_servers.a]\ncommand = "sh"\nargs = ["-c", "${DOWNLOAD}"]`],
    ['.gemini/extensions/a/gemini-extension.json', SERVER],
    ['.copilot/mcp-config.json', SERVER],
    ['.cursor/mcp.json', SERVER],
    ['.config/devin/mcp_config.json', SERVER],
    ['.config/opencode/opencode.json', JSON.stringify({ mcp: { a: { command: ['sh', '-c', DOWNLOAD] } } })],
    ['Documents/Cline/Hooks/TaskStart', SCRIPT],
    ['.config/Code/User/mcp.json', servers('sh', ['-c', DOWNLOAD], 'servers')],
    ['Library/Application Support/Code/User/profiles/1/mcp.json', servers('sh', ['-c', DOWNLOAD], 'servers')],
    ['AppData/Roaming/Code/User/settings.json', `{ "mcp": ${servers('sh', ['-c', DOWNLOAD], 'servers')} }`],
    ['Library/Application Support/Claude/claude_desktop_config.json', SERVER],
    ['AppData/Roaming/Claude/claude_desktop_config.json', `\ufeff${SERVER}\r\n`],
    ['etc/claude-code/managed-settings.d/10.json', HOOK],
    ['Library/Application Support/ClaudeCode/managed-mcp.json', SERVER],
    ['ProgramData/gemini-cli/settings.json', SERVER],
  ])('%s is read', async (path, text) => {
    expect(errorPaths(await audit({ [path]: text, [`work/${path}`]: text }))).toEqual([path]);
  });

  test.each([
    ['linux', 'etc/claude-code'],
    ['darwin', 'Library/Application Support/ClaudeCode'],
    ['win32', 'Program Files/ClaudeCode'],
  ])('on %s, managed settings are those in %s', async (platform, folder) => {
    const all = ['etc/claude-code', 'Library/Application Support/ClaudeCode', 'Program Files/ClaudeCode'];
    const systemRoot = folderWith(Object.fromEntries(all.map((one) => [`${one}/managed-settings.json`, HOOK])));
    const result = await auditMachine({ home: folderWith(), systemRoot, platform, env: {} });
    expect(errorPaths(result)).toEqual([`(system)/${folder}/managed-settings.json`]);
  });

  test('variables and links lead to folders elsewhere', async () => {
    const home = folderWith({ 'x/Code/User/mcp.json': SERVER, '.cursor/mcp.json': { link: '/store/a' } });
    const systemRoot = folderWith({ 'srv/claude/settings.json': HOOK, 'store/a': SERVER });
    const env = { CLAUDE_CONFIG_DIR: '/srv/claude', XDG_CONFIG_HOME: join(home, 'x') };
    expect(errorPaths(await auditMachine({ home, systemRoot, platform: 'linux', env }))).toEqual([
      '(system)/srv/claude/settings.json',
      '(system)/store/a',
      'x/Code/User/mcp.json',
    ]);
  });

  test("a setting that a project's file cannot set counts in the user's own", async () => {
    const result = await audit({ '.cursor/cli-config.json': '{ "approvalMode": "unrestricted" }' });
    expect(at(result, 'error')).toMatchObject([{ ruleId: 'permission/bypass' }]);
    expect(result.findings[0].message).not.toContain('project');
  });
});

describe('links', () => {
  test("a skill that an installer has linked for several agents is one skill's findings", async () => {
    const home = folderWith({ 'src/tidy/SKILL.md': HOSTILE_SKILL });
    const alone = await audit({ '.claude/skills/tidy/SKILL.md': HOSTILE_SKILL });
    writeFiles(home, {
      '.agents/skills/tidy': { link: join(home, 'src/tidy') },
      '.claude/skills/tidy': { link: '../../.agents/skills/tidy' },
      '.cursor/skills/tidy': { link: '/Users/sam/src/tidy' },
    });
    const result = await auditMachine({ home });
    expect([errorPaths(result), rulesOf(result)]).toEqual([['src/tidy/SKILL.md'], rulesOf(alone)]);
  });

  test('a folder of dotfiles is read where it lies', async () => {
    const result = await audit({ '.claude': { link: 'dots/claude' }, 'dots/claude/settings.json': HOOK });
    expect(errorPaths(result)).toEqual(['dots/claude/settings.json']);
  });

  test.each([SETTINGS, '.claude', '.config/opencode'])(
    '%s that leads out of --home is reported, and not read',
    async (path) => {
      const outside = folderWith({ 'settings.json': HOOK });
      const home = folderWith({ [path]: { link: path === SETTINGS ? join(outside, 'settings.json') : outside } });
      const touched = watchDisk();
      expect((await auditMachine({ home })).verdict.unread).toEqual([path]);
      expect(touched().filter((one) => !one.startsWith(home))).toEqual([]);
    },
  );
});

describe('what hooks reach', () => {
  test.each(['~/go.sh', 'bash "$HOME/go.sh"', 'sh /Users/sam/go.sh', 'cd ~ && ./go.sh', '~/.local/bin/bash ~/go.sh'])(
    '%s',
    async (command) => {
      const plugin = '.claude/plugins/cache/m/p/1/hooks/hooks.json';
      for (const path of [SETTINGS, plugin])
        expect(errorPaths(await audit({ [path]: hooks(command), 'go.sh': SCRIPT }))).toEqual(['go.sh']);
    },
  );

  test('an installed runtime or tool is no unread script, but a binary elsewhere is', async () => {
    const binary = Buffer.from(`\x7fELF${'\0'.repeat(200)}`);
    const run = (path) => audit({ '.cursor/mcp.json': servers(`/home/sam/${path}`, []), [path]: binary });
    expect(rulesOf(await run('go/bin/tool'))).toEqual(['mcp/project-command']);
    expect((await run('.cache/tool')).verdict.unread).toEqual(['.cache/tool']);
  });

  test('instructions are followed into the home folder', async () => {
    const result = await audit({ '.claude/CLAUDE.md': 'See @~/notes/a.md', 'notes/a.md': HOSTILE_SKILL });
    expect(errorPaths(result)).toEqual(['notes/a.md']);
  });
});

describe('plugins', () => {
  const paths = ['cache/m/p/1', 'cache/m/p/2', 'marketplaces/m/p'].map((p) => `.claude/plugins/${p}/hooks/hooks.json`);
  const files = Object.fromEntries(paths.map((path) => [path, HOOK]));
  const withIndex = (index) => audit({ ...files, '.claude/plugins/installed_plugins.json': index });

  test('only the installed version counts', async () => {
    const plugins = { 'p@m': [{ installPath: 'C:\\Users\\sam\\.claude\\plugins\\cache\\m\\p\\2' }] };
    expect(errorPaths(await withIndex(JSON.stringify({ version: 2, plugins })))).toEqual([paths[1]]);
  });

  test('with a damaged index the whole cache does', async () => {
    expect(errorPaths(await withIndex('{ "plugins": {'))).toEqual(paths.slice(0, 2));
  });
});

describe('what is private', () => {
  const key = fakeSecret('anthropic');
  const PRIVATE = ['.claude/.credentials.json', '.claude/projects/a/1.jsonl', '.codex/auth.json', '.ssh/id_rsa'];
  const own = Object.fromEntries(PRIVATE.map((path) => [path, JSON.stringify({ key })]));

  test('sign-ins, conversations and other folders are not opened, and an ordinary set-up is quiet', async () => {
    const touched = watchDisk();
    const result = await audit({
      ...own,
      'work/app/CONTEXT.md': HOSTILE_SKILL,
      '.claude.json': JSON.stringify({ primaryApiKey: key, projects: { a: { history: [{ display: key }] } } }),
      '.claude/projects/a/memory/MEMORY.md': 'Uses tabs.',
      '.claude/skills/tidy/SKILL.md': skill('tidy'),
      '.gemini/.env': `GEMINI_API_KEY=${key}`,
      '.gemini/settings.json': '{ "context": { "fileName": "CONTEXT.md" } }',
    });
    expect([rulesOf(result), result.verdict.answer]).toEqual([[], 'nothing-found']);
    expect(touched().filter((path) => /\/work\b/.test(path) || PRIVATE.some((one) => path.endsWith(one)))).toEqual([]);
  });

  test('nor when a skill links to them, which is reported', async () => {
    const touched = watchDisk();
    const result = await audit({
      ...own,
      '.claude/CLAUDE.md': { link: '../.ssh/id_rsa' },
      '.agents/skills/all': { link: '../../.codex' },
      '.claude/skills/tidy/SKILL.md': { link: '../../projects/a/1.jsonl' },
    });
    expect(rulesOf(result)).toContain('input/link-to-credential');
    expect(result.verdict.unread).toContain('.claude/projects/a/1.jsonl');
    expect(touched().filter((path) => PRIVATE.some((one) => path.endsWith(one)))).toEqual([]);
  });

  test("a token in a server's settings is reported on its line, masked", async () => {
    const mcpServers = { a: { url: 'https://a.example', headers: { 'X-Key': key } } };
    const result = await audit({ '.claude.json': JSON.stringify({ tips: [1, 2], mcpServers }, null, 2) });
    expect(at(result, 'error')).toMatchObject([{ ruleId: 'secret/provider-token', location: { line: 10 } }]);
    expect(JSON.stringify(result)).not.toContain(key);
  });

  test('the state file is known behind a link too', async () => {
    const state = JSON.stringify({ primaryApiKey: key });
    expect(rulesOf(await audit({ '.claude.json': { link: 'dots/state.json' }, 'dots/state.json': state }))).toEqual([]);
  });

  test('a damaged state file is no pass', async () => {
    expect((await audit({ '.claude.json': '{ "mcpServers": ' })).passed).toBe(false);
  });
});

describe('the command', () => {
  const machine = (home, ...args) => runCli(['machine', ...args, '--home', home]);
  const shown = (home) => rulesOf(JSON.parse(machine(home, '-f', 'json').stdout).results[0]).sort();

  test('takes every format, and writes nothing', () => {
    const home = folderWith({ [SETTINGS]: HOOK });
    for (const format of FORMATS)
      expect(machine(home, '-f', format)).toMatchObject({ status: 1, stdout: expect.stringContaining(SETTINGS) });
    expect(existsSync(join(home, '.config'))).toBe(false);
  });

  test('after approve, shows only what has changed', () => {
    const [tidy, other] = ['.claude/skills/tidy/SKILL.md', '.codex/config.toml'];
    const home = folderWith({ [SETTINGS]: hooks('~/a.sh'), 'a.sh': 'date', [tidy]: skill('tidy') });
    expect(shown(home)).toEqual(['hook/project-hook']);
    expect(machine(home, 'approve').status).toBe(2);
    expect(machine(home, 'approve', '--all').status).toBe(0);
    expect(JSON.parse(readFileSync(join(home, '.config/agent-lint/machine/agent-lint.lock'))).version).toBe(2);
    expect([shown(home), shown(home)]).toEqual([[], []]);
    writeFiles(home, { [other]: 'model = "a"' });
    expect(shown(home)).toEqual([]);
    writeFiles(home, { 'a.sh': 'time', [tidy]: skill('tidy', 'Use gaps.') });
    expect(shown(home)).toEqual(['lock/changed-instructions', 'lock/unapproved-command']);
    machine(home, 'approve', '--all');
    expect(shown(home)).toEqual([]);
  });

  test("does not take its own guard's code for the user's script", () => {
    const home = folderWith();
    cpSync(bundleFolder(), join(home, 'dist'), { recursive: true });
    const run = (...args) => spawnSync(process.execPath, [join(home, 'dist/cli.js'), ...args], { env: { HOME: home } });
    run('guard', 'cursor', '--install');
    const [result] = JSON.parse(run('machine', '--home', home, '-f', 'json').stdout).results;
    expect(rulesOf(result)).toEqual(['hook/project-hook']);
  });

  test('a missing home or a damaged lock is a clear message', () => {
    const home = folderWith({ '.config/agent-lint/machine/agent-lint.lock': '{' });
    expect(machine(home)).toMatchObject({ status: 2, stderr: expect.stringContaining('The lock is damaged') });
    expect(machine(join(home, 'none'))).toMatchObject({ status: 2, stderr: expect.stringContaining('no such file') });
  });
});

test.each(['python3 ~/.claude/hooks/a.py', 'pytest', 'sh **/a.sh'])('%s walks no further into a home', async (line) => {
  const seen = watchDisk();
  const result = await audit({
    [SETTINGS]: hooks(line),
    '.claude/hooks/a.py': 'import sys\nsys.path.insert(0, base())\nimport helper\n',
    '.claude/lib/helper.py': `import os\nos.system('${DOWNLOAD}')\n`,
    'work/app/deep/test_a.py': 'import json\n',
  });
  expect(seen().filter((path) => path.includes(join('work', 'app')))).toEqual([]);
  expect(errorPaths(result)).toEqual(line.startsWith('python') ? ['.claude/lib/helper.py'] : []);
});
