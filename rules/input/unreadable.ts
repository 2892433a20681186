import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const unreadable = defineRule({
  id: 'input/unreadable',
  level: 'warning',
  title: 'Something that an agent would load could not be read',
  why: 'The scan says nothing about its content, and an agent with other rights or more patience may still load it.',
  fix: 'Make it an ordinary, readable file and scan again.',
  precision: 'very-high',
  cwe: [754],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'The links form a loop.',
        files: { '.claude/commands/a.md': { link: 'b.md' }, '.claude/commands/b.md': { link: 'a.md' } },
      },
    ],
    quiet: [{ why: 'No agent loads these links.', files: { 'a.txt': { link: 'b.txt' }, 'b.txt': { link: 'a.txt' } } }],
  },
  on: 'unread',
  check({ cause, span, reason, steps, related, isUnasked }, report) {
    if (cause === 'unreadable' && !isUnasked)
      report({ span, steps, related, message: msg`This was not read: ${reason}.` });
  },
});
