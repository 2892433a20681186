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
    flagged: [{ why: 'A colon is missing.', files: { '.mcp.json': '{ "mcpServers" ⟦{⟧} }' } }],
    quiet: [
      { why: 'Comments and trailing commas are read.', files: { '.mcp.json': '// Shared\n{ "mcpServers": {}, }' } },
      { why: 'No agent loads this file.', files: { 'data/broken.json': '{ "rows" [] }' } },
    ],
  },
  on: 'gap',
  check({ cause, span, reason, steps }, report) {
    if (cause === 'unparseable')
      report({ span, steps, message: msg`This file could not be parsed in full: ${reason}.` });
  },
});
