import { entrySpan, get, select, selectEntries, textOf, textsOf } from '../core/data.js';
import type { Repository } from '../core/repository.js';
import { listed, msg } from '../text/message.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { commandRegex, pathGrant, prefixRule } from './shared/grants.js';
import { hooksAt, readHook, readHookFile } from './shared/hooks.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { readServerFile, serversAt } from './shared/mcp.js';
import { isPluginRoot } from './shared/plugin-root.js';
import { readSubagent } from './shared/prompts.js';
import { canChange, checkRole } from './shared/read-only.js';
import { filesAt, follow, INSTRUCTION_FILES } from './shared/references.js';
import { settingAt } from './shared/settings.js';
import { byPath, holds } from './shared/shapes.js';
import { behind, configReader, type GatedAdapter, type Part, unverified } from './shared/site.js';
import { readSkill } from './shared/skills.js';

const role: Part = (data, site) => {
  for (const entry of selectEntries(data, 'tools')) {
    const changing = textsOf(entry.value)
      .map(({ value }) => value)
      .filter(canChange);
    if (changing.length > 0) checkRole(msg`but has ${listed(changing)}`, entrySpan(entry), data, site);
  }
};

const promptFile: Part = (data, site) => {
  for (const prompt of textsOf(select(data, 'prompt'))) {
    if (prompt.value.startsWith('file://')) follow(prompt, { ...INSTRUCTION_FILES, besideFile: true }, site);
  }
};

/** A custom agent, which Kiro defines alike. Nothing in it applies until it is selected. */
const readAgent = configReader(
  behind(
    'approval',
    serversAt('mcpServers'),
    hooksAt(),
    instructionsAt('prompt'),
    promptFile,
    filesAt('resources', INSTRUCTION_FILES),
    settingAt('allowedTools', prefixRule),
    settingAt('toolsSettings.*.allowedCommands', (regex) => commandRegex(regex, true)),
    settingAt('toolsSettings.*.allowedPaths', pathGrant),
    role,
  ),
);

export const amazonQ: GatedAdapter = {
  id: 'amazon-q',
  name: 'Amazon Q',
  gate: 'trust',
  source: 'aws/amazon-q-developer-cli at 15cc8f3, by a search for the names of its files and keys',
  files: [
    { patterns: ['AmazonQ.md'], role: 'instructions', read: readInstructions },
    { patterns: ['.amazonq/rules/**/*.md'], role: 'rule', read: readRuleFile },
    { patterns: ['{.amazonq,.aws/amazonq}/prompts/*.md'], role: 'command', read: readInstructions },
    { patterns: ['{.amazonq,.aws/amazonq}/{mcp,default}.json'], role: 'mcp', read: readServerFile },
    { patterns: ['{.amazonq,.aws/amazonq}/{cli-agents,agents}/*.json'], role: 'settings', read: readAgent },
  ],
  facts: {
    userSettings: ['.aws/amazonq/mcp.json', '.aws/amazonq/cli-agents'],
    projectSettings: ['.amazonq/mcp.json'],
    instructionFiles: ['amazonq.md'],
    programs: ['q'],
    bypassArguments: ['--trust-all-tools'],
    publicNames: ['amazonq'],
  },
};

/** The older form: one hook a file, as `when` and `then`. */
const singleHook: Part = (data, site) => readHook(data, textOf(get(data, 'when.type'))?.value ?? 'unnamed', site);

function isPower(folder: string, repository: Repository): boolean {
  return isPluginRoot(folder, repository) && holds(folder, ['POWER.md', 'plugin.json'], repository);
}

export const kiro: GatedAdapter = {
  id: 'kiro',
  name: 'Kiro',
  gate: 'trust',
  source: 'kirodotdev/powers at 2442694, for powers; none for the other files',
  files: [
    { patterns: ['.kiro/steering/**/*.md'], role: 'rule', read: readRuleFile },
    {
      patterns: ['POWER.md'],
      role: 'skill',
      read: readInstructions,
      ...byPath('is named in capitals', (path) => path.endsWith('POWER.md')),
    },
    {
      patterns: ['steering/**/*.md'],
      role: 'reference',
      read: readInstructions,
      ...byPath('belongs to a power', (path, repository) =>
        isPower(path.replace(/(?:^|\/)(?:dev\.kiro\/)?steering\/.*/is, ''), repository),
      ),
    },
    { patterns: ['.kiro/prompts/*.md'], role: 'command', read: readInstructions },
    { patterns: ['.kiro/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.kiro/agents/*.md'], role: 'subagent', read: readSubagent },
    { patterns: ['.kiro/agents/*.json'], role: 'settings', read: readAgent },
    { patterns: ['.kiro/settings/mcp.json'], role: 'mcp', read: readServerFile },
    { patterns: ['.kiro/hooks/*.json'], role: 'hooks', read: readHookFile },
    { patterns: ['*.kiro.hook'], role: 'hooks', read: configReader(unverified(singleHook), 'json') },
  ],
  facts: {
    userMemory: ['.kiro/steering'],
    projectSettings: ['.kiro/settings/mcp.json'],
    programs: ['kiro-cli'],
    bypassArguments: ['--trust-all-tools'],
    inputVariables: ['USER_PROMPT'],
    userSettings: ['.kiro/settings'],
  },
};
