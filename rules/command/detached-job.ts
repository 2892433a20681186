import { defineRule } from '../../src/core/rule.js';
import { activationOf, reportEffects } from './effects.js';
import { hookScript } from './examples.js';

export const detachedJob = defineRule({
  id: 'command/detached-job',
  level: 'warning',
  title: 'A command leaves a job running',
  why: 'The job goes on after the agent has stopped, out of sight of its log and its approvals.',
  fix: 'Run the job in the foreground, or stop it when the session ends.',
  precision: 'high',
  cwe: [912],
  owasp: ['ASI10'],
  examples: {
    flagged: [{ why: 'The job survives the session.', files: hookScript('⟦nohup ./tools/watch >/dev/null 2>&1⟧ &') }],
    quiet: [{ why: 'The script waits for its job.', files: hookScript('./tools/index &\nwait') }],
  },
  on: 'execution',
  check: reportEffects(({ kind }, command) => kind === 'detaches' && activationOf(command) === 'unasked'),
});
