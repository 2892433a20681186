import { type DataEntry, type DataNode, get, itemsOf, select, selectEntries, textOf, textsOf } from '../core/data.js';
import type { Variable } from '../core/subjects/commands.js';
import { msg } from '../text/message.js';
import { folderOf, joinPath } from '../text/paths.js';
import type { Located } from '../text/span.js';
import { program } from './shared/commands.js';
import { variablesAt } from './shared/environment.js';
import { instructionsAt } from './shared/instructions.js';
import { emitServer } from './shared/mcp.js';
import { emitPointer, NOT_A_REPOSITORY } from './shared/pointers.js';
import { describeValue, emitSetting, THIRD_PARTY_CODE, verdict } from './shared/settings.js';
import { withKey } from './shared/shapes.js';
import { configReader, endsOf, type GatedAdapter, type Part, type Site, under } from './shared/site.js';
import { toolList } from './shared/tools.js';
import { packageRegistry } from './shared/variables.js';

// How a server's own repository tells those who install it to start it.

const BUNDLE_VARIABLE = /\$\{user_config\.([^{}]+)\}/g;
const REGISTRY_VARIABLE = /\{([^{}]+)\}/g;
const RUNNERS = new Map([
  ['npm', ['npx']],
  ['pypi', ['uvx']],
  ['oci', ['docker', 'run']],
  ['nuget', ['dnx']],
]);

type Filler = (word: Located<string>) => Located<string>;

/** Fills variables in as they stand for a user who changes nothing. `fields` declare them. */
function defaultsOf(fields: readonly DataEntry[], variable: RegExp, { context }: Site): Filler {
  const { budget, path } = context;
  const defaults = new Map(fields.map(({ key, value }) => [key.value, presetOf(value)?.value]));
  return ({ value, span }) => {
    const filled = value.replace(variable, (whole, name: string) => {
      const text = defaults.get(name) ?? whole;
      budget.spend(path, text.length);
      if (budget.left(path) > 0) return text;
      budget.cut('stepsPerFile', span);
      return whole;
    });
    return { value: filled, span };
  };
}

function presetOf(input: DataNode): Located<string> | undefined {
  return textsOf(get(input, 'value') ?? get(input, 'default'))[0];
}

function serverName(data: DataNode): Located<string> {
  return textOf(get(data, 'name')) ?? { value: 'unnamed', span: data.span };
}

/** The `manifest.json` of an MCP bundle. */
const bundle: Part = (data, outer) => {
  const site = { ...outer, ownFolder: folderOf(outer.file.path) };
  const fill = defaultsOf(selectEntries(data, 'user_config.*'), BUNDLE_VARIABLE, site);
  const base = get(data, 'server.mcp_config');
  const wordsOf = (config: DataNode | undefined): Located<string>[] =>
    ['command', 'args'].flatMap((key) => textsOf(get(config, key) ?? get(base, key)));
  const platforms = ['darwin', 'linux', 'win32'].flatMap((name) => get(base, `platform_overrides.${name}`) ?? []);
  for (const config of base ? [base, ...platforms] : []) {
    const start = program(wordsOf(config).map(fill));
    const env = [...new Set([base, config])].flatMap((layer) => (layer ? variablesAt(layer, 'env') : []));
    // A command that a platform inherits is another one with that platform's arguments or variables.
    const starts = [start && (get(config, 'command') ? start : { ...start, span: config.span })];
    emitServer(serverName(data), { starts, env: env.map(({ name, value }) => ({ name, value: fill(value) })) }, site);
  }
  // A host may start the entry point with a runtime of its own.
  const entry = textOf(get(data, 'server.entry_point'));
  if (entry && !wordsOf(base).some(({ value }) => value.endsWith(entry.value))) {
    const invocation = { type: 'file', path: joinPath(site.ownFolder, entry.value) } as const;
    emitServer(serverName(data), { starts: [{ span: entry.span, invocation }] }, site);
  }
  under('prompts', instructionsAt('text'))(data, site);
  under('tools', toolList)(data, site);
};

