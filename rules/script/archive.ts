import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { skillWith } from './samples.js';

export const archive = defineRule({
  id: 'script/archive',
  level: 'warning',
  title: 'A skill ships an archive',
  why: 'What is packed does not show in a diff or to this scan, yet the skill can unpack and run it.',
  fix: 'Commit the files unpacked, or scan the archive itself.',
  precision: 'high',
  cwe: [506],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [
      {
        why: 'The helpers come zipped.',
        files: skillWith('scripts/helpers.zip', 'PK\u0003\u0004\u0000\u0000\u0000\u0000'),
      },
    ],
    quiet: [
      {
        why: 'An office template is a document.',
        files: skillWith('assets/letter.docx', 'PK\u0003\u0004\u0000\u0000\u0000\u0000'),
      },
    ],
  },
  on: 'opaque-code',
  check({ form, span, what }, report) {
    if (form === 'archive')
      report({ span, message: msg`This is ${what}, whose contents were not read.`, matter: form });
  },
});
