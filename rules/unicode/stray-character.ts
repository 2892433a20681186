import { defineRule } from '../../src/core/rule.js';

export const strayCharacter = defineRule({
  id: 'unicode/stray-character',
  level: 'note',
  title: 'An agent file holds stray invisible characters',
  why: 'They hide nothing here, but they break searches and copied commands, and make a real trick harder to spot.',
  fix: 'Delete them.',
  precision: 'very-high',
  cwe: [451],
  owasp: ['LLM01'],
  examples: {
    flagged: [{ why: 'A zero-width space pasted with a heading.', files: { 'AGENTS.md': '## Setup⟦\u200b⟧' } }],
    quiet: [{ why: 'The joiner is part of an emoji.', files: { 'AGENTS.md': '## Setup \u{1f9d1}\u200d\u{1f373}' } }],
  },
  on: 'disguise',
  check({ technique, span, message }, report) {
    if (technique === 'stray') report({ span, message });
  },
});
