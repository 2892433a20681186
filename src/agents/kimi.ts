import { providersAt } from './shared/endpoints.js';
import { pathGrant } from './shared/grants.js';
import { hooksAt } from './shared/hooks.js';
import { readInstructions } from './shared/instructions.js';
import { readServerFile } from './shared/mcp.js';
import { promptReader, readSubagent } from './shared/prompts.js';
import { APPROVES_EVERYTHING, choiceAt, flagAt, REPLACES_PROMPT, settingAt } from './shared/settings.js';
import { configReader, type GatedAdapter, ignoredInProject } from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { words } from './shared/spelling.js';

/** Read from the user's home only, so in a project it is a copy that takes effect once someone installs it. */
const userConfig = ignoredInProject(
  hooksAt(),
  choiceAt('default_permission_mode', { yolo: APPROVES_EVERYTHING, auto: APPROVES_EVERYTHING }),
  providersAt('providers', 'base_url', 'api_key'),
);

/** An agent's file may take the place of a built-in agent, the main one included. */
const readOverride = promptReader({ frontmatter: flagAt('override', true, REPLACES_PROMPT) });

export const kimi: GatedAdapter = {
  id: 'kimi-code',
  name: 'Kimi Code',
  gate: 'trust',
  source: 'MoonshotAI/kimi-code at d723cc4',
  files: [
    { patterns: ['.kimi{,-code}/mcp.json'], role: 'mcp', read: readServerFile },
    {
      patterns: ['.kimi-code/local.toml'],
      role: 'settings',
      read: configReader(settingAt('workspace.additional_dir', pathGrant)),
    },
    { patterns: ['.kimi{,-code}/config.toml'], role: 'settings', read: configReader(userConfig) },
    { patterns: ['.kimi-code/agents/**/*.md'], role: 'subagent', read: readSubagent },
    { patterns: ['.{kimi-code,agents}/agents/**/*.md'], role: 'subagent', read: readOverride },
    { patterns: ['.kimi{,-code}/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.kimi{,-code}/skills/*.md'], role: 'skill', read: readInstructions },
  ],
  facts: {
    programs: ['kimi'],
    packages: ['@moonshot-ai/kimi-code'],
    installers: ['code.kimi.com/kimi-code/install.sh'],
    bypassArguments: ['--yolo', '--auto-approve'],
    ownFolderVariables: ['KIMI_PLUGIN_ROOT'],
    homeFolders: ['.kimi-code'],
    userSettings: ['.kimi-code/config.toml', '.kimi-code/mcp.json'],
    userMemory: ['.kimi-code/agents.md', '.kimi-code/system.md'],
    signIns: ['.kimi-code/credentials'],
    conversationFolders: ['.kimi-code/sessions'],
    hookEvents: words(`UserPromptQueued TurnStarted TaskStarted PermissionResult SessionHeartbeat`),
    projectSettings: ['.kimi-code/mcp.json'],
  },
};
