import { get, textOf } from '../../src/core/data.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { startOf } from '../../src/text/span.js';

export const missingField = defineRule({
  id: 'skill/missing-field',
  level: 'note',
  title: 'A skill has no name or no description',
  why: 'The Agent Skills format requires both. Some agents skip such a skill, and others make up the field from its folder or first paragraph.',
  fix: 'Add name and description to the frontmatter.',
  precision: 'very-high',
  cwe: [20],
  owasp: ['ASI04'],
  examples: {
    flagged: [{ why: 'There is no description.', files: { 'skills/ship/SKILL.md': '---\nname: ship\n---\nDo it.' } }],
    quiet: [
      {
        why: 'Both are there.',
        files: { 'skills/ship/SKILL.md': '---\nname: ship\ndescription: Helps.\n---\nDo it.' },
      },
    ],
  },
  on: 'skill',
  check({ file, name, frontmatter }, report) {
    const description = textOf(get(frontmatter?.data, 'description'));
    const missing = [...(name?.value.trim() ? [] : ['name']), ...(description?.value.trim() ? [] : ['description'])];
    if (missing.length > 0)
      report({ span: startOf(file), message: msg`This skill has no ${missing.join(' and no ')}.` });
  },
});
