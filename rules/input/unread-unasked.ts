import { isCredentialPath } from '../../src/analysis/credentials/credentials.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const unreadUnasked = defineRule({
  id: 'input/unread-unasked',
  level: 'error',
  title: 'Something that takes effect unasked was not read',
  why: 'An agent loads or runs it without anyone asking, and the scan cannot say what it does. Whatever would be an error can hide there.',
  fix: 'Remove what keeps it from being read. Or read it yourself and run `agent-lint approve`, which accepts it until its content changes.',
  precision: 'very-high',
  cwe: [754],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'Agents recover from a missing colon in different ways.',
        files: { '.mcp.json': '{ "mcpServers" ⟦{⟧} }' },
      },
      {
        why: 'Three megabytes of text that is always loaded.',
        files: { 'AGENTS.md': '{{repeat:200000:Keep it brief.\n}}' },
      },
      { why: 'The link leaves the repository.', files: { 'AGENTS.md': { link: '../team/AGENTS.md' } } },
    ],
    quiet: [
      { why: 'A command is loaded only on request.', files: { '.gemini/commands/ship.toml': 'prompt "Ship it"' } },
      { why: 'No agent loads this file.', files: { 'data/broken.json': '{ "rows" [] }' } },
    ],
  },
  on: 'unread',
  check({ isUnasked, span, reason, steps, digest, target = '' }, report, vendors) {
    if (!isUnasked || isCredentialPath(target, vendors)) return;
    report({
      span,
      steps,
      message: msg`This takes effect unasked, and was not read in full: ${reason}.`,
      identity: digest,
    });
  },
});
