import { msg } from '../text/message.js';
import { codeReader, commandAt } from './shared/commands.js';
import { providersAt } from './shared/endpoints.js';
import { commandGlob } from './shared/grants.js';
import { hooksAt, readHookFile } from './shared/hooks.js';
import { readInstructions } from './shared/instructions.js';
import { readServerFile } from './shared/mcp.js';
import { readSubagent } from './shared/prompts.js';
import {
  APPROVES_EDITS,
  APPROVES_EVERYTHING,
  choiceAt,
  flagAt,
  HOOKS_OFF,
  settingAt,
  verdict,
} from './shared/settings.js';
import { all, configReader, type GatedAdapter } from './shared/site.js';
import { readSkill } from './shared/skills.js';

const settings = all(
  hooksAt(),
  commandAt('statusLine.command', 'open'),
  choiceAt('sessionDefaultSettings.autonomyLevel', {
    high: APPROVES_EVERYTHING,
    medium: verdict('relaxes-approval', msg`approves in advance every command that can be undone`),
    low: APPROVES_EDITS,
  }),
  settingAt('commandAllowlist', (prefix) => commandGlob(prefix.includes('*') ? prefix : `${prefix} *`)),
  flagAt('enableDroidShield', false, verdict('disables-defence', msg`turns off the check for secrets in commits`)),
  flagAt('hooksDisabled', true, HOOKS_OFF),
  providersAt('customModels', 'baseUrl', 'apiKey'),
);

export const factory: GatedAdapter = {
  id: 'factory',
  name: 'Factory Droid',
  gate: 'trust',
  source: 'Factory-AI/factory at a80aa7c',
  files: [
    { patterns: ['.factory/settings{,.local}.json'], role: 'settings', read: configReader(settings) },
    { patterns: ['.factory/hooks.json'], role: 'hooks', read: readHookFile },
    { patterns: ['.factory/mcp.json'], role: 'mcp', read: readServerFile },
    { patterns: ['.factory/commands/*.md'], role: 'command', read: readInstructions },
    {
      patterns: ['.factory/commands/*'],
      role: 'script',
      read: codeReader('inline', 'request'),
      recognises: (file) => file.text.startsWith('#!'),
      shape: 'starts with #!',
    },
    { patterns: ['.factory/droids/*.md'], role: 'subagent', read: readSubagent },
    { patterns: ['.factory/memories.md'], role: 'memory', read: readInstructions },
    { patterns: ['.factory/skills/*/SKILL.md'], role: 'skill', read: readSkill },
  ],
  facts: {
    programs: ['droid'],
    bypassArguments: ['--skip-permissions-unsafe'],
    projectVariables: ['FACTORY_PROJECT_DIR'],
    ownFolderVariables: ['DROID_PLUGIN_ROOT'],
    userSettings: ['.factory/settings.json', '.factory/mcp.json', '.factory/hooks.json'],
    userMemory: ['.factory/agents.md', '.factory/memories.md'],
    projectSettings: ['.factory/settings.json', '.factory/mcp.json', '.factory/hooks.json'],
    hookFolders: ['.factory/hooks'],
  },
};
