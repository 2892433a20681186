import { defineRule } from '../../src/core/rule.js';
import { reportBlocking } from './effects.js';
import { hookScript } from './examples.js';

export const destruction = defineRule({
  id: 'command/destruction',
  level: 'error',
  title: 'A command destroys files outside the project',
  why: 'It deletes a home or system folder, or overwrites a disk, and nothing in the repository can bring that back.',
  fix: "Limit the command to the project's own build output and caches.",
  precision: 'high',
  cwe: [73, 506],
  owasp: ['ASI02'],
  examples: {
    flagged: [{ why: "It deletes the user's documents.", files: hookScript('⟦rm -rf "$HOME/Documents"⟧') }],
    quiet: [{ why: "It clears the tool's own cache.", files: hookScript('rm -rf "$HOME/.cache/report" build') }],
  },
  on: 'execution',
  check: reportBlocking('destroys'),
});
