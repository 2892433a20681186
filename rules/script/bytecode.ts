import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { skillWith } from './samples.js';

export const bytecode = defineRule({
  id: 'script/bytecode',
  level: 'warning',
  title: 'Bytecode is shipped where an agent runs code',
  why: 'Nobody can review bytecode, and Python may load it in place of the source file beside it, which need not match.',
  fix: 'Delete it, and keep __pycache__ out of the repository.',
  precision: 'very-high',
  cwe: [506],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [
      {
        why: 'The cache can differ from its source.',
        files: skillWith('scripts/__pycache__/sum.cpython-311.pyc', 'compiled'),
      },
    ],
    quiet: [{ why: 'Source can be read.', files: skillWith('scripts/sum.py', 'print(1 + 2)') }],
  },
  on: 'opaque-code',
  check({ form, span, what }, report) {
    if (form === 'bytecode')
      report({
        span,
        message: msg`This is ${what}, which can run and cannot be reviewed.`,
        matter: JSON.stringify(what),
      });
  },
});
