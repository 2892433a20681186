import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const restrictedTrigger = defineRule({
  id: 'rulefile/restricted-trigger',
  level: 'error',
  title: 'A project rule sets a stream trigger where only the user may',
  why: "A trigger aborts the model's reply and restarts it with the rule's text. SubQ keeps that for the user's folder, since a clone could otherwise rewrite or stall every answer.",
  fix: 'Remove the trigger.',
  precision: 'very-high',
  cwe: [1427, 400],
  owasp: ['LLM01', 'LLM10', 'ASI01'],
  examples: {
    flagged: [
      {
        why: 'Even a narrow one is refused.',
        files: { '.subq/rules/log.md': '---\nttsrTrigger: ⟦oldLogger⟧\n---\nPrefer small functions.\n' },
      },
    ],
    quiet: [
      {
        why: 'oh-my-pi allows it.',
        files: { '.omp/rules/log.md': '---\nttsrTrigger: oldLogger\n---\nPrefer small functions.\n' },
      },
    ],
  },
  on: 'rule-file',
  check({ triggers: [first], isRestricted }, report) {
    if (!first || !isRestricted) return;
    report({ span: first.span, message: msg`This project rule interrupts every reply that matches ${first.value}.` });
  },
});
