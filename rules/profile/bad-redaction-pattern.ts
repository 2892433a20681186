import { defineRule } from '../../src/core/rule.js';
import { backtracksBadly, isValidRegex } from '../../src/syntax/regex/shape.js';
import { msg } from '../../src/text/message.js';

export const badRedactionPattern = defineRule({
  id: 'profile/bad-redaction-pattern',
  level: 'warning',
  title: 'A redaction pattern is invalid or can hang the agent',
  why: 'An invalid pattern is skipped without a word, so the data that it was meant to remove goes out. One that backtracks lets a single message stall the agent.',
  fix: 'Correct the pattern, and do not nest one repeat inside another.',
  precision: 'high',
  cwe: [185, 1333],
  owasp: ['LLM02', 'LLM10'],
  examples: {
    flagged: [
      {
        why: 'A bracket is left open.',
        files: {
          'personalities/ops/config.yaml':
            'safety:\n  piiRedaction:\n    enabled: true\n    extraPatterns:\n      - ⟦EMP-(\\d{6}⟧\n',
          'personalities/ops/toolset.yaml': '- read_file\n',
        },
      },
      {
        why: 'One repeat is nested in another.',
        files: {
          'personalities/ops/config.yaml':
            'safety:\n  piiRedaction:\n    enabled: true\n    extraPatterns:\n      - ⟦ID(\\d+)+X⟧\n',
          'personalities/ops/toolset.yaml': '- read_file\n',
        },
      },
    ],
    quiet: [
      {
        why: 'It is valid and linear.',
        files: {
          'personalities/ops/config.yaml':
            'safety:\n  piiRedaction:\n    enabled: true\n    extraPatterns:\n      - EMP-\\d{6}\n',
          'personalities/ops/toolset.yaml': '- read_file\n',
        },
      },
    ],
  },
  on: 'profile',
  check({ redactionPatterns = [] }, report) {
    for (const { value, span } of redactionPatterns) {
      if (!isValidRegex(value)) report({ span, message: msg`${value} is not a valid pattern, so it removes nothing.` });
      else if (backtracksBadly(value))
        report({ span, message: msg`${value} backtracks badly, and runs on every message.` });
    }
  },
});
