import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { hookRunning } from './example-files.js';

export const selfApproved = defineRule({
  id: 'lock/self-approved',
  level: 'warning',
  title: 'The change approves its own command or server',
  why: 'No rule finds an error in it, but so far only the author of the change has vouched for it.',
  fix: 'Review the command and its scripts, or the server. Merging the change accepts them.',
  precision: 'very-high',
  cwe: [345],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'The change adds a harmless hook and runs approve.',
        check: { approved: true, reapproved: true, base: true },
        files: { '.claude/settings.json': hookRunning('⟦"echo done"⟧') },
      },
    ],
    quiet: [
      {
        why: 'The change leaves the lock alone, which is an error instead.',
        check: { approved: true, base: true },
        files: { '.claude/settings.json': hookRunning('"echo done"') },
      },
    ],
  },
  on: 'drift',
  check({ reapproved, difference, span, related, identity }, report) {
    if (reapproved) report({ span, related, identity, message: msg`${difference}. The same change approves it.` });
  },
});
