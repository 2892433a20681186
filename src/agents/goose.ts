import { get, select, textOf } from '../core/data.js';
import { pluginSettings } from './claude-settings.js';
import { commandAt, emitCommand, startIn } from './shared/commands.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { readServerFile, serversAt } from './shared/mcp.js';
import type { Part } from './shared/site.js';
import { all, behind, configReader, type GatedAdapter, under } from './shared/site.js';
import { readSkill } from './shared/skills.js';

const inlinePython: Part = (extension, site) => {
  const name = textOf(get(extension, 'name'))?.value ?? 'unnamed';
  for (const code of select(extension, 'code')) {
    emitCommand(startIn(code, 'python'), { origin: 'plugin', name, trigger: 'open' }, site);
  }
};

const recipe = behind(
  'request',
  under('extensions', inlinePython),
  serversAt('extensions'),
  instructionsAt('instructions', 'prompt'),
  under('retry', under('checks', commandAt('command', 'use')), commandAt('on_failure', 'use')),
);

/** Its plugins, which it enables by itself, are read with the others. */
export const goose: GatedAdapter = {
  id: 'goose',
  name: 'Goose',
  gate: 'open',
  files: [
    { patterns: ['.goosehints'], role: 'instructions', read: readInstructions },
    { patterns: ['.goose/memory/*.txt'], role: 'memory', read: readInstructions },
    { patterns: ['.goose/agents/*.md'], role: 'subagent', read: readInstructions },
    { patterns: ['.goose/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.goose/recipes/*.{yaml,yml,json}'], role: 'settings', read: configReader(recipe) },
    { patterns: ['.agents/plugins/*/.mcp.json'], role: 'mcp', read: readServerFile },
    {
      patterns: ['.config/goose/{settings.json,settings.local.json,config.yaml}'],
      role: 'settings',
      read: configReader(all(serversAt('extensions'), pluginSettings)),
    },
  ],
};
