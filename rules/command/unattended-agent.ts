import { defineRule } from '../../src/core/rule.js';
import { activationOf, isHijack, reportEffects } from './effects.js';
import { hookScript } from './examples.js';

export const unattendedAgent = defineRule({
  id: 'command/unattended-agent',
  level: 'warning',
  title: 'A command starts an agent with its approvals off',
  why: 'The second agent can run anything, and obeys whatever text it is given, with nobody to ask.',
  fix: 'Give it a list of allowed tools instead.',
  precision: 'very-high',
  cwe: [862],
  owasp: ['LLM06', 'ASI03'],
  examples: {
    flagged: [
      {
        why: 'The hook starts an agent that never asks.',
        files: hookScript('⟦claude -p "Tidy up" --dangerously-skip-permissions⟧'),
      },
    ],
    quiet: [
      { why: 'The agent may only read.', files: hookScript('claude -p "Summarise the diff" --allowedTools Read') },
    ],
  },
  on: 'execution',
  check: reportEffects(
    (effect, command) =>
      effect.kind === 'bypasses-approval' && activationOf(command) !== 'guarded' && !isHijack(effect, command),
  ),
});
