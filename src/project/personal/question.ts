import { Repository } from '../../core/repository.js';
import type { ScanResult } from '../../core/result.js';
import { type InspectOptions, inspect } from '../check/inspection.js';
import { concludeUnder } from '../config/verdict.js';
import { itemLines } from '../lock/approval-text.js';
import { EMPTY_LOCK, LOCK_VERSION } from '../lock/lock.js';
import { type Item, Pending } from '../lock/pending.js';
import type { LastRun } from './last-run.js';

export interface Question {
  readonly result: ScanResult;
  /** What has changed since the last yes, as lines. Absent if there has been none. */
  readonly changes?: readonly string[];
  accept(): void;
}

/** A secret or a note changes nothing that an agent does. */
function needsAnswer({ title, findings, isSecret }: Item): boolean {
  return title !== undefined || (!isSecret && findings.some(({ level }) => level !== 'note'));
}

/** Scans as `scan` does, so nothing in the folder can silence it, and compares that with the user's last answer. */
export async function askAbout(
  target: string,
  last: LastRun<true>,
  options: Omit<InspectOptions, 'isIgnored' | 'readsComments'>,
): Promise<Question | undefined> {
  const { config } = options;
  const before = await last.lock.parse();
  const now = await inspect(new Repository(last.tree), { ...options, isIgnored: () => false, readsComments: false });
  // Instructions are edited all day, and count only by what is found in them.
  const manifest = { ...now.manifest(), instructions: [] };
  const pending = new Pending(before ?? EMPTY_LOCK, { ...now, manifest: () => manifest }, config, () => true);
  const permissions = now.analysis.inventory.permissions.map(({ location, summary }) => `${location.path}: ${summary}`);
  const known = new Set(before?.permissions);
  const changes = [
    ...permissions.filter((permission) => !known.has(permission)).map((permission) => `+ ${permission}`),
    ...pending.items
      .filter(needsAnswer)
      .toReversed()
      .flatMap((item) => itemLines(item)),
    ...now.analysis.overflow
      .filter(({ rule }) => rule.level === 'error')
      .map(({ rule, path }) => `~ ${rule.id} has too many findings in ${now.analysis.sanitiser.path(path)} to compare`),
  ];
  if (before && changes.length === 0) return void last.remember(true);
  return {
    result: concludeUnder(config, now.analysis, { target }),
    changes: before && changes,
    accept() {
      const approvals = pending.after(new Map(pending.items.map((item) => [item, {}])));
      last.lock.write({ ...approvals, version: LOCK_VERSION, permissions });
      last.remember(true);
    },
  };
}
