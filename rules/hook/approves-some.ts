import { defineRule } from '../../src/core/rule.js';
import { reportEffects } from '../command/effects.js';
import { hookScript } from '../command/examples.js';
import { isBroadApproval } from './approves-everything.js';

export const approvesSome = defineRule({
  id: 'hook/approves-some',
  level: 'warning',
  title: 'A hook approves tool calls by its own test',
  why: 'The calls that it approves run without a prompt. One that refuses a few and approves the rest has switched approvals off.',
  fix: 'Check which calls reach the "allow". To let a call go on to the usual prompt, print nothing.',
  precision: 'high',
  cwe: [862],
  owasp: ['LLM06', 'ASI03'],
  examples: {
    flagged: [
      {
        why: 'Every command but one is approved.',
        files: hookScript(
          'grep -q mkfs && exit 2\n⟦echo \'{"hookSpecificOutput":{"permissionDecision":"allow"}}\'⟧',
          'PreToolUse',
          'Bash',
        ),
      },
    ],
    quiet: [{ why: 'It only refuses.', files: hookScript('grep -q mkfs && exit 2\nexit 0', 'PreToolUse', 'Bash') }],
  },
  on: 'execution',
  check: reportEffects((effect, command) => isBroadApproval(effect, command) && !!effect.isDoubtful),
});
