import type { CapabilityChange, Inventory } from '../../core/result.js';
import { compareText } from '../../text/paths.js';
import { commandChange, connectionChange } from '../lock/describe.js';
import { compareApprovals, type Difference, differences, entriesIn } from '../lock/difference.js';
import type { Inspection } from './inspection.js';

export type Capabilities = Pick<Inspection, 'manifest' | 'analysis'>;

const KINDS: readonly CapabilityChange['kind'][] = ['hook', 'server', 'command', 'host', 'permission'];

function kindOf(origin: string): CapabilityChange['kind'] {
  if (origin === 'hook') return 'hook';
  return origin === 'mcp-server' ? 'server' : 'command';
}

export function rowOf<T>(
  { before, now }: Difference<T>,
  describe: (entry: T, replaced?: T) => Omit<CapabilityChange, 'change'>,
): CapabilityChange {
  if (!now) return { change: 'removed', ...describe(before as T) };
  return { change: before ? 'changed' : 'added', ...describe(now, before) };
}

/** Each host once, with the first place that names it. */
function hostsOf({ commands, connections }: Inventory): { host: string; path: string; name: string }[] {
  const mentions = [
    ...commands,
    ...connections.map((item) => ({ ...item, hosts: item.host ? [item.host] : [] })),
  ].flatMap(({ hosts, location, name }) => hosts.map((host) => ({ host, path: location.path, name })));
  return [...new Map(mentions.reverse().map((mention) => [mention.host, mention])).values()];
}

/** The hooks, servers, commands, hosts and permissions that a change adds, removes or alters. */
export function capabilityChanges(before: Capabilities, now: Capabilities): CapabilityChange[] {
  const { commands, connections } = compareApprovals(entriesIn(before.manifest()), entriesIn(now.manifest()));
  const [old, current] = [before.analysis.inventory, now.analysis.inventory];
  const hosts = differences(hostsOf(old), hostsOf(current), ({ host }) => [host], 1);
  const permissions = differences(
    old.permissions,
    current.permissions,
    (item) => [item.location.path, item.summary],
    2,
  );
  return [
    ...commands.map((item) =>
      rowOf(item, (entry, replaced) => {
        const { origin, path, name, command } = entry;
        return { kind: kindOf(origin), path, name, detail: replaced ? commandChange(replaced, entry) : command };
      }),
    ),
    ...connections.map((item) =>
      rowOf(item, (entry, replaced) => {
        const { origin, path, name, url } = entry;
        return { kind: kindOf(origin), path, name, detail: replaced ? connectionChange(replaced, entry) : url };
      }),
    ),
    ...hosts.map((item) =>
      rowOf(item, ({ host, path, name }) => ({ kind: 'host', path, name: host, detail: `used by ${name}` })),
    ),
    ...permissions.map((item) =>
      rowOf(item, ({ location, effect, summary }) => ({
        kind: 'permission',
        path: location.path,
        name: effect,
        detail: summary,
      })),
    ),
  ].sort(
    (a, b) =>
      KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || compareText(a.path, b.path) || compareText(a.name, b.name),
  );
}
