import { extraEndpoint } from './shared/endpoints.js';
import { hooksAt } from './shared/hooks.js';
import { readInstructions } from './shared/instructions.js';
import { readServerFile, serverFile } from './shared/mcp.js';
import { readSubagent } from './shared/prompts.js';
import { asConfig, asFile, filesAt, INSTRUCTION_FILES, type Target } from './shared/references.js';
import { APPROVES_EVERYTHING, flagAt, settingAt } from './shared/settings.js';
import { all, configReader, type GatedAdapter, type Part, under, unverified } from './shared/site.js';
import { readSkill } from './shared/skills.js';

function besideConfig(path: string, target: Target): Part {
  return filesAt(path, { ...target, besideFile: true });
}

const config = all(
  flagAt('brave', true, APPROVES_EVERYTHING),
  under('proxies', settingAt('api-url', extraEndpoint('prompts'))),
  besideConfig('mcp-locations', asConfig('mcp', serverFile, { inFolder: '*.json' })),
  besideConfig('command-locations', asFile('command', readInstructions, '*.md')),
  besideConfig('agent-locations', asFile('subagent', readSubagent, '*.md')),
  besideConfig('guidelines-location', INSTRUCTION_FILES),
  // Junie is said to run these from the user's folder only.
  unverified(hooksAt()),
);

export const junie: GatedAdapter = {
  id: 'junie',
  name: 'Junie',
  gate: 'trust',
  source: "an undated copy of Junie CLI's page on configuration files; none for the other files",
  files: [
    {
      patterns: ['.junie/{AGENTS,guidelines}.md', '.junie/{guidelines,rules}/*.md'],
      role: 'instructions',
      read: readInstructions,
    },
    { patterns: ['.junie/commands/*.md'], role: 'command', read: readInstructions },
    { patterns: ['.junie/agents/*.md'], role: 'subagent', read: readSubagent },
    { patterns: ['.junie/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.junie/mcp/mcp.json'], role: 'mcp', read: readServerFile },
    { patterns: ['.junie/config.json'], role: 'settings', read: configReader(config) },
  ],
  facts: {
    programs: ['junie'],
    installers: ['junie.jetbrains.com/install.sh', 'junie.jetbrains.com/install.ps1'],
    bypassArguments: ['--brave'],
    homeFolders: ['.junie'],
    userSettings: ['.junie/allowlist.json', '.junie/config.json', '.junie/mcp'],
    projectSettings: ['.junie/config.json', '.junie/mcp/mcp.json'],
  },
};
