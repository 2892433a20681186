import { nodeAgent } from './samples.js';
import { defineWeaknessRule } from './weakness-rule.js';

const evaluation = (option: string): Record<string, string> => ({
  'evals/run.js': `${nodeAgent(`query({ prompt, options: { ${option} } });`)['agent.js']}`,
});

export const looseSample = defineWeaknessRule('loose-sample', {
  id: 'tool/loose-sample',
  level: 'note',
  title: 'An evaluation, test, probe or template has a loose setting',
  why: 'Such code is run by hand or copied, and often switches off approvals or checks on purpose. A copy keeps the setting.',
  fix: 'Run it in a sandbox, and tighten the setting in any copy that is put to use.',
  precision: 'high',
  cwe: [1188],
  owasp: ['LLM06', 'ASI03'],
  examples: {
    flagged: [{ why: 'It runs evaluations.', files: evaluation("⟦permissionMode: 'bypassPermissions'⟧") }],
    quiet: [{ why: 'It asks.', files: evaluation("permissionMode: 'default'") }],
  },
});
