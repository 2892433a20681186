import { defineRule } from '../../src/core/rule.js';
import { oversizeReports } from './budget.js';

export const restrictedOversize = defineRule({
  id: 'rulefile/restricted-oversize',
  level: 'warning',
  title: "Project rules exceed their agent's size budget",
  why: "SubQ allows a project 2 KB a rule and 10 KB in all, so that a clone cannot crowd the user's instructions out of the prompt.",
  fix: 'Shorten or remove rules until they fit.',
  precision: 'very-high',
  cwe: [770],
  owasp: ['LLM01', 'LLM10'],
  examples: {
    flagged: [
      { why: 'One rule is near 3 KB.', files: { '.subq/rules/style.md': '{{repeat:120:Keep each change small.\n}}' } },
    ],
    quiet: [
      { why: 'It is just under 2 KB.', files: { '.subq/rules/style.md': '{{repeat:80:Keep each change small.\n}}' } },
    ],
  },
  on: 'rule-size',
  checkAll(rules, report) {
    for (const found of oversizeReports(rules.filter((rule) => rule.isRestricted))) report(found);
  },
});
