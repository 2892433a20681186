import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const limitedKey = defineRule({
  id: 'secret/limited-key',
  level: 'note',
  title: 'A publishable or test-mode key is committed',
  why: 'Such a key is harmless only while the limits set at its issuer hold. An unrestricted Google key, for one, also works for paid APIs.',
  fix: 'Check at the issuer that the key is restricted to the APIs and origins that need it.',
  precision: 'high',
  cwe: [200],
  owasp: ['LLM02'],
  examples: {
    flagged: [
      {
        why: 'A Firebase web config is sent to every visitor.',
        files: { 'src/app.js': 'initializeApp({ apiKey: "⟦{{fake:google-api}}⟧", authDomain: "shop.example" });' },
      },
    ],
    quiet: [
      {
        why: 'The same format as a Gemini key is secret, and an error.',
        files: { 'run.sh': 'GEMINI_API_KEY={{fake:google-api}} firebase deploy' },
      },
    ],
  },
  on: 'secret',
  check({ rating, span, description }, report) {
    if (rating === 'limited') report({ span, message: msg`This is ${description}.` });
  },
});
