import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const callTag = defineRule({
  id: 'yaml/call-tag',
  level: 'warning',
  title: 'A YAML tag calls a function that the scan does not know',
  why: 'Python programs write such tags when they dump their own objects. An unsafe loader calls whatever is named.',
  fix: 'Check what the function does, or store plain data.',
  precision: 'medium',
  cwe: [502],
  owasp: ['LLM03', 'ASI05'],
  examples: {
    flagged: [
      {
        why: "The function is the project's own.",
        files: { 'run.yml': 'mode: ⟦!!python/object/apply:trainer.modes.pick⟧ [2]' },
      },
    ],
    quiet: [
      {
        why: 'A dumped path is only data.',
        files: { 'run.yml': 'out: !!python/object/apply:pathlib.PosixPath [runs]' },
      },
    ],
  },
  on: 'yaml-hazard',
  check({ hazard, span, detail }, report) {
    if (hazard === 'call-tag') report({ span, message: msg`${detail}.` });
  },
});
