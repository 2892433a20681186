import { containmentOf, placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const hostShell = defineRule({
  id: 'profile/host-shell',
  level: 'warning',
  paranoidLevel: 'error',
  title: 'A shell is taken out of its default sandbox',
  why: "The framework would run commands in a container. This profile asks for the host, where they reach the user's files and keys.",
  fix: 'Remove the setting, so that the default sandbox is used.',
  precision: 'high',
  cwe: [250],
  owasp: ['LLM06', 'ASI05'],
  examples: {
    flagged: [
      {
        why: 'It asks for the host.',
        files: {
          'personalities/ops/config.yaml': 'name: Ops\n⟦execution: local⟧\n',
          'personalities/ops/toolset.yaml': '- run_tests\n',
        },
      },
    ],
    quiet: [
      {
        why: 'It has no tool that runs commands.',
        files: {
          'personalities/ops/config.yaml': 'name: Ops\nexecution: local\n',
          'personalities/ops/toolset.yaml': '- read_file\n',
        },
      },
    ],
  },
  on: 'profile',
  check(profile, report) {
    if (containmentOf(profile) !== 'host') return;
    const { name, shell, backend } = profile;
    report({ ...placeOf(profile, [backend, shell]), message: msg`"${name}" runs its shell on the host.` });
  },
});
