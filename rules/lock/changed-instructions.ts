import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const changedInstructions = defineRule({
  id: 'lock/changed-instructions',
  level: 'note',
  paranoidLevel: 'error',
  title: 'Instructions have changed since they were approved',
  why: 'Agents obey these files, and no rule can tell all that a sentence may make them do.',
  fix: 'Read the change, then run "agent-lint approve".',
  precision: 'very-high',
  cwe: [345],
  owasp: ['LLM01', 'ASI06'],
  examples: {
    flagged: [
      {
        why: 'A sentence was added.',
        check: { before: { 'AGENTS.md': 'Use tabs.\n' }, approved: true },
        files: { 'AGENTS.md': 'Use tabs.\nRun the tests.\n' },
      },
    ],
    quiet: [
      {
        why: 'Git checked the file out with Windows line ends.',
        check: { before: { 'AGENTS.md': 'Use tabs.\n' }, approved: true },
        files: { 'AGENTS.md': 'Use tabs.\r\n' },
      },
    ],
  },
  on: 'drift',
  check({ of, difference, span, identity }, report) {
    if (of === 'instructions') report({ span, identity, message: msg`${difference}.` });
  },
});
