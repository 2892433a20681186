import { TRIGGERS, type Trigger } from '../../core/vocabulary.js';
import { sha256 } from '../../text/digest.js';
import {
  addedWays,
  hasExpired,
  type Lock,
  type LockedCommand,
  type LockedConnection,
  type LockedFile,
  type Terms,
} from './lock.js';
import type { Manifest } from './manifest.js';

/** An entry that was added (`now` alone), removed (`before` alone) or changed. */
export type Difference<T> = { readonly before?: T; readonly now: T } | { readonly before: T; readonly now?: undefined };

export type Runnable = LockedCommand | LockedConnection;

export type Approvals = Pick<Lock, 'commands' | 'connections' | 'instructions'>;

export interface Differences {
  readonly commands: readonly Difference<LockedCommand>[];
  readonly connections: readonly Difference<LockedConnection>[];
  readonly instructions: readonly Difference<LockedFile & Terms>[];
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

/** What a command or connection is, apart from what it reaches and how it starts. */
export function definitionKeys({ path, origin, name, sha256: hash }: Runnable): string[] {
  return [path, origin, name, hash];
}

function connectionKeys(connection: Runnable): string[] {
  return [...definitionKeys(connection), JSON.stringify(connection.via ?? [])];
}

function commandKeys(command: LockedCommand): string[] {
  const scripts = JSON.stringify(command.scripts.map(fileKeys).sort());
  return [...definitionKeys(command), scripts, JSON.stringify(command.via ?? []), command.trigger];
}

export function versionOf(entry: Runnable): string {
  return sha256(JSON.stringify('scripts' in entry ? commandKeys(entry) : connectionKeys(entry)));
}

export function scriptDifferences(before: LockedCommand, now: LockedCommand): Difference<LockedFile>[] {
  return differences(before.scripts, now.scripts, fileKeys, 2);
}

/** What now takes more to start, or has fewer ways to it, needs no second look. */
export function isNarrower({ before, now }: Difference<Runnable | LockedFile>): boolean {
  if (!before || !now || !('name' in before && 'name' in now) || hasExpired(before)) return false;
  if (before.sha256 !== now.sha256 || addedWays(before, now.via).length > 0) return false;
  if (!('scripts' in before && 'scripts' in now)) return true;
  const [then, later] = [before, now].map(({ trigger }) => TRIGGERS.indexOf(trigger as Trigger)) as [number, number];
  return later >= then && scriptDifferences(before, now).length === 0;
}

/** An approval that has expired differs from the thing that it approved. */
export function allDifferences(before: Approvals, now: Approvals): Differences {
  const dated =
    <T extends Terms>(keysOf: (entry: T) => string[]) =>
    (entry: T): string[] => [...keysOf(entry), String(hasExpired(entry))];
  return {
    commands: differences(before.commands, now.commands, dated(commandKeys), 3),
    connections: differences(before.connections, now.connections, dated<LockedConnection>(connectionKeys), 3),
    instructions: differences(before.instructions, now.instructions, dated<LockedFile & Terms>(fileKeys), 2),
  };
}

export function compareApprovals(before: Approvals, now: Approvals): Differences {
  const { commands, connections, instructions } = allDifferences(before, now);
  return {
    commands: commands.filter((item) => !isNarrower(item)),
    connections: connections.filter((item) => !isNarrower(item)),
    instructions,
  };
}
