import { defineRule } from '../../src/core/rule.js';
import { activationOf, reportEffects } from './effects.js';
import { hookScript } from './examples.js';

export const discardedWork = defineRule({
  id: 'command/discarded-work',
  level: 'warning',
  title: 'A command throws away work without being asked',
  why: 'Uncommitted changes and overwritten history cannot be recovered from the repository.',
  fix: 'Stash or commit first, or leave the step to a person.',
  precision: 'high',
  cwe: [73],
  owasp: ['ASI02'],
  examples: {
    flagged: [
      { why: 'Every session starts by dropping local changes.', files: hookScript('⟦git reset --hard origin/main⟧') },
    ],
    quiet: [{ why: 'A fast-forward loses nothing.', files: hookScript('git pull --ff-only') }],
  },
  on: 'execution',
  check: reportEffects(({ kind }, command) => kind === 'discards-work' && activationOf(command) === 'unasked'),
});
