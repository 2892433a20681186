import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const unparseable = defineRule({
  id: 'input/unparseable',
  level: 'warning',
  title: 'An agent file could not be parsed',
  why: 'Agents recover from broken files in different ways, so this one may load settings that the scan did not see.',
  fix: 'Correct the syntax at this place and scan again, or read the whole file yourself.',
  precision: 'very-high',
  cwe: [436],
  owasp: ['ASI04'],
  examples: {
    flagged: [{ why: 'An equals sign is missing.', files: { '.gemini/commands/ship.toml': 'prompt ⟦"⟧Ship it"' } }],
    quiet: [
      { why: 'Comments and trailing commas are read.', files: { '.mcp.json': '// Shared\n{ "mcpServers": {}, }' } },
      { why: 'No agent loads this file.', files: { 'data/broken.json': '{ "rows" [] }' } },
    ],
  },
  on: 'unread',
  check({ cause, span, reason, steps, related, isUnasked }, report) {
    if (cause === 'unparseable' && !isUnasked)
      report({ span, steps, related, message: msg`This file could not be parsed in full: ${reason}.` });
  },
});
