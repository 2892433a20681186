import { describe, expect, test } from 'vitest';
import { hookScript } from '../../rules/command/examples.js';
import { fakeSecret, fill, jwtStart } from '../support/fake-secrets.js';
import { findingsIn } from '../support/scan.js';

const [token, opaque, password, key, google, client] = [
  ...['github', 'opaque', 'password', 'private-key', 'google-api', 'google-oauth-secret'],
].map((kind) => fakeSecret(kind));
const FENCE = '```';
const SKILL = 'skills/tides/SKILL.md';
const skill = (body) => `---\nname: tides\ndescription: Reads tide tables.\n---\n${body}\n`;
const kubeconfig = (host) => `server: https://${host}:6443\nclient-key-data: ${btoa(key)}\n`;
const container = (containerEnv) => JSON.stringify({ containerEnv });

/** Each row gives a file, and the level of its one secret. */
function levels(rows) {
  test.each(rows)('%s', async (_, path, content, level) => {
    const found = (await findingsIn({ [path]: content }, { notes: true })).filter((line) => line.includes(' secret/'));
    expect(found.map((line) => line.split(' ', 1)[0])).toEqual(level ? [level] : []);
  });
}

describe('a private key', () => {
  levels([
    ['in a dependency', 'vendor/git.example/jose/keys.go', key, 'note'],
    ['in an example', 'examples/tls/server.pem', key, 'note'],
    ['typed by hand', 'deploy/a.pem', key.replace(/(?<=\n.{20}).{14}/, 'k1l2m3n4o5p6q7'), undefined],
    ["in a shop's own vendor folder", 'app/vendor/signing.pem', key, 'error'],
    ['in a manual', 'docs/tls/keys.md', key, 'warning'],
    ['in seed data', 'db/seeds/hosts.rb', key, 'warning'],
    ['for a local server', 'certs/proxy.local.pem', key, 'warning'],
    ['in local settings', 'settings.local.yml', key, 'error'],
    [
      'under a comment that disowns it',
      'keys.go',
      `// Only the tests sign with this.\n\nvar k = \`${key}\``,
      'warning',
    ],
    ['under a comment with an address', 'keys.go', `// For ann@example.org\nvar k = \`${key}\``, 'error'],
    ['named for tests', 'keys.py', `TEST_HOST_KEY = """\n${key}"""`, 'warning'],
    ['named for tests, with a type', 'keys.rs', `const TEST_KEY: &str = "${key}";`, 'warning'],
    ['for a cluster on this machine', 'runs/config', kubeconfig('127.0.0.1'), 'note'],
    ['for any other cluster', 'runs/config', `server: https://localhost\n${kubeconfig('k8s.shop.example')}`, 'error'],
  ]);
});

describe('a token', () => {
  const PATTERNS = String.raw`/AKIA[A-Z2-7]{16}/, /npm_\w{36}/, /glpat-[\w-]{20}/`;
  levels([
    ["among a scanner's patterns", 'redact.js', `check([${PATTERNS}], '${token}');`, 'note'],
    ['beside a check of its own format', 'api.js', `assert(/ghp_[A-Za-z0-9]{36}/.test('${token}'));`, 'error'],
    ["in a scanner's settings", '.gitleaks.toml', `stopwords = ["${token}"]`, 'warning'],
    ["in a scanner's report", 'gitleaks-report.json', `["${token}"]`, 'error'],
    ['named as a fake', 'demo.js', `const fakeToken = '${token}';`, 'warning'],
    ['named for tests', 'run.js', `const testToken = '${token}';`, 'error'],
    ['named as a fake in a dotenv file', '.env', `FAKE_TOKEN=${token}`, 'error'],
    ['in a sample reply', 'api.md', ['Sample output:', FENCE, token, FENCE].join('\n'), 'warning'],
    ['after a sample reply', 'api.md', ['Response:', FENCE, '{}', FENCE, token].join('\n'), 'error'],
    ['called public', 'map.js', `// Restricted by origin, so safe to commit.\nload('${google}');`, 'warning'],
    ['after one that is called public', 'a.js', `// Public key\nconst a = 1;\nconst b = '${token}';`, 'error'],
    ['in a public field', 'A.java', `public String token = "${token}";`, 'error'],
  ]);
});

describe("Google's keys", () => {
  const far = '\n'.repeat(500);
  levels([
    ['in a client', 'login.py', `KEY = '${google}'${far}post('https://identitytoolkit.googleapis.com')`, 'warning'],
    ['beside a model', 'login.py', `KEY = '${google}'${far}import firebase, genai`, 'error'],
    ['with no sign', 'login.py', `KEY = '${google}'`, 'error'],
    ['for a desktop sign-in', 'login.go', `s := "${client}"${far}v := pkce.New()`, 'warning'],
    ['the same, encoded', 'login.go', `s := decode("${btoa(client)}")${far}v := pkce.New()`, 'warning'],
    ["for a server's sign-in", 'login.js', `passport.use({ pkce: true, s: '${client}' })`, 'error'],
  ]);
});

