import { get, select, textOf } from '../core/data.js';
import { commandAt, emitCommand, startIn } from './shared/commands.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { readServerFile, serversAt } from './shared/mcp.js';
import { asConfig, filesAt } from './shared/references.js';
import { ENABLES_PLUGIN, settingAt } from './shared/settings.js';
import type { Part } from './shared/site.js';
import { all, behind, configReader, type GatedAdapter, under } from './shared/site.js';
import { readSkill } from './shared/skills.js';

const inlinePython: Part = (extension, site) => {
  const name = textOf(get(extension, 'name'))?.value ?? 'unnamed';
  for (const code of select(extension, 'code')) {
    emitCommand(startIn(code, 'python'), { origin: 'plugin', name, trigger: 'open' }, site);
  }
};

const recipe: Part = behind(
  'request',
  under('extensions', inlinePython),
  serversAt('extensions'),
  instructionsAt('instructions', 'prompt'),
  under('sub_recipes', (data, site) => filesAt('path', SUB_RECIPE)(data, site)),
  under('retry', under('checks', commandAt('command', 'use')), commandAt('on_failure', 'use')),
);

const SUB_RECIPE = { ...asConfig('settings', recipe), besideFile: true };

/** Its plugins, which it enables by itself, are read with the others. */
export const goose: GatedAdapter = {
  id: 'goose',
  name: 'Goose',
  gate: 'open',
  source: 'aaif-goose/goose: plugins/discovery.rs at 2c8e1f1, for plugins and settings; none for the other files',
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
      read: configReader(
        all(
          serversAt('extensions'),
          settingAt('enabledPlugins', () => ENABLES_PLUGIN),
        ),
      ),
    },
  ],
  facts: {
    userSettings: ['.config/goose/config.yaml', '.config/goose/settings.json', '.config/goose/permission.yaml'],
    userMemory: ['.config/goose/.goosehints'],
    signIns: ['.config/goose/secrets.yaml'],
    instructionFiles: ['.goosehints'],
  },
};
