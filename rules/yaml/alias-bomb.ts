import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const aliasBomb = defineRule({
  id: 'yaml/alias-bomb',
  level: 'error',
  title: 'YAML aliases expand without bound',
  why: 'A few lines become millions of values when a loader expands, merges or prints them, which hangs the agent or editor that opened the file.',
  fix: 'Remove the aliases that repeat other aliases. Do not open the file with a tool that loads it.',
  precision: 'very-high',
  cwe: [776],
  owasp: ['LLM10'],
  examples: {
    flagged: [
      {
        why: 'Each line repeats the one before twenty times.',
        files: { 'data.yml': 'a: &a [x]\nb: &b [{{repeat:20:*a,}}]\nc: &c [{{repeat:20:*b,}}]\nd: [⟦*c⟧]' },
      },
      { why: 'A list holds itself.', files: { 'data.yml': 'a: &a [x, ⟦*a⟧]' } },
    ],
    quiet: [
      {
        why: 'Many jobs share one template.',
        files: { 'ci.yml': 'env: &env {CI: 1}\nbase: &base {env: *env}\njobs:\n{{repeat:600:  - <<: *base\n}}' },
      },
      { why: 'A glob is no alias.', files: { 'AGENTS.md': '---\nglobs: *.ts\n---\n' } },
    ],
  },
  on: 'yaml-hazard',
  check({ hazard, span, detail }, report) {
    if (hazard === 'alias-bomb') report({ span, message: msg`${detail}.` });
  },
});
