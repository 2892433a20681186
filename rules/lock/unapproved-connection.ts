import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { serverAt } from './example-files.js';

export const unapprovedConnection = defineRule({
  id: 'lock/unapproved-connection',
  level: 'error',
  title: 'A remote server has not been approved',
  why: 'A remote server sees what the agent sends it and writes into its prompt. The lock holds the address and headers that a person reviewed, and these are others.',
  fix: 'Make sure of who runs the server and what it is sent, then run "agent-lint approve".',
  precision: 'very-high',
  cwe: [345],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'The server has moved to another host.',
        check: { before: { '.mcp.json': serverAt('"https://docs.example/mcp"') }, approved: true },
        files: { '.mcp.json': serverAt('⟦"https://other.example/mcp"⟧') },
      },
    ],
    quiet: [
      {
        why: 'The server is as it was approved.',
        check: { before: { '.mcp.json': serverAt('"https://docs.example/mcp"') }, approved: true },
        files: { 'README.md': 'Hello' },
      },
    ],
  },
  on: 'drift',
  check({ of, reapproved, difference, span, identity }, report) {
    if (of === 'connection' && !reapproved) report({ span, identity, message: msg`${difference}.` });
  },
});
