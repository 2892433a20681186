import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const tooLarge = defineRule({
  id: 'input/too-large',
  level: 'warning',
  title: 'An agent file is past a limit',
  why: 'Ordinary agent files stay far below the limits. Padding is a way to push something past a scanner and a reviewer.',
  fix: 'Find out why it is so large, and split or trim it.',
  precision: 'very-high',
  cwe: [770],
  owasp: ['LLM10'],
  examples: {
    flagged: [
      {
        why: 'Three megabytes of padding.',
        files: { '.claude/commands/ship.md': '{{repeat:200000:Keep it brief.\n}}' },
      },
    ],
    quiet: [
      { why: 'No agent loads this data file.', files: { 'data/rows.csv': '{{repeat:200000:1,2,3,4,5,6,7,8\n}}' } },
    ],
  },
  on: 'unread',
  check({ cause, span, reason, steps, related, isUnasked }, report) {
    if (cause === 'too-large' && !isUnasked)
      report({
        span,
        steps,
        related,
        message: msg`This could not be analysed in full: ${reason}.`,
        matter: JSON.stringify(reason),
      });
  },
});
