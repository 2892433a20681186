import type { Repository } from '../../core/repository.js';
import type { InventoryCommand, LoadedFile } from '../../core/result.js';
import type { ComponentKind, FileRole } from '../../core/vocabulary.js';
import { analyse } from '../../scan/analyse.js';
import { type Component, Components } from '../../scan/components.js';
import type { Scope } from '../../scan/discovery.js';
import { FOLLOWERS } from '../../scan/followers.js';
import { append } from '../../text/group.js';
import { nameOf } from '../../text/paths.js';
import { NamedFiles } from './named-files.js';
import { packageOf, ServerSources } from './server-sources.js';

export type MaterialFile = Pick<LoadedFile, 'path' | 'role'>;

/** Files that are read together. */
export interface Unit extends Pick<Component, 'kind' | 'name' | 'path'> {
  /** A skill's own file comes first. */
  readonly files: readonly MaterialFile[];
}

/** What an agent would load or run in one tree. Nothing in it is masked yet. */
export interface Material {
  readonly units: readonly Unit[];
  /** By each file that declares them or that they reach. */
  readonly commands: ReadonlyMap<string, readonly InventoryCommand[]>;
  readonly secrets: ReadonlySet<string>;
}

/** What takes effect unasked comes first, in case the budget runs out. */
const KIND_ORDER: readonly ComponentKind[] = ['settings', 'hooks', 'instructions', 'server', 'plugin', 'skill'];
/** What a skill says and what it runs are best read side by side. */
const ROLE_RANKS: Partial<Record<FileRole, number>> = { skill: -1, script: 1, reference: 2 };

function serverUnits(paths: readonly string[], repository: Repository): Unit[] {
  const byPackage = new Map<string, MaterialFile[]>();
  for (const path of paths) append(byPackage, packageOf(path, repository), { path, role: 'source' });
  return [...byPackage].map(([path, files]) => ({ kind: 'server', name: nameOf(path), path, files }));
}

/** Analyses the tree afresh: `check` reads only as much as its own report needs, and results hold masked paths. */
export async function materialOf(repository: Repository, scope: Scope): Promise<Material> {
  const [sources, named] = [new ServerSources(), new NamedFiles()];
  const followers = [...FOLLOWERS, ...sources.followers, named.follower];
  const { inventory, secrets } = await analyse(repository.tree, { ...scope, followers });

  const taken = new Set(inventory.loaded.map(({ path }) => path));
  const take = (paths: readonly string[]): string[] => paths.filter((path) => taken.size < taken.add(path).size);
  const rank = ({ role }: MaterialFile): number => ROLE_RANKS[role] ?? 0;
  const grouped = new Components(inventory, repository.tree.location.at(-1));
  const components = grouped.all().map(({ kind, name, path, files: loaded }): Unit => {
    const skills = loaded.flatMap((file) => (file.role === 'skill' && repository.peek(file.path)) || []);
    const others = take(skills.flatMap((skill) => named.namedBy(skill)));
    const files = [...loaded, ...others.map((other) => ({ path: other, role: 'reference' as const }))];
    return { kind, name, path, files: files.sort((a, b) => rank(a) - rank(b)) };
  });
  const units = [
    ...components.sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind)),
    ...serverUnits(take(sources.paths(repository)), repository),
  ];

  const commands = new Map<string, InventoryCommand[]>();
  for (const command of inventory.commands) {
    for (const { path } of [command.location, ...command.scripts]) append(commands, path, command);
  }
  return { units, commands, secrets };
}

/** Each way in which a file takes effect. One that a change adds makes an old file new. */
export function usesOf({ path, role }: MaterialFile, { commands }: Material): string[] {
  const starts = (commands.get(path) ?? []).filter(({ location }) => location.path !== path);
  return [`${path}\0${role}`, ...starts.map(({ location, trigger }) => `${path}\0${location.path}\0${trigger}`)];
}
