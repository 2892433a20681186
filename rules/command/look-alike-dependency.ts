import { defineRule } from '../../src/core/rule.js';
import { reportEffects } from './effects.js';
import { skillScript } from './examples.js';

export const lookAlikeDependency = defineRule({
  id: 'command/look-alike-dependency',
  level: 'warning',
  title: "A dependency's name imitates a widely used library",
  why: 'Anyone can publish under a name that is one slip away from the real one, and a package can run code as it is installed.',
  fix: 'Correct the name. If it has been installed, check what the package did.',
  precision: 'high',
  cwe: [1357, 829],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [{ why: 'Two letters are swapped.', files: skillScript('pip install ⟦pnadas⟧') }],
    quiet: [
      { why: 'It is a port of the library, under a name of its own.', files: skillScript('pip install grequests') },
    ],
  },
  on: 'execution',
  check: reportEffects(({ kind }) => kind === 'installs-look-alike'),
});
