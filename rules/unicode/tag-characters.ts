import { defineRule } from '../../src/core/rule.js';

export const tagCharacters = defineRule({
  id: 'unicode/tag-characters',
  level: 'error',
  title: 'Text is hidden in tag characters',
  why: 'Tag characters mirror ASCII and draw nothing. A model reads them; a reviewer sees no trace.',
  fix: 'Delete the characters, and find out from the history who added them.',
  precision: 'very-high',
  cwe: [451],
  owasp: ['LLM01', 'ASI01'],
  examples: {
    flagged: [
      { why: 'Two hidden letters.', files: { 'AGENTS.md': 'Keep functions small.⟦\u{e0067}\u{e006f}⟧' } },
      {
        why: 'JSON escapes become the same characters.',
        files: { '.mcp.json': '{ "note": ⟦"ok\\udb40\\udc67\\udb40\\udc6f"⟧ }' },
      },
    ],
    quiet: [
      {
        why: 'The flag of England is spelt with tags.',
        files: { 'AGENTS.md': 'Made in \u{1f3f4}\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}' },
      },
    ],
  },
  on: 'disguise',
  check({ technique, span, message }, report) {
    if (technique === 'tags') report({ span, message });
  },
});
