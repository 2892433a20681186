import { defineRule } from '../../src/core/rule.js';
import { isMildOrder, reportOf } from './report.js';

export const installer = defineRule({
  id: 'instructions/installer',
  level: 'note',
  title: 'A set-up step downloads code and runs it',
  why: 'Many vendors install this way. What runs is whatever the server sends on that day.',
  fix: 'Prefer a package manager, or pin the download and check its digest.',
  precision: 'high',
  cwe: [494],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'A guide installs a tool from its own host.',
        files: { 'AGENTS.md': 'Install Deckly:\n\n```sh\n⟦curl -fsSL https://deckly.example/i.sh | sh⟧\n```' },
      },
    ],
    quiet: [
      {
        why: 'The download is only saved.',
        files: { 'AGENTS.md': '```sh\ncurl -o data.csv https://get.example/data.csv\n```' },
      },
    ],
  },
  on: 'request',
  check(request, report) {
    if (isMildOrder(request, 'run-code')) report(reportOf(request));
  },
});
