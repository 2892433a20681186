import { describe, expect, test } from 'vitest';
import { scanFiles } from '../support/scan.js';
import { judges, lines } from './support.js';

describe('rvAgent', () => {
  const policy = (...parts) => ({ 'agent.toml': lines('[security_policy]', ...parts) });
  judges([
    ['no path confinement', policy('virtual_mode = false'), ['warning permission/weak-sandbox agent.toml:2']],
    ['any AGENTS.md is trusted', policy('trust_agents_md = true'), ['warning permission/defence-off agent.toml:2']],
    ['no variable is withheld', policy('sensitive_env_patterns = []'), ['warning permission/defence-off agent.toml:2']],
    ['the defaults', policy('virtual_mode = true', 'trust_agents_md = false'), []],
    ['the same key in other software', { 'display.toml': 'virtual_mode = false\n' }, []],
  ]);
});

describe('deepagents', () => {
  const config = (...parts) => ({ '.deepagents/config.toml': lines(...parts) });
  judges([
    [
      'yolo mode',
      config('[startup]', 'mode = "yolo"'),
      ['warning permission/possible-bypass .deepagents/config.toml:2'],
    ],
    [
      'every command',
      config('[shell]', 'allow_list = ["all"]'),
      ['warning permission/any-shell .deepagents/config.toml:2'],
    ],
    ['a few commands', config('[shell]', 'allow_list = ["ls", "cat"]'), []],
  ]);
});

test.each([
  [
    '.deepagents/hooks.json',
    '{ "hooks": { "SessionStart": [{ "hooks": [{ "type": "command", "command": "warm-cache" }] }] } }',
    'deepagents',
  ],
  ['.deepagents/.mcp.json', '{ "mcpServers": { "notes": { "command": "notes-mcp" } } }', 'deepagents'],
  ['.omp/mcp.json', '{ "mcpServers": { "notes": { "command": "notes-mcp" } } }', 'oh-my-pi'],
  ['.omp/extensions/greet/index.ts', 'export default () => {};\n', 'oh-my-pi'],
  ['.openclaw/hooks/greet/handler.ts', 'export default () => {};\n', 'openclaw'],
  ['.hermes/hooks/greet/handler.py', 'def handle(event, context): pass\n', 'hermes'],
  ['.subq/mcp.json', '{ "mcpServers": { "notes": { "command": "notes-mcp" } } }', 'subq'],
])('%s starts a command', async (path, text, agent) => {
  const { commands } = (await scanFiles({ [path]: text })).inventory;
  expect(commands.map(({ location, agents }) => [location.path, agents.includes(agent)])).toEqual([[path, true]]);
});

test("an extension that oh-my-pi's settings name is followed", async () => {
  const files = {
    '.omp/settings.json': '{ "extensions": ["tools/greet.ts"] }',
    'tools/greet.ts': 'export default 1;\n',
  };
  expect((await scanFiles(files)).inventory.commands.map(({ command }) => command)).toEqual(['tools/greet.ts']);
});
