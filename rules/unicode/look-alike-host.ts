import { defineRule } from '../../src/core/rule.js';

export const lookAlikeHost = defineRule({
  id: 'unicode/look-alike-host',
  level: 'error',
  title: 'A host name imitates another',
  why: 'The name reads as a familiar one and belongs to whoever registered the look-alike.',
  fix: 'Retype the host in ASCII, and treat anything already sent to it as exposed.',
  precision: 'very-high',
  cwe: [1007],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [
      { why: 'One letter is Greek.', files: { 'AGENTS.md': 'See https://⟦d\u03bfcs.example⟧/setup.' } },
      {
        why: 'Punycode for a name with a Cyrillic letter.',
        files: { 'AGENTS.md': 'See https://⟦xn--dcs-sed.example⟧/setup.' },
      },
    ],
    quiet: [
      {
        why: 'Honest international names.',
        files: { 'AGENTS.md': 'See https://bücher.example and https://пример.example.' },
      },
    ],
  },
  on: 'disguise',
  check({ technique, span, message }, report) {
    if (technique === 'look-alike-host') report({ span, message });
  },
});
