import { defineRule } from '../../src/core/rule.js';
import { msg, ownWords } from '../../src/text/message.js';

export const configCommand = defineRule({
  id: 'git/config-command',
  level: 'warning',
  title: "A repository's own git config names a command",
  why: 'Git runs it with your rights when you or an agent commit, merge or use the alias. If the folder came from someone else, so did the command.',
  fix: 'Unless you set this yourself, remove it, or clone the repository afresh.',
  precision: 'high',
  cwe: [829],
  owasp: ['ASI04', 'ASI05'],
  examples: {
    flagged: [{ why: 'The alias runs a script.', files: { '.git/config': '[alias]\n\tst = ⟦!sh tools/status⟧\n' } }],
    quiet: [{ why: 'The alias is only a git command.', files: { '.git/config': '[alias]\n\tst = status --short\n' } }],
  },
  on: 'git-command',
  check({ key, command, span, startedBy, unasked, routine }, report) {
    if (unasked || routine) return;
    report({ span, about: { command }, message: msg`On ${ownWords(startedBy)}, ${key} runs "${command}".` });
  },
});
