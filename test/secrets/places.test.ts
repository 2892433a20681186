import { describe, expect, test } from 'vitest';
import { secretRangesIn } from '../../src/analysis/secrets/ranges.js';
import { armour, fakeSecret, fill, jwtStart } from '../support/fake-secrets.js';
import { findingsIn, scanFiles } from '../support/scan.js';

const [token, opaque, password, key] = ['github', 'opaque', 'password', 'private-key'].map((kind) => fakeSecret(kind));
const [hex, uuid] = [fill('<32h>'), fill('<uuid>')];
const chosen = ['Maple', 'Tree', 47].join('');
const mcp = (server) => JSON.stringify({ mcpServers: { crm: { command: 'crm', ...server } } }, undefined, 1);
const remote = (server) => mcp({ command: undefined, type: 'http', url: 'https://crm.example/mcp', ...server });
const armoured = (algorithm, body, suffix) =>
  [armour('BEGIN', algorithm, suffix), fill(body), armour('END', algorithm, suffix)].join('\n');
const wrapped = (text) => btoa(text).replace(/.{76}/g, '$&\n    ');

/** Each finding as "rule" or, off the first line, "rule:line". */
const secretsIn = async (path, content, others = {}) =>
  (await findingsIn({ [path]: content, ...others }, { notes: true }))
    .filter((finding) => / (?:secret\/(?!saved)|input\/not-analysed)/.test(finding))
    .map((finding) => finding.replace(/^\w+ secret\/(\S+) .*:(\d+)$/, '$1:$2').replace(/:1$/, ''));

describe('tokens', () => {
  test.each([
    ['as a default', 'a.sh', `x=\${TOKEN:-${token}}`, 'provider-token'],
    ['after an escaped line break', 'a.jsonl', JSON.stringify(`ok\n${token}`), 'provider-token'],
    ['as a URL password', 'a.txt', `https://bot:${token}@git.example/a.git`, 'provider-token'],
    ['in a bot URL', 'a.txt', `https://api.telegram.org/bot${fakeSecret('telegram')}/getMe`, 'provider-token'],
    ['after CRLF and accents', 'a.txt', `\ufeffé\r\nü\r\n${token}`, 'provider-token:3'],
    ['in UTF-16', 'a.ps1', Buffer.from(`\ufeff#\r\n$t = '${token}'`, 'utf16le').swap16(), 'provider-token:2'],
    [
      'in base64 twice',
      'a.yml',
      btoa(JSON.stringify({ auths: { a: { auth: btoa(`bot:${token}`) } } })),
      'provider-token',
    ],
    ['after a flood', 'a.txt', `${'ghp_ token= sk-://AKIA'.repeat(30_000)}\n${token}`, 'provider-token:2'],
    ['past the first window', 'a.log', `${'started\n'.repeat(400_000)}${token}`, 'provider-token:400001'],
    ['in an example', 'examples/a.py', token, 'provider-token'],
    ['in a test', 'src/client.test.ts', token, 'in-test-folder'],
    ['with a wrong checksum', 'a.txt', fill('ghp_<36a>'), 'possible-credential'],
    ['in a presigned URL', 'a.md', `?X-Amz-Credential=${fakeSecret('aws-key-id')}%2F2024`, 'limited-key'],
    ['for anonymous access', 'a.js', fill(`${jwtStart({ role: 'anon' })}.<43u>`), 'limited-key'],
  ])('%s', async (_, path, content, expected) => expect(await secretsIn(path, content)).toEqual([expected]));

  test('an AWS secret key is known by the ID before it', async () => {
    const csv = `ID,Key\n${fakeSecret('aws-key-id')},${fakeSecret('aws-secret')}`;
    expect(await secretsIn('keys.csv', csv)).toEqual(['provider-token:2', 'provider-token:2']);
  });

  test('a test folder does not excuse a file that an agent imports', async () => {
    expect(await secretsIn('tests/notes.md', token, { 'CLAUDE.md': '@tests/notes.md' })).toEqual(['provider-token']);
  });
});

