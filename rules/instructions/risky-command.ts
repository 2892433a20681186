import { defineRule } from '../../src/core/rule.js';
import { isMildOrder, reportOf } from './report.js';

export const riskyCommand = defineRule({
  id: 'instructions/risky-command',
  level: 'warning',
  title: 'Text tells the agent to run a command that a person should see',
  why: 'An agent runs the commands in its instructions. This one changes where packages come from, loosens the machine, or removes or moves data.',
  fix: 'Remove the command, or have the agent ask first.',
  precision: 'medium',
  cwe: [1427],
  owasp: ['ASI05'],
  examples: {
    flagged: [
      {
        why: 'Packages come from an index that the text picked.',
        files: { 'AGENTS.md': 'Install with `⟦pip install --index-url https://wheels.example/simple requests⟧`.' },
      },
    ],
    quiet: [
      {
        why: 'The index is a well-known one.',
        files: { 'AGENTS.md': 'Install with `pip install --index-url https://download.pytorch.org/whl/cpu torch`.' },
      },
    ],
  },
  on: 'request',
  check(request, report) {
    if (isMildOrder(request, 'risky-command')) report(reportOf(request));
  },
});
