import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { hookRunning } from './example-files.js';

export const unapprovedCommand = defineRule({
  id: 'lock/unapproved-command',
  level: 'error',
  title: 'A command or its script has not been approved',
  why: 'Agents ask about a command once, if at all, and go on running it whatever it becomes. The lock holds the version that a person reviewed, and this is another.',
  fix: 'Read the command and the scripts that it reaches, then run "agent-lint approve".',
  precision: 'very-high',
  cwe: [494, 345],
  owasp: ['ASI04', 'ASI05'],
  examples: {
    flagged: [
      {
        why: 'A hook was added after the approval.',
        check: { approved: true },
        files: { '.claude/settings.json': hookRunning('⟦"echo done"⟧') },
      },
      {
        why: 'The hook is the same, and its script is not.',
        check: {
          before: { '.claude/settings.json': hookRunning('"sh done.sh"'), 'done.sh': 'echo done' },
          approved: true,
        },
        files: { '.claude/settings.json': hookRunning('⟦"sh done.sh"⟧'), 'done.sh': 'echo finished' },
      },
    ],
    quiet: [
      {
        why: 'The approved hook has only moved down.',
        check: { before: { '.claude/settings.json': hookRunning('"echo done"') }, approved: true },
        files: { '.claude/settings.json': `\n\n${hookRunning('"echo done"')}` },
      },
    ],
  },
  on: 'drift',
  check({ of, reapproved, difference, span, related, identity }, report) {
    if (of === 'command' && !reapproved) report({ span, related, identity, message: msg`${difference}.` });
  },
});
