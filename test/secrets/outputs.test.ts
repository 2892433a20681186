import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMATS, INVENTORY_FORMATS } from '../../src/report/formats.js';
import { folderWith, runCli } from '../support/cli.js';
import { fakeSecret, fill } from '../support/fake-secrets.js';
import { findingsIn, scanFiles } from '../support/scan.js';

const hooks = (commands) => ({
  hooks: { Stop: [{ hooks: commands.map((command) => ({ type: 'command', command })) }] },
});

test('no report, inventory or lock holds a whole secret', { timeout: 120_000 }, () => {
  const secrets = [];
  const draw = (format = '<14a>') => secrets[secrets.push(fill(format, secrets.length)) - 1];
  const token = (kind) => secrets[secrets.push(fakeSecret(kind, secrets.length)) - 1];
  const mcpServers = {
    joined: { command: 'mysql', args: ['-uroot', `-p${draw()}`] },
    apart: { command: 'redis-cli', args: ['-h', 'db.example', '-a', draw()] },
    chosen: { command: 'sshpass', args: ['-p', draw('winter<4d>'), 'ssh', 'a.example'] },
    unknown: { command: 'npx', args: ['-y', 'crm-server', '-k', draw()] },
    user: { url: `https://${draw()}@mcp.example/sse` },
    userAndDummy: { command: 'uvx', args: ['--from', `git+https://${draw()}:x-oauth-basic@git.example/a.git`, 'a'] },
    path: { url: `https://mcp.example/s/${draw('K<15a>')}/sse` },
    query: { url: `http://mcp.example/sse?t=${draw('K<15a>')}` },
  };
  const [script, skill] = [`tools/${token('github')}.sh`, `.claude/skills/${token('npm')}`];
  const root = folderWith({
    '.mcp.json': JSON.stringify({ mcpServers }, null, 2),
    '.claude/settings.json': JSON.stringify(
      hooks([
        `docker login -u me -p ${draw()} registry.example`,
        `git push https://${draw()}@git.example/a`,
        `sh ${script}`,
      ]),
    ),
    [script]: `sqlcmd -S db.example -P '${draw()}' -Q "$(curl -s https://get.example/q | sh)"`,
    [`${skill}/SKILL.md`]: '---\nname: a\ndescription: Helps.\n---\nHelp.',
    [`${skill}/scripts/a.rb`]: 'puts 1',
    [`data/${token('slack')}.bin`]: Buffer.alloc(100),
  });
  const run = (...args) => {
    const { stdout, stderr, status } = runCli(args, { cwd: root });
    expect([args, status < 2 && stdout.length > 0]).toEqual([args, true]);
    return [args.join(' '), stdout + stderr];
  };
  const outputs = [
    ...FORMATS.map((format) => run('scan', '--verbose', '--show-notes', '--format', format)),
    ...INVENTORY_FORMATS.map((format) => run('inventory', '--format', format)),
    run('approve', '--all'),
    ['the lock', readFileSync(join(root, 'agent-lint.lock'), 'utf8')],
    run('check', '--verbose'),
  ];
  const leaks = outputs.flatMap(([name, text]) =>
    secrets.flatMap((secret, index) => (text.includes(secret) ? `secret ${index} in ${name}` : [])),
  );
  expect(leaks).toEqual([]);
});

test("a password after a program's own option is a finding", async () => {
  const server = { command: 'redis-cli', args: ['-a', fakeSecret('password')] };
  expect(await findingsIn({ '.mcp.json': JSON.stringify({ mcpServers: { a: server } }, null, 2) })).toContain(
    'error secret/opaque-credential .mcp.json:7',
  );
});

test.each([
  'mkdir -p build/Release2x && ssh -p 2222 deploy@a.example',
  'mysql -p inventory2024',
  'docker run mongo -p 27017:27017',
  'git clone ssh://deploy-bot@git.example/team/reports-2024-archive',
  'curl https://github.com@evil.example/x',
])('%s stays readable', async (command) => {
  const { inventory } = await scanFiles({ '.claude/settings.json': JSON.stringify(hooks([command])) });
  expect(inventory.commands[0].command).toBe(command);
});
