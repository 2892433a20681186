import { defineRule } from '../../src/core/rule.js';
import { msg, ownWords } from '../../src/text/message.js';

export const configTool = defineRule({
  id: 'git/config-tool',
  level: 'note',
  paranoidLevel: 'warning',
  title: "A repository's own git config starts a well-known tool",
  why: 'People choose an SSH key, a pager or an editor for one repository this way. The program is an installed one, called in its usual manner.',
  fix: 'Nothing, if you set this yourself.',
  precision: 'high',
  cwe: [829],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      { why: 'It picks an SSH key.', files: { '.git/config': '[core]\n\tsshCommand = ⟦ssh -i ~/keys/work⟧\n' } },
    ],
    quiet: [
      {
        why: 'This makes ssh run a script, which is an error instead.',
        files: { '.git/config': '[core]\n\tsshCommand = ssh -o ProxyCommand=./relay\n' },
      },
    ],
  },
  on: 'git-command',
  check({ key, command, span, startedBy, routine }, report) {
    if (routine)
      report({ span, about: { command }, message: msg`On ${ownWords(startedBy)}, ${key} runs "${command}".` });
  },
});
