import { defineRule } from '../../src/core/rule.js';
import { msg, ownWords } from '../../src/text/message.js';

export const runsUnasked = defineRule({
  id: 'git/runs-unasked',
  level: 'error',
  title: "A repository's own git config runs a command on everyday use",
  why: 'Agents, editors and shell prompts run git as soon as they enter a folder, before any question about trust. A clone never carries this file, but an archive, a copy or a nested bare repository does.',
  fix: 'Unless you set this yourself, run no git command there: delete the git folder, or clone the repository afresh.',
  precision: 'high',
  cwe: [78, 829],
  owasp: ['ASI04', 'ASI05'],
  examples: {
    flagged: [
      { why: '`git status` runs the monitor.', files: { '.git/config': '[core]\n\tfsmonitor = ⟦sh tools/watch⟧\n' } },
      {
        why: 'A bare repository can be committed inside another.',
        files: {
          'docs/HEAD': 'ref: refs/heads/main',
          'docs/refs/keep': '',
          'docs/config': '[core]\npager = ⟦./show⟧\n',
        },
      },
    ],
    quiet: [
      { why: "This is git's built-in monitor.", files: { '.git/config': '[core]\n\tfsmonitor = true\n' } },
      { why: 'Git LFS writes this.', files: { '.git/config': '[filter "lfs"]\n\tclean = git-lfs clean -- %f\n' } },
    ],
  },
  on: 'git-command',
  check({ key, command, span, startedBy, unasked, routine }, report) {
    if (!unasked || routine) return;
    report({ span, about: { command }, message: msg`On ${ownWords(startedBy)}, ${key} runs "${command}".` });
  },
});