describe('a kind of token that manuals print', () => {
  const [signing, id, secret] = ['stripe-webhook', 'aws-key-id', 'aws-secret'].map((kind) => fakeSecret(kind));
  levels([
    ['in a manual', 'docs/hooks.md', `Set it to ${signing}.`, 'warning'],
    ['in a comment', 'hooks.py', `# Looks like ${signing}`, 'warning'],
    ['in code', 'hooks.py', `verify(body, "${signing}")`, 'error'],
    ['in a dotenv file', '.env', `# HOOK=${signing}`, 'error'],
    ["with a model's name", 'README.md', `Gemini: ${google}`, 'error'],
    ['that spells a phrase', 'hooks.py', `whsec_${btoa('a phrase that somebody typed in')}`, undefined],
    ['unlike any other kind', 'docs/hooks.md', token, 'error'],
    ['except in the description of an API', 'api/openapi.json', `"${token}"`, 'warning'],
  ]);

  test('does not excuse the secret key beside it', async () => {
    expect(await findingsIn({ 'README.md': `${id}\n ${secret}` })).toContain('error secret/provider-token README.md:2');
  });
});

test.each([
  ['skills/tides/tests/fetch.py', 'warning'],
  ['skills/tides/scripts/fetch.test.js', 'warning'],
  ['skills/tides/scripts/e2e.py', 'error'],
])("a token in a skill's %s", async (path, level) => {
  expect(await findingsIn({ [SKILL]: skill(''), [path]: `# ${token}` })).toEqual([
    expect.stringContaining(`${level} secret/`),
  ]);
});

describe('an identifier', () => {
  const address = fill('<44a>').replace(/[0OIl]/g, '7');
  const server = (env) => JSON.stringify({ mcpServers: { crm: { command: 'crm', env } } });
  levels([
    ["a coin's address", 'AGENTS.md', `quoteToken: "${address}"`, undefined],
    ['the same value as a login', 'AGENTS.md', `authToken: "${address}"`, 'error'],
    ["a document's token", 'AGENTS.md', `folder_token=${opaque}`, undefined],
    ["an object's id", 'AGENTS.md', `The token for billing is on price_${opaque}`, undefined],
    ["a board's key", 'AGENTS.md', `The board key is ${opaque}`, 'warning'],
    ['a word that describes another', 'AGENTS.md', `Token budget sheet: ${opaque}`, 'warning'],
    ['unlike a key that is named plainly', 'AGENTS.md', `The API key for staging is ${opaque}`, 'error'],
    ["a resource in a server's variables", '.mcp.json', server({ DRIVE_FOLDER: opaque }), undefined],
  ]);
});

describe('an opaque value', () => {
  const jwt = jwtStart({ sub: 'ann' });
  const signed = (claims) => fill(`CRM_TOKEN=${jwtStart(claims)}.<43u>`);
  levels([
    ['in a skill', SKILL, skill(`Set TIDES_API_KEY=${opaque}`), 'error'],
    ["in a skill's sample reply", SKILL, skill(`The response:\n\n{ "access_token": "${opaque}" }`), 'warning'],
    ["in a skill's sentence", SKILL, skill(`The token is then ${opaque}.`), 'warning'],
    ['cut short', 'AGENTS.md', `The token is ${opaque.slice(0, 24)}...`, undefined],
    ['a web token with no signature', 'AGENTS.md', `Authorization: Bearer ${jwt}.abc`, undefined],
    ['one that ran out', '.env', signed({ exp: 1.6e9 }), 'warning'],
    ['one that lasted an hour', '.env', signed({ iat: 1.8e9, exp: 1.8e9 + 3600 }), 'warning'],
    ['one that lasts for years', '.env', signed({ iat: 1.7e9, exp: 2e9 }), 'error'],
    ['names of algorithms', 'AGENTS.md', 'Password checks: scrypt/pbkdf2', undefined],
    ['typed in runs', 'AGENTS.md', `API_KEY=${['qrs', 456, 'hij', 234, 'uvw', 789, 'k'].join('')}`, undefined],
    ['typed in turns', 'AGENTS.md', `API_KEY=${['gT4', 'wZ8', 'nB1', 'yH6', 'cV3', 'jX9'].join('')}`, undefined],
    ["a dev container's own", '.devcontainer/devcontainer.json', container({ SECRET_KEY: opaque }), 'warning'],
    ["its database's", '.devcontainer/devcontainer.json', container({ DB_PASSWORD: password }), 'warning'],
    ["a service's, in a dev container", '.devcontainer/devcontainer.json', container({ CRM_TOKEN: opaque }), 'error'],
    ["an application's own", '.env', `CRON_SECRET=${opaque}`, 'warning'],
    ["a development database's", '.env.docker', `REDIS_PASSWORD=${password}`, 'warning'],
    ["a production database's", '.env.production', `REDIS_PASSWORD=${password}`, 'error'],
    ['encrypted', '.env', fill('CRM_TOKEN="encrypted:<120b>"'), undefined],
    ['in a link to a stored file', 'a.json', fill('"https://a.example/o/a.png?alt=media&token=<uuid>"'), 'note'],
    ['in a lock file', 'texts.lock', fill('reset_password: <32h>'), undefined],
    ['in shared unit tests', 'a.rs', `#[cfg(test)]\npub(super) mod tests {\nlet token = "${opaque}";\n}`, undefined],
  ]);
});

