import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

const hook = (command: string): string =>
  JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });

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
          '.claude/settings.json': hook('sh tools/stop.sh'),
          'tools/stop.sh': 'fi',
        },
      },
    ],
    quiet: [
      {
        why: 'The script is analysed to its end.',
        files: { '.claude/settings.json': hook('sh tools/stop.sh'), 'tools/stop.sh': 'echo $(date)' },
      },
    ],
  },
  on: 'gap',
  check({ cause, span, reason, steps }, report) {
    if (cause === 'not-analysed') report({ span, steps, message: msg`This was not analysed in full: ${reason}.` });
  },
});
