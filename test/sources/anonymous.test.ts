import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { scan } from '../../src/project/scan.js';
import { anonymousEnvironment } from '../../src/sources/git/anonymous.js';
import { checkAddress, isPublicAddress } from '../../src/sources/public-address.js';
import { folderWith } from '../support/cli.js';
import { gitRepository } from '../support/git.js';
import { serveForge } from '../support/registries.js';

const PUBLIC = '93.184.215.14';
const answering = (...addresses) => vi.fn(async () => addresses);

describe('the check, which opens no connection', () => {
  test.each([
    ...[
      '0.0.0.0',
      '10.1.2.3',
      '100.100.100.200',
      '127.8.0.1',
      '169.254.169.254',
      '172.31.0.1',
      '192.168.0.1',
      '255.255.255.255',
    ],
    ...[
      '::',
      '::1',
      '::ffff:10.0.0.1',
      '64:ff9b::a00:1',
      '2002:a00:1::',
      'fd00:ec2::254',
      'fe80::1',
      'ff02::1',
      'name',
    ],
  ])('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

  test.each([PUBLIC, '172.32.0.1', '2606:2800:21f::1'])('%s is public', (address) =>
    expect(isPublicAddress(address)).toBe(true),
  );

  test.each([
    '2130706433',
    '0x7f.1',
    '0177.0.0.1',
    '[::ffff:7f00:1]',
    'localhost.',
    'a.localhost',
    'wiki',
    'metadata.internal',
  ])('the host %s is refused without a look-up', async (host) => {
    const resolve = answering(PUBLIC);
    await expect(checkAddress(`https://${host}/a`, {}, resolve)).rejects.toThrow('private or local');
    expect(resolve).not.toHaveBeenCalled();
  });

  test.each([
    'http://forge.example/a',
    'ssh://forge.example/a',
    'git@forge.example:a',
    'file:///a',
    '../a',
    'https://me:word@forge.example/a',
  ])('%s is refused, though its host was named', (address) =>
    expect(checkAddress(address, { hosts: ['forge.example'] }, answering(PUBLIC))).rejects.toThrow(/https|credentials/),
  );

  test('every address of a name must be public, unless the user named that host and port', async () => {
    const check = (rules, resolve) => checkAddress('https://forge.example/a', rules, resolve);
    expect((await check({}, answering(PUBLIC))).addresses).toEqual([PUBLIC]);
    await expect(check({}, answering(PUBLIC, '10.0.0.1'))).rejects.toThrow('private or local');
    await expect(check({}, answering())).rejects.toThrow('could not be resolved');
    await expect(check({ hosts: ['forge.example:8443'] }, answering('10.0.0.1'))).rejects.toThrow('private or local');
    await expect(check({ hosts: ['Forge.example'] }, answering('10.0.0.1'))).resolves.toBeDefined();
  });

  test('with a closed list, no other name is even looked up', async () => {
    const resolve = answering(PUBLIC);
    const rules = { hosts: ['forge.example'], onlyHosts: true };
    await expect(checkAddress('https://data.forge.example/a', rules, resolve)).rejects.toThrow('not among the allowed');
    expect(resolve).not.toHaveBeenCalled();
  });
});

describe('a fetch without credentials', () => {
  const repository = () => gitRepository({ 'AGENTS.md': 'Use tabs.\n' });

  test('reaches loopback only where the user named it, and no local path', async () => {
    const folder = repository();
    const { host, requests } = await serveForge({ app: folder });
    await expect(scan(`https://${host}/app`, { anonymous: {} })).rejects.toThrow('private or local');
    for (const target of [folder, pathToFileURL(folder).href])
      await expect(scan(target, { anonymous: {} })).rejects.toThrow('not an https address');
    expect(requests).toEqual([]);
    expect((await scan(`https://${host}/app`, { anonymous: { hosts: [host] } })).inventory.loaded).toHaveLength(1);
  });

  test('checks each redirect before it is taken', async () => {
    const other = await serveForge({ app: repository() });
    const { host } = await serveForge({
      app: repository(),
      renamed: { redirect: '/app' },
      loop: { redirect: '/loop' },
      away: { redirect: `https://${other.host}/app` },
      plain: { redirect: `http://${other.host}/app` },
    });
    const fetch = (path) => scan(`https://${host}/${path}`, { anonymous: { hosts: [host] } });
    const connections = vi.fn();
    other.server.on('connection', connections);
    expect((await fetch('renamed')).inventory.loaded).toHaveLength(1);
    await expect(fetch('loop')).rejects.toThrow('redirects more than 5 times');
    await expect(fetch('away')).rejects.toThrow(`refused: ${other.host} is a private or local address`);
    await expect(fetch('plain')).rejects.toThrow('refused: it is not an https address');
    expect(connections).not.toHaveBeenCalled();
  });

  test('connects to the address that was checked', async () => {
    const { host, requests } = await serveForge({ app: repository() });
    const url = new URL(`https://forge.example:${host.split(':')[1]}/app`);
    const cwd = folderWith();
    const env = { ...process.env, ...anonymousEnvironment(cwd, { url, addresses: ['127.0.0.1'] }) };
    await promisify(execFile)('git', ['ls-remote', url.href], { cwd, env });
    expect(requests[0].headers.host).toBe(url.host);
  });

  test("sends nothing from the user's settings, helpers, variables or .netrc", async () => {
    const { host, requests } = await serveForge({ closed: { status: 401 } });
    const mark = join(folderWith(), 'asked');
    const home = folderWith({
      '.netrc': 'machine 127.0.0.1 login me password word\n',
      '.gitconfig': `[http]\nextraHeader = X-Key: file\n[credential]\nhelper = !touch ${mark}\n`,
    });
    const variables = {
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: 'http.extraHeader',
      GIT_CONFIG_VALUE_0: 'X-Key: count',
    };
    const more = {
      HOME: home,
      GIT_CONFIG_GLOBAL: join(home, '.gitconfig'),
      GIT_CONFIG_PARAMETERS: "'http.extraHeader=X-Key: flag'",
    };
    for (const [name, value] of Object.entries({ ...variables, ...more })) vi.stubEnv(name, value);
    const sent = () => requests.flatMap(({ headers }) => [headers.authorization ?? [], headers['x-key'] ?? []].flat());

    await expect(scan(`https://${host}/closed`, { anonymous: { hosts: [host] } })).rejects.toThrow('needs credentials');
    expect([requests.length > 0, sent(), existsSync(mark)]).toEqual([true, [], false]);
    await expect(scan(`https://${host}/closed`)).rejects.toThrow('needs credentials');
    expect(sent()).toEqual(expect.arrayContaining(['file, count, flag', `Basic ${btoa('me:word')}`]));
  });
});
