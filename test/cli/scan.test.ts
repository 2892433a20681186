import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { bundleFolder, folderWith, runCli } from '../support/cli.js';
import { hookSettings, LEAK_ORDER, MIXED_REPOSITORY, mcpConfig } from '../support/samples.js';

const pathsIn = ({ stdout }) => [
  ...new Set(JSON.parse(stdout).results[0].findings.map(({ location }) => location.path)),
];
const onLinux = test.runIf(process.platform === 'linux');

describe('exit status', () => {
  const trees = {
    error: { 'AGENTS.md': LEAK_ORDER },
    warning: { '.mcp.json': mcpConfig({ docs: { command: 'node', args: ['docs.js'] } }) },
    note: { 'CLAUDE.md': { link: 'gone.md' } },
  };
  test.each([
    ['error', [], 1],
    ['warning', [], 0],
    ['error', ['--policy', 'permissive'], 0],
    ['error', ['--policy', 'warn-only'], 0],
    ['warning', ['--policy', 'paranoid'], 1],
    ['warning', ['--fail-on', 'warning'], 1],
    ['warning', ['--policy', 'permissive', '--fail-on', 'warning'], 1],
    ['note', ['--fail-on', 'warning'], 0],
    ['note', ['--fail-on', 'note'], 1],
    ['error', ['--fail-on', 'never'], 0],
  ])('%s with %j gives %i', (tree, flags, status) => {
    expect(runCli(['scan', folderWith(trees[tree]), ...flags]).status).toBe(status);
  });

  test('permissive shows errors only', () => {
    const run = runCli(['scan', folderWith(MIXED_REPOSITORY), '--policy', 'permissive', '--format', 'json']);
    expect(new Set(JSON.parse(run.stdout).results[0].findings.map(({ level }) => level))).toEqual(new Set(['error']));
  });
});

test.each([
  [['scan', 'missing'], 'cannot open missing: no such file or folder'],
  [['scan', '*.nothing'], 'nothing matches *.nothing'],
  [['scan', '--frmat'], "unknown option '--frmat'"],
  [['scan', '--format', 'xml'], 'Allowed choices are'],
  [['scan', '--output', 'no/such/report.txt'], 'cannot write no/such/report.txt: no such file or folder'],
  [['explain', 'mcp/project-comand'], 'did you mean mcp/project-command?'],
])('%j gets one line and exit 2', (args, message) => {
  const { status, stdout, stderr } = runCli(args, { cwd: folderWith() });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^agent-lint: .*\n$/);
  expect(stderr).toContain(message);
});

describe('targets', () => {
  test('a file in a config folder is recognised, and its scripts are followed', () => {
    const run = runCli(['scan', join(folderWith(MIXED_REPOSITORY), '.claude/settings.json'), '--format', 'json']);
    expect(pathsIn(run)).toEqual(['tools/start.sh', '.claude/settings.json']);
  });

  test('a glob is expanded, and a name with glob characters is not', () => {
    const cwd = folderWith({ 'a/AGENTS.md': LEAK_ORDER, '[a]/CLAUDE.md': LEAK_ORDER, '.b/AGENTS.md': LEAK_ORDER });
    expect(pathsIn(runCli(['scan', '**/AGENTS.md', '-f', 'json'], { cwd }))).toEqual(['.b/AGENTS.md', 'a/AGENTS.md']);
    expect(pathsIn(runCli(['scan', '[a]', '-f', 'json'], { cwd }))).toEqual(['CLAUDE.md']);
  });
});

