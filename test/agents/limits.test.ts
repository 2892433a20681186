import { expect, test } from 'vitest';
import { commandsIn, subjectsIn } from './subjects.js';

const gapsIn = async (files) => (await subjectsIn('gap', files)).map(({ cause, span }) => `${cause} ${span.file.path}`);

test('the first and last of a flood of repeated keys are read', async () => {
  const text = `{"s":{"command":"first",${'"command":"x",'.repeat(1000)}"command":"last"}}`;
  const commands = await commandsIn({ '.mcp.json': text });
  expect([commands.length, commands[0], commands[1]]).toEqual([8, 'trust mcp-server: first', 'trust mcp-server: last']);
});

test('an inline command that a file repeats is recorded once', async () => {
  const text = `${' !`a`'.repeat(1000)} !\`b\``;
  expect(await commandsIn({ '.claude/commands/a.md': text })).toEqual(['request inline: a', 'request inline: b']);
});

test('tasks that inherit too much are reported', async () => {
  const tasks = { options: { cwd: 'x'.repeat(100_000) }, tasks: Array(20).fill({}) };
  expect(await gapsIn({ '.vscode/tasks.json': tasks })).toEqual(['too-large .vscode/tasks.json']);
});

test('a prefix rule with too many alternatives is reported', async () => {
  const choices = JSON.stringify(Array(20).fill('a'));
  const rule = `prefix_rule(pattern = [${choices}, ${choices}])`;
  expect(await gapsIn({ '.codex/rules/a.rules': rule })).toEqual(['too-large .codex/rules/a.rules']);
});

test('a search that runs out is reported', async () => {
  const files = Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`${'d/'.repeat(9)}${i}`, '']));
  const instructions = Array.from({ length: 1500 }, (_, i) => `**/${i}.md`);
  expect(await gapsIn({ ...files, 'opencode.json': { instructions } })).toContain('too-large opencode.json');
});

const KEYS = 'hooks mcpServers mcp env permissions permission tasks tools plugins provider agent command args models';

test.each([null, 7, '', [], [[]], [null], { '': [{}] }])('%j in any key breaks no adapter', async (odd) => {
  const under = (value) => Object.fromEntries(KEYS.split(' ').map((key) => [key, value]));
  const paths = [
    ...['.claude/settings.json', '.mcp.json', '.claude-plugin/marketplace.json', '.gemini/settings.json', 'crush.json'],
    ...['.vscode/tasks.json', '.vscode/settings.json', '.devcontainer.json', 'opencode.json', '.zed/tasks.json'],
    ...['.aider.conf.yml', '.continue/mcpServers/a.json', '.kiro/agents/a.json', '.cursor/hooks.json'],
  ];
  for (const content of [odd, under(odd), under(under(odd))]) {
    expect(await gapsIn(Object.fromEntries(paths.map((path) => [path, JSON.stringify(content)])))).toEqual([]);
  }
});
