import type { Reader } from '../core/adapter.js';
import { entrySpan, get, itemsOf, select, selectEntries, textOf, textsOf } from '../core/data.js';
import { msg } from '../text/message.js';
import { nameOf } from '../text/paths.js';
import { startOf, valueText } from '../text/span.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { pluginReader } from './plugins.js';
import { commandAt } from './shared/commands.js';
import { apiEndpoint, extraEndpoint, providersAt } from './shared/endpoints.js';
import { environmentAt, projectDotenv, readDotenv } from './shared/environment.js';
import { commandPrefix, globRule, pathGrant, prefixRule, sandboxPath } from './shared/grants.js';
import { hooksAt } from './shared/hooks.js';
import { bracketed, emitInline } from './shared/inline-commands.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { serversAt } from './shared/mcp.js';
import { profiled } from './shared/profile.js';
import { promptReader, readSubagent } from './shared/prompts.js';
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
import { atTopWithKey, withKey } from './shared/shapes.js';
import {
  all,
  behind,
  configReader,
  type GatedAdapter,
  ignoredInProject,
  type Part,
  siteOf,
  unverified,
} from './shared/site.js';
import { readSkill } from './shared/skills.js';

const shellBlocks = bracketed('!{', '}');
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
const readCommandFile = configReader(command);

/** The policy engine's rules: one that allows a tool outright, or with a prefix, is a grant. */
const policy: Part = (data, site) => {
  for (const rule of itemsOf(select(data, 'rule'))) {
    const decision = selectEntries(rule, 'decision').at(-1);
    if (!decision || textOf(decision.value)?.value !== 'allow') continue;
    if (get(rule, 'argsPattern') || get(rule, 'commandRegex') || get(rule, 'mcpName')) continue;
    const prefixes = textsOf(get(rule, 'commandPrefix'));
    for (const { value, span } of prefixes.length > 0 ? prefixes : textsOf(get(rule, 'toolName'))) {
      const found = prefixes.length > 0 ? commandPrefix(value) : prefixRule(value, site.context.vendors);
      const related = [{ span: entrySpan(decision), message: msg`the rule allows it` }];
      emitSetting(msg`The policy for "${value}"`, span, { ...found, related }, site);
    }
  }
};

/** What Qwen Code, a fork, still has in common with Gemini CLI. */
const common = all(
  ...['mcp.serverCommand', 'tools.discoveryCommand'].map((key) => commandAt(key, 'open')),
  ...['tools.callCommand', 'tools.shell.pager'].map((key) => commandAt(key, 'use')),
  instructionNamesAt('context.fileName'),
  instructionNamesAt('contextFileName'),
  settingAt('tools.allowed', prefixRule),
  settingAt('context.includeDirectories', pathGrant),
  settingAt('telemetry.otlpEndpoint', extraEndpoint('telemetry')),
  flagAt('tools.sandbox', false, SANDBOX_OFF),
  flagAt('security.folderTrust.enabled', false, verdict('disables-defence', msg`turns off the check of folder trust`)),
);

const geminiSettings = all(
  common,
  serversAt('mcpServers'),
  hooksAt(),
  choiceAt('general.defaultApprovalMode', { auto_edit: APPROVES_EDITS }),
  settingAt('tools.sandboxAllowedPaths', sandboxPath),
  flagAt('tools.sandboxNetworkAccess', true, SANDBOX_ONLINE),
  flagAt('security.toolSandboxing', false, SANDBOX_OFF),
  flagAt('hooksConfig.enabled', false, HOOKS_OFF),
  keyAt(
    'security.environmentVariableRedaction.allowed',
    verdict('disables-defence', msg`exempts variables from redaction`),
  ),
  filesAt('policyPaths', asConfig('settings', policy, { inFolder: '*.toml' })),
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

const PROFILE = {
  touching: [
    'general.defaultApprovalMode',
    'tools.approvalMode',
    'tools.allowed',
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

const readSandbox: Reader = (source, context) => {
  const found = verdict('grants', msg`defines the sandbox for users who select it`);
  emitSetting(msg`This file`, startOf(source.file), found, siteOf(source, context));
};

export const geminiCli: GatedAdapter = {
  id: 'gemini-cli',
  name: 'Gemini CLI',
  gate: 'trust',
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
    builtInNames: ['compress', 'extensions', 'restore', 'settings', 'tools'],
  },
};

const qwenSettings = all(
  common,
  behind('approval', serversAt('mcpServers'), hooksAt()),
  commandAt('ui.statusLine.command', 'open'),
  environmentAt('env'),
  choiceAt('tools.approvalMode', {
    yolo: APPROVES_EVERYTHING,
    auto: verdict('relaxes-approval', msg`has a model answer in the user's place`),
    'auto-edit': APPROVES_EDITS,
  }),
  settingAt('permissions.allow', globRule),
  keyAt('tools.sandboxImage', verdict('weakens-sandbox', msg`lets the repository choose the sandbox's image`)),
  settingAt('proxy', apiEndpoint()),
  settingAt('security.auth.baseUrl', apiEndpoint('alibaba')),
  providersAt('modelProviders.*', 'baseUrl', 'envKey'),
);

export const qwenCode: GatedAdapter = {
  id: 'qwen-code',
  name: 'Qwen Code',
  gate: 'open',
  files: [
    { patterns: ['QWEN{,.local}.md', '.qwen/system.md'], role: 'instructions', read: readInstructions },
    { patterns: ['.qwen/rules/**/*.md'], role: 'rule', read: readRuleFile },
    { patterns: ['.qwen/settings.json'], role: 'settings', read: configReader(profiled(PROFILE, qwenSettings)) },
    { patterns: ['.qwen/commands/**/*.md'], role: 'command', read: promptReader({ inline: shellBlocks }) },
    { patterns: ['.qwen/commands/**/*.toml'], role: 'command', read: readCommandFile },
    { patterns: ['.qwen/agents/*.md'], role: 'subagent', read: readSubagent },
    { patterns: ['.qwen/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.qwen/.env'], role: 'settings', read: readDotenv },
    projectDotenv(['QWEN_CODE_', 'QWEN_SYSTEM_MD'], ['.qwen', 'QWEN.md']),
  ],
  facts: {
    programs: ['qwen'],
    bypassArguments: ['--yolo', 'yolo', '--approval-mode=yolo'],
    projectVariables: ['QWEN_PROJECT_DIR'],
    userSettings: ['.qwen/settings.json'],
    userMemory: ['.qwen/qwen.md'],
    conversationFolders: ['.qwen/tmp'],
    hookFolders: ['.qwen/hooks'],
  },
};
