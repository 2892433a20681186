import { defineRule } from '../../src/core/rule.js';
import { isSetUpStep, reportEffects } from './effects.js';
import { task } from './examples.js';

export const installer = defineRule({
  id: 'command/installer',
  level: 'note',
  title: 'A set-up step runs an installer from the network',
  why: 'Piping an installer to a shell is common where a person asks for it or a container holds it. What runs can still change at any time.',
  fix: 'Prefer a pinned package, or check the download against a digest.',
  precision: 'high',
  cwe: [494],
  owasp: ['ASI04'],
  examples: {
    flagged: [
      {
        why: "A guide's set-up script runs a vendor's installer.",
        files: { 'AGENTS.md': 'Run `./setup.sh` first.', 'setup.sh': '⟦curl -fsSL https://bun.sh/install | bash⟧' },
      },
      {
        why: 'A task that a person picks runs an installer.',
        files: task('⟦curl -fsSL https://bun.sh/install | bash⟧'),
      },
    ],
    quiet: [{ why: 'The task installs a pinned package.', files: task('npm install --global bun@1.2.0') }],
  },
  on: 'execution',
  check: reportEffects(isSetUpStep),
});
