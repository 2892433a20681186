import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const untrustedEdit = defineRule({
  id: 'config/untrusted-edit',
  level: 'warning',
  title: 'The change edits the settings that it is checked by',
  why: 'A change that could switch rules off, approve its own commands or suppress its own findings would pass any check. The edit was not obeyed here, and will be once it is merged.',
  fix: 'Review the edit as you would a change to CI. To have it obeyed now, have a signer run "agent-lint approve --sign KEY", or pass --trust-head.',
  precision: 'very-high',
  cwe: [807],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'The change relaxes the policy.',
        check: { base: true },
        files: { '.agent-lint.yml': 'policy: permissive' },
      },
      {
        why: 'The change suppresses a finding that it introduces.',
        check: { base: true },
        files: {
          '.mcp.json': '⟦// agent-lint-disable-next-line input/unread-unasked -- a template⟧\n{ "mcpServers" {} }',
        },
      },
    ],
    quiet: [
      {
        why: 'The base already has this config.',
        check: { before: { '.agent-lint.yml': 'policy: permissive' }, base: true },
        files: { 'README.md': 'Hello' },
      },
    ],
  },
  on: 'settings-edit',
  check({ span, of, trustedBecause }, report) {
    if (!trustedBecause) report({ span, message: msg`This change's edit to the ${of} was not obeyed.` });
  },
});
