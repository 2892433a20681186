import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundleFolder, folderWith, runCli } from '../support/cli.js';
import { hookSettings, MIXED_REPOSITORY } from '../support/samples.js';

describe.runIf(process.platform === 'linux')('a write that fails is exit 2', () => {
  const inShell = (line) => {
    const script = `cli() { "${process.execPath}" "${join(bundleFolder(), 'cli.js')}" "$@"; }; trap '' XFSZ; ${line}`;
    return spawnSync('sh', ['-c', script], { cwd: folderWith(MIXED_REPOSITORY), encoding: 'utf8' });
  };

  test.each([
    'ulimit -f 1; cli scan --fail-on never -f sarif > out',
    'ulimit -f 1; cli scan --fail-on never -f html -o out',
    'ulimit -f 1; cli scan --fail-on never -f json --output-dir out',
    'ulimit -f 1; cli inventory -f json > out',
    'cli scan --fail-on never > /dev/full',
    'cli --version > /dev/full',
  ])('%s', (line) => {
    const { status, stderr } = inShell(line);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^agent-lint: cannot write .*\n$/)]);
  });

  test.each(['cli scan gone', 'cli scan --fail-on never --shard 1/1', 'cli', 'cli scan > /dev/full'])(
    '%s with a full standard error',
    (line) => expect(inShell(`${line} 2> /dev/full`).status).toBe(2),
  );

  test('and a full standard error that nothing is written to is no failure', () => {
    expect(inShell('cli scan --fail-on never 2> /dev/full').status).toBe(0);
  });
});

test.each(['scan', 'check', 'approve'])('%s refuses a second config', (command) => {
  const cwd = folderWith({ 'a.yml': 'policy: paranoid', 'b.yml': 'policy: strict' });
  const { status, stderr } = runCli([command, '--config', 'a.yml', '-c', 'b.yml'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('Only one config can be given, and a.yml already is')]);
});

test('a named choice takes any letter case', async () => {
  const root = folderWith({ '.claude/settings.json': hookSettings('ls') });
  const { status, stdout } = runCli(['scan', root, '--format', 'JSON', '--policy', 'Paranoid', '--fail-on', 'NOTE']);
  expect([status, JSON.parse(stdout).results[0]]).toMatchObject([1, { policy: 'paranoid', failOn: 'note' }]);
  expect(runCli(['inventory', root, '-f', 'CycloneDX']).stdout).toContain('"bomFormat"');
  expect(runCli(['explain', 'MCP/Project-Command']).status).toBe(0);

  const { scan, check } = createRequire(import.meta.url)(join(bundleFolder(), 'index.js'));
  const options = { policy: 'Paranoid', failOn: 'Never', review: { api: 'OpenAI', dryRun: true } };
  for (const result of [await scan(root, options), await check({ ...options, cwd: root })]) {
    expect(result).toMatchObject({ policy: 'paranoid', failOn: 'never' });
  }
});

test.each([
  [20, false],
  [21, true],
])('SARIF for %i targets warns that GitHub rejects it: %s', (count, warns) => {
  const names = Array.from({ length: count }, (_, i) => `t${i}`);
  const cwd = folderWith(Object.fromEntries(names.map((name) => [`${name}/a.txt`, 'a'])));
  const { status, stdout, stderr } = runCli(['scan', ...names, '-f', 'sarif'], { cwd });
  expect([status, ...[stdout, stderr].map((text) => text.includes('more than 20 runs'))]).toEqual([0, warns, warns]);
});
