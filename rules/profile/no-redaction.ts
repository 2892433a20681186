import { hasChannel, placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const noRedaction = defineRule({
  id: 'profile/no-redaction',
  level: 'note',
  title: 'Personal data reaches the model provider unredacted',
  why: 'People paste addresses, card numbers and phone numbers into chats, and the framework removes them only when asked to.',
  fix: 'Turn redaction on in the profile.',
  precision: 'high',
  cwe: [359],
  owasp: ['LLM02'],
  examples: {
    flagged: [
      {
        why: 'A channel feeds it, and redaction is off by default.',
        files: {
          'personalities/ops/config.yaml': 'name: Ops\n⟦platform: email⟧\n',
          'personalities/ops/toolset.yaml': '- read_file\n',
        },
      },
    ],
    quiet: [
      {
        why: 'Redaction is on.',
        files: {
          'personalities/ops/config.yaml': 'name: Ops\nplatform: email\nsafety:\n  piiRedaction:\n    enabled: true\n',
          'personalities/ops/toolset.yaml': '- read_file\n',
        },
      },
    ],
  },
  on: 'profile',
  check(profile, report) {
    const { name, redaction, ingress } = profile;
    if (!redaction || redaction.value || !(redaction.source || hasChannel(profile))) return;
    report({
      ...placeOf(profile, [redaction, ingress]),
      message: msg`"${name}" sends what people write to the provider with personal data left in.`,
    });
  },
});
