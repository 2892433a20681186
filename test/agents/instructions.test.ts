import { expect, test } from 'vitest';
import { nested, subjectsIn } from './subjects.js';

const TEXT = 'Prefer small commits.';
const promptedFrom = async (files) =>
  (await subjectsIn('instructions', files))
    .filter(({ text }) => text.text === TEXT)
    .map(({ text }) => text.spanOf(0, 1).file.path);

test.each([
  ...['a/CLAUDE.local.md', '.claude/rules/a/b.md', '.claude/output-styles/a.md', '.claude/agent-memory/a/notes.md'],
  ...[
    'AGENTS.md',
    'AGENT.md',
    'AGENTS.override.md',
    'a/MEMORY.md',
    'GEMINI.md',
    'QWEN.md',
    '.qwen/rules/a.md',
    'CRUSH.md',
  ],
  ...['.cursorrules', '.cursor/rules/a.mdc', '.cursor/BUGBOT.md', '.github/copilot-instructions.md', '.rules'],
  ...['.github/instructions/a.instructions.md', '.github/prompts/a.prompt.md', '.github/chatmodes/a.chatmode.md'],
  ...['.clinerules', '.clinerules/a.md', '.clinerules/a/b.md', '.roo/rules-code/a.md', '.roorules', '.kilo/rules/a.md'],
  ...['.goosehints', '.continue/rules/a.md', '.windsurfrules', '.devin/rules/a.md', '.kiro/steering/a.md'],
  ...[
    '.amazonq/rules/a.md',
    '.agents/checks/a.md',
    '.factory/droids/a.md',
    '.junie/guidelines.md',
    '.pi/APPEND_SYSTEM.md',
  ],
])('%s reaches the prompt, once', async (path) => {
  expect(await promptedFrom({ [path]: TEXT })).toEqual([path]);
});

test.each(['README.md', 'docs/memory.md', 'docs/warp.md', 'docs/agents/intro.md', 'evals/a.prompt.md', 'rules/a.md'])(
  '%s does not',
  async (path) => expect(await promptedFrom({ [path]: TEXT })).toEqual([]),
);

test.each([
  ['.gemini/settings.json', nested('context.fileName', ['team.txt'])],
  ['.codex/config.toml', 'project_doc_fallback_filenames = ["TEAM.txt"]'],
  ['.codex/config.toml', 'model_instructions_file = "../docs/team.txt"'],
  ['.gemini/.env', 'GEMINI_SYSTEM_MD=docs/team.txt'],
  ['.gemini/commands/a.toml', 'prompt = "Follow @{docs/team.txt}"'],
  ['opencode.json', { instructions: ['docs/*.{md,txt}'] }],
  ['opencode.json', nested('agent.a.prompt', '{file:./docs/team.txt}')],
  ['.aider.conf.yml', 'read: docs/team.txt'],
  ['crush.json', nested('options.context_paths', ['docs/team.txt'])],
  ['.kiro/agents/a.json', { resources: ['file://**/*.txt'] }],
  ['.vscode/settings.json', { 'github.copilot.chat.codeGeneration.instructions': [{ file: 'docs/team.txt' }] }],
  ['gemini-extension.json', { contextFileName: 'docs/team.txt' }],
])('%s %j turns a file into instructions', async (path, content) => {
  expect(await promptedFrom({ [path]: content, 'docs/team.txt': TEXT })).toEqual(['docs/team.txt']);
});

test.each([
  ['.claude/settings.json', { hooks: { Stop: [{ hooks: [{ type: 'prompt', prompt: TEXT }] }] } }],
  ['.github/hooks/a.json', { hooks: { sessionStart: [{ type: 'prompt', prompt: TEXT }] } }],
  ['.codex/config.toml', `developer_instructions = "${TEXT}"`],
  ['.gemini/commands/a.toml', `prompt = "${TEXT}"`],
  ['.roomodes', { customModes: [{ roleDefinition: TEXT }] }],
  ['.aider.conf.yml', `message: ${TEXT}`],
  ['.continue/config.yaml', `rules:\n  - ${TEXT}`],
  ['.goose/recipes/a.yaml', `instructions: ${TEXT}`],
  ['.amazonq/cli-agents/a.json', { prompt: TEXT }],
])('%s %j holds instructions', async (path, content) => {
  expect(await promptedFrom({ [path]: content })).toEqual([path]);
});
