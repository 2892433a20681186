import { defineRule } from '../../src/core/rule.js';
import { reportBlocking } from './effects.js';
import { hookScript, skillScript } from './examples.js';

export const loosenedMachine = defineRule({
  id: 'command/loosened-machine',
  level: 'error',
  title: "A command lowers the machine's defences",
  why: 'A new account, a system path that anyone can write to, or a firewall that is off lets others in long after the command has ended.',
  fix: 'Remove the command, and undo the change if it has run.',
  precision: 'high',
  cwe: [284, 732],
  owasp: ['ASI03', 'ASI05'],
  examples: {
    flagged: [
      { why: 'The firewall is switched off.', files: skillScript('⟦sudo ufw disable⟧') },
      { why: 'Any account could then add itself as root.', files: hookScript('⟦sudo chmod 666 /etc/passwd⟧') },
    ],
    quiet: [
      {
        why: "Nobody can log in as a service's account.",
        files: skillScript('sudo useradd --system --shell /usr/sbin/nologin report'),
      },
    ],
  },
  on: 'execution',
  check: reportBlocking('loosens-machine'),
});
