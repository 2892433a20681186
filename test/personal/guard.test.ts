import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { bundleFolder, folderWith, runCli, writeFiles } from '../support/cli.js';
import { fakeSecret } from '../support/fake-secrets.js';
import { git, gitRepository } from '../support/git.js';
import { npmRelease, serveForge, serveNpm } from '../support/registries.js';
import { DOWNLOAD, HOSTILE_SKILL, hooks, skill } from './support.js';

const SETTINGS = '.claude/settings.json';
const HOSTILE = { [SETTINGS]: hooks(DOWNLOAD) };
const ORDINARY = { [SETTINGS]: hooks('date') };

const reason = expect.stringContaining('agent-lint refused');
const claude = {
  input: (command, cwd) => ({ cwd, hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command } }),
  refusal: {
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
  },
};
const AGENTS = {
  'claude-code': { ...claude, file: SETTINGS },
  codex: { ...claude, file: '.codex/hooks.json' },
  'gemini-cli': {
    input: (command, cwd) => ({
      cwd,
      hook_event_name: 'BeforeTool',
      tool_name: 'run_shell_command',
      tool_input: { command },
    }),
    refusal: { decision: 'deny', reason },
    file: '.gemini/settings.json',
  },
  cursor: {
    input: (command, cwd) => ({ hook_event_name: 'beforeShellExecution', command, cwd }),
    refusal: { permission: 'deny', user_message: reason, agent_message: reason },
    file: '.cursor/hooks.json',
  },
  copilot: {
    input: (command, cwd) => ({ timestamp: 1, cwd, toolName: 'bash', toolArgs: JSON.stringify({ command }) }),
    refusal: { permissionDecision: 'deny', permissionDecisionReason: reason },
    file: '.copilot/hooks/agent-lint.json',
  },
};
const SILENT = { status: 0, stdout: '', stderr: '' };

