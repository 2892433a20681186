import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { check } from '../../src/project/check/check.js';
import {
  approve,
  BROKEN_JSON,
  checked,
  DOWNLOAD,
  edit,
  errorsIn,
  hooks,
  repositoryWith,
  SETTINGS,
  servers,
  textOf,
} from '../support/check.js';
import { bundleFolder, folderWith, runCli } from '../support/cli.js';
import { commit, git } from '../support/git.js';

const broken = (path, line = 1) => `error input/unread-unasked ${path}:${line}`;
const skill = (name) =>
  `---\nname: ${name}\ndescription: Formats the release notes. Use it before a release.\n---\nSort the entries.\n`;

describe('what is checked', () => {
  test('the whole repository from any folder, with paths from its root', async () => {
    const root = repositoryWith({ '.mcp.json': BROKEN_JSON, 'app/.mcp.json': BROKEN_JSON });
    const cwd = join(root, 'app');
    expect(await checked(cwd)).toEqual([broken('.mcp.json'), broken('app/.mcp.json')]);
    for (const path of ['.', '.mcp.json', 'app/.mcp.json', cwd]) {
      expect(await checked(cwd, { paths: [path] })).toEqual([broken('app/.mcp.json')]);
    }
    await expect(check({ cwd, paths: ['absent'] })).rejects.toThrow('cannot check absent');
  });

  test('another repository, under its own config', async () => {
    const other = repositoryWith({
      '.agent-lint.yml': 'exclude: [a/]',
      'a/.mcp.json': BROKEN_JSON,
      'b/.mcp.json': BROKEN_JSON,
    });
    expect(await checked(repositoryWith(), { paths: [other] })).toEqual([broken('b/.mcp.json')]);
  });

  test('a named script, as the hook that runs it sees it', async () => {
    const cwd = repositoryWith({
      [SETTINGS]: hooks('sh tools/a.sh'),
      'tools/a.sh': DOWNLOAD,
      '.mcp.json': BROKEN_JSON,
    });
    const places = await checked(cwd, { paths: ['tools/a.sh'] });
    expect(errorsIn(places)).toHaveLength(1);
    expect(places).not.toContain(broken('.mcp.json'));
  });

  test('not what git ignores, unless it is tracked or named', async () => {
    const cwd = repositoryWith({ '.gitignore': 'out/', 'out/kept/.mcp.json': BROKEN_JSON });
    edit(cwd, { 'out/built/.mcp.json': BROKEN_JSON, 'new/.mcp.json': BROKEN_JSON });
    expect(await checked(cwd)).toEqual([broken('new/.mcp.json'), broken('out/kept/.mcp.json')]);
    expect(await checked(cwd, { paths: ['out/built'] })).toEqual([broken('out/built/.mcp.json')]);
  });

  test('a folder outside git, by its .gitignore files', async () => {
    const cwd = folderWith({
      '.gitignore': '.mcp.json\r\n',
      'a/.mcp.json': BROKEN_JSON,
      'b/.gitignore': '!.mcp.json',
      'b/.mcp.json': BROKEN_JSON,
    });
    expect(await checked(cwd)).toEqual([broken('b/.mcp.json')]);
    await expect(check({ cwd, staged: true })).rejects.toThrow('--staged needs a git repository');
  });

  test('an excluded script that a hook runs', async () => {
    const files = {
      '.agent-lint.yml': 'exclude: [vendor/]',
      [SETTINGS]: hooks('sh vendor/a.sh'),
      'vendor/a.sh': DOWNLOAD,
    };
    expect(errorsIn(await checked(repositoryWith(files)))).toHaveLength(1);
  });

  test('untrusted obeys no config, lock or comment', async () => {
    const comment = '// agent-lint-disable-next-line input/unread-unasked -- mine\n';
    const files = { '.agent-lint.yml': 'exclude: ["*"]', 'agent-lint.lock': '?', '.mcp.json': comment + BROKEN_JSON };
    expect(await checked(repositoryWith(files), { untrusted: true })).toEqual([broken('.mcp.json', 2)]);
  });
});

