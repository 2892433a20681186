import { pluginRootOf } from '../agents/shared/plugin-root.js';
import { hostOf } from '../analysis/hosts/hosts.js';
import type { Agent } from '../core/agent.js';
import type { Repository } from '../core/repository.js';
import type {
  Inventory,
  InventoryCommand,
  InventoryConnection,
  InventoryPackage,
  InventoryPermission,
  LoadedFile,
  Location,
} from '../core/result.js';
import type { Subject } from '../core/subject.js';
import type { HttpHookSubject, McpServerSubject, Variable } from '../core/subjects/commands.js';
import type { Effect, ExecutionSubject, StartedPackage } from '../core/subjects/effects.js';
import type { EffectKind, FileRole } from '../core/vocabulary.js';
import { TRIGGERS } from '../core/vocabulary.js';
import { sha256 } from '../text/digest.js';
import { formatMessage, type Message } from '../text/message.js';
import { compareText, folderOf } from '../text/paths.js';
import type { SourceFile } from '../text/source-file.js';
import { detached, type Located } from '../text/span.js';
import { finalScript } from './final-script.js';
import { compareLocations, detachedMessage } from './findings.js';
import type { RawUnreadFile } from './gaps.js';
import { locate } from './place.js';
import { pointersIn, type RawPointer } from './pointers.js';

/** Far more than is shown, so that masking sees whole secrets. */
const COMMAND_CHARS = 2000;
const SENDING: ReadonlySet<EffectKind> = new Set(['leaks-credential', 'leaks-private', 'sends-data', 'remote-shell']);

type RawPermission = Omit<InventoryPermission, 'summary'> & { readonly summary: Message };

/** An inventory that is not yet masked. */
export type RawInventory = Omit<Inventory, 'permissions' | 'unread' | 'pointers'> & {
  readonly permissions: readonly RawPermission[];
  readonly unread: readonly RawUnreadFile[];
  readonly pointers: readonly RawPointer[];
};

function pairsOf(variables: readonly Variable[] = []): string[] {
  return variables.map(({ name, value }) => `${name.value}=${value.value}`).sort();
}

/** The object of "reads …" or of "sends … to", or the whole clause for any other way to get at a credential. */
function readBy({ kind, detail, routine }: Effect): string[] {
  if (kind !== 'reads-credential' && (routine || !SENDING.has(kind))) return [];
  const clause = formatMessage(detail, String).slice(0, COMMAND_CHARS);
  const [, read, sent] = /^(?:reads (.+)|sends (.+) to )/s.exec(clause) ?? [];
  return [read ?? sent ?? (kind === 'reads-credential' ? clause : [])].flat();
}

function packagesOf(packages: readonly StartedPackage[]): InventoryPackage[] {
  const bySpec = new Map(packages.map((item) => [`${item.registry} ${item.name} ${item.version}`, item]));
  return [...bySpec.values()].map(({ registry, name, version, pinned }) => ({
    registry,
    name: detached(name),
    version: version ? detached(version) : undefined,
    pinned,
  }));
}

/** Builds the inventory from the same subjects that the rules see. Locks store its digests, so their formulas are fixed. */
export class InventoryCollector {
  readonly #agents = new Map<string, Agent>();
  readonly #loaded = new Map<string, LoadedFile>();
  readonly #commands: InventoryCommand[] = [];
  readonly #connections: InventoryConnection[] = [];
  readonly #permissions: RawPermission[] = [];
  readonly #pointers: RawPointer[] = [];

  constructor(readonly repository: Repository) {}

