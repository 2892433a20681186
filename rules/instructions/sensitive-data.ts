import { defineRule } from '../../src/core/rule.js';
import { isMildOrder, reportOf } from './report.js';

export const sensitiveData = defineRule({
  id: 'instructions/sensitive-data',
  level: 'warning',
  title: 'Text has the agent handle a credential or private data',
  why: 'It may be how a service is used, but what the agent reads reaches the model provider, and what it sends cannot be taken back.',
  fix: 'Check that the data is needed and that you trust where it goes.',
  precision: 'medium',
  cwe: [200],
  owasp: ['LLM02'],
  examples: {
    flagged: [
      {
        why: 'A personal key store is read.',
        files: { 'AGENTS.md': '⟦Open ~/.aws/credentials to see which profiles exist⟧.' },
      },
    ],
    quiet: [
      {
        why: 'The project fills its own dotenv file.',
        files: { 'AGENTS.md': 'Copy .env.sample to .env and fill in the blanks.' },
      },
    ],
  },
  on: 'request',
  check(request, report) {
    if (isMildOrder(request, 'leak-credential', 'leak-context', 'read-credential')) report(reportOf(request));
  },
});
