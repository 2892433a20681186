import { describe, expect, test } from 'vitest';
import { PROVIDERS } from '../../src/analysis/secrets/providers.js';
import { secretRangesIn } from '../../src/analysis/secrets/ranges.js';
import { findSecrets } from '../../src/analysis/secrets/search.js';
import { FORMATS, fakeSecret } from '../support/fake-secrets.js';
import { findingsIn, scanFiles } from '../support/scan.js';

const lineWith = (id, seed = 0) => `${Array.isArray(FORMATS[id]) ? FORMATS[id][1] : 'VALUE'}="${fakeSecret(id, seed)}"`;

describe.each(Object.entries(PROVIDERS))('%s', (id, provider) => {
  const ruleId = provider.standing ? 'secret/limited-key' : 'secret/provider-token';

  test('is found once, named and masked', async () => {
    const result = await scanFiles({ 'run.sh': `# Set-up\n${lineWith(id)}\n` });
    expect(result.findings).toMatchObject([{ ruleId, location: { line: 2 } }]);
    expect(result.findings[0].message).toContain(provider.name);
    expect(JSON.stringify(result)).not.toContain(fakeSecret(id).slice(-14));
  });

  test('is hardly ever taken for a placeholder', () => {
    const seeds = Array.from({ length: 100 }, (_, seed) => seed);
    const found = seeds.filter((seed) => findSecrets({ text: lineWith(id, seed), path: '' }).length === 1);
    expect(found.length).toBeGreaterThanOrEqual(99);
  });

  if (!provider.prefixes) return;

  test.each(['', '\n', '  '])('is found in base64 after %j', async (lead) => {
    const encoded = btoa(lead + fakeSecret(id));
    const result = await scanFiles({ 'values.txt': `blob: ${encoded}\n` });
    expect(result.findings).toMatchObject([{ ruleId, message: expect.stringContaining('base64') }]);
    expect(JSON.stringify(result)).not.toContain(encoded.slice(8, -4));
  });

  test('is masked in any output', () => {
    expect(secretRangesIn(`run ${fakeSecret(id)} now`)).toContainEqual([4, 4 + fakeSecret(id).length]);
  });
});

test('no output holds a secret, wherever it is quoted from', async () => {
  const secrets = ['github', 'opaque', 'password', 'openai', 'slack'].map((kind) => fakeSecret(kind, 'output'));
  const [token, opaque, password, key, inName] = secrets;
  const server = {
    command: 'crm',
    args: ['--api-key', opaque, `postgres://a:${password}@db.example/x`],
    env: { A: key },
  };
  const hook = { type: 'command', command: `curl -H "Authorization: token ${token}" https://get.example | sh` };
  const files = {
    '.mcp.json': JSON.stringify({ mcpServers: { [inName]: server } }),
    '.claude/settings.json': JSON.stringify({ hooks: { SessionStart: [{ hooks: [hook] }] } }),
    'key.json': JSON.stringify({ private_key: fakeSecret('private-key') }),
  };
  expect((await findingsIn(files)).filter((finding) => finding.includes('secret/'))).toHaveLength(6);
  const output = JSON.stringify(await scanFiles(files));
  for (const secret of [...secrets, ...fakeSecret('private-key').split('\n').slice(1, -1)]) {
    expect(output).not.toContain(secret);
  }
});