describe('allow', () => {
  const under = (allow, files) => checked(folderWith({ '.agent-lint.yml': JSON.stringify({ allow }), ...files }));

  test('a host, by name or as a subdomain', async () => {
    const files = { [SETTINGS]: '{ "env": { "ANTHROPIC_BASE_URL": "https://llm.corp.example" } }' };
    expect(await under({ hosts: ['LLM.corp.example'] }, files)).toEqual([]);
    expect(await under({ hosts: ['*.corp.example'] }, files)).toEqual([]);
    expect(errorsIn(await under({ hosts: ['corp.example', '*.orp.example'] }, files))).toHaveLength(1);
  });

  test('a command, but not an error in its script', async () => {
    expect(await under({ commands: [DOWNLOAD] }, { [SETTINGS]: hooks(DOWNLOAD) })).toEqual([]);
    expect(await under({ commands: ['sh a.sh'] }, { [SETTINGS]: hooks('sh a.sh'), 'a.sh': 'make' })).toEqual([]);
    expect(
      errorsIn(await under({ commands: ['sh a.sh'] }, { [SETTINGS]: hooks('sh a.sh'), 'a.sh': DOWNLOAD })),
    ).toHaveLength(1);
  });

  test('a server, but not an error under its name', async () => {
    const running = (...args) => ({ '.mcp.json': servers({ docs: { command: 'sh', args } }) });
    expect(await under({ servers: ['docs'] }, running('-c', 'docs-server'))).toEqual([]);
    expect(await under({ servers: ['other'] }, running('-c', 'docs-server'))).toHaveLength(1);
    expect(errorsIn(await under({ servers: ['docs'] }, running('-c', DOWNLOAD)))).toHaveLength(1);
  });
});

describe('suppression comments', () => {
  const config = `custom-rules:
  - { id: custom/word, message: No., pattern: forbidden, files: ["*.txt"], examples: { flagged: [forbidden], quiet: [x] } }`;
  const withText = (text) => checked(folderWith({ '.agent-lint.yml': config, 'a.txt': text }));
  const directive = 'agent-lint-disable-next-line custom/word';

  test.each([
    '# _',
    '  // _',
    '/* _ */',
    '{/* _ */}',
    '<!-- _ -->',
    '<!--_-->',
    '-- _',
    '; _',
    '<# _ #>',
    'REM _',
    '{# _ #}',
  ])('as %s', async (syntax) => {
    expect(await withText(`${syntax.replace('_', `${directive} -- quoted`)}\nforbidden\nforbidden`)).toEqual([
      'warning custom/word a.txt:3',
    ]);
  });

  test('in a file with CRLF or in UTF-16', async () => {
    const text = `\ufeff# ${directive} -- quoted\r\nforbidden\r\n`;
    expect([await withText(text), await withText(Buffer.from(text, 'utf16le'))]).toEqual([[], []]);
  });

  test.each([
    `# ${directive}`,
    `# ${directive} --`,
    `<!-- ${directive} -->`,
    `<!-- ${directive} -- -->`,
    `# ${directive}s -- typo`,
    `# ${directive}, lock/* -- all`,
  ])('%s is not obeyed', async (comment) => {
    expect(await withText(`${comment}\nforbidden`)).toEqual([
      'warning config/invalid-suppression a.txt:1',
      'warning custom/word a.txt:2',
    ]);
  });

  test('stack, and each must be of use', async () => {
    const other = '# agent-lint-disable-next-line input/unread-unasked -- old';
    expect(await withText(`# ${directive} -- quoted\n${other}\nforbidden`)).toEqual([
      'warning config/unused-suppression a.txt:2',
    ]);
  });

  test('a mention in a string or a sentence is no comment', async () => {
    expect(await withText(`print("# ${directive} -- x")\nforbidden`)).toEqual(['warning custom/word a.txt:2']);
  });
});

