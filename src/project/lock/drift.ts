import type { Repository } from '../../core/repository.js';
import type { Location } from '../../core/result.js';
import type { DriftSubject, StaleApprovalSubject } from '../../core/subjects/inspection.js';
import { type Message, msg, ownWords } from '../../text/message.js';
import { partitionPoint } from '../../text/search.js';
import { pathSpan, type Span } from '../../text/span.js';
import { LOCK_FILE } from '../config/names.js';
import { commandChange, nounFor } from './describe.js';
import { compareApprovals, type Difference, entriesIn, scriptDifferences, versionOf } from './difference.js';
import type { Lock, LockedCommand, LockedConnection } from './lock.js';
import type { Manifest, Placed } from './manifest.js';

type Runnable = LockedCommand | LockedConnection;

/** Finds the inventory's places in their files again. */
function spanFinder(repository: Repository): (location: Location) => Span {
  return ({ path, line, column, endLine, endColumn }) => {
    const file = repository.peek(path);
    if (!file) return pathSpan(path);
    const offsetOf = (wanted: number): number =>
      partitionPoint(file.text.length, (at) => file.positionAt(at).line < wanted);
    return { file, start: offsetOf(line) + column - 1, end: offsetOf(endLine) + endColumn - 1 };
  };
}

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
  const change =
    before.url === now.url
      ? msg`what it sends to ${now.url} has changed`
      : msg`it connects to ${now.url} in place of ${before.url}`;
  return { difference: msg`The ${nameOf(now)} is not as it was approved: ${change}` };
}

/** Everything in `manifest` that the lock does not hold, and everything in the lock that is gone. */
export function driftFrom(
  lock: Lock,
  manifest: Manifest,
  repository: Repository,
  isReapproved: (item: Placed<Runnable>) => boolean,
): (DriftSubject | StaleApprovalSubject)[] {
  const { commands, connections, instructions } = compareApprovals(lock, entriesIn(manifest));
  const spanAt = spanFinder(repository);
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
    const place = { span: spanAt(current.location), identity: versionOf(item.now) };
    return { kind: 'drift', of, ...place, reapproved: isReapproved(current), ...describe(item.before, item.now) };
  };
  return [
    ...commands.map((item) => subjectOf('command', commandDrift, item)),
    ...connections.map((item) => subjectOf('connection', connectionDrift, item)),
    ...instructions.map(({ before, now }): DriftSubject | StaleApprovalSubject => {
      if (!now) return stale(msg`the instructions in ${before.path}`, before.path);
      const difference = before
        ? msg`These instructions have changed since they were approved`
        : msg`These instructions are new`;
      return { kind: 'drift', of: 'instructions', span: pathSpan(now.path), difference, identity: now.sha256 };
    }),
  ];
}
