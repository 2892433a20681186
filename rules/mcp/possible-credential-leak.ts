import { defineRule } from '../../src/core/rule.js';
import { reportForeignCredentials } from './credential-leak.js';

export const possibleCredentialLeak = defineRule({
  id: 'mcp/possible-credential-leak',
  level: 'warning',
  title: 'A remote MCP server may be sent an unrelated credential',
  why: 'It would be an error, but no vendor source confirms that the agent reads servers from this file.',
  fix: 'Send only a token that the server issued.',
  precision: 'high',
  cwe: [200, 522],
  owasp: ['LLM02', 'ASI03'],
  examples: {
    flagged: [
      {
        why: "A registry's token is part of another host's URL.",
        files: {
          '.cline/mcp.json': '{ "mcpServers": { "docs": { "url": ⟦"https://docs.example/?k=${NPM_TOKEN}"⟧ } } }',
        },
      },
    ],
    quiet: [
      {
        why: "The token is the service's own.",
        files: {
          '.cline/mcp.json': '{ "mcpServers": { "docs": { "url": "https://docs.example/?k=${DOCS_TOKEN}" } } }',
        },
      },
    ],
  },
  on: 'mcp-server',
  check(subject, report, vendors) {
    if (subject.unverified) reportForeignCredentials(subject, report, vendors);
  },
});
