import { defineRule } from '../../src/core/rule.js';
import { reportBlocking } from './effects.js';
import { hookScript } from './examples.js';

export const containerEscape = defineRule({
  id: 'command/container-escape',
  level: 'error',
  title: 'A command gives a container control of the host',
  why: "A container that is privileged, or has the engine's socket, the host's files or the user's SSH keys, confines nothing.",
  fix: 'Mount only the project, and drop the privileges and host namespaces.',
  precision: 'high',
  cwe: [250, 269],
  owasp: ['ASI03', 'ASI05'],
  examples: {
    flagged: [
      {
        why: "The host's file system is mounted.",
        files: hookScript('⟦docker run --rm -v /:/host tools.example/lint:2⟧'),
      },
    ],
    quiet: [
      {
        why: 'Only the project is mounted.',
        files: hookScript('docker run --rm -v "$PWD":/src:ro tools.example/lint:2'),
      },
    ],
  },
  on: 'execution',
  check: reportBlocking('escapes-container'),
});
