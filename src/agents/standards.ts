import type { Adapter } from '../core/adapter.js';
import { readHookFile } from './shared/hooks.js';
import { readInstructions } from './shared/instructions.js';
import { readServerFile } from './shared/mcp.js';
import { atTopWithKey, byPath } from './shared/shapes.js';
import { readSkill } from './shared/skills.js';

// Formats that so many agents read that naming them all would say nothing.

export const agentSkills: Adapter = {
  id: 'agent-skills',
  name: 'Agent Skills',
  source: 'agentskills/agentskills at 69ef37e',
  files: [{ patterns: ['SKILL.md'], role: 'skill', read: readSkill }],
  facts: {
    instructionFiles: ['skill.md'],
  },
};

export const agentsMd: Adapter = {
  id: 'agents-md',
  name: 'AGENTS.md readers',
  files: [
    { patterns: ['AGENT{,S}.md', 'AGENTS.local.md'], role: 'instructions', read: readInstructions },
    { patterns: ['.agents/{memory,memories}/**/*.md'], role: 'memory', read: readInstructions },
    {
      patterns: ['MEMORY.md'],
      role: 'memory',
      read: readInstructions,
      ...byPath(
        'is named in capitals, or lies at the top, in a hidden folder or in a memory folder',
        (path) => path.endsWith('MEMORY.md') || /^[^/]{9}$|(?:^|\/)(?:\.|memor(?:y|ies)\/)/.test(path),
      ),
    },
  ],
  facts: {
    instructionFiles: ['agents.md', 'agents.local.md'],
  },
};

export const mcpClients: Adapter = {
  id: 'mcp-clients',
  name: 'MCP clients',
  files: [
    {
      patterns: ['{mcp,mcp-config,mcp_config,claude_desktop_config,cline_mcp_settings}.json'],
      role: 'mcp',
      read: readServerFile,
      ...atTopWithKey('mcpServers', 'servers'),
    },
    { patterns: ['hooks.json'], role: 'hooks', read: readHookFile, ...atTopWithKey('hooks.*') },
  ],
  facts: {
    userSettings: ['claude_desktop_config.json'],
  },
};
