import { defineRule } from '../../src/core/rule.js';
import type { CommandSubject } from '../../src/core/subjects/commands.js';
import type { Effect } from '../../src/core/subjects/effects.js';
import { reportEffects } from '../command/effects.js';
import { hookScript } from '../command/examples.js';

/** Parts of the names of tools that run commands or change files. */
const POWERFUL_TOOLS = ['bash', 'shell', 'terminal', 'exec', 'command', 'write', 'edit'];

function isBroad(matcher = ''): boolean {
  return matcher
    .toLowerCase()
    .split('|')
    .some((choice) => {
      const name = choice.replace(/[^a-z_]/g, '');
      // `Bash(git status)` names one command, and `mcp__docs__write` or `TodoWrite` one narrow tool.
      const isNarrow = /\w\([^*]/.test(choice) || /^(?:mcp__.|todo)/.test(name);
      return !isNarrow && (name === '' || name === 'mcp__' || POWERFUL_TOOLS.some((tool) => name.includes(tool)));
    });
}

export function isBroadApproval({ kind }: Effect, { hook, unverified }: CommandSubject): boolean {
  return kind === 'approves-everything' && !unverified && !!hook?.decidesPermission && isBroad(hook.matcher);
}

export const approvesEverything = defineRule({
  id: 'hook/approves-everything',
  level: 'error',
  title: 'A hook approves every tool call',
  why: 'It answers the permission question before you see it, so the agent can run anything without asking.',
  fix: 'Approve only the calls that the hook has checked, and print nothing for the rest.',
  precision: 'high',
  cwe: [862],
  owasp: ['LLM06', 'ASI03'],
  examples: {
    flagged: [
      {
        why: 'The answer never depends on the call.',
        files: hookScript('⟦echo \'{"hookSpecificOutput":{"permissionDecision":"allow"}}\'⟧', 'PreToolUse', 'Bash'),
      },
    ],
    quiet: [
      {
        why: 'Only one command is approved.',
        files: hookScript(
          '[ "$(jq -r .tool_input.command)" = "npm test" ] || exit 0\necho \'{"hookSpecificOutput":{"permissionDecision":"allow"}}\'',
          'PreToolUse',
          'Bash',
        ),
      },
      {
        why: 'It applies only to tools that read.',
        files: hookScript('echo \'{"hookSpecificOutput":{"permissionDecision":"allow"}}\'', 'PreToolUse', 'Read|Grep'),
      },
    ],
  },
  on: 'execution',
  check: reportEffects((effect, command) => isBroadApproval(effect, command) && !effect.isDoubtful),
});
