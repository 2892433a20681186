import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const trustedEdit = defineRule({
  id: 'config/trusted-edit',
  level: 'note',
  title: 'The change was checked by its own settings',
  why: 'The edit was signed by a trusted key, or the check was told to trust it, so it decided what was reported.',
  fix: 'Read the edit to see what it lets through.',
  precision: 'very-high',
  cwe: [807],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'The policy is relaxed under --trust-head.',
        check: { base: true, trustHead: true },
        files: { '.agent-lint.yml': 'policy: warn-only' },
      },
    ],
    quiet: [
      {
        why: 'Without --trust-head the edit is not obeyed.',
        check: { base: true },
        files: { '.agent-lint.yml': 'policy: warn-only' },
      },
    ],
  },
  on: 'settings-edit',
  check({ span, of, trustedBecause }, report) {
    if (trustedBecause)
      report({ span, message: msg`This change's edit to the ${of} was obeyed, because ${trustedBecause}.` });
  },
});
