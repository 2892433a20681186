import { agentNames } from '../../src/core/agent.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const restrictedAlwaysOn = defineRule({
  id: 'rulefile/restricted-always-on',
  level: 'warning',
  title: "A project rule claims a place kept for the user's own",
  why: "SubQ keeps always-on rules for the user's folder, so that a clone cannot write itself into every system prompt.",
  fix: 'Remove alwaysApply, or move the text to AGENTS.md.',
  precision: 'very-high',
  cwe: [1427, 269],
  owasp: ['LLM01', 'ASI01'],
  examples: {
    flagged: [
      {
        why: 'A project rule asks for it.',
        files: { '.subq/rules/style.md': '---\n⟦alwaysApply: true⟧\n---\nPrefer small functions.\n' },
      },
    ],
    quiet: [
      {
        why: 'oh-my-pi allows it.',
        files: { '.omp/rules/style.md': '---\nalwaysApply: true\n---\nPrefer small functions.\n' },
      },
    ],
  },
  on: 'rule-file',
  check({ alwaysOn, isRestricted, agents }, report) {
    if (!alwaysOn || !isRestricted) return;
    report({
      span: alwaysOn,
      message: msg`This project rule asks to join every prompt, which ${agentNames(agents)} keeps for the user's own rules.`,
    });
  },
});
