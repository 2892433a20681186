import type { Repository } from '../../core/repository.js';
import type { DriftSubject, StaleApprovalSubject } from '../../core/subjects/inspection.js';
import { spanAt } from '../../scan/place.js';
import { type Message, msg, ownWords } from '../../text/message.js';
import { pathSpan } from '../../text/span.js';
import { LOCK_FILE } from '../config/names.js';
import { commandChange, connectionChange, nounFor } from './describe.js';
import {
  compareApprovals,
  type Difference,
  entriesIn,
  type Runnable,
  scriptDifferences,
  versionOf,
} from './difference.js';
import type { Lock, LockedCommand, LockedConnection } from './lock.js';
import type { Manifest, Placed } from './manifest.js';

function nameOf({ origin, name }: Runnable): Message {
  return msg`${ownWords(nounFor(origin))} "${name}"`;
}

function commandDrift(
  before: LockedCommand | undefined,
  now: LockedCommand,
): Pick<DriftSubject, 'difference' | 'related'> {
  if (!before) return { difference: msg`The ${nameOf(now)} is new, and runs ${now.command}` };
  const related = scriptDifferences(before, now).flatMap((script) =>
    script.now ? [{ span: pathSpan(script.now.path), message: msg`not as it was approved` }] : [],
  );
  return { difference: msg`The ${nameOf(now)} is not as it was approved: ${commandChange(before, now)}`, related };
}

function connectionDrift(
  before: LockedConnection | undefined,
  now: LockedConnection,
): Pick<DriftSubject, 'difference'> {
  if (!before) return { difference: msg`The ${nameOf(now)} is new, and connects to ${now.url}` };
  return { difference: msg`The ${nameOf(now)} is not as it was approved: ${connectionChange(before, now)}` };
}

/** Everything in `manifest` that the lock does not hold, and everything in the lock that is gone. */
export function driftFrom(
  lock: Lock,
  manifest: Manifest,
  repository: Repository,
  isReapproved: (item: Placed<Runnable>) => boolean,
): (DriftSubject | StaleApprovalSubject)[] {
  const { commands, connections, instructions } = compareApprovals(lock, entriesIn(manifest));
  const placed = new Map<Runnable, Placed<Runnable>>(
    [...manifest.commands, ...manifest.connections].map((item) => [item.entry, item]),
  );
  const stale = (what: Message, identity: string): StaleApprovalSubject => {
    return { kind: 'stale-approval', span: pathSpan(LOCK_FILE), what, identity };
  };
  const subjectOf = <T extends Runnable>(
    of: DriftSubject['of'],
    describe: (before: T | undefined, now: T) => Pick<DriftSubject, 'difference' | 'related'>,
    item: Difference<T>,
  ): DriftSubject | StaleApprovalSubject => {
    if (!item.now)
      return stale(msg`the ${nameOf(item.before as T)} in ${(item.before as T).path}`, versionOf(item.before as T));
    const current = placed.get(item.now) as Placed<Runnable>;
    const place = { span: spanAt(current.location, repository), identity: versionOf(item.now) };
    return { kind: 'drift', of, ...place, reapproved: isReapproved(current), ...describe(item.before, item.now) };
  };
  return [
    ...commands.map((item) => subjectOf('command', commandDrift, item)),
    ...connections.map((item) => subjectOf('connection', connectionDrift, item)),
    ...instructions.map(({ before, now }): DriftSubject | StaleApprovalSubject => {
      if (!now) return stale(msg`the instructions in ${before.path}`, before.path);
      const difference = !before
        ? msg`These instructions are new`
        : before.sha256 === now.sha256
          ? msg`The approval of these instructions ended on ${before.expires ?? ''}`
          : msg`These instructions have changed since they were approved`;
      return { kind: 'drift', of: 'instructions', span: pathSpan(now.path), difference, identity: now.sha256 };
    }),
  ];
}
