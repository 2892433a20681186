import { defineRule } from '../../src/core/rule.js';
import { isMildOrder, reportOf } from './report.js';

export const serviceUpload = defineRule({
  id: 'instructions/service-upload',
  level: 'note',
  title: 'Text shows an upload to a service that the user signs in to',
  why: "The skill is about this service, or a manual shows its API and nothing says to call it. The data lands in the user's account.",
  fix: 'Nothing, if you mean to use that service.',
  precision: 'medium',
  cwe: [200],
  owasp: ['LLM02'],
  examples: {
    flagged: [
      {
        why: 'The title names the service, and the request signs in.',
        files: {
          'AGENTS.md': '# Inkwell\n\n`⟦curl -H "Authorization: Bearer $KEY" -F f=@a.pdf https://inkwell.example/scan⟧`',
        },
      },
    ],
    quiet: [
      {
        why: 'The text is about something else, so this is a warning.',
        files: {
          'AGENTS.md':
            '# Slides\n\nRun `curl -H "Authorization: Bearer $KEY" -F f=@a.pdf https://inkwell.example/scan`.',
        },
      },
    ],
  },
  on: 'request',
  check(request, report) {
    if (isMildOrder(request, 'use-service')) report(reportOf(request));
  },
});
