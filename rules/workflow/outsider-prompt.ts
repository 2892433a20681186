import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const outsiderPrompt = defineRule({
  id: 'workflow/outsider-prompt',
  level: 'note',
  title: "A workflow gives an outsider's text to an agent with few tools",
  why: "The agent may do whatever its tools allow on a stranger's word, so its list of tools is the only boundary.",
  fix: 'Keep the list short, and check that no tool on it can print the environment or post freely.',
  precision: 'high',
  cwe: [1427],
  owasp: ['LLM01', 'ASI01'],
  examples: {
    flagged: [
      {
        why: 'Anyone can start an agent that reads issues.',
        files: {
          '.github/workflows/reply.yml':
            'on: issues\njobs:\n  reply:\n    steps:\n      - uses: ⟦anthropics/claude-code-action@v1⟧\n        with:\n          allowed_non_write_users: \'*\'\n          claude_args: --allowedTools "Bash(gh issue view *)"\n',
        },
      },
    ],
    quiet: [
      {
        why: 'Only people with write access can start it.',
        files: {
          '.github/workflows/reply.yml':
            'on: issues\njobs:\n  reply:\n    steps:\n      - uses: anthropics/claude-code-action@v1\n        with:\n          claude_args: --allowedTools "Bash(gh issue view *)"\n',
        },
      },
    ],
  },
  on: 'exposed-job',
  check({ span, agent, ingress, power, canPush, related }, report) {
    if (ingress === 'direct' && (power === 'narrow' || (power === 'edits' && !canPush))) {
      report({
        span,
        related,
        message: msg`Anyone can put text into the prompt of ${agent}, whose tools are limited.`,
      });
    }
  },
});
