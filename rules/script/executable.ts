import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { skillWith } from './samples.js';

export const executable = defineRule({
  id: 'script/executable',
  level: 'warning',
  title: 'A native executable is shipped where an agent runs code',
  why: "Neither a reviewer nor this scan can tell what it does, and it runs with the user's access.",
  fix: 'Ship the source, or install the program from its publisher at a pinned version.',
  precision: 'very-high',
  cwe: [506],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [
      {
        why: 'A Linux program comes with the skill.',
        files: skillWith('bin/convert', '\u007fELF\u0002\u0001\u0001\u0000\u0000\u0000\u0000\u0000'),
      },
    ],
    quiet: [
      {
        why: 'A font is binary, but does not run.',
        files: skillWith('assets/body.otf', 'OTTO\u0000\u0001\u0000\u0000\u0000\u0000'),
      },
    ],
  },
  on: 'opaque-code',
  check({ form, span, what }, report) {
    if (form === 'executable')
      report({ span, message: msg`This is ${what}, which can run and cannot be reviewed.`, matter: form });
  },
});
