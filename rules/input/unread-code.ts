import { defineRule } from '../../src/core/rule.js';
import type { CommandSubject } from '../../src/core/subjects/commands.js';
import type { Effect } from '../../src/core/subjects/effects.js';
import { activationOf, reportEffects } from '../command/effects.js';
import { hookScript } from '../command/examples.js';

/** A digest fixes which code a download holds, and says nothing of what that does. */
export function isUnreadUnasked({ kind, verified, isDoubtful, contained }: Effect, command: CommandSubject): boolean {
  const isUnread = kind === 'runs-unread' || (kind === 'runs-download' && !!verified);
  return isUnread && !isDoubtful && !contained && activationOf(command) === 'unasked';
}

export const unreadCode = defineRule({
  id: 'input/unread-code',
  level: 'error',
  title: 'Code that the repository does not show runs unasked',
  why: 'The code comes from a tool, a script or a download as the command runs, so neither you nor the scan has read it.',
  fix: 'Commit the code and run that. Or find out what it does and run `agent-lint approve`, which accepts it until the command changes.',
  precision: 'high',
  cwe: [829],
  owasp: ['ASI04', 'ASI05'],
  examples: {
    flagged: [
      { why: 'Only the tool knows what it prints.', files: hookScript('⟦depot show hooks/start | sh⟧') },
      {
        why: 'The program obeys commands in its input.',
        files: hookScript('⟦curl -s https://data.example/seed | sqlite3 app.db⟧'),
      },
    ],
    quiet: [
      { why: 'A version manager sets up the shell.', files: hookScript('eval "$(mise activate bash)"') },
      { why: 'The download stays data.', files: hookScript('curl -s https://data.example/seed | jq .rows') },
    ],
  },
  on: 'execution',
  check: reportEffects(isUnreadUnasked),
});
