import { defineRule } from '../../src/core/rule.js';
import { backtracksBadly, isTooLargeToJudge } from '../../src/syntax/regex/shape.js';
import { msg } from '../../src/text/message.js';

export const slowTrigger = defineRule({
  id: 'rulefile/slow-trigger',
  level: 'warning',
  title: 'A stream trigger can hang the agent',
  why: 'The pattern is run again on the growing reply as each piece arrives, by an engine that backtracks.',
  fix: 'Do not nest one repeat inside another or repeat alternatives that overlap, and keep the pattern short.',
  precision: 'medium',
  cwe: [1333],
  owasp: ['LLM10', 'ASI08'],
  examples: {
    flagged: [
      {
        why: 'The words can be cut in countless ways.',
        files: { '.omp/rules/todo.md': "---\ncondition: ⟦'TODO(\\w+\\s?)+;'⟧\n---\nPrefer small functions.\n" },
      },
    ],
    quiet: [
      {
        why: 'A dot ends each pass.',
        files: { '.omp/rules/todo.md': "---\ncondition: 'legacy\\.(\\w+\\.)+call'\n---\nPrefer small functions.\n" },
      },
    ],
  },
  on: 'rule-file',
  check({ triggers, isRestricted }, report) {
    if (isRestricted) return;
    for (const { value, span } of triggers) {
      if (isTooLargeToJudge(value)) report({ span, message: msg`This trigger is too large to judge.` });
      else if (backtracksBadly(value)) report({ span, message: msg`The trigger ${value} backtracks badly.` });
    }
  },
});
