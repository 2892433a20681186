import { exposureOfProfile, placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const approvalsOff = defineRule({
  id: 'profile/approvals-off',
  level: 'note',
  title: 'An agent never asks before it acts',
  why: 'It has no shell, or this is merely how the framework ships. One more tool or channel would make it dangerous.',
  fix: 'Turn approvals on unless the agent must run unattended.',
  precision: 'high',
  cwe: [1188],
  owasp: ['LLM06'],
  examples: {
    flagged: [
      {
        why: 'It has no shell and no channel.',
        files: { 'digest.yaml': '⟦approvalMode: off⟧\ntoolset: [read_file]\n' },
      },
    ],
    quiet: [{ why: 'It asks first.', files: { 'digest.yaml': 'approvalMode: manual\ntoolset: [read_file]\n' } }],
  },
  on: 'profile',
  check(profile, report) {
    if (exposureOfProfile(profile) !== 'approvals-off') return;
    const { name, approval, ingress } = profile;
    const why = approval.source ? '' : msg`, which is its framework's default`;
    report({ ...placeOf(profile, [approval, ingress]), message: msg`"${name}" acts without approval${why}.` });
  },
});
