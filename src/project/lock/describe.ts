import { TRIGGER_PHRASES } from '../../core/subjects/commands.js';
import type { Trigger } from '../../core/vocabulary.js';
import { listed } from '../../text/message.js';
import { type Runnable, scriptDifferences } from './difference.js';
import {
  type Approved,
  addedWays,
  hasExpired,
  type LockedCommand,
  type LockedConnection,
  type LockedFile,
} from './lock.js';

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

function standingChange(before: Approved, now: Approved): string | undefined {
  const ways = addedWays(before, now.via);
  if (ways.length > 0) return `it is now also loaded through ${listed(ways)}`;
  return hasExpired(before) ? `its approval ended on ${before.expires}` : undefined;
}

export function connectionChange(before: LockedConnection, now: LockedConnection): string {
  if (before.url !== now.url) return `it connects to ${now.url} in place of ${before.url}`;
  return (before.sha256 === now.sha256 && standingChange(before, now)) || `what it sends to ${now.url} has changed`;
}

/** What makes `now` another command than `before`, as a clause. */
export function commandChange(before: LockedCommand, now: LockedCommand): string {
  if (before.sha256 !== now.sha256) {
    return before.command === now.command
      ? 'its environment, its working folder or a part not shown here has changed'
      : `it runs ${now.command} in place of ${before.command}`;
  }
  const scripts = scriptDifferences(before, now);
  if (scripts.length === 0)
    return standingChange(before, now) ?? `it now starts ${TRIGGER_PHRASES[now.trigger as Trigger]}`;
  const clauses = scripts.map((script) => {
    if (!script.now) return `it no longer reaches ${script.before.path}`;
    return script.before ? `its script ${script.now.path} has changed` : `it now reaches ${script.now.path}`;
  });
  return listed([...new Set(clauses)], 3);
}

export function titleOf(entry: Runnable | LockedFile): string {
  return 'name' in entry
    ? `${nounFor(entry.origin)} "${entry.name}" in ${entry.path}`
    : `instructions in ${entry.path}`;
}

/** All that approving an entry accepts, with nothing cut. */
export function detailsOf(now: Runnable | LockedFile, before?: Runnable | LockedFile): string[] {
  if (!('name' in now)) return [];
  const ways = now.via ? [`is also loaded through ${listed(now.via, now.via.length)}`] : [];
  if ('url' in now)
    return [`connects to ${now.url}`, ...ways, ...(before ? [connectionChange(before as LockedConnection, now)] : [])];
  const scripts = [...new Set(now.scripts.map(({ path }) => path))];
  return [
    `runs ${now.command}`,
    `starts ${TRIGGER_PHRASES[now.trigger as Trigger]}`,
    ...(scripts.length > 0 ? [`reaches ${listed(scripts, scripts.length)}`] : []),
    ...ways,
    ...(before ? [commandChange(before as LockedCommand, now)] : []),
  ];
}
