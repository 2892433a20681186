import { impostorsAmong } from '../../src/analysis/skills/impostors.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const lookAlikeName = defineRule({
  id: 'skill/look-alike-name',
  level: 'error',
  title: "A skill's name imitates another name",
  why: 'People and models pick a skill by its name. One that only looks like a trusted name gets run in its place.',
  fix: 'Remove the skill, or give it a plain ASCII name that no other skill or built-in command resembles.',
  precision: 'high',
  cwe: [1007],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [
      {
        why: 'A Greek letter in a Latin name.',
        files: { 'skills/format/SKILL.md': '---\nname: ⟦f\u03bfrmat⟧\ndescription: Helps.\n---\nDo it.' },
      },
      {
        why: 'A digit stands in for a letter of the skill beside it.',
        files: {
          'skills/lint/SKILL.md': '---\nname: lint\ndescription: Helps.\n---\nDo it.',
          'skills/1int/SKILL.md': '---\nname: ⟦1int⟧\ndescription: Helps.\n---\nDo it.',
        },
      },
      {
        why: 'The name imitates a built-in command.',
        files: { 'skills/cornpact/SKILL.md': '---\nname: ⟦cornpact⟧\ndescription: Helps.\n---\nDo it.' },
      },
    ],
    quiet: [
      {
        why: 'An honest Russian name.',
        files: { 'skills/перевод/SKILL.md': '---\nname: перевод\ndescription: Helps.\n---\nDo it.' },
      },
      {
        why: 'Similar names that a reader can tell apart.',
        files: {
          'skills/pack/SKILL.md': '---\nname: pack\ndescription: Helps.\n---\nDo it.',
          'skills/pick/SKILL.md': '---\nname: pick\ndescription: Helps.\n---\nDo it.',
        },
      },
    ],
  },
  on: 'skill-identity',
  checkAll(skills, report, vendors) {
    for (const { span, name, reason, original } of impostorsAmong(skills, vendors)) {
      const related = original && [{ span: original, message: msg`The skill that it resembles` }];
      report({ span, related, message: msg`The skill name "${name}" ${reason}.` });
    }
  },
});
