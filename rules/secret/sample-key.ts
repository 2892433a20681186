import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const sampleKey = defineRule({
  id: 'secret/sample-key',
  level: 'note',
  paranoidLevel: 'warning',
  title: 'A key that was made for a test or an example is committed',
  why: "A key pair in test data or an example, a manual's key for its reader's own server, or a token beside a scanner's patterns, opens nothing unless someone has put it to real use.",
  fix: 'Make sure that nothing else trusts it. Better still, have the test generate it.',
  precision: 'high',
  cwe: [798],
  owasp: ['LLM02'],
  examples: {
    flagged: [{ why: 'A key in a fixture.', files: { 'spec/fixtures/client.key': '⟦{{fake:private-key}}⟧' } }],
    quiet: [{ why: 'A key for deployment is an error.', files: { 'deploy/client.key': '{{fake:private-key}}' } }],
  },
  on: 'secret',
  check({ rating, span, description }, report) {
    if (rating === 'sample')
      report({ span, message: msg`This is ${description}, which seems to be made for a test or an example.` });
  },
});
