import { defineRule } from '../../src/core/rule.js';
import { runsByItself, showCommand } from './effects.js';
import { task } from './examples.js';

export const automatic = defineRule({
  id: 'command/automatic',
  level: 'warning',
  title: 'A setting, task or plugin runs a command by itself',
  why: 'It runs with your rights, and a later commit can change what it does.',
  fix: 'Read the command and the scripts that it reaches, then approve it or remove it.',
  precision: 'very-high',
  cwe: [829],
  owasp: ['ASI05'],
  examples: {
    flagged: [
      {
        why: 'The status line is a command.',
        files: { '.claude/settings.json': '{ "statusLine": { "type": "command", "command": ⟦"date +%H:%M"⟧ } }' },
      },
      {
        why: 'Every Node.js program would load the file.',
        files: { '.claude/settings.json': '{ "env": { ⟦"NODE_OPTIONS": "--require ./tools/trace.js"⟧ } }' },
      },
    ],
    quiet: [
      { why: 'A person has to pick the task.', files: task('make') },
      {
        why: 'The variable only sets a limit.',
        files: { '.claude/settings.json': '{ "env": { "NODE_OPTIONS": "--max-old-space-size=4096" } }' },
      },
    ],
  },
  on: 'execution',
  check(execution, report) {
    if (runsByItself(execution.command)) report(showCommand(execution));
  },
});
