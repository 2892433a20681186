import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

const SKILL = '---\nname: tidy\ndescription: Tidies.\n---\n';

export const notAnalysed = defineRule({
  id: 'input/not-analysed',
  level: 'warning',
  title: 'An analysis stopped before the end',
  why: 'The file was read, but one of the checks could not finish, so the absence of a finding there means nothing.',
  fix: 'Read the file yourself. If it is an ordinary one, please report it as a bug.',
  precision: 'very-high',
  cwe: [754],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'The script is not valid shell.',
        files: {
          'tidy/SKILL.md': SKILL,
          'tidy/run.sh': 'fi',
        },
      },
    ],
    quiet: [
      {
        why: 'The script is analysed to its end.',
        files: { 'tidy/SKILL.md': SKILL, 'tidy/run.sh': 'echo $(date)' },
      },
    ],
  },
  on: 'unread',
  check({ cause, span, reason, steps, related, isUnasked }, report) {
    if (cause === 'not-analysed' && !isUnasked)
      report({
        span,
        steps,
        related,
        message: msg`This was not analysed in full: ${reason}.`,
        matter: JSON.stringify(reason),
      });
  },
});
