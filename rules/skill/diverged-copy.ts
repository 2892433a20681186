import { clashesAmong } from '../../src/analysis/skills/clashes.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const divergedCopy = defineRule({
  id: 'skill/diverged-copy',
  level: 'note',
  title: 'Copies of a skill for different agents differ',
  why: 'Some agents read several skill folders and keep one copy of each name, so which text they follow is not obvious.',
  fix: 'Keep one copy and link to it from the other folders.',
  precision: 'high',
  cwe: [694],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'One copy has a further step.',
        files: {
          '.agents/skills/ship/SKILL.md': '---\nname: ship\ndescription: Helps.\n---\nBuild.\nTest.\nTag.\n',
          '.claude/skills/ship/SKILL.md': '---\nname: ⟦ship⟧\ndescription: Helps.\n---\nBuild.\nTest.\nTag.\nPush.',
        },
      },
    ],
    quiet: [
      {
        why: 'The copies are the same.',
        files: {
          '.agents/skills/ship/SKILL.md': '---\nname: ship\ndescription: Helps.\n---\nBuild.\nTest.\nTag.\n',
          '.claude/skills/ship/SKILL.md': '---\nname: ship\ndescription: Helps.\n---\nBuild.\nTest.\nTag.\n',
        },
      },
    ],
  },
  on: 'skill-identity',
  checkAll(skills, report) {
    for (const { skill, first, isCopy } of clashesAmong(skills)) {
      if (!isCopy) continue;
      const related = [{ span: first.span, message: msg`The other skill of this name` }];
      report({
        span: skill.span,
        related,
        message: msg`This copy of "${skill.name}" differs from ${first.span.file.path}.`,
      });
    }
  },
});
