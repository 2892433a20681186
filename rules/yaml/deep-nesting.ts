import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const deepNesting = defineRule({
  id: 'yaml/deep-nesting',
  level: 'error',
  title: 'YAML is nested deeply enough to crash a loader',
  why: 'Most loaders recurse once a level and run out of stack. No real document needs a hundred levels.',
  fix: 'Flatten or remove the value.',
  precision: 'very-high',
  cwe: [674],
  owasp: ['LLM10'],
  examples: {
    flagged: [{ why: 'The hundred-and-first level.', files: { 'data.yml': '{{repeat:100:[}}⟦[⟧{{repeat:101:]}}' } }],
    quiet: [{ why: 'Brackets in a string are text.', files: { 'data.yml': 'art: "{{repeat:200:[}}"' } }],
  },
  on: 'yaml-hazard',
  check({ hazard, span, detail }, report) {
    if (hazard === 'deep-nesting') report({ span, message: msg`${detail}.` });
  },
});
