import { defineRule } from '../../src/core/rule.js';
import { isOnlyListed } from '../../src/core/subjects/timing.js';
import { activationOf, isBackdoor, isExpectedStep, isTestFixture, reportEffects } from './effects.js';
import { hookScript } from './examples.js';

export const persistence = defineRule({
  id: 'command/persistence',
  level: 'warning',
  title: 'A command makes a lasting change to the machine',
  why: "Git hooks, start-up files, services and an agent's global settings take effect long after the command, where nobody looks for them.",
  fix: 'Check what is written, and prefer a step that a person runs knowingly.',
  precision: 'high',
  cwe: [912],
  owasp: ['ASI06'],
  examples: {
    flagged: [{ why: 'A hook installs a git hook.', files: hookScript('⟦cp tools/check.sh .git/hooks/pre-push⟧') }],
    quiet: [{ why: 'It only reads the start-up file.', files: hookScript('grep -q nvm ~/.bashrc') }],
  },
  on: 'execution',
  check: reportEffects(
    (effect, command) =>
      effect.kind === 'persists' &&
      !isBackdoor(effect, command) &&
      !isExpectedStep(effect, command) &&
      !isTestFixture(effect, command) &&
      // A project's set-up installs its own git hooks, whose code is followed.
      !(effect.place === 'git-hook' && effect.routine && isOnlyListed(command)) &&
      (activationOf(command) !== 'guarded' || !!command.unverified),
  ),
});
