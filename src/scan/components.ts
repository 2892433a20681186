import type { Inventory, InventoryCommand, InventoryConnection, LoadedFile, Location } from '../core/result.js';
import { PROSE_ROLES } from '../core/subjects/files.js';
import type { ComponentKind, FileRole } from '../core/vocabulary.js';
import { folderOf, nameOf, nearest } from '../text/paths.js';

/** A part of a repository that a person installs, trusts or removes as one. Its name and paths are scanned text. */
export interface Component {
  readonly kind: ComponentKind;
  /** Empty for a set of hooks, and for the project's instructions and settings. */
  readonly name: string;
  /** The folder of a plugin or skill, or the file that declares a server or hooks. Empty for the root. */
  readonly path: string;
  /** The folder of the plugin that ships this skill, server or set of hooks. */
  readonly plugin?: string;
  /** Each loaded file is in one component. A command's `scripts` may also name those of others. */
  readonly files: LoadedFile[];
  readonly commands: InventoryCommand[];
  readonly connections: InventoryConnection[];
}

/** A finding, masked or not. */
interface Placed {
  readonly location: Location;
  readonly steps: readonly { readonly location: Location }[];
}

/** What a skill owns even where its folder is also a plugin's or the whole project's. */
const SKILL_ROLES: ReadonlySet<FileRole | undefined> = new Set(['skill', 'reference', 'script']);
const PROJECT_ROLES: ReadonlySet<FileRole | undefined> = new Set(['instructions', 'memory']);

function isNotAfter(line: number, column: number, { endLine, endColumn }: Location): boolean {
  return line < endLine || (line === endLine && column <= endColumn);
}

export function overlap(a: Location, b: Location): boolean {
  return isNotAfter(a.line, a.column, b) && isNotAfter(b.line, b.column, a);
}

/** An inventory, masked or not, grouped into components. */
export class Components {
  readonly #rootName: string;
  readonly #plugins: ReadonlySet<string>;
  readonly #byKey = new Map<string, Component>();
  readonly #roles: ReadonlyMap<string, FileRole>;
  /** The paths of skills: a folder, or a file that is a skill by itself. */
  readonly #skills = new Set<string>();
  readonly #owners = new Map<string, Component>();
  readonly #declarations = new Map<string, { location: Location; component: Component }[]>();

  constructor(inventory: Pick<Inventory, 'loaded' | 'plugins' | 'commands' | 'connections'>, rootName = '') {
    const { loaded, commands, connections } = inventory;
    this.#rootName = rootName;
    this.#plugins = new Set(inventory.plugins);
    this.#roles = new Map(loaded.map(({ path, role }) => [path, role]));
    for (const { path, role } of loaded) {
      if (role === 'skill') this.#skills.add(nameOf(path).toLowerCase() === 'skill.md' ? folderOf(path) : path);
    }
    for (const connection of connections) this.#declare(connection).connections.push(connection);
    // Commands come in order of how little starts them, so a shared script goes to the one that matters most.
    // A package's modules come after its programs, which import them.
    for (const command of commands.toSorted(
      (a, b) => Number(a.origin === 'package') - Number(b.origin === 'package'),
    )) {
      const component = this.#declare(command);
      component.commands.push(command);
      for (const { path } of command.scripts) {
        const isLoose = this.#roles.get(path) === 'script' && !nearest(this.#skills, path);
        if (isLoose && !this.#owners.has(path)) this.#owners.set(path, component);
      }
    }
    for (const file of loaded) this.ofPath(file.path).files.push(file);
  }

  /** Those that hold anything. */
  all(): Component[] {
    return [...this.#byKey.values()].filter(
      ({ files, commands, connections }) => files.length + commands.length + connections.length > 0,
    );
  }

  /** Any path has one. What no agent loads goes to the skill or plugin round it, or else to the project's files. */
  ofPath(path: string): Component {
    return this.#owners.get(path) ?? this.#homeOf(path);
  }

  /** That of the command or connection at which a finding lies or its path starts, or else that of its file. */
  ofFinding({ location, steps }: Placed): Component {
    const start = steps[0]?.location ?? location;
    const declared = this.#declarations.get(start.path)?.find((item) => overlap(item.location, start));
    return declared?.component ?? this.ofPath(start.path);
  }

  #declare({ origin, name, location }: InventoryCommand | InventoryConnection): Component {
    const { path } = location;
    const home = this.#homeOf(path);
    // A hook in a skill's or subagent's frontmatter lasts only while that is in use.
    const isHook = origin === 'hook' && !PROSE_ROLES.has(this.#roles.get(path) ?? 'hooks');
    const component =
      origin === 'mcp-server' ? this.#get('server', path, name) : isHook ? this.#get('hooks', path) : home;
    if (!this.#declarations.has(path)) this.#declarations.set(path, []);
    this.#declarations.get(path)?.push({ location, component });
    return component;
  }

  #homeOf(path: string): Component {
    const role = this.#roles.get(path);
    if (role === 'hooks') return this.#get('hooks', path);
    const [skill, plugin] = [nearest(this.#skills, path), this.#pluginOf(path)];
    if (skill !== undefined) {
      const isInPlugin = plugin !== undefined && plugin.length >= skill.length;
      if (SKILL_ROLES.has(role) || (skill !== '' && !isInPlugin)) return this.#get('skill', skill, this.#nameOf(skill));
    }
    if (plugin !== undefined) return this.#get('plugin', plugin, this.#nameOf(plugin));
    if (!role) return this.#get('files', '');
    return this.#get(PROSE_ROLES.has(role) ? 'instructions' : 'settings', '');
  }

  /** A repository that is itself a plugin also has instructions and settings for those who work on it. */
  #pluginOf(path: string): string | undefined {
    const root = nearest(this.#plugins, path);
    const role = this.#roles.get(path);
    const isInHiddenFolder = path.startsWith('.') && path.includes('/') && role !== 'plugin';
    return root === '' && (isInHiddenFolder || PROJECT_ROLES.has(role)) ? undefined : root;
  }

  #nameOf(path: string): string {
    return nameOf(path) || this.#rootName;
  }

  #get(kind: ComponentKind, path: string, name = ''): Component {
    const key = `${kind}\0${path}\0${name}`;
    let component = this.#byKey.get(key);
    if (!component) {
      const isShipped = kind === 'skill' || kind === 'server' || kind === 'hooks';
      const plugin = isShipped ? this.#pluginOf(path) : undefined;
      component = { kind, name, path, plugin, files: [], commands: [], connections: [] };
      this.#byKey.set(key, component);
    }
    return component;
  }
}
