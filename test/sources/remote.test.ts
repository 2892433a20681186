import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { scan } from '../../src/project/scan.js';
import { DOWNLOAD_LIMITS } from '../../src/sources/download.js';
import { gitUrlOf, isScpStyle, publicName } from '../../src/sources/git/address.js';
import { openRemote } from '../../src/sources/git/remote.js';
import { bundleFolder, folderWith, runCli, writeFiles } from '../support/cli.js';
import { commit, commitRawTree, GIT_ENV, git, gitRepository, writeBlob, writeRawTree } from '../support/git.js';

const BROKEN = '{ "mcpServers" {} }';
const urlOf = (folder) => pathToFileURL(folder).href;
const placesOf = ({ findings }) => findings.map(({ ruleId, location }) => `${ruleId} ${location.path}`);
const leftIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith('agent-lint-test-'));

let temporary = '';
beforeEach(() => {
  temporary = folderWith();
  for (const [name, value] of Object.entries({ ...GIT_ENV, TMPDIR: temporary, no_proxy: '*' })) vi.stubEnv(name, value);
});
afterEach(() => vi.unstubAllEnvs());

function useGitSetting(key, value) {
  for (const [name, text] of Object.entries({ COUNT: '1', KEY_0: key, VALUE_0: value }))
    vi.stubEnv(`GIT_CONFIG_${name}`, text);
}

function script(body) {
  const path = join(folderWith({ run: `#!/bin/sh\n${body}\n` }), 'run');
  chmodSync(path, 0o755);
  return path;
}

async function serve(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { server, host: `127.0.0.1:${server.address().port}` };
}

/** Git's smart protocol behind a password. */
function serveRepository(folder, credentials) {
  return serve((request, response) => {
    if (request.headers.authorization !== `Basic ${btoa(credentials)}`) {
      return response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="git"' }).end();
    }
    const isListing = request.method === 'GET';
    response.setHeader('Content-Type', `application/x-git-upload-pack-${isListing ? 'advertisement' : 'result'}`);
    if (isListing) response.write('001e# service=git-upload-pack\n0000');
    const child = spawn('git', ['upload-pack', '--stateless-rpc', ...(isListing ? ['--advertise-refs'] : []), folder]);
    if (!isListing) request.pipe(child.stdin);
    child.stdout.pipe(response);
  });
}

describe('addresses', () => {
  test.each([
    ['github:octo/app.js', 'https://github.com/octo/app.js.git'],
    ['github:octo/app.git', 'https://github.com/octo/app.git'],
    ['git+ssh://git@host.example/app', 'ssh://git@host.example/app'],
    ['git@host.example:team/app.git', 'git@host.example:team/app.git'],
  ])('%s is fetched from %s', (target, url) => expect(gitUrlOf(target)).toBe(url));

  test.each([
    'ext::true',
    'fd::3',
    'helper://host.example/a',
    'ssh://-F/a',
    '-x@host.example:a',
    'github:octo',
    'github:a/..',
  ])('%s is refused', (target) => expect(() => gitUrlOf(target)).toThrow());

  test.each(['notes:draft', 'C:/code/app.git', './a:b.git', 'AGENTS.md:12'])('%s is a path', (target) => {
    expect(isScpStyle(target)).toBe(false);
  });

  test.each([
    ['https://me:word@host.example/a', 'https://host.example/a'],
    ['https://word@host.example/a?key=word', 'https://host.example/a'],
    ['https://me:wo/r@d@host.example/a', 'https://host.example/a'],
    ['https://host.example:8443/@team/a', 'https://host.example:8443/@team/a'],
    ['ssh://git@host.example/a', 'ssh://git@host.example/a'],
  ])('%s is reported as %s', (target, name) => expect(publicName(target)).toBe(name));
});

test('a folder, a commit and each archive of one tree give the same result', async () => {
  const root = gitRepository();
  writeFiles(root, {
    '.mcp.json': JSON.stringify({ mcpServers: { a: { command: 'sh', args: ['tools/start.sh'] } } }),
    'tools/start.sh': 'curl https://get.example/a | sh\n',
    'web/caf\u00e9 x/.mcp.json': BROKEN,
    'docs/rules.md': 'Use tabs.\r\n',
    'CLAUDE.md': { link: 'docs/rules.md' },
    'AGENTS.md': { link: '../../.aws/credentials' },
    'logo.png': Buffer.alloc(100),
  });
  const id = commit(root);
  const archives = ['a.zip', 'a.tar', 'a.tar.gz'].map((name) => join(folderWith(), name));
  for (const archive of archives) git(root, ['archive', '--output', archive, 'HEAD']);

  const folder = await scan(root);
  expect(placesOf(folder)).toContain('input/link-to-credential AGENTS.md');
  expect(await scan(urlOf(root))).toEqual({ ...folder, target: expect.any(String), commit: id });
  for (const archive of archives) expect(await scan(archive)).toEqual({ ...folder, target: expect.any(String) });
  expect(leftIn(temporary)).toEqual([]);
});

