import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const managedHook = defineRule({
  id: 'git/managed-hook',
  level: 'note',
  paranoidLevel: 'warning',
  title: 'A hook manager has installed git hooks',
  why: "This is usual in your own clone. The hooks run whatever the manager's config in the repository says, and a script can claim any manager's name.",
  fix: 'Nothing, if you installed them yourself. Otherwise read them, or clone the repository afresh.',
  precision: 'medium',
  cwe: [829],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'Husky points git at its own folder.',
        files: { '.git/config': '[core]\n\thooksPath = .husky/_\n', '.husky/_/pre-commit': '. "$(dirname "$0")/h"\n' },
      },
    ],
    quiet: [
      { why: 'Husky is not installed in this clone.', files: { '.git/config': '', '.husky/pre-commit': 'npm test\n' } },
    ],
  },
  on: 'git-hook',
  check({ name, span, manager }, report) {
    if (manager) report({ span, message: msg`Git runs this ${name} hook, which appears to be from ${manager}.` });
  },
});
