import { breachesOfService, confinementLapses } from '../../../analysis/containers/containers.js';
import {
  type DataEntry,
  type DataNode,
  descendants,
  entriesOf,
  entrySpan,
  flagOf,
  textsOf,
} from '../../../core/data.js';
import type { Step } from '../../../core/step.js';
import type { Backend, Breach, Fact } from '../../../core/subjects/profiles.js';
import type { VendorFacts } from '../../../core/vendor-facts.js';
import { bareKey, entriesNamed } from '../../../syntax/keys.js';
import { listed, msg } from '../../../text/message.js';
import { fact, wordOf } from '../facts.js';

/** A backend is strict when it has all nine. */
const PROPERTIES = [
  'readonlyRootFs',
  'noHostMounts',
  'egressControlled',
  'noDockerSocket',
  'nonRoot',
  'noPrivileged',
  'noCapAdd',
  'capDropAll',
  'noNewPrivs',
];
const BACKEND_KEYS = ['backend', 'executionbackend', 'execution', 'sandbox'];
const NAME_KEYS = ['type', 'name', 'kind', 'driver'];
const HOST_NAMES = new Set(['local', 'host', 'localshell', 'none', 'off', 'false']);

export function backendEntries(scopes: readonly DataNode[]): DataEntry[] {
  return entriesNamed(scopes, ...BACKEND_KEYS, 'attestation');
}

/** An attestation may also be a list of the properties that hold. */
function listedClaims(entries: readonly DataEntry[]): DataEntry[] {
  const lists = entries.filter(({ key }) => bareKey(key.value) === 'attestation').map(({ value }) => value);
  return textsOf(lists).map((key) => ({ key, value: { type: 'scalar', value: true, span: key.span } }));
}

/** Each property's entry, wherever in the backend's block it stands. */
function claimsIn(entries: readonly DataEntry[]): Map<string, DataEntry> {
  const names = new Map(PROPERTIES.map((name) => [bareKey(name), name]));
  const claims = new Map<string, DataEntry>();
  for (const entry of entries) {
    const name = names.get(bareKey(entry.key.value));
    const earlier = name && claims.get(name);
    // A property that is denied anywhere stays denied.
    if (name && (!earlier || flagOf(earlier.value))) claims.set(name, entry);
  }
  return claims;
}

function shortfalls(claims: ReadonlyMap<string, DataEntry>, holder: DataEntry): Step[] {
  const denied = [...claims].filter(([, entry]) => !flagOf(entry.value));
  const missing = PROPERTIES.filter((name) => !claims.has(name));
  return [
    ...denied.map(([name, entry]) => ({ span: entrySpan(entry), message: msg`its backend does not have ${name}` })),
    ...(missing.length > 0
      ? [{ span: holder.key.span, message: msg`its backend does not declare ${listed(missing)}` }]
      : []),
  ];
}

/** A name proves nothing, and a declaration holds only while nothing beside it says otherwise. */
export function backendOf(
  scopes: readonly DataNode[],
  vendors: VendorFacts,
): { backend: Fact<Backend>; breaches: Breach[] } {
  const blocks = backendEntries(scopes);
  const [first] = blocks;
  if (!first) return { backend: { value: 'host' }, breaches: [] };
  const nodes = blocks.flatMap(({ value }) => descendants(value));
  const breaches = nodes.flatMap((node) => breachesOfService(node, vendors));
  const names = blocks.flatMap((entry) =>
    [entry, ...entriesNamed(entry.value, ...NAME_KEYS)].flatMap((e) => wordOf(e) ?? []),
  );
  const host = names.find(({ value }) => HOST_NAMES.has(bareKey(value)));
  if (host) return { backend: fact('host', host.span, msg`its backend is the host`), breaches };

  const entries = [...blocks, ...entriesOf(nodes)];
  const claims = claimsIn([...entries, ...listedClaims(entries)]);
  if (claims.size === 0) {
    return {
      backend: fact('sandbox', entrySpan(first), msg`its backend declares nothing about what it confines`),
      breaches,
    };
  }
  const holder = entries.find(({ key }) => bareKey(key.value) === 'attestation') ?? first;
  const lapses = nodes
    .flatMap(confinementLapses)
    .map(({ span, message }) => ({ span, message: msg`its backend ${message}` }));
  const [source, ...also] = [...shortfalls(claims, holder), ...lapses];
  if (source) return { backend: { value: 'sandbox', source, also }, breaches };
  return { backend: fact('attested', holder.key.span, msg`all nine properties are declared`), breaches };
}
