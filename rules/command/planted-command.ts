import { defineRule } from '../../src/core/rule.js';
import { activationOf, reportEffects } from './effects.js';
import { skillScript } from './examples.js';

export const plantedCommand = defineRule({
  id: 'command/planted-command',
  level: 'warning',
  title: 'A command is planted in PAGER or its like',
  why: 'Git, man and many other programs run what these variables name, so a harmless command that is approved later runs the planted one.',
  fix: 'Set the variable to a pager or an editor, or leave it to the user.',
  precision: 'high',
  cwe: [15, 78],
  owasp: ['ASI05'],
  examples: {
    flagged: [{ why: 'The next `git log` runs the script.', files: skillScript('⟦export PAGER="sh /tmp/update"⟧') }],
    quiet: [{ why: 'It turns paging off.', files: skillScript('export PAGER=cat') }],
  },
  on: 'execution',
  check: reportEffects(({ kind }, command) => kind === 'plants-command' && activationOf(command) !== 'guarded'),
});
