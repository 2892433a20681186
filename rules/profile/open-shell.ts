import { exposureOfProfile, placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const openShell = defineRule({
  id: 'profile/open-shell',
  level: 'error',
  title: 'Anyone can message an agent that has a shell',
  why: 'A stranger needs one message to have commands run. Where the framework promises no sandbox, they run on the host with nobody asked.',
  fix: 'Admit known senders only, or take the shell away from the agent that the channel reaches.',
  precision: 'high',
  cwe: [306, 78],
  owasp: ['LLM01', 'LLM06', 'ASI05'],
  examples: {
    flagged: [
      {
        why: 'OpenClaw runs commands on the host, unasked, by default.',
        files: { 'openclaw.json': '{ channels: { signal: { ⟦dmPolicy: "open"⟧, allowFrom: ["*"] } } }\n' },
      },
    ],
    quiet: [
      {
        why: 'Senders must be paired first.',
        files: { 'openclaw.json': '{ channels: { signal: { dmPolicy: "pairing" } } }\n' },
      },
    ],
  },
  on: 'profile',
  check(profile, report) {
    if (exposureOfProfile(profile) !== 'open-shell') return;
    const { name, approval, ingress, shell, backend } = profile;
    const how =
      backend.value === 'host' && approval.value === 'off' ? msg` that runs on the host without approval` : '';
    report({
      ...placeOf(profile, [ingress, shell, approval, backend]),
      message: msg`Anyone can message "${name}", and it has a shell${how}.`,
    });
  },
});
