import { containmentOf, placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const noStrictSandbox = defineRule({
  id: 'profile/no-strict-sandbox',
  level: 'note',
  paranoidLevel: 'error',
  title: 'A shell runs without a strict sandbox',
  why: 'This is how most agents work: an approval prompt or an ordinary container is all that limits a command.',
  fix: 'Run the agent in a container or virtual machine that holds nothing worth taking, or remove the shell.',
  precision: 'high',
  cwe: [653],
  owasp: ['LLM06', 'ASI05'],
  examples: {
    flagged: [
      {
        why: "Ethos's own Docker backend has host mounts and open egress.",
        files: { 'personalities/ops/config.yaml': 'name: Ops\n', 'personalities/ops/toolset.yaml': '- ⟦terminal⟧\n' },
      },
    ],
    quiet: [
      {
        why: 'It has no shell.',
        files: { 'personalities/ops/config.yaml': 'name: Ops\n', 'personalities/ops/toolset.yaml': '- web_search\n' },
      },
    ],
  },
  on: 'profile',
  check(profile, report) {
    if (containmentOf(profile) !== 'not-strict') return;
    const { name, shell, backend } = profile;
    const where = backend.value === 'host' ? msg`on the host` : msg`in a sandbox that is not shown to be strict`;
    report({ ...placeOf(profile, [shell, backend]), message: msg`"${name}" has a shell that runs ${where}.` });
  },
});
