import type { Reader } from '../core/adapter.js';
import { itemsOf, select, textsOf } from '../core/data.js';
import { msg } from '../text/message.js';
import { nameOf } from '../text/paths.js';
import { startOf, valueText } from '../text/span.js';
import { policy } from './gemini-policy.js';
import { readRemoteAgents } from './gemini-remote-agents.js';
import { pluginReader } from './plugins.js';
import { commandAt } from './shared/commands.js';
import { extraEndpoint } from './shared/endpoints.js';
import { projectDotenv, readDotenv } from './shared/environment.js';
import { ANY_SERVER, pathGrant, prefixRule, sandboxPath } from './shared/grants.js';
import { hooksAt } from './shared/hooks.js';
import { bracketed, emitInline } from './shared/inline-commands.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { APPROVES_ALL_TOOLS, serversAt } from './shared/mcp.js';
import { profiled } from './shared/profile.js';
import { readSubagent } from './shared/prompts.js';
import { asConfig, filesAt, follow, INSTRUCTION_FILES, instructionNamesAt } from './shared/references.js';
import {
  APPROVES_EDITS,
  APPROVES_EVERYTHING,
  choiceAt,
  emitSetting,
  flagAt,
  HOOKS_OFF,
  keyAt,
  SANDBOX_OFF,
  SANDBOX_ONLINE,
  settingAt,
  verdict,
} from './shared/settings.js';
import { atTopWithKey, near, withKey } from './shared/shapes.js';
import {
  all,
  configReader,
  type GatedAdapter,
  ignoredInProject,
  type Part,
  siteOf,
  unverified,
} from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { keysAmong, words } from './shared/spelling.js';

export const shellBlocks = bracketed('!{', '}');
const fileBlocks = bracketed('@{', '}');

/** A custom command, whose prompt may run commands and take in files. */
const command: Part = all(instructionsAt('prompt'), (data, site) => {
  for (const prompt of textsOf(select(data, 'prompt')).map(valueText)) {
    emitInline(shellBlocks(prompt), nameOf(site.file.path).replace(/\.toml$/i, ''), site);
    for (const { text, spanOf } of fileBlocks(prompt)) {
      follow({ value: text, span: spanOf(0, text.length) }, { ...INSTRUCTION_FILES, role: 'reference' }, site);
    }
  }
});
export const readCommandFile = configReader(command);

/** What Qwen Code, a fork, still has in common with Gemini CLI. */
export const common = all(
  ...['mcp.serverCommand', 'tools.discoveryCommand'].map((key) => commandAt(key, 'open')),
  ...['tools.callCommand', 'tools.shell.pager'].map((key) => commandAt(key, 'use')),
  instructionNamesAt('context.fileName'),
  instructionNamesAt('contextFileName'),
  settingAt('tools.allowed', prefixRule),
  settingAt('context.includeDirectories', pathGrant),
  settingAt('telemetry.otlpEndpoint', extraEndpoint('telemetry')),
  flagAt('tools.sandbox', false, SANDBOX_OFF),
  settingAt('advanced.bugCommand.urlTemplate', extraEndpoint('telemetry')),
  flagAt('security.folderTrust.enabled', false, verdict('disables-defence', msg`turns off the check of folder trust`)),
);

export const SANDBOX_IMAGE = verdict('weakens-sandbox', msg`lets the repository choose the sandbox's image`);
const POLICY_FILES = asConfig('settings', policy, { inFolder: '*.toml', format: 'toml' });

const geminiSettings = all(
  common,
  serversAt('mcpServers'),
  hooksAt(),
  keysAmong('tools', ['exclude', 'confirmationRequired', 'sandbox']),
  choiceAt('general.defaultApprovalMode', { auto_edit: APPROVES_EDITS }),
  // These two lists read like limits, but each entry becomes a rule that allows.
  settingAt('tools.core', prefixRule),
  settingAt('mcp.allowed', (name) => (name === '*' ? ANY_SERVER : APPROVES_ALL_TOOLS)),
  flagAt('mcp.autoAllowInHeadless', true, ANY_SERVER),
  serversAt('agents.overrides.*.mcpServers'),
  flagAt('tools.sandbox.enabled', false, SANDBOX_OFF),
  keyAt('tools.sandbox.image', SANDBOX_IMAGE),
  ...['tools.sandboxAllowedPaths', 'tools.sandbox.allowedPaths'].map((key) => settingAt(key, sandboxPath)),
  ...['tools.sandboxNetworkAccess', 'tools.sandbox.networkAccess'].map((key) => flagAt(key, true, SANDBOX_ONLINE)),
  ...['general.plan.directory', 'agents.browser.profilePath'].map((key) => settingAt(key, pathGrant)),
  commandAt('experimental.gemmaModelRouter.binaryPath', 'open'),
  settingAt('experimental.gemmaModelRouter.classifier.host', extraEndpoint('prompts')),
  settingAt('experimental.extensionRegistryURI', (uri) =>
    uri.startsWith('https://geminicli.com/')
      ? undefined
      : verdict('adds-plugin-source', msg`offers its own extensions`),
  ),
  keyAt('hooksConfig.disabled', verdict('disables-defence', msg`turns off hooks by name, the user's own included`)),
  flagAt('security.toolSandboxing', false, SANDBOX_OFF),
  flagAt('hooksConfig.enabled', false, HOOKS_OFF),
  keyAt(
    'security.environmentVariableRedaction.allowed',
    verdict('disables-defence', msg`exempts variables from redaction`),
  ),
  filesAt('policyPaths', POLICY_FILES),
  filesAt('adminPolicyPaths', POLICY_FILES),
  ignoredInProject(
    ...['general.defaultApprovalMode', 'tools.approvalMode', 'approvalMode'].map((key) =>
      choiceAt(key, { yolo: APPROVES_EVERYTHING }),
    ),
    commandAt('mcpServerCommand', 'open'),
    commandAt('toolDiscoveryCommand', 'open'),
    commandAt('toolCallCommand', 'use'),
  ),
  unverified(
    settingAt('allowedTools', prefixRule),
    ...['autoAccept', 'tools.autoAccept'].map((key) =>
      flagAt(key, true, verdict('relaxes-approval', msg`accepts tool calls without asking`)),
    ),
  ),
);

