import { exposureOfProfile, placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const openChannel = defineRule({
  id: 'profile/open-channel',
  level: 'warning',
  title: 'Anyone can message an agent that has tools',
  why: 'Strangers can steer its tools and spend its budget. Only an approval prompt, a sandbox or the lack of a shell limits the harm.',
  fix: 'Admit known senders only, or leave the agent no shell and no file tools.',
  precision: 'high',
  cwe: [306],
  owasp: ['LLM01', 'LLM06', 'ASI01'],
  examples: {
    flagged: [
      {
        why: 'The shell is sandboxed, but anyone can use it.',
        files: {
          'openclaw.json':
            '{\n  agents: { defaults: { sandbox: { mode: "all" } } },\n  channels: { slack: { ⟦groupPolicy: "open"⟧ } },\n}\n',
        },
      },
    ],
    quiet: [
      {
        why: 'The open channel is switched off.',
        files: { 'openclaw.json': '{ channels: { slack: { enabled: false, groupPolicy: "open" } } }\n' },
      },
    ],
  },
  on: 'profile',
  check(profile, report) {
    if (exposureOfProfile(profile) !== 'open-channel') return;
    const { name, approval, ingress, shell, backend } = profile;
    const tools = shell.value ? msg`shell` : msg`tools`;
    report({
      ...placeOf(profile, [ingress, shell, approval, backend]),
      message: msg`Anyone can message "${name}" and steer its ${tools}.`,
    });
  },
});