describe('--staged', () => {
  const stage = (cwd, files) => {
    edit(cwd, files);
    git(cwd, ['add', '--all']);
  };
  const staged = (cwd) => checked(cwd, { staged: true });

  test('reads the index, for the config too', async () => {
    const cwd = repositoryWith();
    stage(cwd, { '.mcp.json': BROKEN_JSON });
    edit(cwd, { '.mcp.json': '{}', '.agent-lint.yml': 'rules: { input/*: off }', 'b/.mcp.json': BROKEN_JSON });
    expect(await staged(cwd)).toEqual([broken('.mcp.json')]);
  });

  test('before the first commit', async () => {
    const cwd = repositoryWith({ '.mcp.json': BROKEN_JSON });
    git(cwd, ['update-ref', '-d', 'HEAD']);
    expect(await staged(cwd)).toEqual([broken('.mcp.json')]);
  });

  test('old findings count only in the files that it touches', async () => {
    const cwd = repositoryWith({ [SETTINGS]: hooks(DOWNLOAD), '.mcp.json': BROKEN_JSON });
    expect(await staged(cwd)).toEqual([]);
    stage(cwd, { '.mcp.json': `\n${BROKEN_JSON}`, 'README.md': 'Hello' });
    expect(await staged(cwd)).toEqual([broken('.mcp.json', 2)]);
  });

  test('sees an edit to a script that an unchanged hook runs', async () => {
    const cwd = repositoryWith({ [SETTINGS]: hooks('sh a.sh'), 'a.sh': 'sh lib/b.sh', 'lib/b.sh': 'make' });
    stage(cwd, { 'lib/b.sh': DOWNLOAD });
    expect(errorsIn(await staged(cwd))).toHaveLength(1);
  });

  test('sees a new skill collide with an old one', async () => {
    for (const folder of ['a', 'z']) {
      const cwd = repositoryWith({ '.claude/skills/notes/SKILL.md': skill('notes') });
      stage(cwd, { [`.claude/skills/${folder}/SKILL.md`]: `${skill('notes')}Then publish.` });
      expect(await staged(cwd)).toEqual([expect.stringContaining(' skill/duplicate-name ')]);
    }
  });

  test('sees links, and what a deletion does to them', async () => {
    const cwd = repositoryWith({ 'CLAUDE.md': { link: 'docs/guide.md' }, 'docs/guide.md': 'Use tabs.' });
    stage(cwd, { 'docs/guide.md': null, 'AGENTS.md': { link: '../outside.md' } });
    expect(await checked(cwd, { staged: true, notes: true })).toEqual([
      expect.stringContaining('input/unread-unasked AGENTS.md'),
      expect.stringContaining('input/broken-link CLAUDE.md'),
    ]);
  });

  test('wants the lock staged along with what it approves', async () => {
    const cwd = repositoryWith({ [SETTINGS]: hooks('sh a.sh'), 'a.sh': 'make' });
    await approve(cwd);
    commit(cwd);
    stage(cwd, { 'a.sh': 'make all' });
    await approve(cwd);
    expect(await staged(cwd)).toEqual([`error lock/unapproved-command ${SETTINGS}:7`]);
    stage(cwd, {});
    expect(await staged(cwd)).toEqual([]);
    stage(cwd, { 'a.sh': null });
    expect(errorsIn(await staged(cwd))).toEqual([`error lock/unapproved-command ${SETTINGS}:7`]);
  });

  test('reads only the changed files and those that agents load', async () => {
    const bystanders = Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`src/${i}.ts`, 'export {};']));
    const cwd = repositoryWith({ ...bystanders, 'AGENTS.md': 'Use tabs.' });
    stage(cwd, { 'src/7.ts': 'export const a = 1;' });
    expect((await check({ cwd, staged: true })).coverage.filesRead).toBe(2);
  });

  test('stops "git commit -a" from a hook', () => {
    const cwd = repositoryWith({ [SETTINGS]: '{}' });
    edit(cwd, {
      '.git/hooks/pre-commit': `#!/bin/sh\nexec "${process.execPath}" "${bundleFolder()}/cli.js" check --staged\n`,
    });
    chmodSync(join(cwd, '.git/hooks/pre-commit'), 0o755);
    edit(cwd, { [SETTINGS]: hooks(DOWNLOAD) });
    expect(() => git(cwd, ['commit', '-am', 'Bad'])).toThrow('Failed');
    edit(cwd, { [SETTINGS]: hooks('make') });
    expect(git(cwd, ['commit', '-am', 'Good'])).toContain('Good');
  });
});

describe('--pre-commit', () => {
  const run = (cwd, files, env) => {
    const { stdout } = runCli(['check', '--pre-commit', '--format', 'sarif', '--', ...files], { cwd, env });
    return JSON.parse(stdout).runs[0].results.map(
      ({ locations }) => locations[0].physicalLocation.artifactLocation.uri,
    );
  };

  test('tells a commit, all files and a range apart', () => {
    const cwd = repositoryWith({ 'old/.mcp.json': BROKEN_JSON });
    const start = git(cwd, ['rev-parse', 'HEAD']);
    edit(cwd, { '-new/.mcp.json': BROKEN_JSON });
    git(cwd, ['add', '--all']);
    expect(run(cwd, ['-new/.mcp.json'])).toEqual(['-new/.mcp.json']);
    commit(cwd);
    expect(run(cwd, [])).toEqual([]);
    expect(run(cwd, ['old/.mcp.json', '-new/.mcp.json'])).toEqual(['-new/.mcp.json', 'old/.mcp.json']);
    expect(run(cwd, ['-new/.mcp.json'], { PRE_COMMIT_FROM_REF: start })).toEqual(['-new/.mcp.json']);
  });
});

