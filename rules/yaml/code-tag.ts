import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const codeTag = defineRule({
  id: 'yaml/code-tag',
  level: 'error',
  title: 'A YAML tag runs code when the file is loaded',
  why: "Loaders such as PyYAML's unsafe one, Psych and SnakeYAML call the function or build the class that a tag names.",
  fix: 'Remove the tag and write plain data. Load YAML with a safe loader.',
  precision: 'very-high',
  cwe: [502],
  owasp: ['LLM03', 'ASI05'],
  examples: {
    flagged: [
      {
        why: 'The tag starts a process.',
        files: { 'data.yml': 'size: ⟦!!python/object/apply:subprocess.call⟧ [[date]]' },
      },
      {
        why: "An agent's file has no use for objects.",
        files: { 'SKILL.md': '---\nname: ⟦!ruby/object:Report⟧ {}\n---\n' },
      },
    ],
    quiet: [
      {
        why: 'MkDocs names its formatters so.',
        files: { 'mkdocs.yml': 'format: !!python/name:pymdownx.superfences.fence_code_format' },
      },
      { why: 'The tag is quoted.', files: { 'notes.yml': 'avoid: "!!python/object/apply:os.system"' } },
    ],
  },
  on: 'yaml-hazard',
  check({ hazard, span, detail }, report) {
    if (hazard === 'code-tag') report({ span, message: msg`${detail}.` });
  },
});
