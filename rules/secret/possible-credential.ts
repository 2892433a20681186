import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { folderOf } from '../../src/text/paths.js';

export const possibleCredential = defineRule({
  id: 'secret/possible-credential',
  level: 'warning',
  title: 'A value may be a live credential',
  why: 'It looks like one, but something leaves room for doubt: an unknown format, a wrong checksum, a passphrase, or a folder of examples.',
  fix: 'If it opens anything, revoke it and read the new one from the environment. If not, replace it with an obvious placeholder.',
  precision: 'medium',
  cwe: [798],
  owasp: ['LLM02', 'ASI03'],
  examples: {
    flagged: [
      {
        why: "Source code gives a random value to a credential's name.",
        files: { 'src/crm.js': 'const apiToken = "⟦{{fake:opaque}}⟧";' },
      },
    ],
    quiet: [
      { why: 'The value is a name.', files: { 'src/crm.js': 'const apiToken = "crm.session.accessToken2";' } },
      {
        why: 'A page token is a position in a list.',
        files: { 'src/crm.js': 'const nextPageToken = "{{fake:opaque}}";' },
      },
    ],
  },
  on: 'secret',
  check({ rating, span, description, value }, report) {
    if (rating !== 'doubtful') return;
    const message = msg`This is ${description}, and may be live.`;
    report({ span, message, cause: folderOf(span.file.path), matter: value });
  },
});
