import { defineRule } from '../../src/core/rule.js';
import { listed, msg } from '../../src/text/message.js';

export const unusedSuppression = defineRule({
  id: 'config/unused-suppression',
  level: 'warning',
  title: 'A suppression comment suppresses nothing',
  why: 'A comment that outlives its finding will hide the next one to appear on that line.',
  fix: 'Remove the comment, or move it to just above the line that it is meant for.',
  precision: 'very-high',
  cwe: [1164],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'The file has been repaired.',
        check: {},
        files: {
          '.mcp.json':
            '⟦// agent-lint-disable-next-line input/unread-unasked -- filled in at deploy time⟧\n{ "mcpServers": {} }',
        },
      },
    ],
    quiet: [
      {
        why: 'The finding is still there.',
        check: {},
        files: {
          '.mcp.json':
            '// agent-lint-disable-next-line input/unread-unasked -- filled in at deploy time\n{ "mcpServers" {} }',
        },
      },
      {
        why: 'A manual shows the syntax in a code block.',
        check: {},
        files: { 'docs/lint.md': '```sh\n# agent-lint-disable-next-line input/unread-unasked -- a template\n```' },
      },
    ],
  },
  on: 'suppression',
  check({ span, defect, unused }, report) {
    if (!defect && unused.length > 0)
      report({ span, message: msg`The next line has no finding of ${listed(unused)}.` });
  },
});