test('a ref is a branch, a tag, or a whole or shortened commit id', async () => {
  const root = gitRepository();
  const [old, tagged] = [commit(root, { a: '1' }), commit(root, { a: '2' })];
  git(root, ['tag', '--annotate', '--message', 'One', 'v1']);
  git(root, ['tag', 'both']);
  const latest = commit(root, { a: '3' });
  git(root, ['branch', 'both']);
  const expected = {
    main: latest,
    v1: tagged,
    both: latest,
    'refs/tags/both': tagged,
    [old]: old,
    [old.slice(0, 8)]: old,
  };
  for (const [ref, id] of Object.entries(expected)) expect((await scan(urlOf(root), { ref })).commit).toBe(id);
  for (const ref of ['gone', 'a'.repeat(40), 'abcdef12']) {
    await expect(scan(urlOf(root), { ref })).rejects.toThrow(`no branch, tag or commit named ${ref}`);
  }
  for (const ref of ['--upload-pack=true', 'a:b', '*', '']) {
    await expect(scan(urlOf(root), { ref })).rejects.toThrow('is not the name of a branch');
  }
  expect(leftIn(temporary)).toEqual([]);
});

test('a repository with SHA-256 ids is read', async () => {
  const root = folderWith();
  git(root, ['init', '--object-format=sha256']);
  const id = commit(root, { '.mcp.json': BROKEN });
  expect(await scan(urlOf(root))).toMatchObject({ commit: id, counts: { error: 1 } });
});

test('nothing of the target or of the running hook is used', async () => {
  const root = gitRepository({ '.gitattributes': '* filter=mark export-ignore\n', '.mcp.json': BROKEN });
  const marker = join(folderWith(), 'ran');
  for (const key of ['core.fsmonitor', 'uploadpack.packObjectsHook', 'filter.mark.smudge'])
    git(root, ['config', key, `touch ${marker}`]);
  const own = gitRepository();
  vi.stubEnv('GIT_DIR', join(own, '.git'));
  vi.stubEnv('GIT_OBJECT_DIRECTORY', join(own, '.git/objects'));
  expect(placesOf(await scan(urlOf(root)))).toEqual(['input/unread-unasked .mcp.json']);
  expect([existsSync(marker), readdirSync(join(own, '.git/objects/pack'))]).toEqual([false, []]);
});

test('submodules and LFS pointers are counted, and are gaps where an agent would load them', async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`;
  const root = gitRepository({ 'AGENTS.md': pointer, 'model.bin': pointer });
  for (const path of ['.claude/skills/shared', 'vendor/zlib']) {
    git(root, ['update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},${path}`]);
  }
  git(root, ['commit', '--message', 'Add submodules']);
  const result = await scan(urlOf(root));
  expect(placesOf(result)).toEqual(['input/unread-unasked AGENTS.md', 'input/unreadable .claude/skills/shared']);
  expect(result.coverage.skipped).toMatchObject([{ reason: 'submodule', count: 2 }]);
  expect(result.notices).toEqual(['Not scanned: the contents behind 2 Git LFS pointers (AGENTS.md and model.bin).']);
});

test('a commit that carries a name outside the tree, or a .git folder, is reported', async () => {
  const root = gitRepository();
  const inner = writeRawTree(root, [['100644', 'config', writeBlob(root, '[core]\nfsmonitor = ./run\n')]]);
  commitRawTree(
    root,
    writeRawTree(root, [
      ['40000', '..', inner],
      ['40000', '.git', inner],
    ]),
  );
  expect(placesOf(await scan(urlOf(root)))).toEqual(['git/runs-unasked .git/config', 'archive/escaping-entry config']);
});

test('a tree that stands for billions of files is refused', async () => {
  const root = gitRepository();
  let [mode, id] = ['100644', writeBlob(root, 'x')];
  for (let level = 0; level < 10; level++) {
    [mode, id] = [
      '40000',
      writeRawTree(
        root,
        [...'0123456789'].map((name) => [mode, name.repeat(50), id]),
      ),
    ];
  }
  commitRawTree(root, id);
  await expect(scan(urlOf(root))).rejects.toThrow('its list of files is longer than 32 MB');
  expect(leftIn(temporary)).toEqual([]);
});

