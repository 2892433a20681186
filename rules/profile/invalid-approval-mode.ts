import { placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const invalidApprovalMode = defineRule({
  id: 'profile/invalid-approval-mode',
  level: 'error',
  title: 'The approval mode is not one that exists',
  why: 'A framework either refuses such a profile or falls back to a mode that its author did not choose.',
  fix: 'Write manual, smart or off, with nothing after it on the line.',
  precision: 'very-high',
  cwe: [1284, 1188],
  owasp: ['LLM06', 'ASI03'],
  examples: {
    flagged: [
      {
        why: 'Ethos has no such mode.',
        files: {
          'personalities/ops/config.yaml': 'name: Ops\nsafety:\n  ⟦approvalMode: careful⟧\n',
          'personalities/ops/toolset.yaml': '- read_file\n',
        },
      },
    ],
    quiet: [
      {
        why: 'A quoted mode is read as it should be.',
        files: {
          'personalities/ops/config.yaml': 'name: Ops\nsafety:\n  approvalMode: "smart"\n',
          'personalities/ops/toolset.yaml': '- read_file\n',
        },
      },
    ],
  },
  on: 'profile',
  check(profile, report) {
    const { name, approval, ingress } = profile;
    if (approval.value !== 'invalid') return;
    const reason = approval.source?.message ?? msg`its value is unknown`;
    report({
      ...placeOf(profile, [approval, ingress]),
      message: msg`"${name}" has no valid approval mode: ${reason}.`,
    });
  },
});
