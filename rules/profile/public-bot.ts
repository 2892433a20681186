import { exposureOfProfile, placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const publicBot = defineRule({
  id: 'profile/public-bot',
  level: 'note',
  title: 'Anyone can message an agent with no shell or file tools',
  why: 'Strangers can spend its budget and read what is in its prompt, though they cannot touch the machine.',
  fix: 'Keep private data out of its prompt and memory, and set a spending limit.',
  precision: 'high',
  cwe: [770],
  owasp: ['LLM10'],
  examples: {
    flagged: [
      {
        why: 'It can only send messages.',
        files: {
          'openclaw.json':
            '{\n  tools: { profile: "messaging" },\n  channels: { slack: { ⟦groupPolicy: "open"⟧ } },\n}\n',
        },
      },
    ],
    quiet: [
      {
        why: 'Only listed groups reach it.',
        files: {
          'openclaw.json': '{ tools: { profile: "messaging" }, channels: { slack: { groupPolicy: "allowlist" } } }\n',
        },
      },
    ],
  },
  on: 'profile',
  check(profile, report) {
    if (exposureOfProfile(profile) !== 'public-bot') return;
    const { name, ingress, shell } = profile;
    report({
      ...placeOf(profile, [ingress, shell]),
      message: msg`Anyone can message "${name}", which has no shell or file tools.`,
    });
  },
});
