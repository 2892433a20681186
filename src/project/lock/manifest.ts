import type { Repository } from '../../core/repository.js';
import type { Inventory, Location } from '../../core/result.js';
import { PROSE_ROLES } from '../../core/subjects/files.js';
import { isOnlyListed } from '../../core/subjects/timing.js';
import { type LockedCommand, type LockedConnection, type LockedFile, sorted, viaOf } from './lock.js';

export interface Placed<T> {
  readonly entry: T;
  readonly location: Location;
}

/** What a tree holds now, in the lock's terms. */
export interface Manifest {
  readonly commands: readonly Placed<LockedCommand>[];
  readonly connections: readonly Placed<LockedConnection>[];
  readonly instructions: readonly LockedFile[];
}

/** Files that git ignores are left out: they differ from one machine to the next. */
export function manifestOf(
  inventory: Inventory,
  repository: Repository,
  isIgnored: (path: string) => boolean,
  waysTo: (path: string) => readonly string[],
  isLeftOut = isOnlyListed,
): Manifest {
  const hashes = new Map<string, string | undefined>();
  const locked = ({ path, part, sha256: asScanned }: Partial<LockedFile> & { path: string }): LockedFile[] => {
    if (isIgnored(path)) return [];
    if (part === undefined && !hashes.has(path)) hashes.set(path, repository.digestOf(path));
    const hash = (part === undefined && hashes.get(path)) || asScanned;
    return hash ? [{ path, part, sha256: hash }] : [];
  };
  const isKept = ({ location }: { location: Location }): boolean => !isIgnored(location.path);
  return {
    commands: inventory.commands
      .filter((command) => isKept(command) && !isLeftOut(command))
      .map(({ location, origin, name, trigger, command, digest, scripts }) => ({
        location,
        entry: {
          path: location.path,
          origin,
          name,
          trigger,
          command,
          sha256: digest,
          scripts: sorted(scripts.flatMap(locked)),
          via: viaOf(waysTo(location.path)),
        },
      })),
    connections: inventory.connections.filter(isKept).map(({ location, origin, name, url, digest }) => ({
      location,
      entry: { path: location.path, origin, name, url, sha256: digest, via: viaOf(waysTo(location.path)) },
    })),
    instructions: inventory.loaded.filter(({ role }) => PROSE_ROLES.has(role)).flatMap(locked),
  };
}
