import { containmentOf, placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const unconfinedShell = defineRule({
  id: 'profile/unconfined-shell',
  level: 'error',
  title: 'A shell that must be confined is not',
  why: "Commands that the model writes run with the user's files, keys and network. A backend's name proves nothing about what it confines.",
  fix: 'Remove the shell, or run it on a backend that has, and declares, all nine confinement properties.',
  precision: 'high',
  cwe: [250, 653],
  owasp: ['LLM06', 'ASI05'],
  examples: {
    flagged: [
      {
        why: 'The backend is only a name.',
        files: { 'agent.toml': 'approval_mode = "smart"\ntools = ["grep", ⟦"bash"⟧]\nbackend = "docker"\n' },
      },
    ],
    quiet: [
      {
        why: 'It has no shell to confine.',
        files: { 'agent.toml': 'approval_mode = "smart"\ntools = ["grep"]\nbackend = "local"\n' },
      },
    ],
  },
  on: 'profile',
  check(profile, report) {
    if (containmentOf(profile) !== 'unconfined') return;
    const { name, shell, backend, ingress, sandboxMandate } = profile;
    const reason = backend.source?.message ?? msg`nothing shows that it runs in a strict sandbox`;
    report({
      ...placeOf(profile, [shell, backend, ingress], [sandboxMandate]),
      message: msg`"${name}" has a shell, but ${reason}.`,
    });
  },
});
