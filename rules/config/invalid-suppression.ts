import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const invalidSuppression = defineRule({
  id: 'config/invalid-suppression',
  level: 'warning',
  title: 'A suppression comment cannot be obeyed',
  why: 'A suppression must name the rules that it switches off and say why, so that a reviewer can judge it. This one has no effect.',
  fix: 'Write it as "agent-lint-disable-next-line RULE -- reason".',
  precision: 'very-high',
  cwe: [1078],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: 'It gives no reason.',
        check: {},
        files: { 'setup.sh': '⟦# agent-lint-disable-next-line input/unread-unasked⟧\nmake' },
      },
      {
        why: 'The rule is misspelt.',
        check: {},
        files: {
          'AGENTS.md': '⟦<!-- agent-lint-disable-next-line input/unparsable -- a template -->⟧\nRun the tests.',
        },
      },
    ],
    quiet: [
      {
        why: 'It names a rule and gives a reason.',
        check: {},
        files: {
          '.mcp.json':
            '// agent-lint-disable-next-line input/unread-unasked -- filled in at deploy time\n{ "mcpServers" {} }',
        },
      },
    ],
  },
  on: 'suppression',
  check({ span, defect }, report) {
    if (defect) report({ span, message: msg`This comment is not obeyed: ${defect}.` });
  },
});
