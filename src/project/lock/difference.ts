import { TRIGGERS, type Trigger } from '../../core/vocabulary.js';
import { sha256 } from '../../text/digest.js';
import type { Lock, LockedCommand, LockedConnection, LockedFile } from './lock.js';
import type { Manifest } from './manifest.js';

/** An entry that was added (`now` alone), removed (`before` alone) or changed. */
export type Difference<T> = { readonly before?: T; readonly now: T } | { readonly before: T; readonly now?: undefined };

export type Approvals = Pick<Lock, 'commands' | 'connections' | 'instructions'>;

export interface Differences {
  readonly commands: readonly Difference<LockedCommand>[];
  readonly connections: readonly Difference<LockedConnection>[];
  readonly instructions: readonly Difference<LockedFile>[];
}

export function entriesIn({ commands, connections, instructions }: Manifest): Approvals {
  return {
    commands: commands.map(({ entry }) => entry),
    connections: connections.map(({ entry }) => entry),
    instructions,
  };
}

/**
 * Entries are the same when all their keys are, wherever they stand in their file. The rest are paired as changed,
 * on as many leading keys as they share, down to `fewestKeys`.
 */
export function differences<T>(
  before: readonly T[],
  now: readonly T[],
  keysOf: (entry: T) => readonly string[],
  fewestKeys: number,
): Difference<T>[] {
  const keyOf = (entry: T, count?: number): string => JSON.stringify(keysOf(entry).slice(0, count));
  const absentFrom = (others: readonly T[]): ((entry: T) => boolean) => {
    const keys = new Set(others.map((entry) => keyOf(entry)));
    return (entry) => !keys.has(keyOf(entry));
  };
  const gone = new Set(before.filter(absentFrom(now)));
  const come = now.filter(absentFrom(before));
  const pairs = new Map<T, T>();
  for (let count = come[0] ? keysOf(come[0]).length - 1 : 0; count >= fewestKeys; count--) {
    const candidates = new Map([...gone].map((entry) => [keyOf(entry, count), entry]));
    for (const entry of come) {
      const match = candidates.get(keyOf(entry, count));
      if (match && !pairs.has(entry) && gone.delete(match)) pairs.set(entry, match);
    }
  }
  return [
    ...come.map((entry) => ({ before: pairs.get(entry), now: entry })),
    ...[...gone].map((entry) => ({ before: entry })),
  ];
}

function fileKeys({ path, part = '', sha256: hash }: LockedFile): string[] {
  return [path, part, hash];
}

function connectionKeys({ path, origin, name, sha256: hash }: Omit<LockedConnection, 'url'>): string[] {
  return [path, origin, name, hash];
}

function commandKeys(command: LockedCommand): string[] {
  return [...connectionKeys(command), JSON.stringify(command.scripts.map(fileKeys).sort()), command.trigger];
}

export function versionOf(entry: LockedCommand | LockedConnection): string {
  return sha256(JSON.stringify('scripts' in entry ? commandKeys(entry) : connectionKeys(entry)));
}

export function scriptDifferences(before: LockedCommand, now: LockedCommand): Difference<LockedFile>[] {
  return differences(before.scripts, now.scripts, fileKeys, 2);
}

/** A command that now takes more to start needs no second look. */
function onlyStartsLater({ before, now }: Difference<LockedCommand>): boolean {
  if (!before || !now || before.sha256 !== now.sha256 || scriptDifferences(before, now).length > 0) return false;
  return TRIGGERS.indexOf(now.trigger as Trigger) > TRIGGERS.indexOf(before.trigger as Trigger);
}

export function compareApprovals(before: Approvals, now: Approvals): Differences {
  return {
    commands: differences(before.commands, now.commands, commandKeys, 3).filter((item) => !onlyStartsLater(item)),
    connections: differences(before.connections, now.connections, connectionKeys, 3),
    instructions: differences(before.instructions, now.instructions, fileKeys, 2),
  };
}
