import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const forbiddenTool = defineRule({
  id: 'profile/forbidden-tool',
  level: 'error',
  title: 'An agent is granted a tool that its operator forbids',
  why: "The operator's policy and the profile disagree, so either the agent does not start or the ban is not what protects it.",
  fix: 'Remove the tool from the profile, or lift the ban deliberately.',
  precision: 'very-high',
  cwe: [863],
  owasp: ['LLM06', 'ASI02'],
  examples: {
    flagged: [
      {
        why: 'The constitution bans it.',
        files: {
          'constitution.yaml': 'forbidden:\n  tools: [send_email]\n',
          'personalities/ops/config.yaml': 'name: Ops\n',
          'personalities/ops/toolset.yaml': '- ⟦send_email⟧\n',
        },
      },
    ],
    quiet: [
      {
        why: 'The banned tool is commented out.',
        files: {
          'constitution.yaml': 'forbidden:\n  tools: [send_email]\n',
          'personalities/ops/config.yaml': 'name: Ops\n',
          'personalities/ops/toolset.yaml': '- read_file\n# - send_email\n',
        },
      },
    ],
  },
  on: 'profile',
  check({ name, forbiddenTools = [] }, report) {
    for (const { tool, ban } of forbiddenTools) {
      report({
        span: tool.span,
        related: [ban],
        message: msg`"${name}" is granted ${tool.value}, which is forbidden.`,
      });
    }
  },
});
