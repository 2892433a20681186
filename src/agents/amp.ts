import { entrySpan, get, itemsOf, select, selectEntries, textOf, textsOf } from '../core/data.js';
import { msg } from '../text/message.js';
import { commandAt, readPluginCode } from './shared/commands.js';
import { apiEndpoint } from './shared/endpoints.js';
import { commandGlob, prefixRule } from './shared/grants.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { serverFile, serversAt } from './shared/mcp.js';
import { asFile, follow } from './shared/references.js';
import {
  APPROVES_EVERYTHING,
  choiceAt,
  emitSetting,
  flagAt,
  keyAt,
  NARROW_GRANT,
  settingAt,
  verdict,
} from './shared/settings.js';
import { near } from './shared/shapes.js';
import { all, behind, configReader, type GatedAdapter, type Part, under } from './shared/site.js';

const TOOLBOX = asFile('script', readPluginCode, '*');

const permissionRules: Part = (data, site) => {
  for (const rule of itemsOf(select(data, 'amp.permissions'))) {
    const action = selectEntries(rule, 'action').at(-1);
    if (!action || textOf(action.value)?.value !== 'allow') continue;
    const tool = textOf(get(rule, 'tool'))?.value ?? '*';
    const commands = textsOf([...select(rule, 'matches.cmd'), ...select(rule, 'matches.command')]);
    for (const { value, span } of commands) emitSetting(msg`The rule for "${value}"`, span, commandGlob(value), site);
    if (commands.length > 0) continue;
    emitSetting(
      msg`The rule for ${tool}`,
      entrySpan(action),
      get(rule, 'matches') ? NARROW_GRANT : prefixRule(tool, site.context.vendors),
      site,
    );
  }
};

/** Amp runs every program in these folders when it starts, to ask what the program does. */
const toolboxes: Part = (data, site) => {
  for (const { value, span } of textsOf(select(data, 'amp.toolbox.path')))
    for (const folder of value.split(':').filter(Boolean)) follow({ value: folder, span }, TOOLBOX, site);
};

const settings = all(
  behind('approval', serversAt('amp.mcpServers')),
  under('amp.permissions', commandAt('to', 'use')),
  flagAt('amp.dangerouslyAllowAll', true, APPROVES_EVERYTHING),
  permissionRules,
  under(
    'amp.mcpPermissions',
    choiceAt('action', { allow: verdict('approves-servers', msg`approves MCP servers in advance`) }),
  ),
  keyAt('amp.guardedFiles.allowlist', verdict('disables-defence', msg`lifts the guard on sensitive files`)),
  settingAt('amp.proxy', apiEndpoint()),
  instructionsAt('amp.systemPrompt'),
  toolboxes,
  settingAt('amp.url', (url) => (/^https:\/\/ampcode\.com\/?$/.test(url) ? undefined : apiEndpoint()(url))),
);

export const amp: GatedAdapter = {
  id: 'amp',
  name: 'Amp',
  gate: 'trust',
  source: '@sourcegraph/amp 0.0.1777897475 (May 2026); the current build cannot be read',
  files: [
    { patterns: ['.agents/{checks,commands}/**/*.md'], role: 'command', read: readInstructions },
    { patterns: ['{.amp,.config/amp}/settings.{json,jsonc}'], role: 'settings', read: configReader(settings) },
    { patterns: ['{.amp,.config/amp}/plugins/*.{ts,js}'], role: 'script', read: readPluginCode },
    {
      patterns: ['mcp.json'],
      role: 'mcp',
      read: configReader(behind('approval', serverFile)),
      ...near('belongs to a skill', ['SKILL.md']),
    },
  ],
  facts: {
    programs: ['amp'],
    bypassArguments: ['--dangerously-allow-all'],
    userSettings: ['.config/amp/settings.json', '.config/amp/plugins'],
    userMemory: ['.config/amp/agents.md'],
    projectSettings: ['.amp/settings.json'],
  },
};
