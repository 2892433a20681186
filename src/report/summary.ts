import { hasFailed, LEVELS, reachesFailingLevel } from '../core/policy.js';
import type { Failure, Inventory, InventoryCommand, Location, ScanResult } from '../core/result.js';
import { counted, listed } from '../text/message.js';
import { visible } from './escape.js';
import { reviewLines } from './review-text.js';
import { clipped, WIDTH } from './style.js';

// Sentences that the formats share.

const COUNTABLE_ROLE = /^(?:skill|script|rule|command|subagent|reference|workflow)$/;

export function placeOf({ path, line }: Location): string {
  return `${visible(path)}:${line}`;
}

export function sizeOf(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1_000_000 ? `${(bytes / 1000).toFixed(1)} KB` : `${(bytes / 1_000_000).toFixed(1)} MB`;
}

export function describeCommand({ origin, name }: Pick<InventoryCommand, 'origin' | 'name'>): string {
  return `${origin === 'mcp-server' ? 'MCP server' : origin.replaceAll('-', ' ')} ${name}`;
}

export function namesOf({ agents }: Inventory, ids: readonly string[], most = 3): string {
  return listed(
    ids.map((id) => agents.find((agent) => agent.id === id)?.name ?? id),
    most,
  );
}

export function targetOf({
  target,
  commit,
  package: archive,
  since,
}: Pick<ScanResult, 'target' | 'commit' | 'package' | 'since'>): string {
  const at = archive ? ` at version ${archive.version}` : commit ? ` at commit ${commit}` : '';
  return `${target}${at}${since ? `, since ${since}` : ''}`;
}

export function outcomeOf(result: ScanResult): 'Passed' | 'Failed' | 'Review unfinished' | 'Unfinished' {
  if (result.passed) return 'Passed';
  if (hasFailed(result)) return 'Failed';
  return result.review?.status === 'unfinished' ? 'Review unfinished' : 'Unfinished';
}

export function countsOf({ counts }: ScanResult): string {
  const parts = LEVELS.filter((level) => counts[level] > 0).map((level) => counted(counts[level], level));
  return parts.length > 0 ? parts.join(', ') : 'no findings';
}

export function thresholdOf({ policy, failOn }: ScanResult): string {
  const failing = { error: 'errors', warning: 'warnings and errors', note: 'any finding', never: 'nothing' }[failOn];
  return `policy ${policy}, fails on ${failing}`;
}

export function closingLine(result: ScanResult, paint = (text: string): string => text): string {
  const elsewhere = hasFailed(result) && !reachesFailingLevel(result) ? ' here, but what it points to fails' : '';
  return `${paint(outcomeOf(result))}: ${countsOf(result)}${elsewhere} (${thresholdOf(result)}).`;
}

export function totalsOf(results: readonly ScanResult[], failures: readonly Failure[]): string {
  const tally = new Map<string, number>([
    ['failed', 0],
    ['review unfinished', 0],
    ['not scanned', failures.length],
  ]);
  for (const outcome of results.map((result) => outcomeOf(result).toLowerCase())) {
    tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
  }
  const parts = [...tally].flatMap(([outcome, count]) => (count > 0 ? `${count} ${outcome}` : []));
  return `${[counted(results.length + failures.length, 'target'), parts.join(', ')].filter(Boolean).join(': ')}.`;
}

/** What an empty list amounts to. It is "nothing" only if everything was read. */
export function nothingIn(results: readonly ScanResult[], failures: readonly Failure[] = []): string {
  const isPartial = failures.length > 0 || results.some(({ verdict }) => verdict.unread.length > 0);
  return isPartial ? 'nothing in what was read; unknown for the rest' : 'nothing';
}

export function noChangeOf({ inventory }: ScanResult): string {
  const subject = inventory.unread.length > 0 ? 'What was read of this change' : 'This change';
  return `${subject} adds or removes no hook, server, command, host or permission.`;
}

function runsOf({ commands, unread }: Inventory, unasked: number): string[] {
  const count = (trigger: string): number => commands.filter((command) => command.trigger === trigger).length;
  const [onRequest, unregistered] = [count('request'), count('registration')];
  const mayRunMore = unread.some((file) => file.unasked);
  const none = mayRunMore ? 'unknown, since not all that takes effect was read' : 'nothing automatically';
  return [
    unasked > 0 ? `${mayRunMore ? 'at least ' : ''}${counted(unasked, 'command')} automatically` : none,
    ...(onRequest > 0 ? [`${onRequest} on request`] : []),
    ...(unregistered > 0 ? [`${unregistered} if your own settings name them`] : []),
  ];
}

/** The whole target in a few labelled lists. A change has its table of capabilities in their place. */
export function overviewOf({ inventory, changes, verdict }: ScanResult): { label: string; items: string[] }[] {
  const { loaded, commands, connections, permissions, unread } = inventory;
  const unasked = commands.filter(({ trigger }) => trigger !== 'request' && trigger !== 'registration');
  const roles = new Map<string, number>();
  for (const { role } of loaded) roles.set(role, (roles.get(role) ?? 0) + 1);
  const whole = {
    Loads: [...roles]
      .sort((a, b) => b[1] - a[1])
      .map(([role, count]) => counted(count, COUNTABLE_ROLE.test(role) ? role : `${role.replace('mcp', 'MCP')} file`)),
    Runs: loaded.length + unread.length > 0 ? runsOf(inventory, unasked.length) : [],
    Reaches: [...new Set([...connections.flatMap(({ host }) => host ?? []), ...unasked.flatMap(({ hosts }) => hosts)])],
    Allows: permissions.length > 0 ? [counted(permissions.length, 'permission setting')] : [],
  };
  const lists = { 'Not read': verdict.unread.map(visible), ...(changes ? {} : whole) };
  return Object.entries(lists).flatMap(([label, items]) => (items.length > 0 ? { label, items } : []));
}

/** What the verdict rests on. Lists are shortened to keep a line within `room`. */
export function coverageOf(
  { coverage, inventory, omitted, review, package: archive }: ScanResult,
  room = Number.POSITIVE_INFINITY,
): string[] {
  const { filesRead, bytesRead, skipped } = coverage;
  const { loaded, agents } = inventory;
  const ids = agents.map((agent) => agent.id);
  const readers = ids.length > 0 ? `, for ${namesOf(inventory, ids, room > WIDTH ? 6 : 3)}` : '';
  const recognised = loaded.length > 0 ? counted(loaded.length, 'agent file') + readers : '';
  return [
    ...(archive ? [`Fetched ${archive.file} (${archive.digest}).`] : []),
    `Read ${counted(filesRead, 'file')} (${sizeOf(bytesRead)}); ${recognised || 'no agent file was recognised'}.`,
    ...skipped.map(({ reason, count, paths }) => {
      const examples = paths.slice(0, 3).map(visible).join(', ') + (count > 3 ? ', …' : '');
      return clipped(`Skipped ${count} (${reason}): ${examples}`, room);
    }),
    ...omitted.map(({ ruleId, level, count }) => `Cut by a cap: ${counted(count, `more ${level}`)} of ${ruleId}.`),
    ...(review ? reviewLines(review) : []),
  ];
}
