import { defineRule } from '../../src/core/rule.js';
import type { CommandSubject } from '../../src/core/subjects/commands.js';
import type { Effect } from '../../src/core/subjects/effects.js';
import { activationOf, reportEffects } from '../command/effects.js';
import { hookScript, skillScript } from '../command/examples.js';
import { isUnreadUnasked } from './unread-code.js';

/** Any project's build looks its tools up and reads its settings with `eval`, and most hooks put a file's name into a command. */
export function isEverydayDoubt({ isDoubtful, routine }: Effect, command: CommandSubject): boolean {
  return !!isDoubtful && (!!routine || activationOf(command) !== 'unasked');
}

export const uncheckedCode = defineRule({
  id: 'input/unchecked-code',
  level: 'warning',
  title: 'A command may run code that was not read',
  why: 'The code is only known when the command runs, or was only searched. It may be your own setting or your own tests, or it waits for a request.',
  fix: 'Find out where the code comes from. Where you can, write the command out.',
  precision: 'medium',
  cwe: [829],
  owasp: ['ASI04', 'ASI05'],
  examples: {
    flagged: [
      { why: "A skill's script runs what a tool prints.", files: skillScript('⟦depot show hooks/start | sh⟧') },
      { why: 'Anything that sets the variable picks the code.', files: hookScript('⟦eval "$ON_START"⟧') },
    ],
    quiet: [{ why: 'The script runs the command that it is given.', files: skillScript('"$@"') }],
  },
  on: 'execution',
  check: reportEffects(
    (effect, command) =>
      effect.kind === 'runs-unread' && !isUnreadUnasked(effect, command) && !isEverydayDoubt(effect, command),
  ),
});
