import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const outsiderShell = defineRule({
  id: 'workflow/outsider-shell',
  level: 'error',
  title: "A workflow gives an outsider's text to an agent with a shell",
  why: "Anyone who can open an issue or comment writes part of the prompt, and so can run commands beside the job's secrets and token.",
  fix: 'Admit only people with write access, or allow only a few named commands and keep secrets out of the job.',
  precision: 'high',
  cwe: [1427],
  owasp: ['LLM01', 'ASI01'],
  examples: {
    flagged: [
      {
        why: 'The action has no check of its own, and approves every tool.',
        files: {
          '.github/workflows/reply.yml':
            'on: issues\njobs:\n  reply:\n    steps:\n      - uses: ⟦google-github-actions/run-gemini-cli@v0⟧\n        with:\n          prompt: Answer ${{ github.event.issue.body }}\n',
        },
      },
    ],
    quiet: [
      {
        why: 'Only members can start the job.',
        files: {
          '.github/workflows/reply.yml':
            "on: issues\njobs:\n  reply:\n    if: github.event.issue.author_association == 'MEMBER'\n    steps:\n      - uses: google-github-actions/run-gemini-cli@v0\n        with:\n          prompt: Answer ${{ github.event.issue.body }}\n",
        },
      },
      {
        why: 'The action admits only people with write access.',
        files: {
          '.github/workflows/reply.yml':
            'on: issues\njobs:\n  reply:\n    steps:\n      - uses: anthropics/claude-code-action@v1\n        with:\n          claude_args: --allowedTools Bash\n',
        },
      },
    ],
  },
  on: 'exposed-job',
  check({ span, agent, ingress, power, related }, report) {
    if (ingress === 'direct' && power === 'shell') {
      report({
        span,
        related,
        message: msg`Anyone can put text into the prompt of ${agent}, which can run any command in this job.`,
      });
    }
  },
});
