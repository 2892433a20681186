import { entrySpan, get, select, selectEntries, textOf, textsOf } from '../core/data.js';
import { msg } from '../text/message.js';
import { ENVRC } from './folder-entry.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { languageServers, readPluginFolder } from './plugins.js';
import { commandAt } from './shared/commands.js';
import { providersAt } from './shared/endpoints.js';
import { prefixRule, sandboxPath } from './shared/grants.js';
import { hookFile, hooksAt } from './shared/hooks.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { serversAt } from './shared/mcp.js';
import { readCommand, readSubagent } from './shared/prompts.js';
import { filesAt, INSTRUCTION_FILES } from './shared/references.js';
import {
  APPROVES_EVERYTHING,
  choiceAt,
  ENABLES_PLUGIN,
  emitSetting,
  MODEL_ANSWERS,
  settingAt,
} from './shared/settings.js';
import {
  all,
  configReader,
  fromOwnFolder,
  type GatedAdapter,
  ignoredInProject,
  type Part,
  under,
} from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { keysAmong } from './shared/spelling.js';

/** A rule without a tool is for all of them. */
const permissionRule: Part = (rule, site) => {
  const action = selectEntries(rule, 'action').at(-1);
  if (!action || textOf(action.value)?.value !== 'allow') return;
  const [tool = 'any', pattern = ''] = ['tool', 'pattern'].map((key) => textOf(get(rule, key))?.value);
  const written = `${tool === 'any' ? 'bash' : tool}(${pattern})`;
  emitSetting(msg`The rule for ${written}`, entrySpan(action), prefixRule(written, site.context.vendors), site);
};

const pluginFolders: Part = (data, site) => {
  for (const path of textsOf(select(data, 'plugins.paths'))) readPluginFolder(path, site.root, site);
};

const persona = all(
  instructionsAt('instructions'),
  ...['instructions_file', 'prompt_file'].flatMap((key) => [
    filesAt(key, INSTRUCTION_FILES),
    filesAt(key, { ...INSTRUCTION_FILES, besideFile: true }),
  ]),
);

/** A project's file gives servers, plugins and permission rules. The rest is read from the user's only. */
const config = all(
  serversAt('mcp_servers'),
  settingAt('permission.allow', prefixRule),
  under('permission.rules', permissionRule),
  keysAmong('', ['permission']),
  keysAmong('permission', ['allow', 'deny', 'ask', 'rules']),
  pluginFolders,
  settingAt('plugins.enabled', () => ENABLES_PLUGIN),
  ignoredInProject(
    hooksAt(),
    choiceAt('ui.permission_mode', { 'always-approve': APPROVES_EVERYTHING, auto: MODEL_ANSWERS }),
    commandAt('ui.status_line.command', 'open'),
    providersAt('model', 'base_url', 'env_key'),
    under('subagents.*.*', persona),
  ),
);

const sandbox = under('profiles.*', settingAt('read_write', sandboxPath), settingAt('read_only', sandboxPath));

export const grok: GatedAdapter = {
  id: 'grok-build',
  name: 'Grok Build',
  gate: 'trust',
  source: 'xai-org/grok-build at 19d42e3',
  files: [
    { patterns: ['.grok/config.toml'], role: 'settings', read: configReader(config) },
    { patterns: ['.grok/hooks/*.json'], role: 'hooks', read: configReader(fromOwnFolder(hookFile)) },
    ENVRC,
    { patterns: ['.grok/lsp.json'], role: 'settings', read: configReader(languageServers) },
    { patterns: ['.grok/sandbox.toml'], role: 'settings', read: configReader(sandbox) },
    { patterns: ['.grok/rules/**/*.md'], role: 'rule', read: readRuleFile },
    { patterns: ['.grok/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.grok/commands/**/*.md'], role: 'command', read: readCommand },
    { patterns: ['.grok/workflows/*.rhai'], role: 'command', read: readInstructions },
    { patterns: ['.grok/agents/**/*.md'], role: 'subagent', read: readSubagent },
    { patterns: ['.grok/{personas,roles}/*.toml'], role: 'subagent', read: configReader(persona) },
  ],
  facts: {
    programs: ['grok'],
    installers: ['x.ai/cli/install.sh'],
    bypassArguments: ['--always-approve', '--yolo'],
    projectVariables: ['GROK_WORKSPACE_ROOT'],
    ownFolderVariables: ['GROK_PLUGIN_ROOT'],
    homeFolders: ['.grok'],
    userSettings: ['.grok/config.toml', '.grok/hooks'],
    userMemory: ['.grok/agents.md', '.grok/rules'],
    signIns: ['.grok/auth.json'],
    conversationFolders: ['.grok/sessions'],
    projectSettings: ['.grok/config.toml'],
    hookFolders: ['.grok/hooks'],
  },
};
