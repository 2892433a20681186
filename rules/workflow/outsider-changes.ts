import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const outsiderChanges = defineRule({
  id: 'workflow/outsider-changes',
  level: 'warning',
  title: "An outsider's text may reach an agent that can change things",
  why: 'The agent can edit files in a job that may push, or it has a shell and takes text that a bot or another workflow passes on.',
  fix: "Check who started the run, make the token read-only, and apply the agent's output in a separate job.",
  precision: 'high',
  cwe: [1427],
  owasp: ['LLM01', 'ASI01'],
  examples: {
    flagged: [
      {
        why: 'The agent edits files and the token can push.',
        files: {
          '.github/workflows/reply.yml':
            "on: issues\njobs:\n  reply:\n    permissions: { contents: write }\n    steps:\n      - uses: ⟦anthropics/claude-code-action@v1⟧\n        with:\n          allowed_non_write_users: '*'\n          claude_args: --allowedTools Edit\n",
        },
      },
    ],
    quiet: [
      {
        why: 'The token cannot push.',
        files: {
          '.github/workflows/reply.yml':
            "on: issues\njobs:\n  reply:\n    permissions: { contents: read }\n    steps:\n      - uses: anthropics/claude-code-action@v1\n        with:\n          allowed_non_write_users: '*'\n          claude_args: --allowedTools Edit\n",
        },
      },
    ],
  },
  on: 'exposed-job',
  check({ span, agent, ingress, power, canPush, related }, report) {
    if (power === 'shell' ? ingress === 'indirect' : power === 'edits' && canPush) {
      report({
        span,
        related,
        message: msg`An outsider's text may reach ${agent}, which can change what this job runs or pushes.`,
      });
    }
  },
});
