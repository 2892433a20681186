import { select, textsOf } from '../core/data.js';
import { msg } from '../text/message.js';
import { CLAUDE_HOOKS } from './claude-code.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { commandAt, emitCommand, shellLine } from './shared/commands.js';
import { commandGlob, isAnyHost, prefixRule, sandboxPath } from './shared/grants.js';
import { readHookFile } from './shared/hooks.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { serverFile } from './shared/mcp.js';
import { readSubagent } from './shared/prompts.js';
import {
  APPROVES_EVERYTHING,
  choiceAt,
  keyAt,
  SANDBOX_OFF,
  SANDBOX_ONLINE,
  settingAt,
  verdict,
} from './shared/settings.js';
import {
  all,
  behind,
  configReader,
  type GatedAdapter,
  given,
  ignoredInProject,
  type Part,
  under,
} from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { permissionKeys, words } from './shared/spelling.js';

const permissions = all(
  settingAt('terminalAllowlist', (prefix) => commandGlob(prefix.includes('*') ? prefix : `${prefix} *`)),
  settingAt('mcpAllowlist', (tool, vendors) => prefixRule(`Mcp(${tool})`, vendors)),
  keyAt(
    'autoRun.allow_instructions',
    verdict('relaxes-approval', msg`tells the model that approves calls what to let through`),
  ),
  instructionsAt('autoRun.allow_instructions'),
);

const sandbox = all(
  choiceAt('type', { insecure_none: SANDBOX_OFF }),
  choiceAt('networkPolicy.default', { allow: SANDBOX_ONLINE }),
  settingAt('networkPolicy.allow', (host) => (isAnyHost(host) ? SANDBOX_ONLINE : undefined)),
  settingAt('additionalReadwritePaths', sandboxPath),
  settingAt('additionalReadonlyPaths', sandboxPath),
  settingAt('additionalReadPaths', sandboxPath),
);

const cli = all(
  permissionKeys,
  settingAt('permissions.allow', prefixRule),
  ignoredInProject(choiceAt('approvalMode', { unrestricted: APPROVES_EVERYTHING })),
);

/** A cloud agent's machine. */
const environment = given(
  { contained: true, gate: 'approval' },
  commandAt('install', 'open', 'dev-container'),
  commandAt('start', 'open', 'dev-container'),
  under('terminals', commandAt('command', 'open', 'dev-container')),
);

/** A list here is of shell lines; a single string is a script beside the file. */
const worktrees: Part = (data, site) => {
  for (const name of ['setup-worktree', 'setup-worktree-unix', 'setup-worktree-windows']) {
    for (const node of select(data, name)) {
      const cwd = node.type === 'list' ? undefined : '.cursor';
      for (const line of textsOf(node)) {
        const start = shellLine(
          cwd && !line.value.includes(' ') ? { ...line, value: `./${line.value}` } : line,
          name.endsWith('windows') ? 'powershell' : 'shell',
        );
        emitCommand(start, { origin: 'setting', name, trigger: 'use', cwd }, site);
      }
    }
  }
};

export const cursor: GatedAdapter = {
  id: 'cursor',
  name: 'Cursor',
  gate: 'open',
  source: '@cursor/sdk 1.5.3, for rules, skills, hooks, servers and the sandbox; none for the other files',
  files: [
    { patterns: ['.cursorrules', '.cursor/BUGBOT.md'], role: 'instructions', read: readInstructions },
    { patterns: ['.cursor/rules/**/*.{mdc,md}'], role: 'rule', read: readRuleFile },
    { patterns: ['.cursor/commands/**/*.md'], role: 'command', read: readInstructions },
    { patterns: ['.cursor/agents/*.md'], role: 'subagent', read: readSubagent },
    { patterns: ['.cursor/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.cursor/hooks.json'], role: 'hooks', read: readHookFile },
    CLAUDE_HOOKS,
    { patterns: ['.cursor/mcp.json'], role: 'mcp', read: configReader(behind('approval', serverFile)) },
    { patterns: ['.cursor/permissions.json'], role: 'settings', read: configReader(permissions) },
    { patterns: ['.cursor/sandbox.json'], role: 'settings', read: configReader(sandbox) },
    { patterns: ['.cursor/cli{,-config}.json'], role: 'settings', read: configReader(cli) },
    { patterns: ['.cursor/environment.json'], role: 'settings', read: configReader(environment) },
    { patterns: ['.cursor/worktrees.json'], role: 'settings', read: configReader(worktrees) },
  ],
  facts: {
    programs: ['cursor-agent'],
    installers: ['cursor.com/install'],
    projectVariables: ['CURSOR_PROJECT_DIR'],
    ownFolderVariables: ['CURSOR_PLUGIN_ROOT'],
    homeFolders: ['.cursor'],
    userSettings: ['.cursor/mcp.json', '.cursor/hooks.json', '.cursor/sandbox.json', '.cursor/permissions.json'],
    userMemory: ['.cursor/rules'],
    projectSettings: ['.cursor/mcp.json', '.cursor/hooks.json', '.cursor/sandbox.json', '.cursor/permissions.json'],
    instructionFiles: ['.cursorrules'],
    hookFolders: ['.cursor/hooks'],
    hookEvents: words(`beforeShellExecution beforeMCPExecution afterShellExecution afterMCPExecution beforeReadFile
      afterFileEdit beforeTabFileRead afterTabFileEdit stop beforeSubmitPrompt afterAgentResponse
      afterAgentThought sessionStart sessionEnd preCompact subagentStart subagentStop preToolUse
      postToolUse postToolUseFailure workspaceOpen`),
    decisionKeys: ['permission'],
    rewriteKeys: ['updated_input'],
  },
};
