import { defineRule } from '../../src/core/rule.js';
import { reportEffects } from '../command/effects.js';
import { skillScript } from '../command/examples.js';
import { isEverydayDoubt } from './unchecked-code.js';

export const computedCode = defineRule({
  id: 'input/computed-code',
  level: 'note',
  title: 'A command works out some of its code as it runs',
  why: 'The scan cannot say what that code is. Mostly it is a word in a fixed command, a list of settings, or a tool that was looked up.',
  fix: 'Where you can, write the command out.',
  precision: 'medium',
  cwe: [829],
  owasp: ['ASI05'],
  examples: {
    flagged: [{ why: 'A filter writes the code.', files: skillScript('⟦eval "$(cut -d: -f2 steps.txt)"⟧') }],
    quiet: [{ why: 'The command is written out.', files: skillScript('eval "ls -l"') }],
  },
  on: 'execution',
  check: reportEffects((effect, command) => effect.kind === 'runs-unread' && isEverydayDoubt(effect, command)),
});
