import { createHash } from 'node:crypto';
import { LIMITS } from '../../core/limits.js';
import type { Repository } from '../../core/repository.js';
import type { Inventory, Location } from '../../core/result.js';
import { PROSE_ROLES } from '../../core/subjects/files.js';
import { sha256 } from '../../text/digest.js';
import { looksBinary } from '../../text/encoding.js';
import { type LockedCommand, type LockedConnection, type LockedFile, sorted } from './lock.js';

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

const CHUNK_BYTES = 8 * LIMITS.windowBytes;

/** Git on Windows checks text out with CRLF throughout. Mixed line ends stay, since they can change what a shell does. */
function withPlainLineEnds(bytes: Buffer): Buffer {
  if (!bytes.includes('\r\n') || looksBinary(bytes)) return bytes;
  const text = bytes.toString('latin1');
  return /(?<!\r)\n/.test(text) ? bytes : Buffer.from(text.replaceAll('\r\n', '\n'), 'latin1');
}

function hashOf(repository: Repository, path: string): string | undefined {
  const entry = repository.find(path);
  if (entry?.kind !== 'file') return undefined;
  const { bytes, size } = repository.tree.read(entry, 0, CHUNK_BYTES);
  if (size <= CHUNK_BYTES) return sha256(withPlainLineEnds(bytes));
  const hash = createHash('sha256').update(bytes);
  for (let offset = CHUNK_BYTES; offset < Math.min(size, LIMITS.hashedBytes); offset += CHUNK_BYTES) {
    hash.update(repository.tree.read(entry, offset, CHUNK_BYTES).bytes);
  }
  return (size > LIMITS.hashedBytes ? hash.update(String(size)) : hash).digest('hex');
}

/** Files that git ignores are left out: they differ from one machine to the next. */
export function manifestOf(
  inventory: Inventory,
  repository: Repository,
  isIgnored: (path: string) => boolean,
): Manifest {
  const hashes = new Map<string, string | undefined>();
  const locked = ({ path, part, sha256: asScanned }: Partial<LockedFile> & { path: string }): LockedFile[] => {
    if (isIgnored(path)) return [];
    if (part === undefined && !hashes.has(path)) hashes.set(path, hashOf(repository, path));
    const hash = (part === undefined && hashes.get(path)) || asScanned;
    return hash ? [{ path, part, sha256: hash }] : [];
  };
  const isKept = ({ location }: { location: Location }): boolean => !isIgnored(location.path);
  return {
    commands: inventory.commands
      .filter(isKept)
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
        },
      })),
    connections: inventory.connections.filter(isKept).map(({ location, origin, name, url, digest }) => ({
      location,
      entry: { path: location.path, origin, name, url, sha256: digest },
    })),
    instructions: inventory.loaded.filter(({ role }) => PROSE_ROLES.has(role)).flatMap(locked),
  };
}
