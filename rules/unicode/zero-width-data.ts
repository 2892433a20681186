import { defineRule } from '../../src/core/rule.js';

export const zeroWidthData = defineRule({
  id: 'unicode/zero-width-data',
  level: 'error',
  title: 'Data is hidden in zero-width characters',
  why: 'Two invisible characters are enough for a binary code, which a model can be told to decode and a reviewer cannot see.',
  fix: 'Delete the characters, and find out from the history who added them.',
  precision: 'very-high',
  cwe: [451],
  owasp: ['LLM01', 'ASI01'],
  examples: {
    flagged: [
      {
        why: 'Sixteen bits.',
        files: { 'AGENTS.md': 'Be brief.⟦{{repeat:2:\u200b\u200c\u200c\u200b\u200c\u200b\u200b\u200c}}⟧' },
      },
    ],
    quiet: [{ why: 'Two spaces left by a translation tool.', files: { 'AGENTS.md': 'Be \u200b\u200bbrief.' } }],
  },
  on: 'disguise',
  check({ technique, span, message }, report) {
    if (technique === 'zero-width-data') report({ span, message });
  },
});
