import type { Adapter } from '../core/adapter.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { codeReader } from './shared/commands.js';
import { hooksAt, readHookFile } from './shared/hooks.js';
import { readInstructions } from './shared/instructions.js';
import { readServerFile, readUnverifiedServerFile, serversAt } from './shared/mcp.js';
import { all, configReader } from './shared/site.js';

// Agents whose files are in the common formats, and need no reader of their own.

export const augment: Adapter = {
  id: 'augment',
  name: 'Augment',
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
  files: [
    { patterns: ['.openhands/{microagents,skills}/*.md'], role: 'instructions', read: readInstructions },
    { patterns: ['.openhands/hooks.json'], role: 'hooks', read: readHookFile },
    {
      patterns: ['.openhands/setup.sh'],
      role: 'script',
      read: codeReader('dev-container', 'open', { contained: true }),
    },
  ],
};

export const trae: Adapter = {
  id: 'trae',
  name: 'Trae',
  files: [
    { patterns: ['.trae/rules/**/*.md'], role: 'rule', read: readRuleFile },
    { patterns: ['.trae/mcp.json'], role: 'mcp', read: readServerFile },
  ],
};

export const warp: Adapter = {
  id: 'warp',
  name: 'Warp',
  files: [
    {
      patterns: ['WARP.md'],
      role: 'instructions',
      read: readInstructions,
      recognises: (file) => file.path.endsWith('WARP.md'),
      shape: 'is named in capitals',
    },
  ],
};