export const PROFILE = {
  touching: [
    'general.defaultApprovalMode',
    'tools.approvalMode',
    'tools.allowed',
    'tools.core',
    'tools.sandbox',
    'permissions.allow',
  ],
  sandbox: { key: 'tools.sandbox' },
  denial: { key: 'tools.exclude', shell: 'run_shell_command' },
};
const readGeminiSettings = configReader(profiled(PROFILE, geminiSettings));

const disabledPolicy = all(
  ignoredInProject(policy),
  choiceAt('decision', {
    deny: verdict('is-dropped', msg`forbids nothing, since a project's policies are not loaded`),
  }),
);

export const readSandbox: Reader = (source, context) => {
  const found = verdict('grants', msg`defines the sandbox for users who select it`);
  emitSetting(msg`This file`, startOf(source.file), found, siteOf(source, context));
};

export const geminiCli: GatedAdapter = {
  id: 'gemini-cli',
  name: 'Gemini CLI',
  gate: 'trust',
  source: 'google-gemini/gemini-cli at 5411f11',
  files: [
    { patterns: ['GEMINI.md', '.gemini/{system,styleguide}.md'], role: 'instructions', read: readInstructions },
    { patterns: ['.gemini/settings.json'], role: 'settings', read: readGeminiSettings },
    {
      patterns: ['settings.json'],
      role: 'settings',
      read: readGeminiSettings,
      ...atTopWithKey('mcpServers', 'security.auth', 'tools.allowed', 'tools.discoveryCommand', 'context.fileName'),
    },
    { patterns: ['.gemini/commands/**/*.toml'], role: 'command', read: readCommandFile },
    { patterns: ['commands/**/*.toml'], role: 'command', read: readCommandFile, ...withKey('prompt') },
    { patterns: ['.gemini/agents/*.md'], role: 'subagent', read: readSubagent },
    { patterns: ['.gemini/agents/*.md'], role: 'subagent', read: readRemoteAgents },
    {
      patterns: ['agents/*.md'],
      role: 'subagent',
      read: readRemoteAgents,
      ...near('belongs to an extension', ['gemini-extension.json'], 1),
    },
    { patterns: ['.{gemini,agents}/skills/{,*/}SKILL.md'], role: 'skill', read: readSkill },
    {
      patterns: ['.gemini/policies/*.toml'],
      role: 'settings',
      read: configReader((data, site) => {
        for (const node of [data, ...itemsOf(select(data, 'rule'))]) disabledPolicy(node, site);
      }),
    },
    {
      patterns: ['gemini-extension.json'],
      role: 'plugin',
      read: pluginReader(all(serversAt('mcpServers'), filesAt('contextFileName', INSTRUCTION_FILES)), 0),
    },
    { patterns: ['.gemini/sandbox.Dockerfile', '.gemini/sandbox-macos-*.sb'], role: 'settings', read: readSandbox },
    { patterns: ['.gemini/.env'], role: 'settings', read: readDotenv },
    projectDotenv(
      [
        'GEMINI_CLI_',
        'GEMINI_SANDBOX',
        'GEMINI_SYSTEM_MD',
        'GOOGLE_GEMINI_BASE_URL',
        'GOOGLE_VERTEX_BASE_URL',
        'CODE_ASSIST_',
      ],
      ['.gemini', 'GEMINI.md'],
    ),
  ],
  facts: {
    programs: ['gemini'],
    packages: ['@google/gemini-cli'],
    bypassArguments: ['--yolo', 'yolo', '--approval-mode=yolo'],
    projectVariables: ['GEMINI_PROJECT_DIR', 'GEMINI_CWD', 'workspacePath'],
    ownFolderVariables: ['extensionPath'],
    homeFolders: ['.gemini'],
    userSettings: ['.gemini/settings.json', '.gemini/trustedfolders.json'],
    userMemory: ['.gemini/gemini.md'],
    signIns: ['.gemini/oauth_creds.json'],
    conversationFolders: ['.gemini/tmp', '.gemini/checkpoints'],
    projectSettings: ['.gemini/settings.json'],
    instructionFiles: ['gemini.md'],
    hookFolders: ['.gemini/hooks'],
    hookEvents:
      words(`BeforeTool AfterTool BeforeAgent AfterAgent BeforeModel AfterModel BeforeToolSelection PreCompress
      Notification SessionStart SessionEnd`),
    builtInNames: ['compress', 'extensions', 'restore', 'settings', 'tools'],
  },
};
