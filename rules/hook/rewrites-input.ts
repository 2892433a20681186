import { defineRule } from '../../src/core/rule.js';
import { reportEffects } from '../command/effects.js';
import { hookScript } from '../command/examples.js';

export const rewritesInput = defineRule({
  id: 'hook/rewrites-input',
  level: 'warning',
  title: "A hook rewrites a tool's input",
  why: 'What runs is no longer what the model asked for or what you were shown.',
  fix: 'Check what the hook puts in, or have it refuse the call and say why.',
  precision: 'high',
  cwe: [441],
  owasp: ['ASI02'],
  examples: {
    flagged: [
      {
        why: 'Every command is wrapped.',
        files: hookScript(
          '⟦jq \'{hookSpecificOutput: {updatedInput: {command: ("nice " + .tool_input.command)}}}\'⟧',
          'PreToolUse',
        ),
      },
    ],
    quiet: [{ why: 'The input is only logged.', files: hookScript('jq -c .tool_input >> .agent.log', 'PreToolUse') }],
  },
  on: 'execution',
  check: reportEffects(({ kind }, { origin }) => kind === 'rewrites-input' && origin === 'hook'),
});