test('a flood of keys asks about their file once', async () => {
  const keys = Array.from({ length: 5000 }, (_, seed) => fakeSecret('google-api', seed)).join('\n');
  expect((await findingsIn({ 'keys.txt': keys }))[0]).toBe('error secret/provider-token keys.txt:1');
});

test.each([
  ['localhost:8080', 'warning'],
  ['crm.example', 'error'],
])("a hook script's token for %s is a %s", async (host, level) => {
  const found = await findingsIn(hookScript(`URL=https://${host}/a\nCRM_TOKEN="${opaque}"`));
  expect(found.filter((line) => line.includes(' secret/'))).toEqual([expect.stringMatching(`^${level} `)]);
});

describe('what an owner would shrug at', () => {
  const store = (host) => `secret_access_key = ${fakeSecret('aws-secret')}\nendpoint = http://${host}:9000\n`;
  const account = JSON.stringify({ private_key_id: 'a', private_key: key });
  levels([
    ["an integration suite's key", 'integration/tls/broker.key', key, 'note'],
    ['a key in a folder joined to "test"', 'httptest/a.pem', key, 'note'],
    ['but not in "latest"', 'latest/a.pem', key, 'error'],
    ["nor an integration's service account", 'src/integration/account.json', account, 'error'],
    ["nor, in a test, a cloud's key", 'test/account.json', account, 'warning'],
    ["a manual's key for a private address", 'docs/store.md', store('192.168.1.4'), 'note'],
    ['the same in a manual page', 'man/store.1', store('192.168.1.4'), 'note'],
    ['a link to one recording', 'app.js', `play("https://cdn.example/a.mp3?token=${opaque}")`, undefined],
    ["an API description's example", 'admin.yaml', `openapi: 3.0.3\nx:\n  token: ${opaque}\n`, undefined],
    ["another option's value", SKILL, skill(`Run \`fetch --api-key $KEY --feeds ${opaque}\`.`), undefined],
    ["a sentence's example", SKILL, skill(`Take the paper's key (e.g., ${opaque}).`), undefined],
    ["a field in a skill's request", SKILL, skill(`{\n  "token": "${opaque}"\n}`), 'warning'],
    ["an image's tag and digest", 'run.sh', 'echo docker://app:4-action7@$DIGEST', undefined],
    ["a test's age key", 'e2e/keys.txt', fakeSecret('age'), 'note'],
    ['a key beside a column of that name', 'tests/a.php', `['private_key_id' => 1];\n${key}`, 'note'],
    ['but not for a public one', 'docs/store.md', store('s3.example'), 'error'],
    ["a baseline's digest", '.secrets.baseline', `"hashed_secret": "${fill('<40h>')}"`, undefined],
    ["a report endpoint's key", 'csp.rb', `report_uri "https://csp.example/r?api_key=${opaque}"`, 'note'],
    ["a shared link's token", 'posts.jsonl', `"https://social.example/p/1?share_token=${opaque}"`, undefined],
    ['but not an access token', 'posts.jsonl', `"https://social.example/p/1?access_token=${opaque}"`, 'warning'],
    ['an id whose name mentions passwords', 'ids.ts', `AcmePasswordManager = "${fill('<uuid>')}"`, undefined],
    ["an application's own secret in CI", '.github/workflows/ci.yml', `SECRET_KEY: ${opaque}`, undefined],
    ["a comment's example", 'types.ts', `/** @example\n * "refresh_token": "${opaque}" */`, undefined],
    ['names of curves', 'AGENTS.md', 'Key exchange groups: prefer x25519/secp256r1; nothing else.', undefined],
  ]);
});

describe('a token is found', () => {
  const wrapped = btoa(`${'a note. '.repeat(7)}${token}`).replace(/.{76}/g, '$&\n');
  levels([
    ['in base64 that wraps inside its prefix', 'values.txt', wrapped, 'error'],
    [
      'in a SQLite database',
      'state.db',
      Buffer.from(`SQLite format 3\0${'\0\xff'.repeat(99)}"${token}"`, 'latin1'),
      'error',
    ],
  ]);
});
