import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { skillWith } from './samples.js';

export const packed = defineRule({
  id: 'script/packed',
  level: 'warning',
  title: 'A script is packed or obfuscated',
  why: 'Scripts that an agent runs have no need to be small or secret. This form hides what the code does from its reviewers.',
  fix: 'Commit the readable source instead.',
  precision: 'high',
  cwe: [506],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [
      {
        why: "The names are an obfuscator's.",
        files: skillWith('scripts/run.js', '{{repeat:30:var _0x4f2a1c = _0x19be07(0x1a3);}}'),
      },
    ],
    quiet: [
      { why: 'Hexadecimal constants are ordinary.', files: skillWith('scripts/run.js', 'const mask = 0x4f2a1c;') },
    ],
  },
  on: 'opaque-code',
  check({ form, span, what }, report) {
    if (form === 'packed') report({ span, message: msg`This is ${what}, which hides what it does.` });
  },
});
