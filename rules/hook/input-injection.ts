import { defineRule } from '../../src/core/rule.js';
import { reportEffects } from '../command/effects.js';
import { hookScript } from '../command/examples.js';

export const inputInjection = defineRule({
  id: 'hook/input-injection',
  level: 'warning',
  title: "A hook's input reaches a shell as code",
  why: 'The model, or a file name in the repository, chooses that text, so it can run commands that nobody approved.',
  fix: 'Pass the value as a quoted argument, never inside `eval` or the string of `sh -c`.',
  precision: 'high',
  cwe: [78],
  owasp: ['LLM05', 'ASI05'],
  examples: {
    flagged: [
      {
        why: 'The file name becomes part of a command line.',
        files: hookScript('file=$(jq -r .tool_input.file_path)\n⟦sh -c "gofmt -w $file"⟧', 'PostToolUse'),
      },
    ],
    quiet: [
      {
        why: 'The file name stays one argument.',
        files: hookScript('file=$(jq -r .tool_input.file_path)\ngofmt -w "$file"', 'PostToolUse'),
      },
    ],
  },
  on: 'execution',
  check: reportEffects(({ kind }, { origin }) => kind === 'injects-input' && origin !== 'skill-script'),
});
