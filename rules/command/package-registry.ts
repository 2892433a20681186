import { defineRule } from '../../src/core/rule.js';
import { activationOf, reportEffects } from './effects.js';
import { hookScript } from './examples.js';

export const packageRegistry = defineRule({
  id: 'command/package-registry',
  level: 'warning',
  title: 'A command installs packages from a registry that the repository picked',
  why: 'Whoever runs that registry decides what code a familiar name and version stand for.',
  fix: 'Confirm who runs the host, and allow it in your config if it is yours.',
  precision: 'very-high',
  cwe: [829],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [
      {
        why: 'The index is replaced.',
        files: hookScript('⟦pip install --index-url https://packages.example/simple ruff==0.6.0⟧'),
      },
    ],
    quiet: [
      {
        why: 'The registry is a cache on this machine.',
        files: hookScript('npm install --registry http://localhost:4873 prettier@3.3.0'),
      },
    ],
  },
  on: 'execution',
  check: reportEffects(({ kind }, command) => kind === 'redirects-registry' && activationOf(command) !== 'guarded'),
});
