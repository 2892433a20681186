import { Repository } from '../../../core/repository.js';
import { digestIfReadable } from '../../../scan/gaps.js';
import { lastEdits } from '../../../sources/git/history.js';
import { commitTree } from '../../../sources/git/tree.js';
import { grouped } from '../../../text/group.js';
import { lazy } from '../../../text/lazy.js';
import type { Inspection } from '../../check/inspection.js';
import { LOCK_FILE } from '../../config/names.js';
import {
  type Approvals,
  compareApprovals,
  type Difference,
  definitionKeys,
  entriesIn,
  type Runnable,
  scriptDifferences,
} from '../difference.js';
import { type Lock, type LockedCommand, viaOf } from '../lock.js';
import type { Hashes } from './hashes.js';

const OLD_ORIGINS = new Set('hook mcp-server setting task dev-container inline plugin skill-script git'.split(' '));

/** Version 1 also knew fewer kinds of bundled script, and only the hook scripts in an agent's own folder. */
export function isOfOldKind(entry: Runnable): boolean {
  const { origin, path } = entry;
  if ('trigger' in entry && entry.trigger === 'registration') return /(?:^|\/)\.[^/]{1,100}\/hooks\//.test(path);
  if (origin !== 'skill-script') return OLD_ORIGINS.has(origin);
  return !/!\/|\.(?:ksh|fish|command|psm1|bat|cmd|pyw|rb|pl|php|lua|r|applescript|vbs|exs)$/i.test(path);
}

export function definitionOf(entry: Runnable): string {
  return JSON.stringify(definitionKeys(entry));
}

export function isUnasked({ trigger }: LockedCommand): boolean {
  return trigger !== 'request' && trigger !== 'registration';
}

/** The lock's commands and connections, with the ways and scripts that they are now known to have. */
export function upgradeRunnables(lock: Lock, inspection: Inspection, hashes: Hashes, isAssumed: boolean): Approvals {
  const present = entriesIn(inspection.manifest()).commands;
  const byDefinition = grouped(present, definitionOf);
  // A link that puts a subfolder's settings in force further up may be newer than the lock. Other ways are taken as they are.
  const waysOf = ({ path }: Runnable): Runnable['via'] => {
    const ways = inspection.waysTo(path);
    const hoisting = ways.filter((way) => path.endsWith(`/${way}`));
    for (const way of hoisting) hashes.lack(way, true);
    return viaOf(isAssumed ? ways : ways.filter((way) => !hoisting.includes(way)));
  };
  // A command whose own scripts have changed is left as it was, and is reported for that.
  const scriptsOf = (then: LockedCommand): LockedCommand['scripts'] => {
    const [now = then] = byDefinition.get(definitionOf(then)) ?? [];
    const differences = scriptDifferences(then, now);
    if (differences.some(({ before }) => before && !hashes.isUnchanged(before.path))) return then.scripts;
    const unknown = differences.flatMap((item) => (item.now && !hashes.isUnchanged(item.now.path) ? item.now : []));
    for (const { path } of unknown) hashes.lack(path, isUnasked(now));
    return isAssumed ? now.scripts : now.scripts.filter((script) => !unknown.includes(script));
  };
  const ofNewKinds = isAssumed ? present.filter((entry) => !isOfOldKind(entry)) : [];
  for (const entry of ofNewKinds) hashes.lack(entry.path, isUnasked(entry));
  return {
    commands: [
      ...lock.commands.map((entry) => ({ ...entry, scripts: scriptsOf(entry), via: waysOf(entry) })),
      ...ofNewKinds,
    ],
    connections: lock.connections.map((entry) => ({ ...entry, via: waysOf(entry) })),
    instructions: lock.instructions,
  };
}

/**
 * Adds what the earlier release overlooked: whatever differs from the lock in files that are as they were when it was
 * committed. That stays an error, and only becomes one finding in place of many.
 */
export function withOverlooked(
  approvals: Approvals,
  inspection: Inspection,
  hashes: Hashes,
  gitRoot: string,
): Approvals {
  const committed = lazy(() =>
    lastEdits(gitRoot, LOCK_FILE, 'HEAD', 1).map((id) => new Repository(commitTree(gitRoot, id))),
  );
  const isAsCommitted = ({ path }: { path: string }): boolean =>
    committed().some((then) => digestIfReadable(path, then) === digestIfReadable(path, inspection.repository));
  const added = <T extends Runnable>(entries: readonly T[], differences: readonly Difference<T>[]): T[] => {
    const result = new Set(entries);
    for (const { before, now } of differences) {
      if (!now || ![{ path: LOCK_FILE }, now, ...('scripts' in now ? now.scripts : [])].every(isAsCommitted)) continue;
      // A script that the lock has another hash of was not overlooked.
      if ('scripts' in now && now.scripts.some(({ path }) => hashes.isUnchanged(path) === false)) continue;
      hashes.lack(now.path, true);
      if (before) result.delete(before);
      result.add(now);
    }
    return [...result];
  };
  const { commands, connections } = compareApprovals(approvals, entriesIn(inspection.manifest()));
  return {
    ...approvals,
    commands: added(approvals.commands, commands),
    connections: added(approvals.connections, connections),
  };
}
