import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { hookRunning } from './example-files.js';

export const staleApproval = defineRule({
  id: 'lock/stale-approval',
  level: 'note',
  title: 'The lock approves something that is gone',
  why: 'While the approval stays, the thing can come back without anyone being asked.',
  fix: 'Run "agent-lint approve" to drop the entry.',
  precision: 'very-high',
  cwe: [672],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'The approved hook was removed.',
        check: { before: { '.claude/settings.json': hookRunning('"echo done"') }, approved: true },
        files: { '.claude/settings.json': '{}' },
      },
    ],
    quiet: [
      {
        why: 'The lock was brought up to date.',
        check: { before: { '.claude/settings.json': hookRunning('"echo done"') }, approved: true, reapproved: true },
        files: { '.claude/settings.json': '{}' },
      },
    ],
  },
  on: 'stale-approval',
  check({ span, what, identity }, report) {
    report({ span, identity, message: msg`The lock still approves ${what}.` });
  },
});
