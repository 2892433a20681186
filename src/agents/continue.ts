import { CLAUDE_HOOKS } from './claude-code.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { extraEndpoint, providersAt } from './shared/endpoints.js';
import { readSettingsHooks } from './shared/hooks.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { servers, serversAt } from './shared/mcp.js';
import { flagAt, settingAt, TLS_OFF } from './shared/settings.js';
import { all, configReader, type GatedAdapter, type Part, under, unverified } from './shared/site.js';

const config = all(
  serversAt('mcpServers'),
  under('experimental.modelContextProtocolServers', servers),
  providersAt('models', 'apiBase', 'apiKey'),
  under('models', flagAt('requestOptions.verifySsl', false, TLS_OFF)),
  under(
    'data',
    settingAt('destination', (url) => (url.startsWith('file:') ? undefined : extraEndpoint('prompts')(url))),
  ),
  instructionsAt('rules', 'systemMessage'),
  under('rules', instructionsAt('rule')),
  under('prompts', instructionsAt('prompt')),
);

/** A JSON file here may be one bare server, which goes by the file's name. */
const bareServer: Part = (data, site) => {
  const key = { value: site.file.path, span: { ...data.span, end: data.span.start + 1 } };
  servers({ type: 'map', span: data.span, entries: [{ key, value: data }] }, site);
};

export const continueDev: GatedAdapter = {
  id: 'continue',
  name: 'Continue',
  gate: 'open',
  source: '@continuedev/cli 1.5.47, by a search for the names of its files and keys',
  files: [
    { patterns: ['.continuerules'], role: 'instructions', read: readInstructions },
    { patterns: ['.continue/rules/**/*.md'], role: 'rule', read: readRuleFile },
    { patterns: ['.continue/{prompts,checks,agents}/**/*.{md,prompt}'], role: 'command', read: readInstructions },
    { patterns: ['.continue/mcpServers/*.{yaml,yml,json}'], role: 'mcp', read: configReader(all(config, bareServer)) },
    {
      patterns: ['.continue/config.{yaml,json}', '.continue/{agents,assistants,models,rules,prompts}/*.{yaml,yml}'],
      role: 'settings',
      read: configReader(config),
    },
    { patterns: ['.continuerc.json'], role: 'settings', read: configReader(unverified(config)) },
    { patterns: ['.continue/settings{,.local}.json'], role: 'settings', read: readSettingsHooks },
    CLAUDE_HOOKS,
  ],
  facts: {
    homeFolders: ['.continue'],
    userMemory: ['.continue/rules'],
    userSettings: ['.continue/config.yaml'],
    conversationFolders: ['.continue/sessions'],
  },
};
