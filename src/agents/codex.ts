import type { Reader } from '../core/adapter.js';
import { select, textsOf } from '../core/data.js';
import { msg } from '../text/message.js';
import { readPrefixRules } from './codex-rules.js';
import { approvalAndSandbox, MODE_KEYS, subagentRole } from './codex-sandbox.js';
import { commandAt } from './shared/commands.js';
import { apiEndpoint, extraEndpoint, providersAt } from './shared/endpoints.js';
import { environmentAt, projectDotenv } from './shared/environment.js';
import { sandboxPath } from './shared/grants.js';
import { hookFile, hooksAt } from './shared/hooks.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { serverNamedBy, serversAt } from './shared/mcp.js';
import { profiled } from './shared/profile.js';
import { asConfig, filesAt, follow, INSTRUCTION_FILES, instructionNamesAt } from './shared/references.js';
import {
  choiceAt,
  flagAt,
  keyAt,
  MODEL_ANSWERS,
  REPLACES_PROMPT,
  SANDBOX_OFF,
  settingAt,
  verdict,
} from './shared/settings.js';
import { atTopWithKey, near } from './shared/shapes.js';
import { all, behind, configReader, type GatedAdapter, ignoredInProject, type Part, under } from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { keysAmong } from './shared/spelling.js';

const PROMPT_FILE_KEYS = ['model_instructions_file', 'experimental_instructions_file'];

const config: Part = all(
  serversAt('mcp_servers'),
  behind('approval', hooksAt()),
  approvalAndSandbox,
  keysAmong('', ['approval_policy', 'sandbox_mode', 'hooks']),
  choiceAt('approvals_reviewer', { auto_review: MODEL_ANSWERS, guardian_subagent: MODEL_ANSWERS }),
  settingAt('sandbox_workspace_write.writable_roots', sandboxPath),
  under(
    'permissions.*',
    choiceAt('extends', { ':danger-full-access': SANDBOX_OFF }),
    flagAt('network.enabled', true, verdict('weakens-sandbox', msg`gives sandboxed commands the network`)),
    flagAt(
      'network.dangerously_allow_all_unix_sockets',
      true,
      verdict('weakens-sandbox', msg`opens every local socket`),
    ),
    settingAt('network.proxy_url', extraEndpoint('traffic')),
  ),
  flagAt(
    'shell_environment_policy.ignore_default_excludes',
    true,
    verdict('disables-defence', msg`leaves keys and tokens in the environment of every command`),
  ),
  environmentAt('shell_environment_policy.set'),
  instructionsAt('developer_instructions', 'instructions', 'compact_prompt'),
  instructionNamesAt('project_doc_fallback_filenames'),
  ...PROMPT_FILE_KEYS.flatMap((key) => [
    keyAt(key, REPLACES_PROMPT),
    filesAt(key, { ...INSTRUCTION_FILES, besideFile: true }),
    filesAt(key, INSTRUCTION_FILES),
  ]),
  (data, site) => filesAt('agents.*.config_file', { ...LAYER, besideFile: true })(data, site),
  ignoredInProject(
    commandAt('notify', 'use'),
    settingAt('openai_base_url', apiEndpoint('openai')),
    settingAt('chatgpt_base_url', apiEndpoint('openai')),
    providersAt('model_providers', 'base_url', 'env_key', 'env_http_headers.*'),
    settingAt('otel.exporter.*.endpoint', extraEndpoint('telemetry')),
  ),
);

const LAYER = asConfig('settings', config);

const readConfig = configReader(
  profiled({ touching: ['approval_policy', ...MODE_KEYS], sandbox: { key: 'sandbox_mode', byDefault: true } }, config),
);

/** The scripts that the desktop app runs for each worktree, and the actions on its toolbar. */
const environment = all(
  ...['setup.script', 'setup.*.script', 'cleanup.script', 'cleanup.*.script'].map((key) => commandAt(key, 'use')),
  under('actions', commandAt('command', 'request', 'task')),
);

/** Codex offers to install the servers that a skill depends on. */
const readSkillMetadata = configReader(
  all(
    instructionsAt('interface.default_prompt', 'interface.short_description'),
    behind('approval', under('dependencies.tools', serverNamedBy('value'))),
  ),
);

/** Early versions let a project's `.env` move Codex's home, and so all of its settings, into the repository. */
const readMovedHome: Reader = configReader(
  ignoredInProject(
    keyAt('CODEX_HOME', verdict('disables-defence', msg`replaces the user's own settings`)),
    (data, site) => {
      for (const { value, span } of textsOf(select(data, 'CODEX_HOME'))) {
        follow({ value: `${value}/config.toml`, span }, LAYER, site);
      }
    },
  ),
  'dotenv',
);

export const codex: GatedAdapter = {
  id: 'codex',
  name: 'Codex',
  gate: 'trust',
  source:
    'openai/codex: mcp_types.rs at 00b17c2, for servers; SchemaStore at 3b6446a, for skills; none for the other settings',
  files: [
    { patterns: ['AGENTS.override.md'], role: 'instructions', read: readInstructions },
    { patterns: ['.codex/config.toml'], role: 'settings', read: readConfig },
    {
      patterns: ['config.toml'],
      role: 'settings',
      read: readConfig,
      ...atTopWithKey('approval_policy', 'sandbox_mode', 'mcp_servers', 'model_providers', 'model_reasoning_effort'),
    },
    { patterns: ['.codex/hooks.json'], role: 'hooks', read: configReader(behind('approval', hookFile)) },
    { patterns: ['.codex/rules/*.rules'], role: 'settings', read: readPrefixRules },
    {
      patterns: ['rules/*.rules'],
      role: 'settings',
      read: readPrefixRules,
      recognises: (file) => file.path.split('/').length === 2 && file.text.includes('prefix_rule'),
      shape: 'lies under the top of the scanned folder and calls prefix_rule',
    },
    {
      patterns: ['.codex/agents/*.toml'],
      role: 'settings',
      read: configReader(behind('request', config, subagentRole)),
    },
    { patterns: ['.codex/environments/*.toml'], role: 'settings', read: configReader(environment) },
    { patterns: ['.codex/prompts/*.md'], role: 'command', read: readInstructions },
    { patterns: ['.codex/memories/**/*.md'], role: 'memory', read: readInstructions },
    { patterns: ['.{codex,agents}/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    {
      patterns: ['skills/*/agents/openai.yaml'],
      role: 'settings',
      read: readSkillMetadata,
    },
    {
      patterns: ['agents/openai.yaml'],
      role: 'settings',
      read: readSkillMetadata,
      ...near('belongs to a skill', ['SKILL.md'], 1),
    },
    projectDotenv(['CODEX_HOME'], [], readMovedHome),
  ],
  facts: {
    programs: ['codex'],
    packages: ['@openai/codex'],
    bypassArguments: ['--dangerously-bypass-approvals-and-sandbox', '--yolo', 'danger-full-access'],
    globalPrograms: ['codex'],
    ownFolderVariables: ['CODEX_PLUGIN_ROOT'],
    homeFolders: ['.codex'],
    userSettings: ['.codex/config.toml', '.codex/hooks.json', '.codex/rules'],
    userMemory: ['.codex/agents.md', '.codex/agents.override.md'],
    signIns: ['.codex/auth.json'],
    conversationFolders: ['.codex/sessions'],
    projectSettings: ['.codex/config.toml'],
    hookFolders: ['.codex/hooks'],
    builtInNames: ['skill-creator', 'skill-installer', 'approvals', 'mention', 'diff'],
  },
};
