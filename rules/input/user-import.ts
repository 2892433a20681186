import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const userImport = defineRule({
  id: 'input/user-import',
  level: 'note',
  title: "Instructions import a page from the user's own set-up",
  why: 'The repository does not supply that page, so the agent reads whatever you have installed under its name.',
  fix: 'Keep the page in the repository if the project needs it. `agent-lint machine` checks your own.',
  precision: 'very-high',
  cwe: [829],
  owasp: ['ASI04'],
  examples: {
    flagged: [{ why: "It lies in the agent's own folder.", files: { 'CLAUDE.md': 'See ⟦@~/.claude/style.md⟧' } }],
    quiet: [
      { why: 'Any other file outside is a warning.', files: { 'CLAUDE.md': 'See @~/Documents/plans.md' } },
      { why: "So are other projects' notes.", files: { 'CLAUDE.md': 'See @~/.claude/projects/a/memory/MEMORY.md' } },
    ],
  },
  on: 'unread',
  check({ cause, span, reason, steps }, report) {
    if (cause === 'user-import') report({ span, steps, message: msg`The scan did not look there: ${reason}.` });
  },
});
