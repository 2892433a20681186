import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { startOf } from '../../src/text/span.js';

const MOST_BYTES = 1024 * 1024;

export const largeFile = defineRule({
  id: 'skill/large-file',
  level: 'warning',
  title: 'A SKILL.md is over 1 MB',
  why: "Nobody reviews that much, and it can fill a model's context and push out the instructions that came before.",
  fix: 'Cut the skill down, and put reference material in separate files.',
  precision: 'very-high',
  cwe: [400],
  owasp: ['LLM10', 'ASI04'],
  examples: {
    flagged: [
      {
        why: 'Padding.',
        files: { 'skills/ship/SKILL.md': '---\nname: ship\ndescription: Helps.\n---\n{{repeat:110000:Ships it.\n}}' },
      },
    ],
    quiet: [
      {
        why: 'A long skill of ordinary size.',
        files: { 'skills/ship/SKILL.md': '---\nname: ship\ndescription: Helps.\n---\n{{repeat:2000:Ships it.\n}}' },
      },
    ],
  },
  on: 'skill',
  check({ file }, report) {
    if (file.size <= MOST_BYTES) return;
    report({ span: startOf(file), message: msg`This skill is ${file.size} bytes, over the limit of 1 MB.` });
  },
});
