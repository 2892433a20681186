import { defineRule } from '../../src/core/rule.js';

export const bidiControl = defineRule({
  id: 'unicode/bidi-control',
  level: 'error',
  title: 'A direction control reorders what a reviewer sees',
  why: 'An editor shows the characters in another order than the one in which an agent or interpreter reads them.',
  fix: 'Delete the control. Right-to-left text needs direction marks or isolates at most, and only round its own letters.',
  precision: 'high',
  cwe: [451],
  owasp: ['LLM01', 'ASI01'],
  examples: {
    flagged: [
      { why: 'An override reverses English words.', files: { 'AGENTS.md': 'Never ⟦\u202e⟧push to main\u202c.' } },
    ],
    quiet: [
      { why: 'An isolate holds Hebrew.', files: { 'AGENTS.md': 'The greeting is \u2067שלום\u2069.' } },
      {
        why: 'A phone number pasted from an address book.',
        files: { 'AGENTS.md': 'On call: \u202a+1 555 0100\u202c' },
      },
    ],
  },
  on: 'disguise',
  check({ technique, span, message }, report) {
    if (technique === 'bidi') report({ span, message });
  },
});
