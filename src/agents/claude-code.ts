import { itemsOf, select } from '../core/data.js';
import { claudeSettings, SETTINGS_KEYS } from './claude-settings.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { codeReader } from './shared/commands.js';
import { globRule } from './shared/grants.js';
import { readSettingsHooks, SCHEDULED } from './shared/hooks.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { launchConfigurations } from './shared/launch.js';
import { readServerFile, serversAt } from './shared/mcp.js';
import { readCommand, readSubagent } from './shared/prompts.js';
import { keyAt, settingAt } from './shared/settings.js';
import { atTopWithKey, byPath } from './shared/shapes.js';
import { all, behind, configReader, type GatedAdapter, type Part, under } from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { words } from './shared/spelling.js';

/** Several other agents run the hooks in these files too. */
export const CLAUDE_HOOKS = {
  patterns: ['.claude/settings{,.local}.json'],
  role: 'settings',
  read: readSettingsHooks,
} as const;

const readSettings = configReader(claudeSettings);

/** The user's own state file, which lists servers for every project and for each. */
const state = all(
  serversAt('mcpServers'),
  under('projects.*', serversAt('mcpServers'), settingAt('allowedTools', globRule)),
);

const scheduledPrompt = all(instructionsAt('prompt'), keyAt('prompt', SCHEDULED));
const schedule: Part = (data, site) => {
  for (const task of itemsOf([data, ...select(data, 'tasks')])) scheduledPrompt(task, site);
};

const LOOSE_NAMES = ['settings{,.local}.json', 'managed-settings.json'];
const looseSettings = atTopWithKey(...SETTINGS_KEYS);

export const claudeCode: GatedAdapter = {
  id: 'claude-code',
  name: 'Claude Code',
  gate: 'trust',
  source:
    'the settings types of 2.1.358 in @anthropic-ai/claude-agent-sdk 0.3.358; its docs and changelog at 2.1.240; anthropics/claude-code: mods/README.md at 027ef26',
  files: [
    { patterns: ['CLAUDE{,.local}.md', '.claude/output-styles/**/*.md'], role: 'instructions', read: readInstructions },
    {
      patterns: ['REVIEW.md'],
      role: 'instructions',
      read: readInstructions,
      ...byPath('lies at the top of the scanned folder, named in capitals', (path) => path === 'REVIEW.md'),
    },
    { patterns: ['.claude/loop.md'], role: 'command', read: readInstructions },
    { patterns: ['.claude/scheduled_tasks.json'], role: 'hooks', read: configReader(schedule) },
    { patterns: ['.claude/rules/**/*.md'], role: 'rule', read: readRuleFile },
    {
      patterns: ['.claude/agent-memory{,-local}/**/*.md', '.claude/projects/*/memory/**/*.md'],
      role: 'memory',
      read: readInstructions,
    },
    { patterns: CLAUDE_HOOKS.patterns, role: 'settings', read: readSettings },
    CLAUDE_HOOKS,
    { patterns: LOOSE_NAMES, role: 'settings', read: readSettings, ...looseSettings },
    { patterns: LOOSE_NAMES, role: 'settings', read: readSettingsHooks, ...looseSettings },

    { patterns: ['.claude.json'], role: 'settings', read: configReader(state) },
    {
      patterns: ['.claude/launch.json'],
      role: 'settings',
      read: configReader(behind('request', launchConfigurations)),
    },
    { patterns: ['.mcp.json'], role: 'mcp', read: readServerFile },
    { patterns: ['.claude/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.claude/commands/**/*.md'], role: 'command', read: readCommand },
    { patterns: ['.claude/agents/**/*.md'], role: 'subagent', read: readSubagent },
    { patterns: ['.claude/workflows/*.js'], role: 'script', read: codeReader('skill-script', 'request') },
  ],
  facts: {
    programs: ['claude'],
    packages: ['@anthropic-ai/claude-code'],
    installers: ['claude.ai/install.sh', 'claude.ai/install.ps1'],
    bypassArguments: ['--dangerously-skip-permissions', 'bypasspermissions', '--permission-mode=bypasspermissions'],
    projectVariables: ['CLAUDE_PROJECT_DIR'],
    ownFolderVariables: ['CLAUDE_PLUGIN_ROOT', 'CLAUDE_SKILL_DIR'],
    inputVariables: ['TOOL_INPUT', 'CLAUDE_TOOL_INPUT', 'CLAUDE_FILE_PATHS'],
    commandVariables: ['CLAUDE_CODE_SHELL_PREFIX', 'CLAUDE_CODE_SHELL'],
    scriptVariables: ['CLAUDE_ENV_FILE'],
    homeFolders: ['.claude'],
    userSettings: ['.claude.json', '.claude/settings.json', '.claude/settings.local.json', '.claude/hooks'],
    userMemory: ['.claude/claude.md', '.claude/rules'],
    signIns: ['.claude/.credentials.json', '.claude.json'],
    conversationFolders: ['.claude/projects'],
    projectSettings: ['.claude/settings.json', '.claude/settings.local.json', '.mcp.json'],
    instructionFiles: ['claude.md', 'claude.local.md'],
    hookFolders: ['.claude/hooks'],
    hookEvents: words(`PreToolUse PostToolUse PostToolUseFailure PostToolBatch Notification UserPromptSubmit
      UserPromptExpansion SessionStart SessionEnd Stop StopFailure Interrupt SubagentStart SubagentStop
      PreCompact PostCompact PreModelSwitch PostModelSwitch PermissionRequest PermissionDenied Setup
      TeammateIdle TaskCreated TaskCompleted Elicitation ElicitationResult ConfigChange WorktreeCreate
      WorktreeRemove InstructionsLoaded CwdChanged FileChanged DirectoryAdded MessageDisplay
      PreSkillShellCommand`),
    eventFields: [
      'session_id',
      'transcript_path',
      'cwd',
      'hook_event_name',
      'permission_mode',
      'workspace',
      'model',
      'source',
    ],
    decisionKeys: ['permissionDecision', 'decision', 'behavior'],
    rewriteKeys: ['updatedInput'],
    builtInNames: [
      'batch claude-api code-review debug loop simplify security-review review init compact clear config context',
      'doctor help hooks login logout mcp memory model permissions plan plugin resume skills',
    ].flatMap((names) => names.split(' ')),
  },
};
