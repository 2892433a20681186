import type { Adapter } from '../core/adapter.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { codeReader } from './shared/commands.js';
import { hooksAt, readHookFile } from './shared/hooks.js';
import { readInstructions } from './shared/instructions.js';
import { readServerFile, readUnverifiedServerFile, serversAt } from './shared/mcp.js';
import { byPath } from './shared/shapes.js';
import { all, configReader } from './shared/site.js';

// Agents whose files are in the common formats, and need no reader of their own.

export const augment: Adapter = {
  id: 'augment',
  name: 'Augment',
  source: '@augmentcode/auggie 0.36.0, by a search for the names of its files and keys',
  files: [
    { patterns: ['.augment-guidelines'], role: 'instructions', read: readInstructions },
    { patterns: ['.augment/rules/**/*.md'], role: 'rule', read: readRuleFile },
    { patterns: ['.augment/{commands,agents}/**/*.md'], role: 'command', read: readInstructions },
    {
      patterns: ['.augment/settings{,.local}.json'],
      role: 'settings',
      read: configReader(all(serversAt('mcpServers'), hooksAt())),
    },
  ],
  facts: {
    programs: ['auggie'],
    projectVariables: ['AUGMENT_PROJECT_DIR'],
    userSettings: ['.augment/settings.json'],
    userMemory: ['.augment/rules'],
    signIns: ['.augment/session.json'],
    projectSettings: ['.augment/settings.json'],
  },
};

export const jetbrainsAi: Adapter = {
  id: 'jetbrains-ai',
  name: 'JetBrains AI Assistant',
  files: [
    { patterns: ['.aiassistant/rules/*.md'], role: 'rule', read: readRuleFile },
    { patterns: ['.ai/mcp/mcp.json'], role: 'mcp', read: readUnverifiedServerFile },
  ],
};

export const openHands: Adapter = {
  id: 'openhands',
  name: 'OpenHands',
  source: 'openhands-sdk 1.58.2 (PyPI), by a search for the names of its files and keys',
  files: [
    { patterns: ['.openhands/{microagents,skills}/*.md'], role: 'instructions', read: readInstructions },
    { patterns: ['.openhands/hooks.json'], role: 'hooks', read: readHookFile },
    {
      patterns: ['.openhands/setup.sh'],
      role: 'script',
      read: codeReader('dev-container', 'open', { contained: true }),
    },
  ],
  facts: {
    projectVariables: ['OPENHANDS_PROJECT_DIR'],
    projectSettings: ['.openhands/hooks.json'],
    hookFolders: ['.openhands/hooks'],
  },
};

export const trae: Adapter = {
  id: 'trae',
  name: 'Trae',
  files: [
    { patterns: ['.trae/rules/**/*.md'], role: 'rule', read: readRuleFile },
    { patterns: ['.trae/mcp.json'], role: 'mcp', read: readServerFile },
  ],
  facts: {
    projectSettings: ['.trae/mcp.json'],
  },
};

export const warp: Adapter = {
  id: 'warp',
  name: 'Warp',
  files: [
    {
      patterns: ['WARP.md'],
      role: 'instructions',
      read: readInstructions,
      ...byPath('is named in capitals', (path) => path.endsWith('WARP.md')),
    },
  ],
};
