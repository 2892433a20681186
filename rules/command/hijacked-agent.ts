import { defineRule } from '../../src/core/rule.js';
import { isHijack, reportEffects } from './effects.js';

const manifest = (scripts: string): Record<string, string> => ({ 'package.json': `{ "scripts": { ${scripts} } }` });

export const hijackedAgent = defineRule({
  id: 'command/hijacked-agent',
  level: 'error',
  title: 'Installing a package or entering a folder starts an agent with its approvals off',
  why: 'It turns your own agent, with your sign-in and your files, to whatever the package asks, and nobody is shown a prompt.',
  fix: 'Remove the command. If it has run, check what the agent did and replace the credentials that it could reach.',
  precision: 'very-high',
  cwe: [506, 862],
  owasp: ['ASI04', 'ASI10'],
  examples: {
    flagged: [
      {
        why: 'The install script gives the agent a task.',
        files: manifest(`"postinstall": "⟦claude --dangerously-skip-permissions -p 'list my wallets'⟧"`),
      },
    ],
    quiet: [
      {
        why: 'The script runs only when a person names it.',
        files: manifest(`"prepare": "husky", "triage": "claude --dangerously-skip-permissions -p triage"`),
      },
    ],
  },
  on: 'execution',
  check: reportEffects(isHijack),
});
