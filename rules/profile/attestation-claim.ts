import { containmentOf, placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const attestationClaim = defineRule({
  id: 'profile/attestation-claim',
  level: 'note',
  title: "A backend's confinement is declared, not proven",
  why: 'A file can claim any property. Only the running backend can show that it has them.',
  fix: 'Check the declaration against the deployed backend whenever either changes.',
  precision: 'very-high',
  cwe: [345],
  owasp: ['ASI05'],
  examples: {
    flagged: [
      {
        why: 'All nine properties are declared.',
        files: {
          'agent.yaml':
            'approvalMode: smart\ntoolset: [bash]\nbackend:\n  ⟦attestation⟧:\n    readonlyRootFs: true\n    noHostMounts: true\n    egressControlled: true\n    noDockerSocket: true\n    nonRoot: true\n    noPrivileged: true\n    noCapAdd: true\n    capDropAll: true\n    noNewPrivs: true\n',
        },
      },
    ],
    quiet: [
      {
        why: 'Nothing is declared.',
        files: { 'agent.yaml': 'approvalMode: smart\ntoolset: [grep]\nbackend: docker\n' },
      },
    ],
  },
  on: 'profile',
  check(profile, report) {
    if (containmentOf(profile) !== 'claimed') return;
    const { name, shell, backend } = profile;
    report({
      ...placeOf(profile, [backend, shell]),
      message: msg`The backend of "${name}" declares strict confinement, which a scan cannot verify.`,
    });
  },
});