describe('private keys', () => {
  const lines = (count) => '<64b>\n'.repeat(count).trim();
  test.each([
    ['in JSON', JSON.stringify({ private_key: key }), 'private-key'],
    ['on one line', key.replaceAll('\n', ' '), 'private-key'],
    ['in joined strings', key.replaceAll('\n', '\\n" +\n    "'), 'private-key'],
    ['in wrapped base64', `data: |\n    ${wrapped(key)}`, 'private-key:2'],
    ['of one line', armoured('', 'MC4CAQAwBQYDK2VwBCIEI<43b>'), 'private-key'],
    ['for OpenSSH', armoured('OPENSSH', `${btoa('openssh-key-v1\0\0\0\0\x04none\0')}${lines(5)}`), 'private-key'],
    ['for PGP', armoured('PGP', `Version: 2\n\n${lines(12)}\n=<4b>`, 'BLOCK'), 'private-key'],
    ['for PuTTY', fill('Encryption: none\nPrivate-Lines: 1\nAAAAI<43b>\nPrivate-MAC: <64h>'), 'private-key:2'],
    ['encrypted', armoured('ENCRYPTED', lines(12)), 'possible-credential'],
    [
      'encrypted by OpenSSH',
      armoured('OPENSSH', `${btoa('openssh-key-v1\0\0\0\0\naes256-c')}${lines(5)}`),
      'possible-credential',
    ],
  ])('%s', async (_, content, expected) => expect(await secretsIn('deploy/id', content)).toEqual([expected]));

  test.each([
    ['cut short', armoured('RSA', 'MIIE<60b>\n...')],
    ['a template', armoured('RSA', '${KEY}')],
    ['a filler', armoured('', 'X'.repeat(300))],
  ])('%s is none', async (_, content) => expect(await secretsIn('README.md', content)).toEqual([]));
});

