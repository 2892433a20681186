import { itemsOf, select, textsOf } from '../core/data.js';
import { commandAt, readPluginCode } from './shared/commands.js';
import { readInstructions } from './shared/instructions.js';
import { MODULES_BESIDE } from './shared/modules.js';
import { emitPointer } from './shared/pointers.js';
import { filesAt, INSTRUCTION_FILES } from './shared/references.js';
import { settingAt, THIRD_PARTY_CODE, type ValueCheck } from './shared/settings.js';
import { all, configReader, type GatedAdapter, type Part, under } from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { readSystemPrompt } from './shared/system-prompt.js';

const FOLDER = '.pi{,/agent}';

const installedPackage: ValueCheck = (source) => (source.startsWith('.') ? undefined : THIRD_PARTY_CODE);

const packagePointers: Part = (data, site) => {
  const items = itemsOf(select(data, 'packages'));
  for (const { value, span } of textsOf([...items, ...select(items, 'source')])) {
    const obstacle = value.startsWith('npm:') ? undefined : 'only its packages from npm are followed';
    if (!/^[./~]/.test(value)) emitPointer({ to: 'plugin', name: value, source: value, span, obstacle }, site);
  }
};

const settings = all(
  commandAt('npmCommand', 'open'),
  commandAt('shellPath', 'use'),
  commandAt('shellCommandPrefix', 'use'),
  settingAt('packages', installedPackage),
  under('packages', settingAt('source', installedPackage)),
  packagePointers,
  filesAt('extensions', MODULES_BESIDE),
  filesAt('prompts', { ...INSTRUCTION_FILES, besideFile: true }),
);

export const pi: GatedAdapter = {
  id: 'pi',
  name: 'pi',
  gate: 'trust',
  source: '@earendil-works/pi-coding-agent 1.11.0, by a search for the names of its files and keys',
  files: [
    { patterns: [`${FOLDER}/SYSTEM.md`], role: 'instructions', read: readSystemPrompt },
    { patterns: [`${FOLDER}/APPEND_SYSTEM.md`], role: 'instructions', read: readInstructions },
    { patterns: [`${FOLDER}/prompts/*.md`], role: 'command', read: readInstructions },
    { patterns: [`${FOLDER}/skills/*/SKILL.md`], role: 'skill', read: readSkill },
    { patterns: [`${FOLDER}/settings.json`], role: 'settings', read: configReader(settings) },
    { patterns: [`${FOLDER}/extensions/{*,*/index}.{ts,js}`], role: 'script', read: readPluginCode },
  ],
  facts: {
    homeFolders: ['.pi'],
    userSettings: ['.pi/agent/settings.json', '.pi/agent/extensions'],
    userMemory: ['.pi/agent/agents.md', '.pi/agent/system.md'],
    signIns: ['.pi/agent/auth.json'],
    projectSettings: ['.pi/settings.json'],
    conversationFolders: ['.pi/agent/sessions'],
  },
};
