import { defineRule } from '../../src/core/rule.js';
import { showCommand } from './effects.js';

export const inline = defineRule({
  id: 'command/inline',
  level: 'note',
  title: 'A skill or prompt runs a command as it is loaded',
  why: 'The command runs before the model reads the text, and its output becomes part of the prompt.',
  fix: 'Keep such commands short and read-only.',
  precision: 'very-high',
  cwe: [829],
  owasp: ['ASI05'],
  examples: {
    flagged: [
      {
        why: 'The prompt embeds a command.',
        files: { '.claude/commands/status.md': 'Changes: !`⟦git status --short⟧`\n' },
      },
    ],
    quiet: [
      {
        why: 'The command is only mentioned.',
        files: { '.claude/commands/status.md': 'Run `git status --short` and summarise it.\n' },
      },
    ],
  },
  on: 'execution',
  check(execution, report) {
    if (execution.command.origin === 'inline') report(showCommand(execution));
  },
});