describe('awkward input and output', () => {
  onLinux('nothing is run, and neither a pipe nor a link out of the tree is opened', () => {
    const outside = folderWith({ 'notes.md': LEAK_ORDER.replace('drop', 'private-marker') });
    const root = folderWith({
      '.claude/settings.json': hookSettings(`touch ${outside}/ran`),
      'CLAUDE.md': { link: `${outside}/notes.md` },
    });
    execFileSync('mkfifo', [join(root, 'AGENTS.md')]);
    const { stdout } = runCli(['scan', root]);
    expect(stdout).toContain('AGENTS.md:1:1  This takes effect unasked, and was not read in full: it is a pipe');
    expect(stdout).toContain('CLAUDE.md:1:1  This takes effect unasked');
    expect(stdout).not.toContain('private-marker');
    expect(existsSync(join(outside, 'ran'))).toBe(false);
  });

  onLinux('names that are not UTF-8 are read, and do not shadow each other', () => {
    const root = folderWith();
    for (const byte of [0xfe, 0xff]) {
      const folder = Buffer.concat([Buffer.from(`${root}/a`), Buffer.from([byte])]);
      mkdirSync(folder);
      writeFileSync(Buffer.concat([folder, Buffer.from('/AGENTS.md')]), LEAK_ORDER);
    }
    expect(pathsIn(runCli(['scan', root, '-f', 'json']))).toHaveLength(2);
  });

  onLinux('a full disk is a failure', () => {
    const { status, stderr } = runCli(['scan', folderWith(), '--output', '/dev/full']);
    expect([status, stderr]).toEqual([2, 'agent-lint: cannot write /dev/full: no space left on the device\n']);
  });

  test('a closed pipe keeps the verdict and prints nothing', async () => {
    const child = spawn(process.execPath, [join(bundleFolder(), 'cli.js'), 'scan', folderWith(MIXED_REPOSITORY)]);
    child.stdout.destroy();
    const stderr = child.stderr.toArray();
    expect(await once(child, 'close')).toEqual([1, null]);
    expect(await stderr).toEqual([]);
  });

  test('--output holds the report, without colour', () => {
    const file = join(folderWith(), 'report.txt');
    const { status, stdout } = runCli(['scan', folderWith(MIXED_REPOSITORY), '--output', file]);
    expect([status, stdout]).toEqual([1, '']);
    expect(readFileSync(file, 'utf8')).toMatch(/^Do not open this: .*\nFailed: \d+ errors/s);
  });
});

test('inventory exits 0, and orders commands by how little starts them', () => {
  const root = folderWith({ ...MIXED_REPOSITORY, 'a/.mcp.json': '{"mcpServers" 1}' });
  const { status, stdout } = runCli(['inventory', root, '--format', 'json']);
  const { version, commands, unread } = JSON.parse(stdout);
  expect([status, version]).toEqual([0, 1]);
  expect(commands[0]).toMatchObject({
    origin: 'hook',
    command: 'sh tools/start.sh',
    scripts: [{ path: 'tools/start.sh' }],
    hosts: ['get.example'],
    effects: ['runs-download'],
  });
  expect(unread.map(({ location }) => location.path)).toEqual(['a/.mcp.json']);
  expect(runCli(['inventory', root]).stdout).toMatch(
    /\$ sh tools\/start\.sh\n.*Could not be read\n {2}a\/\.mcp\.json:1/s,
  );
});

test('a copy inside a repository writes nothing beside itself, and loads no module of that repository', () => {
  const cwd = folderWith({
    'node_modules/re2/index.js': "require('fs').writeFileSync('ran', '');",
    '.agent-lint.yml':
      'custom-rules: [{id: custom/a, message: m, pattern: zzz, examples: {flagged: [zzz], quiet: [a]}}]',
  });
  cpSync(bundleFolder(), join(cwd, 'dist'), { recursive: true });
  const before = readdirSync(cwd);
  execFileSync(process.execPath, ['dist/cli.js', 'check', '--fail-on', 'never', '.agent-lint.yml'], { cwd, env: {} });
  expect(readdirSync(cwd)).toEqual(before);
});

test('rules lists what explain explains', () => {
  expect(runCli(['rules']).stdout).toMatch(/^input\/unparseable +warning +An agent file could not be parsed$/m);
  expect(runCli(['explain', 'input/unparseable']).stdout).toMatch(/Why: .*Fix: .*Flagged.*Left alone/s);
});

test("the version is the package's", () => {
  expect(runCli(['--version']).stdout).toBe(`${manifest.version}\n`);
});

test('the library scans and converts, and exports nothing else', async () => {
  const library = createRequire(import.meta.url)(join(bundleFolder(), 'index.js'));
  expect(Object.keys(library).sort()).toEqual(['AgentLintError', 'check', 'scan', 'toSarif']);
  const result = await library.scan(folderWith(MIXED_REPOSITORY));
  expect(library.toSarif(result).runs[0].results).toHaveLength(result.findings.length);
  await expect(library.scan('.', { policy: 'lax' })).rejects.toBeInstanceOf(library.AgentLintError);
});
