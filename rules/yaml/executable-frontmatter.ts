import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const executableFrontmatter = defineRule({
  id: 'yaml/executable-frontmatter',
  level: 'error',
  title: "An agent file's frontmatter is a program",
  why: 'The gray-matter library, which many tools read frontmatter with, evaluates the block when a language follows the opening fence.',
  fix: 'Use YAML frontmatter, with nothing after the three hyphens.',
  precision: 'very-high',
  cwe: [94],
  owasp: ['LLM03', 'ASI05'],
  examples: {
    flagged: [
      { why: 'JavaScript frontmatter in a skill.', files: { 'SKILL.md': '⟦---js⟧\n{ name: "notes" }\n---\n' } },
    ],
    quiet: [
      { why: "A site's page is no agent file.", files: { 'site/index.md': '---js\n{ title: "Home" }\n---\n' } },
      { why: 'JSON is data.', files: { 'SKILL.md': '---json\n{ "name": "notes" }\n---\n' } },
    ],
  },
  on: 'yaml-hazard',
  check({ hazard, span, detail }, report) {
    if (hazard === 'executable-frontmatter') report({ span, message: msg`${detail}.` });
  },
});