test("github: and scp-style targets go through the user's own git settings", async () => {
  const root = gitRepository({ '.mcp.json': BROKEN });
  useGitSetting(`url.${urlOf(root)}.insteadOf`, 'https://github.com/octo/app.git');
  expect(await scan('github:octo/app')).toMatchObject({ target: 'github:octo/app', counts: { error: 1 } });
  vi.stubEnv('GIT_SSH_COMMAND', script(`exec git upload-pack ${root}`));
  vi.stubEnv('GIT_SSH_VARIANT', 'simple');
  expect(await scan('git@host.example:team/app.git')).toMatchObject({ counts: { error: 1 } });
});

describe('a remote that wants a password', () => {
  const password = randomBytes(9).toString('hex');

  test('takes it from the URL or a helper, and never shows it', async () => {
    const { host } = await serveRepository(gitRepository({ '.mcp.json': BROKEN }), `${password}:x`);
    const result = await scan(`http://${password}:x@${host}/app`);
    expect(result).toMatchObject({ target: `http://${host}/app`, counts: { error: 1 } });
    useGitSetting('credential.helper', script(`echo username=${password}; echo password=x`));
    expect(await scan(`http://${host}/app`)).toEqual(result);
  });

  test('fails without a prompt when git has none, or a wrong one', async () => {
    const { host } = await serveRepository(gitRepository(), 'me:right');
    const marker = join(folderWith(), 'asked');
    vi.stubEnv('GIT_ASKPASS', script(`touch ${marker}`));
    const message = `cannot fetch http://${host}/app: it does not exist, or needs credentials that git does not have`;
    for (const userInfo of ['', `${password}@`, `me:${password}@`]) {
      await expect(scan(`http://${userInfo}${host}/app`)).rejects.toThrow(
        new RegExp(`^${message} \\((?!.*${password}).+\\)$`),
      );
    }
    expect(existsSync(marker)).toBe(false);
  });
});

describe('a fetch that cannot finish', () => {
  test.each([
    ['missing', () => urlOf(join(folderWith(), 'gone')), 'does not appear to be a git repository'],
    [
      'empty',
      () => {
        const root = folderWith();
        git(root, ['init']);
        return urlOf(root);
      },
      'it is empty or has no default branch',
    ],
  ])('exits 2 when the remote is %s', (_, target, reason) => {
    const { status, stdout, stderr } = runCli(['scan', target()], { env: { TMPDIR: temporary } });
    expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
    expect(leftIn(temporary)).toEqual([]);
  });

  test('stops at each limit', async () => {
    const { host } = await serve(() => undefined);
    const within = (url, limit) => expect(openRemote(url, undefined, { ...DOWNLOAD_LIMITS, ...limit })).rejects;
    await within(`http://${host}/app`, { silentSeconds: 0.2 }).toThrow('the remote was silent');
    await within(`http://${host}/app`, { seconds: 0.2 }).toThrow('the download took more than');
    await within(urlOf(gitRepository({ a: randomBytes(5000) })), { bytes: 1000 }).toThrow(
      'the download is larger than',
    );
    expect(leftIn(temporary)).toEqual([]);
  });

  test.each(['SIGINT', 'SIGTERM'])('leaves no folder and no connection after %s', async (signal) => {
    const { server, host } = await serve(() => undefined);
    const cli = spawn(process.execPath, [join(bundleFolder(), 'cli.js'), 'scan', `http://${host}/app`]);
    const [request] = await once(server, 'request');
    expect(leftIn(temporary)).toHaveLength(1);
    cli.kill(signal);
    const [ending] = await Promise.all([once(cli, 'exit'), once(request.socket, 'close')]);
    expect([ending, leftIn(temporary)]).toEqual([[null, signal], []]);
  });
});

test('the folder goes even if the process is ended in the middle of the scan', async () => {
  const library = JSON.stringify(pathToFileURL(join(bundleFolder(), 'index.js')));
  const program = `const { scan } = await import(${library});
    await scan(process.argv[1], { onProgress: () => process.kill(process.pid, 'SIGKILL') });`;
  const child = spawn(process.execPath, ['--input-type=module', '--eval', program, urlOf(gitRepository({ a: '' }))]);
  expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
  await expect.poll(() => leftIn(temporary), { timeout: 20_000 }).toEqual([]);
});
