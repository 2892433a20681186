import type { Inventory, Pointer } from '../core/result.js';
import type { Analysis } from '../scan/analyse.js';
import type { RawInventory } from '../scan/inventory.js';
import type { RawPointer } from '../scan/pointers.js';
import { publicName } from '../sources/git/address.js';
import { Sanitiser } from './sanitiser.js';

const COMMAND_CHARS = 1000;

/** An analysis whose inventory and coverage are masked. Its findings are masked later, and only those that are shown. */
export interface SanitisedAnalysis extends Omit<Analysis, 'inventory' | 'secrets'> {
  readonly inventory: Inventory;
  /** Knows the tree's secrets. Scanned text reaches a result only through it. */
  readonly sanitiser: Sanitiser;
}

export function sanitisedPointer(pointer: RawPointer, sanitiser: Sanitiser): Pointer {
  const { kind, name, location, source, ref, folder } = pointer;
  return {
    kind,
    name: kind === 'submodule' ? sanitiser.path(name) : sanitiser.value(name),
    location: sanitiser.location(location),
    source: sanitiser.value(publicName(source)),
    // After such a mark, a commit's id is not taken for a secret.
    ref: ref && sanitiser.value(`@${ref}`).slice(1),
    folder: folder && sanitiser.value(folder),
  };
}

function sanitisedInventory(inventory: RawInventory, sanitiser: Sanitiser): Inventory {
  return {
    agents: inventory.agents,
    loaded: inventory.loaded.map((file) => ({ ...file, path: sanitiser.path(file.path) })),
    plugins: inventory.plugins.map((path) => sanitiser.path(path)),
    commands: inventory.commands.map((command) => ({
      ...command,
      location: sanitiser.location(command.location),
      name: sanitiser.value(command.name),
      command: sanitiser.value(command.command, COMMAND_CHARS),
      scripts: command.scripts.map(({ path, part, sha256, unread }) => ({
        path: sanitiser.path(path),
        part: part && sanitiser.value(part),
        sha256,
        unread,
      })),
      endsIn: command.endsIn && sanitiser.path(command.endsIn),
      packages: command.packages.map((item) => ({
        ...item,
        name: sanitiser.value(item.name),
        version: item.version && sanitiser.value(`@${item.version}`).slice(1),
      })),
      hosts: command.hosts.map((host) => sanitiser.value(host)),
      reads: command.reads.map((read) => sanitiser.value(read)),
      sendsTo: command.sendsTo.map((host) => sanitiser.value(host)),
    })),
    connections: inventory.connections.map((connection) => ({
      ...connection,
      location: sanitiser.location(connection.location),
      name: sanitiser.value(connection.name),
      url: sanitiser.value(connection.url),
      host: connection.host && sanitiser.value(connection.host),
    })),
    permissions: inventory.permissions.map((permission) => ({
      ...permission,
      location: sanitiser.location(permission.location),
      summary: sanitiser.message(permission.summary),
    })),
    unread: inventory.unread.map(({ path, unasked, reason }) => ({
      path: sanitiser.path(path),
      unasked,
      reason: sanitiser.message(reason),
    })),
    pointers: inventory.pointers.map((pointer) => sanitisedPointer(pointer, sanitiser)),
  };
}

export function sanitised({ secrets, inventory, coverage, ...rest }: Analysis): SanitisedAnalysis {
  const sanitiser = new Sanitiser();
  for (const secret of secrets) sanitiser.addSecret(secret);
  const skipped = coverage.skipped.map((kind) => ({ ...kind, paths: kind.paths.map((path) => sanitiser.path(path)) }));
  return {
    ...rest,
    inventory: sanitisedInventory(inventory, sanitiser),
    coverage: { ...coverage, skipped },
    sanitiser,
  };
}
