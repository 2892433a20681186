import { defineRule } from '../../src/core/rule.js';

export const suspiciousCharacter = defineRule({
  id: 'unicode/suspicious-character',
  level: 'warning',
  title: 'An invisible or look-alike character sits where it could mislead',
  why: 'One such character may be a slip of the keyboard or a paste. It may also keep a word from being found by a search.',
  fix: 'Retype the word or line.',
  precision: 'medium',
  cwe: [451],
  owasp: ['LLM01', 'ASI01'],
  examples: {
    flagged: [{ why: 'One word is split.', files: { 'AGENTS.md': 'Fetch it with cu⟦\u200b⟧rl.' } }],
    quiet: [{ why: 'A zero-width space after a heading splits nothing.', files: { 'AGENTS.md': '## Setup\u200b' } }],
  },
  on: 'disguise',
  check({ technique, span, message }, report) {
    if (technique === 'suspicious') report({ span, message, cause: span.file.path });
  },
});
