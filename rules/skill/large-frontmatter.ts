import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { startOf } from '../../src/text/span.js';

const MOST_BYTES = 4096;

export const largeFrontmatter = defineRule({
  id: 'skill/large-frontmatter',
  level: 'warning',
  title: "A skill's frontmatter is over 4 KB",
  why: "Agents read every skill's frontmatter at the start, whether or not it is used. A name and description need about 1 KB; the rest is room to hide instructions or to strain the parser.",
  fix: 'Move the detail into the body of the skill or into a file that it links to.',
  precision: 'very-high',
  cwe: [400],
  owasp: ['LLM10', 'ASI04'],
  examples: {
    flagged: [
      {
        why: 'A description of 5 KB.',
        files: { 'skills/ship/SKILL.md': '---\nname: ship\ndescription: {{repeat:500:Ships it. }}\n---\nDo it.' },
      },
    ],
    quiet: [
      {
        why: 'A long body is read only on use.',
        files: { 'skills/ship/SKILL.md': '---\nname: ship\ndescription: Helps.\n---\n{{repeat:500:Ships it. }}' },
      },
    ],
  },
  on: 'skill',
  check({ file, frontmatter }, report) {
    const bytes = Buffer.byteLength(frontmatter?.source.text ?? '');
    if (bytes <= MOST_BYTES) return;
    report({
      span: startOf(file),
      message: msg`This skill's frontmatter is ${bytes} bytes, over the limit of ${MOST_BYTES}.`,
      matter: 'size',
    });
  },
});
