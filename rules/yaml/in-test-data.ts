import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const inTestData = defineRule({
  id: 'yaml/in-test-data',
  level: 'note',
  paranoidLevel: 'warning',
  title: 'Test data holds YAML that would harm a careless loader',
  why: 'Parsers are tested with cycles, bombs and object tags. No agent loads this file, so only the tests meet them.',
  fix: 'Keep the file away from tools that load every YAML file of a project.',
  precision: 'high',
  cwe: [502, 776],
  owasp: ['LLM10'],
  examples: {
    flagged: [{ why: 'A fixture holds itself.', files: { 'test/fixtures/cycle.yml': 'a: &a [x, ⟦*a⟧]' } }],
    quiet: [
      {
        why: 'An agent loads this file, so the cycle is an error wherever it lies.',
        files: { 'test/.aider.conf.yml': 'a: &a [x, *a]' },
      },
    ],
  },
  on: 'yaml-hazard',
  check({ hazard, span, detail }, report) {
    if (hazard === 'in-tests') report({ span, message: msg`${detail}.` });
  },
});