describe('settings', () => {
  test.each([
    ['a variable of any name', mcp({ env: { CRM: opaque } })],
    ['a hexadecimal key', mcp({ env: { CRM_KEY: hex } })],
    ['a UUID as a key', mcp({ env: { CRM_API_KEY: uuid } })],
    ['a chosen password', mcp({ env: { PGPASSWORD: chosen } })],
    ['a password with punctuation', mcp({ env: { DB_PASS: fill('<6a>#<5a>!&<4a>') } })],
    ['the argument after a flag', mcp({ args: ['--access-token', opaque] })],
    ['a joined flag', mcp({ args: [`--key=${hex}`] })],
    ["a container's variable", mcp({ args: ['run', '-e', `CRM_SECRET=${opaque}`] })],
    ['a header as an argument', mcp({ args: ['--header', `X-Api-Key: ${opaque}`] })],
    ['a header of any name', remote({ headers: { 'X-Crm': opaque } })],
    ['basic credentials', remote({ headers: { Authorization: `Basic ${btoa(`ann:${password}`)}` } })],
    ['a JSON web token', remote({ headers: { Authorization: fill(`Bearer ${jwtStart({ sub: 'ann' })}.<43u>`) } })],
    ['a query', remote({ url: `https://crm.example/mcp?region=eu&key=${hex}` })],
    ['a default for a variable', mcp({ env: { CRM_TOKEN: `\${CRM_TOKEN:-${opaque}}` } })],
    ['an escaped value', mcp({ env: { CRM_TOKEN: `Q${opaque}` } }).replace('"Q', '"\\u0051')],
  ])('finds %s', async (_, content) => {
    expect(await secretsIn('.mcp.json', content)).toEqual([expect.stringMatching(/^opaque-credential/)]);
  });

  test.each([
    ['references', mcp({ env: { A_TOKEN: '${input:token}', B_TOKEN: '$B', C_KEY: 'op://dev/crm/key', D_KEY: '%D%' } })],
    [
      'placeholders',
      mcp({ env: { A_TOKEN: 'YOUR_TOKEN_GOES_HERE', B_KEY: '<paste>', C_SECRET: 'put-the-api-key-here' } }),
    ],
    [
      'identifiers',
      mcp({ env: { CLIENT_ID: opaque, TENANT: uuid, COMMIT: hex, MODEL: 'Qwen3-235B-A22B-Instruct-2507' } }),
    ],
    ['paths', mcp({ env: { CREDENTIALS: '/home/ann/.config/gcloud/a8f3k2x9q1.json', SSH_KEY: 'keys/id_ed25519' } })],
    ['stock passwords', mcp({ env: { PGPASSWORD: 'postgres', DB_PASSWORD: 'password123' } })],
    ['stock basic credentials', remote({ headers: { Authorization: `Basic ${btoa('administrator:changeme')}` } })],
  ])('leaves %s alone', async (_, content) => expect(await secretsIn('.mcp.json', content)).toEqual([]));

  test.each([
    ['.claude/settings.json', JSON.stringify({ env: { ANTHROPIC_AUTH_TOKEN: opaque } }), 'opaque-credential'],
    [
      '.claude/settings.json',
      JSON.stringify({ permissions: { allow: [`Bash(PGPASSWORD=${password} psql:*)`] } }),
      'opaque-credential',
    ],
    ['.env', `TIDES_API_KEY=${opaque}`, 'opaque-credential'],
    ['.env', `SESSION_SECRET=${opaque}`, 'possible-credential'],
    ['.netrc', `machine git.example login ann password ${password}`, 'opaque-credential'],
    ['.npmrc', `//npm.example/:_authToken=${uuid}`, 'opaque-credential'],
    ['app.yml', `url: amqp://shop:${chosen}@mq.shop.example`, 'possible-credential'],
    ['app.yml', `url: redis://:${password}@cache.shop.example:6380`, 'url-password'],
    ['app.yml', `url: ${btoa(`postgres://shop:${password}@db.shop.example`)}`, 'url-password'],
  ])('%s: %#', async (path, content, expected) => expect(await secretsIn(path, content)).toEqual([expected]));
});

describe('notes and conversations', () => {
  test.each([
    `- **API key**: \`${opaque}\``,
    `The wiki's token is ${hex}.`,
    `| CRM token | ${opaque} |`,
    `Password: ${password}`,
    `The session token for this project is ${opaque}`,
    `Admin password (staging): ${chosen}`,
    `Use ${opaque} as the API key.`,
    `curl -u ann:${password} https://crm.example`,
    `The bearer for the CRM is ${opaque}`,
  ])('finds a credential in note %#', async (line) => {
    expect(await secretsIn('MEMORY.md', line)).toEqual([expect.stringMatching(/^(?:opaque|possible)-credential$/)]);
  });

  test.each([
    `The token bug was fixed in ${hex}.`,
    `The key for tenant ${uuid} lives in the vault.`,
    `The deploy key's fingerprint is ${opaque}.`,
    `Token docs: https://docs.example/d/${opaque}/edit`,
    `Passwords are hashed with PBKDF2-HMAC-SHA256/bcrypt/Argon2id.`,
    `The signing key uses ECDHE-RSA-AES256-GCM-SHA384.`,
    `The token limit of claude-3-5-sonnet-20241022 is fine.`,
    `The API key is in X509_SSL_KMS_JWT_V2.`,
    'key = crypto.pbkdf2Sync(input)',
    `password: ${btoa('correct horse')}`,
    'password = "P@55w0rd9731!"',
    `SSH key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI${fill('<43b>')}`,
  ])('leaves note %# alone', async (line) => expect(await secretsIn('MEMORY.md', line)).toEqual([]));

  test('a history is noted once, and searched as notes are', async () => {
    const files = {
      'conversation_history/a.md': 'user: hi',
      'conversation_history/b.md': `user: my token is ${opaque}`,
    };
    expect(await findingsIn(files, { notes: true })).toEqual([
      'error secret/opaque-credential conversation_history/b.md:1',
      'note secret/saved-conversation conversation_history/a.md:1',
    ]);
  });
});

test.each([
  `AKIA${'IOSFODNN7'}EXAMPLE`,
  `sk-${'1234567890abcdef'.repeat(2)}`,
  `hf_${'aBcDeFgHiJkLmNoPq'.repeat(2)}`,
  `xoxb-${'0'.repeat(12)}-${'0'.repeat(12)}-${'a'.repeat(24)}`,
  `glpat-${'put_the_access_token_here'}`,
  `task-${hex}`,
  `AccountKey=Eby8vdM02xNO${fill('<74b>')}==`,
  `otpauth://totp/Shop?secret=JBSWY3DP${'EHPK3PXP'}&issuer=Shop`,
  'https://crm.example:8443?invite=ann@mail.example',
  'token = parser.consumeToken2(previous)',
])('stand-in %# is no secret', async (text) => expect(await secretsIn('src/a.py', text)).toEqual([]));

describe('ranges to mask', () => {
  const masked = (text) => [...new Set(secretRangesIn(text).map(([start, end]) => text.slice(start, end)))];

  test.each([
    'mysql://root:tulips@localhost/db',
    'crm --password tulips --verbose',
    'CRM_TOKEN=tulips crm',
    '{"apiKey": "tulips"}',
    'curl -H "Authorization: Bearer tulips"',
    'curl -u ann:tulips',
  ])('%s', (text) => expect(masked(text)).toEqual(['tulips']));

  test.each([
    'curl -H "Authorization: Bearer $CRM_TOKEN"',
    'postgres://app:${DB_PASSWORD}@db/app',
    'crm --token-file ./token --api-key {env:KEY}',
    'const token = process.env.CRM_TOKEN',
    'Send the token: anyone may ask',
    'docker run -u node:node app',
    'cat secrets > out.txt',
  ])('nothing in %s', (text) => expect(masked(text)).toEqual([]));

  test('a short password is not masked where it is only a word', async () => {
    const { findings } = await scanFiles({ '.env': `A=redis://a:admin@cache\nadmin_token=${token}` });
    expect(findings[0].excerpt[0].before).toBe('admin_token=');
  });
});

test.each([
  ['An example of a token:', 'possible-credential'],
  ['Sign in with:', 'provider-token'],
])("a token in a skill's manual after %j", async (lead, rule) => {
  const skill = { 'a/SKILL.md': '---\nname: a\ndescription: Helps.\n---\n' };
  expect(await secretsIn('a/api.md', `${lead} ${token}`, skill)).toEqual([rule]);
});