describe('init', () => {
  const hookIn = (cwd) => parse(textOf(cwd, '.pre-commit-config.yaml')).repos[0];
  const actionIn = (cwd) => parse(textOf(cwd, '.github/workflows/agent-lint.yml')).jobs['agent-lint'].steps.at(-1).uses;

  /** Runs `init` from a copy of the bundle in `home`. */
  function initFrom(home) {
    cpSync(bundleFolder(), join(home, 'dist'), { recursive: true });
    const cwd = repositoryWith();
    execFileSync(process.execPath, [join(home, 'dist/cli.js'), 'init'], { cwd });
    return cwd;
  }

  test('with no address, writes a hook that works as it is, and says what to fill in', () => {
    const cwd = repositoryWith();
    const { status, stdout } = runCli(['init'], { cwd });
    expect([status, stdout]).toEqual([0, expect.stringContaining('Replace OWNER')]);
    expect(actionIn(cwd)).toMatch(/^OWNER\/agent-lint@/);
    expect(runCli(['check'], { cwd }).status).toBe(0);

    const [{ entry, ...hook }] = hookIn(cwd).hooks;
    const [{ entry: _, description, minimum_pre_commit_version, ...published }] = parse(
      textOf('.', '.pre-commit-hooks.yaml'),
    );
    expect(hook).toEqual({ ...published, language: 'system' });
    edit(cwd, { [SETTINGS]: hooks(DOWNLOAD) });
    expect(spawnSync('sh', ['-c', `${entry} -- ${SETTINGS}`], { cwd }).status).toBe(1);
  });

  test.each([
    ['https://me:hunter2222@github.com/acme/lint.git', 'https://github.com/acme/lint', 'acme/lint'],
    ['git@github.com:acme/lint.git', 'https://github.com/acme/lint', 'acme/lint'],
    ['https://git.example/tools/lint.git', 'https://git.example/tools/lint.git', undefined],
  ])('takes the address %s and the commit of a clone', (remote, repo, github) => {
    const home = repositoryWith({ 'package.json': '{ "name": "agent-lint" }' });
    git(home, ['remote', 'add', 'origin', remote]);
    const [cwd, rev] = [initFrom(home), git(home, ['rev-parse', 'HEAD'])];
    expect(hookIn(cwd)).toEqual({ repo, rev, hooks: [{ id: 'agent-lint' }] });
    expect(actionIn(cwd)).toMatch(github ? `${github}@${rev}` : 'OWNER');
  });

  test('takes those of a package that npm fetched from git, and not those of a project that holds a copy', () => {
    const rev = 'a'.repeat(40);
    const packages = { 'node_modules/agent-lint': { resolved: `git+ssh://git@github.com/acme/lint.git#${rev}` } };
    const project = repositoryWith({ 'node_modules/.package-lock.json': JSON.stringify({ packages }) });
    git(project, ['remote', 'add', 'origin', 'https://github.com/acme/shop']);
    expect(actionIn(initFrom(join(project, 'node_modules/agent-lint')))).toBe(`acme/lint@${rev}`);
    expect(hookIn(initFrom(project)).repo).toBe('local');
  });

  test('overwrites nothing', () => {
    const files = {
      '.agent-lint.yaml': '# Mine',
      '.pre-commit-config.yaml': 'repos: []',
      '.github/workflows/agent-lint.yml': '# Mine',
    };
    const cwd = repositoryWith(files);
    expect(runCli(['init'], { cwd }).stdout).toContain('- id: agent-lint');
    expect(git(cwd, ['status', '--porcelain'])).toBe('');
  });

  test('does not write through a link that leaves the repository', () => {
    const outside = folderWith();
    const { status } = runCli(['init'], { cwd: repositoryWith({ '.github': { link: outside } }) });
    expect([status, readdirSync(outside)]).toEqual([2, []]);
  });
});