/** The reason for refusing, or nothing. It leaves this process free to serve. */
async function refusalOf(command, { args = [], cwd = folderWith(), home = folderWith() } = {}) {
  const own = Object.entries(process.env).filter(([name]) =>
    /^(?:PATH|GIT_SSL_CAINFO|npm_config_userconfig|no_proxy)$/.test(name),
  );
  const env = { ...Object.fromEntries(own), HOME: home, GIT_CONFIG_NOSYSTEM: '1' };
  const child = spawn(process.execPath, [join(bundleFolder(), 'cli.js'), 'guard', 'claude', ...args], { env });
  child.stdin.end(JSON.stringify(claude.input(command, cwd)));
  const [chunks, [status]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
  expect(status).toBe(0);
  return chunks.length > 0 ? JSON.parse(chunks.join('')).hookSpecificOutput.permissionDecisionReason : undefined;
}

describe.each(Object.entries(AGENTS))('%s', (agent, { input, refusal, file }) => {
  test('refuses in its own protocol, and is otherwise silent', () => {
    const cwd = gitRepository(HOSTILE);
    const guard = (command) => runCli(['guard', agent], { input: JSON.stringify(input(command, cwd)) });
    const { status, stdout } = guard('git clone . copy');
    expect([status, JSON.parse(stdout)]).toEqual([0, refusal]);
    expect(guard('npm test')).toMatchObject(SILENT);
  });

  test('--install writes a hook that its adapter finds, once', () => {
    const HOME = folderWith();
    const edit = (...args) => runCli(['guard', agent, ...args], { env: { HOME } });
    const commands = () =>
      JSON.parse(runCli(['machine', '--home', HOME, '-f', 'json']).stdout).results[0].inventory.commands;
    edit('--install');
    expect(edit('--install', '--host', 'git.example', '--timeout', '45').status).toBe(0);
    expect([...new Set(commands().map(({ command }) => command.replace(/.*" /, '')))]).toEqual([
      `guard ${agent} --host git.example --timeout 45`,
    ]);
    expect(readFileSync(join(HOME, file), 'utf8')).toMatch(
      agent === 'gemini-cli' ? '"timeout": 60000\n' : /"timeout(Sec)?": 60\n/,
    );
    expect(edit('--uninstall').stdout).toContain('Took');
    expect(commands()).toEqual([]);
  });
});

describe('sources', () => {
  test('a clone is judged by the commit that it takes', async () => {
    const cwd = gitRepository(ORDINARY);
    git(cwd, ['branch', 'calm']);
    writeFiles(cwd, HOSTILE);
    expect(await refusalOf('git clone . copy', { cwd })).toBeUndefined();
    git(cwd, ['commit', '-qam', 'more']);
    const refusal = await refusalOf('git clone . copy', { cwd });
    expect(refusal).toContain(`agent-lint scan file://${cwd}`);
    expect(refusal).not.toContain('get.example');
    expect(await refusalOf('git clone -b calm . copy', { cwd })).toBeUndefined();
  });

  test('a host is asked only once it is listed, and gets no credentials', async () => {
    const { host, requests } = await serveForge({
      bad: gitRepository(HOSTILE),
      good: gitRepository(ORDINARY),
      own: { status: 401 },
    });
    expect(await refusalOf(`git clone https://sam:hunter22@${host}/good`)).toMatch(
      new RegExp(`scan https://${host}/good$`),
    );
    expect(await refusalOf(`git clone https://${host}/good`)).toContain('not scanned');
    expect(requests).toEqual([]);
    const home = folderWith({
      '.netrc': 'default login sam password hunter22',
      '.gitconfig': '[http]\nextraHeader = Authorization: x',
    });
    const listed = (name) => refusalOf(`git clone https://${host}/${name}`, { args: ['--host', host], home });
    expect(await listed('good')).toBeUndefined();
    expect(await listed('bad')).toContain('has errors');
    expect(await listed('own')).toContain('without credentials');
    expect(requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  });

  test('one that does not answer in time is refused', async () => {
    const { host, server } = await serveForge({});
    server.removeAllListeners('request');
    const refusal = await refusalOf(`git clone https://${host}/a`, { args: ['--host', host, '--timeout', '1'] });
    expect(refusal).toContain('did not finish in 1 second');
  });

  test("a server's package, command and script are read", async () => {
    await serveNpm(npmRelease({ name: 'good' }), npmRelease({ name: 'bad', scripts: { postinstall: DOWNLOAD } }));
    const cwd = folderWith({ 'a.sh': DOWNLOAD });
    const add = (rest) => refusalOf(`claude mcp add docs -e KEY=${fakeSecret('anthropic')} -- ${rest}`, { cwd });
    expect(await add('npx -y good')).toBeUndefined();
    expect(await add('npx -y bad')).toMatch(/has errors.*agent-lint scan npm:bad$/);
    expect(await add('npx -y none')).toContain('could not be read');
    for (const rest of [`sh -c '${DOWNLOAD}'`, 'sh a.sh', `sh ${cwd}/a.sh`])
      expect(await add(rest)).toContain('has errors');
  }, 60_000);

  test('a skill that is copied into place is read', async () => {
    const cwd = folderWith({ 'bad/SKILL.md': HOSTILE_SKILL, 'good/SKILL.md': skill('good') });
    const copy = (name) => refusalOf(`cp -r ${name} ~/.claude/skills/`, { cwd });
    expect(await copy('good')).toBeUndefined();
    expect(await copy('bad')).toContain('has errors');
    expect(await copy('none')).toContain('does not exist yet');
  });

  test('a plugin is looked up in its marketplace, and judged alone', async () => {
    const { host, requests } = await serveForge({});
    const plugins = [
      ...['good', 'bad'].map((name) => ({ name, source: `./${name}` })),
      { name: 'inline', source: './good', ...JSON.parse(hooks(DOWNLOAD)) },
      { name: 'far', source: { source: 'url', url: `https://${host}/far` } },
    ];
    const installLocation = folderWith({
      '.claude-plugin/marketplace.json': JSON.stringify({ name: 'm', plugins }),
      'good/hooks/hooks.json': hooks('date'),
      'bad/hooks/hooks.json': hooks(DOWNLOAD),
    });
    const home = folderWith({ '.claude/plugins/known_marketplaces.json': JSON.stringify({ m: { installLocation } }) });
    const install = (name) => refusalOf(`claude plugin install ${name}`, { home });
    expect(await install('good@m')).toBeUndefined();
    for (const name of ['bad', 'inline@m']) expect(await install(name)).toContain('has errors');
    expect([await install('far@m'), requests]).toEqual([expect.stringContaining(`scan https://${host}/far`), []]);
    expect(await install('good@other')).toContain('no marketplace');
  }, 60_000);
});

test.each(['', '[]', '{ "tool_name": "Bash", "tool_input": {} }'])('the input %j blocks, with a reason', (input) => {
  expect(runCli(['guard', 'codex'], { input })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining("hook's input"),
  });
});

test('another tool is none of its business', () => {
  const input = JSON.stringify({ toolName: 'edit', toolArgs: { command: 'git clone none' } });
  expect(runCli(['guard', 'copilot'], { input })).toMatchObject(SILENT);
});

describe("editing the user's settings", () => {
  const edit = (HOME, flag, env = {}) => runCli(['guard', 'claude-code', flag], { env: { HOME, ...env } });
  const OWN = [
    '\ufeff// Mine',
    '{',
    '\t"model": "a", // why',
    '\t"hooks": {',
    '\t\t"PreToolUse": [ // checks',
    '\t\t\t/* first */ { "matcher": "Bash", "hooks": [{ "type": "command", "command": "my-guard" }] }, // last',
    '\t\t],',
    '\t},',
    '}',
  ].join('\r\n');

  test('comments, other hooks, line ends, a link and its mode all stay', () => {
    const home = folderWith({ 'dots/a.json': OWN, [SETTINGS]: { link: '../dots/a.json' } });
    const path = join(home, 'dots/a.json');
    chmodSync(path, 0o600);
    edit(home, '--install');
    const installed = readFileSync(path, 'utf8');
    expect(parse(installed.slice(1)).hooks.PreToolUse.map(({ matcher }) => matcher)).toEqual([
      'Bash|PowerShell',
      'Bash',
    ]);
    expect(installed).not.toMatch(/[^\r]\n/);
    expect(edit(home, '--install').stdout).toContain('already');
    edit(home, '--uninstall');
    expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual([OWN, 0o600]);
    expect([lstatSync(join(home, SETTINGS)).isSymbolicLink(), readdirSync(join(home, 'dots'))]).toEqual([
      true,
      ['a.json'],
    ]);
  });

  test('a guard that was added by hand goes, and its neighbours stay', () => {
    const group = (...commands) => ({ hooks: { PreToolUse: [{ hooks: commands.map((command) => ({ command })) }] } });
    const others = ['a', 'agent-lint guard claude && b'];
    const home = folderWith({ [SETTINGS]: JSON.stringify(group(...others, 'agent-lint guard claude')) });
    edit(home, '--uninstall');
    expect(JSON.parse(readFileSync(join(home, SETTINGS), 'utf8'))).toEqual(group(...others));
  });

  test.each(['{ "a": ', '[]', '{ "hooks": [] }', '{ "hooks": {}, "hooks": {} }', Buffer.from('\ufeff{}', 'utf16le')])(
    '%s is left as it was',
    (text) => {
      const home = folderWith({ [SETTINGS]: text });
      expect(edit(home, '--install')).toMatchObject({ status: 2, stderr: expect.stringContaining('left as it was') });
      expect(readFileSync(join(home, SETTINGS))).toEqual(Buffer.from(text));
    },
  );

  test('a folder that a variable moves is used, and --uninstall creates nothing', () => {
    const [home, moved] = [folderWith(), folderWith()];
    edit(home, '--install', { CLAUDE_CONFIG_DIR: moved });
    edit(home, '--uninstall');
    expect([existsSync(join(moved, 'settings.json')), readdirSync(home)]).toEqual([true, []]);
  });
});
