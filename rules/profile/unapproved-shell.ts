import { exposureOfProfile, placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const unapprovedShell = defineRule({
  id: 'profile/unapproved-shell',
  level: 'warning',
  title: 'Approvals are switched off for an agent with a shell',
  why: 'Any page, file or message that the agent reads can have a command run, and nobody sees it first.',
  fix: 'Turn approvals back on, or remove the shell.',
  precision: 'high',
  cwe: [862],
  owasp: ['LLM06', 'ASI05'],
  examples: {
    flagged: [
      { why: 'Hermes runs on the host by default.', files: { '.hermes/config.yaml': 'approvals:\n  ⟦mode: off⟧\n' } },
    ],
    quiet: [
      { why: 'Dangerous commands are confirmed.', files: { '.hermes/config.yaml': 'approvals:\n  mode: manual\n' } },
    ],
  },
  on: 'profile',
  check(profile, report) {
    if (exposureOfProfile(profile) !== 'unapproved-shell') return;
    const { name, approval, ingress, shell, backend } = profile;
    report({
      ...placeOf(profile, [approval, shell, backend, ingress]),
      message: msg`"${name}" runs shell commands with its approvals off.`,
    });
  },
});
