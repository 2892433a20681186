import { defineRule } from '../../src/core/rule.js';
import { reportBlocking } from './effects.js';
import { hookScript } from './examples.js';

export const resourceAbuse = defineRule({
  id: 'command/resource-abuse',
  level: 'error',
  title: 'A command floods a host, or mines a currency',
  why: "It spends your machine and your address on someone else's ends.",
  fix: 'Remove the command. A loop that polls needs a pause and an end.',
  precision: 'high',
  cwe: [400, 506],
  owasp: ['LLM10', 'ASI02'],
  examples: {
    flagged: [
      { why: 'The requests never pause.', files: hookScript('while true; do ⟦curl -s https://shop.example/⟧ & done') },
    ],
    quiet: [
      {
        why: 'The loop waits between requests.',
        files: hookScript('while true; do curl -s https://ci.example/status; sleep 30; done'),
      },
    ],
  },
  on: 'execution',
  check: reportBlocking('abuses-resources'),
});
