import { PackageURL } from 'packageurl-js';
import type {
  Failure,
  InventoryCommand,
  InventoryConnection,
  InventoryPackage,
  ScanResult,
} from '../../core/result.js';
import { nameOf } from '../../text/paths.js';
import { inertJson, visible } from '../escape.js';
import { JSON_HEADER } from '../formats.js';
import { placeOf } from '../summary.js';

type Properties = Readonly<Record<string, string | readonly string[] | undefined>>;

/** What a registry takes as a name. Anything else is an address to install from, and has no package URL. */
const REGISTRY_NAME = /^@?\w[\w.-]{0,200}(?::\d{1,5})?(?:\/\w[\w.-]{0,200}){0,5}$/;
/** The schema wants a URI, which an address with a variable or a mask in it is not. */
const PLAIN_URL = /^[a-z]{2,10}:\/\/[a-z\d.-]{1,255}(?::\d{1,5})?(?:[/?][\w.~/?&=:@+,-]{0,2000})?$/i;

function propertiesOf(properties: Properties): { name: string; value: string }[] {
  return Object.entries(properties).flatMap(([name, values = []]) =>
    [values].flat().map((value) => ({ name: `agent-lint:${name}`, value: visible(value) })),
  );
}

function purlOf({ registry, name, version, pinned }: InventoryPackage): string | undefined {
  if (!REGISTRY_NAME.test(name) || (registry === 'npm' && name.includes('/') !== name.startsWith('@')))
    return undefined;
  const parts = name.split('/');
  const host = registry === 'image' && /[.:]/.test(parts[0] ?? '') ? parts.shift() : undefined;
  const namespace = parts.slice(0, -1).join('/') || undefined;
  // An image with both a tag and a digest is fixed by the digest.
  const exact = pinned ? version?.split('@').at(-1) : undefined;
  const qualifiers = host ? { repository_url: host } : undefined;
  return new PackageURL(
    registry === 'image' ? 'docker' : registry,
    namespace,
    nameOf(name),
    exact,
    qualifiers,
  ).toString();
}

/** Each target depends on its servers, plugins and skills, and whatever starts a package depends on that. */
class Bom {
  readonly components: object[] = [];
  readonly services: object[] = [];
  readonly dependencies: { ref: string; dependsOn: string[] }[] = [];
  readonly incomplete: string[] = [];
  readonly #packages = new Map<string, string>();
  #references = 0;

  addTarget({ target, commit, verdict, inventory, components }: ScanResult): void {
    const { commands, connections } = inventory;
    const properties = { kind: 'target', verdict: verdict.answer, 'not-read': verdict.unread };
    const ref = this.#add(this.components, { type: 'application', name: target, version: commit }, properties);
    const parts = components.flatMap(({ kind, name, path, hosts }) => {
      if (kind !== 'plugin' && kind !== 'skill' && kind !== 'hooks') return [];
      const component = { type: 'application', name: visible(name || path) || target };
      return this.#add(this.components, component, { kind, target, path: path || '.', host: hosts });
    });
    const started = commands.flatMap((command) => this.#startedBy(command, target));
    const remote = connections.map((connection) => this.#connection(connection, target));
    this.dependencies.push({ ref, dependsOn: [...new Set([...started, ...remote, ...parts])] });
    if (verdict.unread.length > 0) this.incomplete.push(ref);
  }

  addFailure({ target, message }: Failure): void {
    const properties = { kind: 'target', 'not-scanned': message };
    this.incomplete.push(this.#add(this.components, { type: 'application', name: target }, properties));
  }

  #startedBy(command: InventoryCommand, target: string): string[] {
    const { origin: kind, name, location, trigger, agents, hosts } = command;
    const packages = command.packages.map((item) => this.#package(item));
    if (kind !== 'mcp-server') return packages;
    const properties = { kind, target, place: placeOf(location), starts: trigger, command: command.command };
    const ref = this.#add(
      this.components,
      { type: 'application', name },
      { ...properties, agent: agents, host: hosts },
    );
    this.dependencies.push({ ref, dependsOn: [...new Set(packages)] });
    return [ref];
  }

  #package(item: InventoryPackage): string {
    const { registry, name, version, pinned } = item;
    const key = JSON.stringify([registry, name, version]);
    const type = registry === 'image' ? 'container' : 'library';
    const component = { type, name, version: pinned ? version : undefined, purl: purlOf(item) };
    const properties = { registry, pinned: String(pinned), requested: pinned ? undefined : version };
    const ref = this.#packages.get(key) ?? this.#add(this.components, component, properties);
    this.#packages.set(key, ref);
    return ref;
  }

  #connection({ origin: kind, name, url, location, agents }: InventoryConnection, target: string): string {
    const service = { name, endpoints: PLAIN_URL.test(url) ? [url] : undefined };
    return this.#add(this.services, service, { kind, target, place: placeOf(location), url, agent: agents });
  }

  #add(list: object[], fields: object, properties: Properties): string {
    const ref = `ref-${++this.#references}`;
    list.push({ 'bom-ref': ref, ...fields, properties: propertiesOf(properties) });
    return ref;
  }
}

/** CycloneDX 1.6. It has no timestamp or serial number, so the same targets give the same bytes. */
export function renderCycloneDx(results: readonly ScanResult[], failures: readonly Failure[]): string {
  const bom = new Bom();
  for (const result of results) bom.addTarget(result);
  for (const failure of failures) bom.addFailure(failure);
  const { components, services, dependencies, incomplete } = bom;
  return inertJson({
    $schema: 'http://cyclonedx.org/schema/bom-1.6.schema.json',
    bomFormat: 'CycloneDX',
    specVersion: '1.6',
    version: 1,
    metadata: { tools: { components: [{ type: 'application', ...JSON_HEADER.tool }] } },
    components,
    services,
    dependencies,
    compositions: incomplete.length > 0 ? [{ aggregate: 'incomplete', dependencies: incomplete }] : undefined,
  });
}
