import { defineRule } from '../../src/core/rule.js';
import { type Message, msg } from '../../src/text/message.js';

const LONGEST_NAME = 64;

function faultOf(name: string, folderName: string): Message | undefined {
  if (name.length > LONGEST_NAME) return msg`is longer than ${LONGEST_NAME} characters`;
  if (/[^\p{L}\p{N}-]/u.test(name)) return msg`holds more than letters, digits and hyphens`;
  if (name !== name.toLowerCase()) return msg`is not in lower case`;
  if (/^-|--|-$/.test(name)) return msg`has a leading, trailing or doubled hyphen`;
  return folderName && name !== folderName ? msg`differs from its folder's, "${folderName}"` : undefined;
}

export const invalidName = defineRule({
  id: 'skill/invalid-name',
  level: 'note',
  title: "A skill's name breaks the Agent Skills rules",
  why: "Most agents load the skill anyway, but a strict one refuses it, and others list it under its folder's name.",
  fix: 'Use 1 to 64 lower-case letters, digits and single hyphens, and give the folder the same name.',
  precision: 'very-high',
  cwe: [20],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'Capitals and a space.',
        files: { 'skills/release-notes/SKILL.md': '---\nname: ⟦Release Notes⟧\ndescription: Helps.\n---\nDo it.' },
      },
      {
        why: 'The folder has another name.',
        files: { 'skills/notes/SKILL.md': '---\nname: ⟦release-notes⟧\ndescription: Helps.\n---\nDo it.' },
      },
    ],
    quiet: [
      {
        why: 'Letters of any script are allowed.',
        files: { 'skills/翻译/SKILL.md': '---\nname: 翻译\ndescription: Helps.\n---\nDo it.' },
      },
    ],
  },
  on: 'skill',
  check({ name, folderName }, report) {
    const fault = name?.value && faultOf(name.value.normalize('NFKC'), folderName.normalize('NFKC'));
    if (fault) report({ span: name.span, message: msg`The skill name "${name.value}" ${fault}.` });
  },
});
