import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const inTestFolder = defineRule({
  id: 'secret/in-test-folder',
  level: 'warning',
  title: 'A test or fixture holds a secret',
  why: 'Credentials in tests are usually made up and open nothing. Now and then one is real.',
  fix: 'Check that it opens nothing, and revoke it if it does. Better still, have the test generate it.',
  precision: 'high',
  cwe: [798],
  owasp: ['LLM02', 'ASI03'],
  examples: {
    flagged: [
      { why: 'A token in a fixture.', files: { 'spec/fixtures/login.txt': '⟦{{fake:slack}}⟧' } },
      {
        why: 'A token in a module of unit tests.',
        files: { 'src/auth.rs': '#[cfg(test)]\nmod tests {\n    const T: &str = "⟦{{fake:github}}⟧";\n}' },
      },
    ],
    quiet: [
      {
        why: 'An agent loads this file, so the token is an error wherever it lies.',
        files: { 'tests/AGENTS.md': 'Log in with {{fake:github}}.' },
      },
    ],
  },
  on: 'secret',
  check({ rating, span, description, value }, report) {
    if (rating === 'in-tests')
      report({ span, message: msg`This test file holds ${description}.`, cause: span.file.path, matter: value });
  },
});
