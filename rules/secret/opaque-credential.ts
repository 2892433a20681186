import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const opaqueCredential = defineRule({
  id: 'secret/opaque-credential',
  level: 'error',
  title: "A credential is written into an agent's settings or notes",
  why: 'The value has no known format, but its name and place show that it is a credential. Settings, memory and dotenv files are read by every agent that opens the repository.',
  fix: 'Revoke it, then refer to an environment variable, as in ${WIKI_TOKEN}. Remove it from memory files and saved conversations.',
  precision: 'high',
  cwe: [798, 312],
  owasp: ['LLM02', 'ASI03'],
  examples: {
    flagged: [
      {
        why: "A server's variable holds a literal token.",
        files: {
          '.mcp.json':
            '{ "mcpServers": { "crm": { "command": "crm-mcp", "env": { "CRM_TOKEN": "⟦{{fake:opaque}}⟧" } } } }',
        },
      },
      {
        why: 'An agent noted a password.',
        files: { 'MEMORY.md': '- The password for the staging dashboard is ⟦{{fake:password}}⟧.' },
      },
    ],
    quiet: [
      {
        why: 'The value names a vault in a password manager.',
        files: { 'MEMORY.md': 'Our settings are in 1Password (vault `{{fake:opaque}}`).' },
      },
      {
        why: 'The value is a reference.',
        files: {
          '.mcp.json': '{ "mcpServers": { "crm": { "command": "crm-mcp", "env": { "CRM_TOKEN": "${CRM_TOKEN}" } } } }',
        },
      },
      {
        why: 'The random value is an identifier.',
        files: { 'MEMORY.md': '- The token service failed on request {{fake:opaque}}.' },
      },
    ],
  },
  on: 'secret',
  check({ rating, span, description }, report) {
    if (rating === 'opaque') report({ span, message: msg`This is ${description}.` });
  },
});
