import { readRuleFile } from './frameworks/rule-files.js';
import { codeReader } from './shared/commands.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { readServerFile } from './shared/mcp.js';
import { configReader, type GatedAdapter, under } from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { readSystemPrompt } from './shared/system-prompt.js';

/** YAML, or JSON, which is YAML too. */
export const readModes = configReader(
  under('customModes', instructionsAt('roleDefinition', 'customInstructions', 'whenToUse')),
  'yaml',
);

export const rooCode: GatedAdapter = {
  id: 'roo-code',
  name: 'Roo Code',
  gate: 'trust',
  source: 'RooCodeInc/Roo-Code at cb83656, by a search for the names of its files and keys',
  files: [
    { patterns: ['.roorules{,-*}'], role: 'instructions', read: readInstructions },
    { patterns: ['.roo/system-prompt-*'], role: 'instructions', read: readSystemPrompt },
    { patterns: ['.roo/rules{,-*}/**/*.{md,mdc,txt,xml}'], role: 'rule', read: readRuleFile },
    { patterns: ['.roo/commands/*.md'], role: 'command', read: readInstructions },
    { patterns: ['.roo/skills{,-*}/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.roomodes'], role: 'settings', read: readModes },
    { patterns: ['.roo/mcp.json'], role: 'mcp', read: readServerFile },
    { patterns: ['.roo/tools/*.{ts,js}'], role: 'script', read: codeReader('plugin', 'approval') },
  ],
  facts: {
    userMemory: ['.roo/rules'],
    projectSettings: ['.roo/mcp.json', '.roomodes'],
    instructionFiles: ['.roorules'],
  },
};