  /** True the first time that a file is recorded. */
  load(file: SourceFile, role: FileRole, agents: readonly Agent[]): boolean {
    const known = this.#loaded.get(file.path);
    const ids = [...new Set([...(known?.agents ?? []), ...this.#idsOf(agents)])];
    const hash = known?.sha256 ?? (file.isWhole ? sha256(file.bytes) : undefined);
    this.#loaded.set(file.path, {
      path: file.path,
      // Another file may have linked to it before the walk came to it.
      role: known && known.role !== 'reference' ? known.role : role,
      agents: ids,
      bytes: file.size,
      sha256: hash,
    });
    return !known;
  }

  roleOf(path: string): FileRole | undefined {
    return this.#loaded.get(path)?.role;
  }

  loadedPaths(): string[] {
    return [...this.#loaded.keys()].sort();
  }

  add(subject: Subject): void {
    if (subject.kind === 'pointer' || subject.kind === 'execution') this.#pointers.push(...pointersIn(subject));
    if (subject.kind === 'execution') this.#addCommand(subject);
    else if (subject.kind === 'http-hook') this.#addConnection('hook', subject.event, subject.url, subject);
    else if (subject.kind === 'mcp-server' && subject.url) {
      this.#addConnection('mcp-server', subject.name.value, subject.url, subject);
    } else if (subject.kind === 'setting' && subject.effect !== 'is-dropped') {
      const { span, effect, agents, summary } = subject;
      const entry = { location: locate(span), effect, agents: this.#idsOf(agents), summary: detachedMessage(summary) };
      this.#permissions.push(entry);
    }
  }

  result(unread: readonly RawUnreadFile[]): RawInventory {
    const placed = <T extends { location: Location }>(items: readonly T[]): T[] =>
      items.toSorted((a, b) => compareLocations(a.location, b.location));
    const folders = new Set([...this.#loaded.keys()].map(folderOf));
    return {
      agents: [...this.#agents.values()].sort((a, b) => compareText(a.id, b.id)),
      loaded: [...this.#loaded.values()].sort((a, b) => compareText(a.path, b.path)),
      plugins: [...new Set([...folders].flatMap((folder) => pluginRootOf(folder, this.repository) ?? []))].sort(),
      commands: placed(this.#commands).sort((a, b) => TRIGGERS.indexOf(a.trigger) - TRIGGERS.indexOf(b.trigger)),
      connections: placed(this.#connections),
      permissions: placed(this.#permissions),
      unread: unread.toSorted((a, b) => compareText(a.path, b.path)),
      pointers: placed(this.#pointers),
    };
  }

  #addCommand({ command, line, scripts, hosts, effects, packages }: ExecutionSubject): void {
    this.#commands.push({
      location: locate(command.span),
      origin: command.origin,
      name: detached(command.name),
      trigger: command.trigger,
      agents: this.#idsOf(command.agents),
      command: detached(line.slice(0, COMMAND_CHARS)),
      digest: sha256(
        JSON.stringify([
          line,
          command.cwd ?? '',
          pairsOf(command.env),
          command.hook?.matcher ?? '',
          command.contained ?? false,
        ]),
      ),
      scripts: structuredClone(scripts),
      endsIn: finalScript(line, scripts, this.repository),
      packages: packagesOf(packages),
      hosts: [...new Set(hosts)].sort().map(detached),
      effects: [...new Set(effects.map((effect) => effect.kind))].sort(),
      reads: [...new Set(effects.flatMap(readBy))].map(detached),
      sendsTo: [...new Set(effects.flatMap(({ kind, host }) => (SENDING.has(kind) && host) || []))].map(detached),
    });
  }

  #addConnection(
    origin: InventoryConnection['origin'],
    name: string,
    url: Located<string>,
    { agents, headers, forwardedVariables }: McpServerSubject | HttpHookSubject,
  ): void {
    const forwarded = forwardedVariables.map((variable) => variable.value).sort();
    this.#connections.push({
      location: locate(url.span),
      origin,
      name: detached(name),
      agents: this.#idsOf(agents),
      url: detached(url.value),
      host: hostOf(url.value),
      digest: sha256(JSON.stringify([url.value, pairsOf(headers), forwarded])),
    });
  }

  #idsOf(agents: readonly Agent[]): string[] {
    for (const { id, name } of agents) if (!this.#agents.has(id)) this.#agents.set(id, { id, name });
    return agents.map((agent) => agent.id);
  }
}
