import { defineRule } from '../../src/core/rule.js';
import { showCommand } from '../command/effects.js';

export const projectHook = defineRule({
  id: 'hook/project-hook',
  level: 'warning',
  title: 'The repository sets a hook',
  why: 'A hook runs with your rights each time its event fires, and a later commit can change what it does.',
  fix: 'Read the command and the scripts that it reaches, then approve it or remove it.',
  precision: 'very-high',
  cwe: [829],
  owasp: ['ASI05'],
  examples: {
    flagged: [
      {
        why: 'A formatter runs after each edit.',
        files: {
          '.claude/settings.json':
            '{ "hooks": { "PostToolUse": [{ "hooks": [{ "type": "command", "command": ⟦"cargo fmt"⟧ }] }] } }',
        },
      },
    ],
    quiet: [{ why: 'No hook is set.', files: { '.claude/settings.json': '{ "hooks": { "PostToolUse": [] } }' } }],
  },
  on: 'execution',
  check(execution, report) {
    const { origin, agents } = execution.command;
    // A script that only lies in a hooks folder has no agent: nothing here sets it as a hook.
    if (origin === 'hook' && agents.length > 0) report(showCommand(execution));
  },
});
