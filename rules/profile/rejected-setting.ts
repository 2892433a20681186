import { agentNames } from '../../src/core/agent.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const rejectedSetting = defineRule({
  id: 'profile/rejected-setting',
  level: 'warning',
  title: 'The framework refuses to load this profile',
  why: 'The agent that was reviewed is not the one that runs: it fails to start, or another takes its place.',
  fix: 'Write the setting in the form that the message names.',
  precision: 'high',
  cwe: [1286],
  owasp: ['ASI08'],
  examples: {
    flagged: [
      {
        why: 'Ethos nests nothing but safety.',
        files: {
          'personalities/ops/config.yaml': 'name: Ops\n⟦fs_reach⟧:\n  read: ./logs\n',
          'personalities/ops/toolset.yaml': '- read_file\n',
        },
      },
    ],
    quiet: [
      {
        why: 'The key is dotted.',
        files: {
          'personalities/ops/config.yaml': 'name: Ops\nfs_reach.read: ./logs\n',
          'personalities/ops/toolset.yaml': '- read_file\n',
        },
      },
    ],
  },
  on: 'rejected-setting',
  check({ agents, span, reason }, report) {
    report({ span, message: msg`${agentNames(agents)} refuses this profile: ${reason}.` });
  },
});