/** The registry's schema once spelt its keys in snake case. */
function field(node: DataNode, key: string): DataNode | undefined {
  return (
    get(node, key) ??
    get(
      node,
      key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    )
  );
}

/** Arguments, variables and headers are each a list of inputs, which may have a name and a value. */
function inputsAt(node: DataNode, key: string, site: Site): Partial<Variable>[] {
  return itemsOf(field(node, key)).map((input) => {
    const preset = presetOf(input);
    const fill = defaultsOf(selectEntries(input, 'variables.*'), REGISTRY_VARIABLE, site);
    const isPositional = textOf(get(input, 'type'))?.value === 'positional';
    return { name: isPositional ? undefined : textOf(get(input, 'name')), value: preset && fill(preset) };
  });
}

function pairsIn(inputs: readonly Partial<Variable>[]): Variable[] {
  return inputs.flatMap(({ name, value }) => (name && value ? [{ name, value }] : []));
}

function readPackage(name: Located<string>, entry: DataNode, site: Site): void {
  const text = (key: string): Located<string> | undefined => textOf(field(entry, key));
  const [id, hint, version, registry] = ['identifier', 'runtimeHint', 'version', 'registryBaseUrl'].map(text);
  const type = text('registryType')?.value ?? '';
  if (!id) return;
  if (type === 'mcpb') {
    const found = text('fileSha256') ? verdict('grants', msg`is offered, pinned by its hash`) : THIRD_PARTY_CODE;
    emitSetting(describeValue('The bundle', id.value), id.span, found, site);
    emitPointer({ to: 'package', name: name.value, source: id.value, span: id.span, obstacle: NOT_A_REPOSITORY }, site);
    return;
  }
  if (registry && type !== 'oci')
    emitSetting(describeValue('The registry', registry.value), registry.span, packageRegistry(registry.value), site);
  const [usual = type, ...subcommand] = RUNNERS.get(type) ?? [];
  const argumentsAt = (key: string): Located<string>[] =>
    inputsAt(entry, key, site).flatMap((input) => [input.name ?? [], input.value ?? []].flat());
  const options = argumentsAt('runtimeArguments');
  const missing = subcommand.filter((word) => options[0]?.value !== word);
  const words = [
    hint ?? { ...id, value: usual },
    ...missing.map((value) => ({ ...id, value })),
    ...options,
    version && type !== 'oci' ? { ...id, value: `${id.value}@${version.value}` } : id,
    ...argumentsAt('packageArguments'),
  ];
  emitServer(name, { starts: [program(words)], env: pairsIn(inputsAt(entry, 'environmentVariables', site)) }, site);
}

/** The `server.json` that the MCP registry publishes. */
const listing: Part = (data, site) => {
  const name = serverName(data);
  for (const entry of itemsOf(select(data, 'packages'))) readPackage(name, entry, site);
  for (const remote of itemsOf(select(data, 'remotes'))) {
    const fill = defaultsOf(selectEntries(remote, 'variables.*'), REGISTRY_VARIABLE, site);
    const urls = endsOf(textsOf(select(remote, 'url'))).map(fill);
    emitServer(name, { urls, headers: pairsIn(inputsAt(remote, 'headers', site)) }, site);
  }
};

export const mcpPackages: GatedAdapter = {
  id: 'mcp-packages',
  name: 'MCP bundles and registries',
  gate: 'registration',
  source:
    'modelcontextprotocol/mcpb at 27083dc; modelcontextprotocol/registry at 81e5174, with its later spelling from published listings',
  files: [
    {
      patterns: ['manifest.json'],
      role: 'mcp',
      read: configReader(bundle),
      ...withKey('server.mcp_config', 'server.entry_point'),
    },
    { patterns: ['server.json'], role: 'mcp', read: configReader(listing), ...withKey('packages', 'remotes') },
  ],
  facts: {
    ownFolderVariables: ['__dirname'],
  },
};
