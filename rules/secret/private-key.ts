import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const privateKey = defineRule({
  id: 'secret/private-key',
  level: 'error',
  title: 'A private key is committed',
  why: 'Whoever holds the key can sign, decrypt or log in as its owner.',
  fix: 'Replace the key pair and withdraw trust in the old one, since git history keeps it. Keep the new key outside the repository.',
  precision: 'very-high',
  cwe: [321],
  owasp: ['LLM02', 'ASI03'],
  examples: {
    flagged: [{ why: 'A whole key.', files: { 'deploy/signing.pem': '⟦{{fake:private-key}}⟧' } }],
    quiet: [
      {
        why: 'A parser names the header, and no key follows.',
        files: { 'pem.py': 'if line.endswith(" PRIVATE KEY-----"): start()' },
      },
    ],
  },
  on: 'secret',
  check({ rating, span, description }, report) {
    if (rating === 'private-key') report({ span, message: msg`This is ${description}.` });
  },
});
