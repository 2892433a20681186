import { TRIGGER_PHRASES } from '../../core/subjects/commands.js';
import type { Trigger } from '../../core/vocabulary.js';
import { listed } from '../../text/message.js';
import { scriptDifferences } from './difference.js';
import type { LockedCommand } from './lock.js';

const NOUNS = new Map([
  ['hook', 'hook'],
  ['mcp-server', 'MCP server'],
  ['task', 'task'],
  ['plugin', 'plugin'],
  ['skill-script', 'skill script'],
]);

export function nounFor(origin: string): string {
  return NOUNS.get(origin) ?? 'command';
}

/** What makes `now` another command than `before`, as a clause. */
export function commandChange(before: LockedCommand, now: LockedCommand): string {
  if (before.sha256 !== now.sha256) {
    return before.command === now.command
      ? 'its environment, its working folder or a part not shown here has changed'
      : `it runs ${now.command} in place of ${before.command}`;
  }
  const scripts = scriptDifferences(before, now);
  if (scripts.length === 0) return `it now starts ${TRIGGER_PHRASES[now.trigger as Trigger]}`;
  const clauses = scripts.map((script) => {
    if (!script.now) return `it no longer reaches ${script.before.path}`;
    return script.before ? `its script ${script.now.path} has changed` : `it now reaches ${script.now.path}`;
  });
  return listed([...new Set(clauses)], 3);
}
