import { containmentOf, placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const containerBreach = defineRule({
  id: 'profile/container-breach',
  level: 'error',
  title: "An agent's container is open to its host",
  why: "With the engine's socket, a privileged mode, a host namespace or the host's files inside it, a container confines nothing, and agents skip approvals because they trust it.",
  fix: 'Remove the mount or privilege, and mount only the folder that the agent works on.',
  precision: 'very-high',
  cwe: [250, 668],
  owasp: ['LLM06', 'ASI03', 'ASI05'],
  examples: {
    flagged: [
      {
        why: 'Cloud keys are mounted.',
        files: {
          '.hermes/config.yaml': 'terminal:\n  backend: docker\n  docker_volumes:\n    - ⟦~/.aws:/root/.aws:ro⟧\n',
        },
      },
    ],
    quiet: [
      {
        why: 'One project folder is mounted.',
        files: {
          '.hermes/config.yaml': 'terminal:\n  backend: docker\n  docker_volumes:\n    - ~/projects/site:/workspace\n',
        },
      },
    ],
  },
  on: 'profile',
  check(profile, report) {
    const { name, breaches: [first, ...others] = [], shell, backend, ingress } = profile;
    if (!first || containmentOf(profile) !== 'breached') return;
    const place = placeOf(profile, [{ value: true, source: first, also: others }, backend, shell, ingress]);
    report({ ...place, message: msg`The container of "${name}" ${first.message}.` });
  },
});
