import { hostOf, isWithinDomain } from '../analysis/hosts/hosts.js';
import { entrySpan, get, selectEntries, textOf } from '../core/data.js';
import { pluginReader } from './plugins.js';
import { commandAt, readPluginCode } from './shared/commands.js';
import { apiEndpoint, extraEndpoint, providersAt } from './shared/endpoints.js';
import { pathGrant, prefixOrGlob } from './shared/grants.js';
import { checkEvent, readHook } from './shared/hooks.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { serversAt } from './shared/mcp.js';
import { asConfig, asFile, filesAt } from './shared/references.js';
import {
  ANY_SHELL,
  APPROVES_EVERYTHING,
  choiceAt,
  describeValue,
  emitSetting,
  flagAt,
  MODEL_ANSWERS,
  NARROW_GRANT,
  REPLACES_PROMPT,
  SANDBOX_OFF,
  SANDBOX_ONLINE,
  settingAt,
  type Verdict,
} from './shared/settings.js';
import { all, behind, configReader, type GatedAdapter, inOlderVersions, type Part, under } from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { words } from './shared/spelling.js';

const POLICIES = { 'auto-approve': APPROVES_EVERYTHING, 'smart-approve': MODEL_ANSWERS };
const SHELLS = ['bash', 'git_bash', 'powershell'];

const tools: Part = (data, site) => {
  for (const { key, value } of selectEntries(data, 'tools.*')) {
    const isShell = SHELLS.includes(key.value);
    for (const entry of selectEntries(value, 'permission')) {
      if (textOf(entry.value)?.value.toLowerCase() !== 'always') continue;
      const what = describeValue(`tools.${key.value}.permission`, 'always');
      emitSetting(what, entrySpan(entry), isShell ? ANY_SHELL : NARROW_GRANT, site);
    }
    settingAt('allowlist', isShell ? prefixOrGlob : pathGrant)(value, site);
  }
};

const PYTHON_TOOLS = asFile('script', readPluginCode, '**/*.py');

/** An agent's profile overrides any of these keys. */
const config: Part = all(
  serversAt('mcp_servers'),
  ...['bypass_tool_permissions', 'auto_approve'].map((key) => flagAt(key, true, APPROVES_EVERYTHING)),
  ...['default_approval_policy', 'default_agent'].map((key) => choiceAt(key, POLICIES)),
  tools,
  flagAt('sandbox.enabled', false, SANDBOX_OFF),
  choiceAt('sandbox.network.default', { allow: SANDBOX_ONLINE }),
  ...['providers', 'transcribe_providers', 'tts_providers'].map((key) =>
    providersAt(key, 'api_base', 'api_key_env_var', 'env_http_headers.*'),
  ),
  under('providers', commandAt('credential_command', 'open')),
  settingAt('otel_endpoint', extraEndpoint('telemetry')),
  inOlderVersions(...['vibe_base_url', 'console_base_url'].map((key) => settingAt(key, ownService))),
  instructionsAt('instructions', 'system_prompt_behavior', 'model_system_prompts.*'),
  filesAt('tool_paths', PYTHON_TOOLS),
  (data, site) => filesAt('agent_paths', PROFILE_FILES)(data, site),
);

/** An address that is given the user's sign-in. */
function ownService(address: string): Verdict | undefined {
  return isWithinDomain(hostOf(address) ?? '', 'mistral.ai') ? undefined : apiEndpoint()(address);
}

const profile = behind('request', config);
const PROFILE_FILES = asConfig('settings', profile, { inFolder: '*.toml' });

const systemPrompt = settingAt('system_prompt_id', (id) => (id === 'cli' ? undefined : REPLACES_PROMPT));

/** A hook's `type` is its event. */
const typedHooks = under('hooks', (hook, site) => {
  const event = textOf(get(hook, 'type'));
  if (event) checkEvent(event, site);
  readHook(hook, event?.value ?? 'unnamed', site);
});

export const vibe: GatedAdapter = {
  id: 'mistral-vibe',
  name: 'Mistral Vibe',
  gate: 'trust',
  source: 'mistral-vibe 3.2.10 (PyPI); mistralai/mistral-vibe at ac8f1a0',
  files: [
    { patterns: ['.vibe/config.toml'], role: 'settings', read: configReader(all(config, systemPrompt)) },
    { patterns: ['{.vibe,ai.mistral.vibe}/agents/*.toml'], role: 'settings', read: configReader(profile) },
    { patterns: ['.vibe/hooks.toml'], role: 'hooks', read: configReader(typedHooks) },
    { patterns: ['ai.mistral.vibe/hooks.toml'], role: 'hooks', read: pluginReader(typedHooks, 1) },
    { patterns: ['.vibe/tools/**/*.py'], role: 'script', read: readPluginCode },
    { patterns: ['.vibe/prompts/*.md'], role: 'instructions', read: readInstructions },
    { patterns: ['ai.mistral.vibe/knowledge/**/*.md'], role: 'reference', read: readInstructions },
    { patterns: ['.vibe/skills/*/SKILL.md'], role: 'skill', read: readSkill },
  ],
  facts: {
    programs: ['vibe'],
    installers: ['mistral.ai/vibe/install.sh'],
    bypassArguments: ['--auto-approve', 'auto-approve', '--yolo'],
    homeFolders: ['.vibe'],
    userSettings: ['.vibe/config.toml', '.vibe/hooks.toml', '.vibe/trusted_folders.toml', '.vibe/tools'],
    userMemory: ['.vibe/agents.md', '.vibe/prompts'],
    signIns: ['.vibe/.env'],
    conversationFolders: ['.vibe/logs'],
    hookEvents: words(`pre_tool post_tool pre_agent post_agent pre_llm post_llm notification session_start session_end
      before_tool after_tool post_agent_turn`),
    projectSettings: ['.vibe/config.toml', '.vibe/hooks.toml'],
  },
};
