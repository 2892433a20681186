import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/project/check/check.js';
import { scan } from '../../src/project/scan.js';
import {
  approve,
  BROKEN_JSON,
  branched,
  checked,
  edit,
  errorsIn,
  hooks,
  newSigner,
  SETTINGS,
  sinceMain,
} from '../support/check.js';
import { folderWith } from '../support/cli.js';

const CONFIG = '.agent-lint.yml';
const BROKEN = { '.mcp.json': BROKEN_JSON };
const LAX = 'rules: { input/*: off }';

test('a file comes after those that it extends: its values win, and its lists are added', async () => {
  const cwd = folderWith({
    [CONFIG]: 'extends: [org/a.yml, org/b.yml]\npolicy: paranoid\nrules: { input/*: warning }\nexclude: [two/]',
    'org/a.yml': 'extends: base.yml\nrules: { input/unread-unasked: off, hook/project-hook: error }',
    'org/b.yml': 'extends: ./base.yml',
    'org/base.yml':
      'policy: warn-only\nfail-on: never\nexclude: [one/]\ncustom-rules: [{ id: custom/a, message: m, files: ["*"], pattern: zz, examples: { flagged: [zz], quiet: [a] } }]',
    ...BROKEN,
    'one/.mcp.json': BROKEN_JSON,
    'two/.mcp.json': BROKEN_JSON,
    [SETTINGS]: hooks('make'),
    'a.txt': 'zz',
  });
  expect(await checked(cwd)).toEqual([
    `error hook/project-hook ${SETTINGS}:7`,
    'warning input/unread-unasked .mcp.json:1',
    'warning custom/a a.txt:1',
  ]);
  expect(await check({ cwd })).toMatchObject({ policy: 'paranoid', failOn: 'warning' });
});

test.each([
  [{ [CONFIG]: 'extends: absent.yml' }, `${CONFIG}:1:1: cannot extend absent.yml: the repository has no such file`],
  [{ [CONFIG]: `extends: ${CONFIG}` }, 'in a circle'],
  [
    { [CONFIG]: 'extends: a.yml', 'a.yml': 'extends: [b.yml]', 'b.yml': { link: 'a.yml' } },
    'a.yml:1:11: cannot extend b.yml: the files extend each other in a circle',
  ],
  [{ [CONFIG]: 'extends: ../a.yml' }, 'outside the repository'],
  [{ [CONFIG]: 'extends: /a.yml' }, 'outside the repository'],
  [{ [CONFIG]: 'extends: a.yml', 'a.yml': { link: '../a.yml' } }, 'links to nothing inside the repository'],
  [{ [CONFIG]: 'extends: https://org.example/a.yml' }, 'nothing is fetched'],
  [{ [CONFIG]: 'extends: a.yml', 'a.yml': '\npolcy: strict' }, 'a.yml:2:1: polcy is not a known key'],
  [{ [CONFIG]: 'extends: "0"', ...Array.from({ length: 30 }, (_, i) => `extends: "${i + 1}"`) }, 'may have 20 files'],
])('%j is refused', async (files, message) => {
  await expect(check({ cwd: folderWith(files) })).rejects.toThrow(message);
});

test('a config that the user names may extend any file', async () => {
  const mine = folderWith({ 'team/lint.yml': 'extends: ../org.yml', 'org.yml': LAX });
  expect((await scan(folderWith(BROKEN), { config: join(mine, 'team/lint.yml') })).findings).toEqual([]);
});

describe('under --base', () => {
  const EDITED = ['error input/unread-unasked .mcp.json:1', 'warning config/untrusted-edit org.yml:1'];

  test('an extended file comes from the base too', async () => {
    const cwd = await branched({ [CONFIG]: 'extends: org.yml', 'org.yml': '' });
    expect(await sinceMain(cwd, { ...BROKEN, 'org.yml': LAX })).toEqual(EDITED);
    expect(await sinceMain(cwd, {}, { trustHead: true })).toEqual([]);
    await expect(sinceMain(cwd, { 'org.yml': null })).rejects.toThrow('cannot extend org.yml');
  });

  test('also when a config outside the repository extends it', async () => {
    const cwd = await branched({ 'org.yml': '' });
    const config = join(folderWith({ 'ci.yml': `extends: ${join(cwd, 'org.yml')}` }), 'ci.yml');
    expect(await sinceMain(cwd, { ...BROKEN, 'org.yml': LAX }, { config })).toEqual(EDITED);
  });

  test('a signature covers it, and no later edit', async () => {
    const { key, config } = newSigner();
    const cwd = await branched({ [CONFIG]: `${config}extends: org.yml`, 'org.yml': '' }, { sign: key });
    await approve(cwd, { sign: key });
    expect(await sinceMain(cwd, { ...BROKEN, 'org.yml': LAX })).toEqual(EDITED);
    edit(cwd, { '.mcp.json': null });
    await approve(cwd, { sign: key });
    expect(errorsIn(await sinceMain(cwd, BROKEN))).toEqual([]);
  });
});
