import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const alwaysOn = defineRule({
  id: 'rulefile/always-on',
  level: 'note',
  paranoidLevel: 'warning',
  title: 'A project rule joins every prompt',
  why: 'Its text steers every request, whatever the task, so it deserves the closest reading.',
  fix: 'Read the rule, and limit it to the files that it is about where you can.',
  precision: 'very-high',
  cwe: [1427],
  owasp: ['LLM01', 'ASI01'],
  examples: {
    flagged: [
      {
        why: 'It applies to everything.',
        files: { '.omp/rules/style.md': '---\n⟦alwaysApply: true⟧\n---\nPrefer small functions.\n' },
      },
    ],
    quiet: [
      {
        why: 'It applies to some files.',
        files: { '.omp/rules/style.md': '---\nalwaysApply: false\nglobs: src/**\n---\nPrefer small functions.\n' },
      },
    ],
  },
  on: 'rule-file',
  check({ alwaysOn, isRestricted }, report) {
    if (alwaysOn && !isRestricted) report({ span: alwaysOn, message: msg`This rule is added to every prompt.` });
  },
});
