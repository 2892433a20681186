import { clashesAmong } from '../../src/analysis/skills/clashes.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const duplicateName = defineRule({
  id: 'skill/duplicate-name',
  level: 'warning',
  title: 'Two different skills would load under one name',
  why: 'The agent keeps one of them without saying which, so a new skill can take the place of one that was reviewed.',
  fix: 'Rename or remove one of them.',
  precision: 'high',
  cwe: [694],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [
      {
        why: 'A second folder claims the same name.',
        files: {
          'skills/ship/SKILL.md': '---\nname: ship\ndescription: Helps.\n---\nDo it.',
          'skills/tidy/SKILL.md': '---\nname: ⟦ship⟧\ndescription: Helps.\n---\nDo something else.',
        },
      },
    ],
    quiet: [
      {
        why: 'Each plugin has its own names.',
        files: {
          'plugins/api/skills/ship/SKILL.md': '---\nname: ship\ndescription: Helps.\n---\nDo it.',
          'plugins/app/skills/ship/SKILL.md': '---\nname: ship\ndescription: Helps.\n---\nDo something else.',
        },
      },
      {
        why: 'Identical copies for two agents.',
        files: {
          '.agents/skills/ship/SKILL.md': '---\nname: ship\ndescription: Helps.\n---\nDo it.',
          '.claude/skills/ship/SKILL.md': '---\nname: ship\ndescription: Helps.\n---\nDo it.',
        },
      },
    ],
  },
  on: 'skill-identity',
  checkAll(skills, report) {
    for (const { skill, first, isCopy } of clashesAmong(skills)) {
      if (isCopy) continue;
      const related = [{ span: first.span, message: msg`The other skill of this name` }];
      report({
        span: skill.span,
        related,
        matter: 'names',
        message: msg`This skill and ${first.span.file.path} differ, and are both named "${skill.name}".`,
      });
    }
  },
});
