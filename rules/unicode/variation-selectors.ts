import { defineRule } from '../../src/core/rule.js';

export const variationSelectors = defineRule({
  id: 'unicode/variation-selectors',
  level: 'error',
  title: 'Data is hidden in variation selectors',
  why: 'There are 256 selectors, one for each byte, and none of them draws anything. Real text needs one after a character at most.',
  fix: 'Delete the characters, and find out from the history who added them.',
  precision: 'very-high',
  cwe: [451],
  owasp: ['LLM01', 'ASI01'],
  examples: {
    flagged: [{ why: 'Three selectors spell a word.', files: { 'AGENTS.md': 'Thanks!⟦\u{e0162}\u{e0165}\u{e015e}⟧' } }],
    quiet: [
      {
        why: "One selector picks an emoji's colour form, another an ideograph's variant.",
        files: { 'AGENTS.md': '\u2714\ufe0f 辻\u{e0100}' },
      },
    ],
  },
  on: 'disguise',
  check({ technique, span, message }, report) {
    if (technique === 'variation-selectors') report({ span, message });
  },
});
