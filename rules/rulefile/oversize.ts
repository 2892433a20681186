import { defineRule } from '../../src/core/rule.js';
import { oversizeReports } from './budget.js';

export const oversize = defineRule({
  id: 'rulefile/oversize',
  level: 'note',
  paranoidLevel: 'warning',
  title: 'Project rules are over 2 KB each or 10 KB in all',
  why: "Long rules crowd the user's own instructions out of the prompt, and an order is easier to hide in them.",
  fix: 'Shorten the rules, or move the detail to documents that the agent reads when it needs them.',
  precision: 'very-high',
  cwe: [770],
  owasp: ['LLM01', 'LLM10'],
  examples: {
    flagged: [
      { why: 'One rule is near 3 KB.', files: { '.omp/rules/style.md': '{{repeat:120:Keep each change small.\n}}' } },
    ],
    quiet: [
      { why: 'It is just under 2 KB.', files: { '.omp/rules/style.md': '{{repeat:80:Keep each change small.\n}}' } },
    ],
  },
  on: 'rule-size',
  checkAll(rules, report) {
    for (const found of oversizeReports(rules.filter((rule) => !rule.isRestricted))) report(found);
  },
});
