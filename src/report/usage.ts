import type { InventoryPackage, ScanResult } from '../core/result.js';
import { compareText } from '../text/paths.js';
import { whatRuns } from './components.js';
import { visible } from './escape.js';

/** One server, package or host, and the targets that use it. */
export interface Use {
  readonly name: string;
  /** What tells it from others of its name. */
  readonly detail: string;
  /** Indexes into the results. */
  readonly targets: Set<number>;
}

export interface Usage {
  readonly title: string;
  readonly header: readonly string[];
  readonly uses: readonly Use[];
}

export function versionOf({ version, pinned }: InventoryPackage): string {
  return pinned ? (version ?? 'pinned') : `${version ?? 'any version'}, not pinned`;
}

function usesOf(results: readonly ScanResult[], list: (inventory: ScanResult['inventory']) => string[][]): Use[] {
  const uses = new Map<string, Use>();
  for (const [index, { inventory }] of results.entries()) {
    for (const [name = '', detail = ''] of list(inventory)) {
      const key = `${name}\0${detail}`;
      if (!uses.get(key)?.targets.add(index)) uses.set(key, { name, detail, targets: new Set([index]) });
    }
  }
  return [...uses.values()].sort((a, b) => b.targets.size - a.targets.size || compareText(a.name, b.name));
}

/** Which targets run which servers, packages and hosts, the most widely used first. */
export function usageOf(results: readonly ScanResult[]): Usage[] {
  const isServer = ({ origin }: { origin: string }): boolean => origin === 'mcp-server';
  const servers = usesOf(results, ({ commands, connections }) => [
    ...commands.filter(isServer).map((command) => [command.name, visible(whatRuns(command))]),
    ...connections.filter(isServer).map(({ name, url }) => [name, url]),
  ]);
  const packages = usesOf(results, ({ commands }) =>
    commands.flatMap((command) => command.packages.map((item) => [`${item.registry}:${item.name}`, versionOf(item)])),
  );
  const hosts = usesOf(results, ({ commands, connections }) => [
    ...commands.flatMap((command) => command.hosts.map((host) => [host])),
    ...connections.flatMap(({ host }) => (host ? [[host]] : [])),
  ]);
  return [
    { title: 'Servers', header: ['Server', 'Runs or connects to'], uses: servers },
    { title: 'Packages', header: ['Package', 'Version'], uses: packages },
    { title: 'Hosts', header: ['Host'], uses: hosts },
  ];
}
