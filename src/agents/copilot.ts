import { CLAUDE_HOOKS } from './claude-code.js';
import { pluginSettings } from './claude-settings.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { commandAt, programsAt, readPluginCode } from './shared/commands.js';
import { hooksAt, readHookFile } from './shared/hooks.js';
import { readInstructions } from './shared/instructions.js';
import { readServerFile } from './shared/mcp.js';
import { readSubagent } from './shared/prompts.js';
import { flagAt, HOOKS_OFF } from './shared/settings.js';
import { all, configReader, type GatedAdapter, given, under } from './shared/site.js';
import { readSkill } from './shared/skills.js';

const settings = all(hooksAt(), pluginSettings, flagAt('disableAllHooks', true, HOOKS_OFF));

/** They prepare the cloud agent's runner, not the user's machine. */
const setupSteps = given(
  { contained: true, gate: 'request' },
  under('jobs.copilot-setup-steps.steps', commandAt('run', 'open', 'dev-container')),
);

export const copilot: GatedAdapter = {
  id: 'copilot',
  name: 'GitHub Copilot',
  gate: 'trust',
  files: [
    { patterns: ['.{github,copilot}/copilot-instructions.md'], role: 'instructions', read: readInstructions },
    { patterns: ['*.instructions.md'], role: 'rule', read: readRuleFile },
    { patterns: ['prompts/**/*.prompt.md'], role: 'command', read: readInstructions },
    { patterns: ['.{github,copilot}/agents/*.md', '*.{agent,chatmode}.md'], role: 'subagent', read: readSubagent },
    { patterns: ['.{github,copilot,claude,agents}/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.{github,copilot}/hooks/*.json'], role: 'hooks', read: readHookFile },
    CLAUDE_HOOKS,
    {
      patterns: ['{.github/copilot,.copilot}/{settings,settings.local,config}.json'],
      role: 'settings',
      read: configReader(settings),
    },
    { patterns: ['.mcp.json', '.github/mcp.json', '.copilot/mcp-config.json'], role: 'mcp', read: readServerFile },
    { patterns: ['.github/lsp.json'], role: 'settings', read: configReader(programsAt('lspServers.*', 'use')) },
    { patterns: ['.github/extensions/*/extension.{mjs,cjs,js}'], role: 'script', read: readPluginCode },
    {
      patterns: ['.github/workflows/copilot-setup-steps.{yml,yaml}'],
      role: 'workflow',
      read: configReader(setupSteps),
    },
  ],
  facts: {
    programs: ['copilot'],
    bypassArguments: ['--allow-all-tools', '--allow-all', '--yolo'],
    userSettings: ['.copilot/config.json', '.copilot/mcp-config.json'],
    signIns: ['.config/github-copilot'],
    instructionFiles: ['copilot-instructions.md'],
    hookFolders: ['.github/hooks'],
    decisionKeys: ['permissionDecision'],
    rewriteKeys: ['modifiedArgs'],
  },
};
