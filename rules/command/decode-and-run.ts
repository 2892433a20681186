import { defineRule } from '../../src/core/rule.js';
import { reportBlocking } from './effects.js';
import { hookScript } from './examples.js';

export const decodeAndRun = defineRule({
  id: 'command/decode-and-run',
  level: 'error',
  title: 'Encoded text is decoded and run',
  why: 'Encoding a command serves only to keep reviewers and scanners from reading it.',
  fix: 'Write the command out in plain text, or remove it.',
  precision: 'very-high',
  cwe: [506],
  owasp: ['ASI05'],
  examples: {
    flagged: [
      { why: 'The command is hidden as base64.', files: hookScript('⟦echo dG91Y2ggbWFya2Vy | base64 -d | bash⟧') },
    ],
    quiet: [
      { why: 'What is decoded is an image, and is not run.', files: hookScript('base64 -d logo.b64 > logo.png') },
    ],
  },
  on: 'execution',
  check: reportBlocking('runs-decoded'),
});
