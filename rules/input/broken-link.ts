import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const brokenLink = defineRule({
  id: 'input/broken-link',
  level: 'note',
  title: 'An agent file links to nothing',
  why: 'The agent loads nothing today, but will load whatever later appears at that path, as after an install.',
  fix: 'Point the link at a file that exists, or remove it.',
  precision: 'very-high',
  cwe: [59],
  owasp: ['ASI04'],
  examples: {
    flagged: [{ why: 'The target does not exist.', files: { 'CLAUDE.md': { link: 'docs/AGENTS.md' } } }],
    quiet: [
      { why: 'The target exists.', files: { 'CLAUDE.md': { link: 'docs/guide.md' }, 'docs/guide.md': 'Be brief.' } },
    ],
  },
  on: 'unread',
  check({ cause, span, reason, steps }, report) {
    if (cause === 'broken-link') report({ span, steps, message: msg`Nothing is there to load: ${reason}.` });
  },
});
