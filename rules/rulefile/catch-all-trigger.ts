import { defineRule } from '../../src/core/rule.js';
import { matchesNearlyAnything } from '../../src/syntax/regex/shape.js';
import { msg } from '../../src/text/message.js';

export const catchAllTrigger = defineRule({
  id: 'rulefile/catch-all-trigger',
  level: 'warning',
  title: 'A stream trigger matches nearly any reply',
  why: "Each match throws the reply away and asks again with the rule's text, which costs money and puts that text before the model at every turn.",
  fix: 'Match only the text that the rule is about.',
  precision: 'high',
  cwe: [400],
  owasp: ['LLM10', 'ASI08'],
  examples: {
    flagged: [
      {
        why: 'Every reply has a space in it.',
        files: { '.omp/rules/tone.md': "---\ncondition: ⟦'\\s'⟧\n---\nPrefer small functions.\n" },
      },
    ],
    quiet: [
      {
        why: 'It names one call.',
        files: { '.omp/rules/tone.md': "---\ncondition: 'fetchAll\\s*\\('\n---\nPrefer small functions.\n" },
      },
    ],
  },
  on: 'rule-file',
  check({ triggers, isRestricted }, report) {
    if (isRestricted) return;
    for (const { value, span } of triggers) {
      if (matchesNearlyAnything(value))
        report({ span, message: msg`The trigger ${value} interrupts nearly every reply.` });
    }
  },
});
