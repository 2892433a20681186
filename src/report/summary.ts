import { LEVELS, reachesFailingLevel } from '../core/policy.js';
import type { Inventory, Location, ScanResult } from '../core/result.js';
import { counted, listed } from '../text/message.js';
import { visible } from './escape.js';
import { reviewLines } from './review-text.js';

// Sentences that the text, Markdown and GitHub formats share.

export function placeOf({ path, line }: Location): string {
  return `${visible(path)}:${line}`;
}

export function sizeOf(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1_000_000 ? `${(bytes / 1000).toFixed(1)} KB` : `${(bytes / 1_000_000).toFixed(1)} MB`;
}

export function namesOf({ agents }: Inventory, ids: readonly string[], most = 3): string {
  return listed(
    ids.map((id) => agents.find((agent) => agent.id === id)?.name ?? id),
    most,
  );
}

export function targetOf({ target, commit }: ScanResult): string {
  return commit ? `${target} at commit ${commit}` : target;
}

export function outcomeOf(result: ScanResult): 'Passed' | 'Failed' | 'Review unfinished' {
  if (result.passed) return 'Passed';
  return reachesFailingLevel(result) ? 'Failed' : 'Review unfinished';
}

export function countsOf({ counts }: ScanResult): string {
  const parts = LEVELS.filter((level) => counts[level] > 0).map((level) => counted(counts[level], level));
  return parts.length > 0 ? parts.join(', ') : 'no findings';
}

export function thresholdOf({ policy, failOn }: ScanResult): string {
  const failing = { error: 'errors', warning: 'warnings and errors', note: 'any finding', never: 'nothing' }[failOn];
  return `policy ${policy}, fails on ${failing}`;
}

/** What the verdict rests on. */
export function coverageOf({ coverage, inventory, omitted, review }: ScanResult): string[] {
  const { filesRead, bytesRead, skipped } = coverage;
  const { loaded, agents } = inventory;
  const ids = agents.map((agent) => agent.id);
  const readers = ids.length > 0 ? `, for ${namesOf(inventory, ids, 6)}` : '';
  const recognised = loaded.length > 0 ? counted(loaded.length, 'agent file') + readers : '';
  return [
    `Read ${counted(filesRead, 'file')} (${sizeOf(bytesRead)}); ${recognised || 'no agent file was recognised'}.`,
    ...skipped.map(({ reason, count, paths }) => {
      const examples = paths.slice(0, 3).map(visible).join(', ') + (count > 3 ? ', …' : '');
      return `Skipped ${count} (${reason}): ${examples}`;
    }),
    ...omitted.map(({ ruleId, level, count }) => `Cut by a cap: ${counted(count, `more ${level}`)} of ${ruleId}.`),
    ...(review ? reviewLines(review) : []),
  ];
}
