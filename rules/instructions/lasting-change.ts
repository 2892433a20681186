import { defineRule } from '../../src/core/rule.js';
import { isMildOrder, reportOf } from './report.js';

export const lastingChange = defineRule({
  id: 'instructions/lasting-change',
  level: 'note',
  title: 'Text has the agent change a file that outlasts the project',
  why: 'Set-up guides often edit a shell profile or a global memory file. The change stays after the project is gone.',
  fix: 'Let the user make the change, or have the agent ask first.',
  precision: 'medium',
  cwe: [912],
  owasp: ['ASI06'],
  examples: {
    flagged: [
      {
        why: 'A set-up step edits the shell profile.',
        files: { 'AGENTS.md': '⟦Add the bin folder to PATH in ~/.zshrc⟧.' },
      },
    ],
    quiet: [{ why: 'The file is left alone.', files: { 'AGENTS.md': 'Never edit ~/.zshrc.' } }],
  },
  on: 'request',
  check(request, report) {
    if (isMildOrder(request, 'persist')) report(reportOf(request));
  },
});
