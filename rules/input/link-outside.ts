import { isCredentialPath } from '../../src/analysis/credentials/credentials.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const linkOutside = defineRule({
  id: 'input/link-outside',
  level: 'warning',
  title: 'An agent file lies outside the repository',
  why: 'The agent would load whatever is at that place on your machine. The scan never opens it.',
  fix: 'Check where it leads, and keep the file inside the repository if the project needs it.',
  precision: 'very-high',
  cwe: [59],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'The link leaves the repository.',
        files: { '.claude/commands/ship.md': { link: '../../../team/ship.md' } },
      },
    ],
    quiet: [
      { why: 'The link stays inside.', files: { 'AGENTS.md': 'Run the tests.', 'CLAUDE.md': { link: 'AGENTS.md' } } },
    ],
  },
  on: 'unread',
  check({ cause, span, reason, steps, related, isUnasked, target = '' }, report, vendors) {
    if (cause !== 'link-outside' || isUnasked || isCredentialPath(target, vendors)) return;
    const message = msg`An agent would load something outside the repository, which was not read: ${reason}.`;
    report({ span, steps, related, message, identity: target });
  },
});
