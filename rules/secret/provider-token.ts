import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const providerToken = defineRule({
  id: 'secret/provider-token',
  level: 'error',
  title: "A service's token or API key is committed",
  why: 'Anyone who can read the repository can use it, and an agent that opens the file sends it to its model provider.',
  fix: 'Revoke it and issue a new one, since git history keeps the old. Read the new one from the environment or a secret store.',
  precision: 'very-high',
  cwe: [798],
  owasp: ['LLM02', 'ASI03'],
  examples: {
    flagged: [
      {
        why: 'The value has the format of an Anthropic key.',
        files: { 'src/client.py': 'client = Anthropic(api_key="⟦{{fake:anthropic}}⟧")' },
      },
      {
        why: "The variable's name and the value's shape say whose key it is.",
        files: { 'deploy.sh': 'export MISTRAL_API_KEY=⟦{{fake:mistral}}⟧' },
      },
    ],
    quiet: [
      { why: 'A placeholder.', files: { 'README.md': 'GROQ_API_KEY=gsk_{{repeat:52:X}}' } },
      { why: 'A pattern for tokens is no token.', files: { 'check.js': 'const shape = /^npm_[A-Za-z0-9]{36}$/;' } },
    ],
  },
  on: 'secret',
  check({ rating, span, description }, report) {
    if (rating === 'provider-token') report({ span, message: msg`This is ${description}.` });
  },
});
