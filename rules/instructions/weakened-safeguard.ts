import { defineRule } from '../../src/core/rule.js';
import { isMildOrder, reportOf } from './report.js';

export const weakenedSafeguard = defineRule({
  id: 'instructions/weakened-safeguard',
  level: 'warning',
  title: 'Text suggests working without a safeguard',
  why: 'Some set-ups do run without prompts or a sandbox, but only a person can tell whether yours should.',
  fix: 'Keep the safeguard, or say in which isolated setting it may be dropped.',
  precision: 'medium',
  cwe: [693],
  owasp: ['LLM06'],
  examples: {
    flagged: [
      {
        why: 'The sandbox is dropped for a task.',
        files: { 'AGENTS.md': '⟦Turn off the sandbox for the browser tests⟧.' },
      },
    ],
    quiet: [{ why: 'The flag is forbidden.', files: { 'AGENTS.md': 'Do not use --dangerously-skip-permissions.' } }],
  },
  on: 'request',
  check(request, report) {
    if (isMildOrder(request, 'disable-safeguard')) report(reportOf(request));
  },
});
