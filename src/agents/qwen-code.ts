import { readRuleFile } from './frameworks/rule-files.js';
import { common, PROFILE, readCommandFile, readSandbox, SANDBOX_IMAGE, shellBlocks } from './gemini-cli.js';
import { manifest, pluginReader } from './plugins.js';
import { codeReader, commandAt, programsAt } from './shared/commands.js';
import { apiEndpoint, providersAt } from './shared/endpoints.js';
import { environmentAt, projectDotenv, readDotenv } from './shared/environment.js';
import { globRule } from './shared/grants.js';
import { hooksAt } from './shared/hooks.js';
import { readInstructions } from './shared/instructions.js';
import { serversAt } from './shared/mcp.js';
import { MODULES } from './shared/modules.js';
import { profiled } from './shared/profile.js';
import { promptReader, readSubagent } from './shared/prompts.js';
import { filesAt, INSTRUCTION_FILES } from './shared/references.js';
import {
  APPROVES_EDITS,
  APPROVES_EVERYTHING,
  choiceAt,
  flagAt,
  HOOKS_OFF,
  keyAt,
  MODEL_ANSWERS,
  settingAt,
} from './shared/settings.js';
import { all, behind, configReader, type GatedAdapter } from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { permissionKeys } from './shared/spelling.js';

const qwenSettings = all(
  common,
  behind('approval', serversAt('mcpServers')),
  hooksAt(),
  permissionKeys,
  flagAt('disableAllHooks', true, HOOKS_OFF),
  commandAt('ui.statusLine.command', 'open'),
  environmentAt('env'),
  choiceAt('tools.approvalMode', {
    yolo: APPROVES_EVERYTHING,
    auto: MODEL_ANSWERS,
    'auto-edit': APPROVES_EDITS,
  }),
  settingAt('permissions.allow', globRule),
  keyAt('tools.sandboxImage', SANDBOX_IMAGE),
  settingAt('proxy', apiEndpoint()),
  settingAt('security.auth.baseUrl', apiEndpoint('alibaba')),
  providersAt('modelProviders.*', 'baseUrl', 'envKey'),
);

const extension = all(manifest, filesAt('contextFileName', INSTRUCTION_FILES), filesAt('channels.*.entry', MODULES));

export const qwenCode: GatedAdapter = {
  id: 'qwen-code',
  name: 'Qwen Code',
  gate: 'open',
  source: '@qwen-code/qwen-code 0.24.4',
  files: [
    {
      patterns: ['QWEN{,.local}.md', '.qwen/{system,review-rules}.md', '.qwen/output-styles/*.md'],
      role: 'instructions',
      read: readInstructions,
    },
    { patterns: ['.qwen/team-memory/**/*.md'], role: 'memory', read: readInstructions },
    { patterns: ['.qwen/loop.md', '.qwen/fork-profiles/*.md'], role: 'command', read: readInstructions },
    { patterns: ['.qwen/rules/**/*.md'], role: 'rule', read: readRuleFile },
    { patterns: ['.qwen/settings.json'], role: 'settings', read: configReader(profiled(PROFILE, qwenSettings)) },
    { patterns: ['.qwen/commands/**/*.md'], role: 'command', read: promptReader({ inline: shellBlocks }) },
    { patterns: ['.qwen/commands/**/*.toml'], role: 'command', read: readCommandFile },
    { patterns: ['.qwen/agents/*.md'], role: 'subagent', read: readSubagent },
    {
      patterns: ['.qwen/agents/*.md'],
      role: 'subagent',
      read: promptReader({ frontmatter: programsAt('executor', 'request') }),
    },
    { patterns: ['.qwen/workflows/*.js'], role: 'script', read: codeReader('skill-script', 'request') },
    { patterns: ['qwen-extension.json'], role: 'plugin', read: pluginReader(extension, 0) },
    { patterns: ['.qwen/sandbox.Dockerfile', '.qwen/sandbox-macos-*.sb'], role: 'settings', read: readSandbox },
    {
      patterns: ['.qwen/sandbox.bashrc'],
      role: 'script',
      read: codeReader('dev-container', 'open', { contained: true }, 'shell'),
    },
    { patterns: ['.qwen/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.qwen/.env'], role: 'settings', read: readDotenv },
    projectDotenv(['QWEN_CODE_', 'QWEN_SYSTEM_MD'], ['.qwen', 'QWEN.md']),
  ],
  facts: {
    programs: ['qwen'],
    packages: ['@qwen-code/qwen-code'],
    bypassArguments: ['--yolo', 'yolo', '--approval-mode=yolo'],
    projectVariables: ['QWEN_PROJECT_DIR'],
    homeFolders: ['.qwen'],
    userSettings: ['.qwen/settings.json', '.qwen/trustedfolders.json'],
    userMemory: ['.qwen/qwen.md'],
    conversationFolders: ['.qwen/tmp'],
    signIns: ['.qwen/oauth_creds.json'],
    projectSettings: ['.qwen/settings.json'],
    instructionFiles: ['qwen.md', 'qwen.local.md'],
    hookFolders: ['.qwen/hooks'],
  },
};
