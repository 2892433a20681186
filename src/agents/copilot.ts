import { get, select, textOf, textsOf } from '../core/data.js';
import { CLAUDE_HOOKS } from './claude-code.js';
import { pluginSettings } from './claude-settings.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { languageServers } from './plugins.js';
import { commandAt, emitCommand, readPluginCode, startIn } from './shared/commands.js';
import { hooksAt, readHookFile } from './shared/hooks.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { readServerFile } from './shared/mcp.js';
import { readSubagent } from './shared/prompts.js';
import { flagAt, HOOKS_OFF, REMOTE_CONTROL } from './shared/settings.js';
import { all, behind, configReader, type GatedAdapter, given, type Part, under } from './shared/site.js';
import { readSkill } from './shared/skills.js';

const settings = all(hooksAt(), pluginSettings, flagAt('disableAllHooks', true, HOOKS_OFF));

/** They prepare the cloud agent's runner, not the user's machine. */
const setupSteps = given(
  { contained: true, gate: 'request' },
  under('jobs.copilot-setup-steps.steps', commandAt('run', 'open', 'dev-container')),
);

/** A script without triggers waits for a click. */
const appScript: Part = (script, site) => {
  const name = textOf(get(script, 'name'))?.value ?? 'unnamed';
  const trigger = textsOf(select(script, 'triggers')).length > 0 ? 'open' : 'request';
  for (const node of select(script, 'command')) emitCommand(startIn(node), { origin: 'task', name, trigger }, site);
};

/** The desktop app applies the file once the user has accepted it. Its scripts were once a map. */
const app = behind(
  'approval',
  instructionsAt('instructions'),
  under('scripts', appScript),
  under('scripts.run', appScript),
  commandAt('scripts.run', 'request', 'task'),
  ...['scripts.setup', 'scripts.archive'].map((key) => commandAt(key, 'open', 'task')),
  flagAt('automation.remote_control', true, REMOTE_CONTROL),
);

export const copilot: GatedAdapter = {
  id: 'copilot',
  name: 'GitHub Copilot',
  gate: 'trust',
  source: 'github/docs: repository-configuration.md at 4009007, cli-plugin-reference.md at 09b7ee6',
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
    { patterns: ['.github/{github-app,copilot-desktop}.{yml,yaml}'], role: 'settings', read: configReader(app) },
    { patterns: ['.github/lsp.json'], role: 'settings', read: configReader(languageServers) },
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
    projectVariables: ['COPILOT_WORKSPACE_PATH', 'COPILOT_ROOT_PATH'],
    userSettings: ['.copilot/config.json', '.copilot/mcp-config.json'],
    signIns: ['.config/github-copilot'],
    instructionFiles: ['copilot-instructions.md'],
    hookFolders: ['.github/hooks'],
    // Besides these, it takes Claude Code's names in either case.
    hookEvents: ['userPromptSubmitted', 'agentStop', 'errorOccurred', 'ErrorOccurred'],
    decisionKeys: ['permissionDecision'],
    rewriteKeys: ['modifiedArgs'],
  },
};
