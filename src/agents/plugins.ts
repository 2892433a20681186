import type { AgentFile, FileKind, Reader } from '../core/adapter.js';
import type { Context } from '../core/context.js';
import { type DataNode, flagOf, get, itemsOf, select, textOf, textsOf } from '../core/data.js';
import type { Repository } from '../core/repository.js';
import type { Trigger } from '../core/vocabulary.js';
import { msg } from '../text/message.js';
import { folderOf, joinPath, nameOf } from '../text/paths.js';
import { type Located, valueText } from '../text/span.js';
import { installCommands, mainAgent } from './claude-settings.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { codeReader, commandAt, emitCommand, programsAt, startIn } from './shared/commands.js';
import { hookFile, readHook } from './shared/hooks.js';
import { bangAfterSpace, emitInline } from './shared/inline-commands.js';
import { instructionsAt } from './shared/instructions.js';
import { serverFile } from './shared/mcp.js';
import { MODULES_BESIDE } from './shared/modules.js';
import { AT_PLUGIN_ROOT, hasRootManifest, isPluginRoot } from './shared/plugin-root.js';
import { emitPointer, NOT_A_REPOSITORY, remoteSourcesIn } from './shared/pointers.js';
import { promptReader, readCommand, readSubagent } from './shared/prompts.js';
import { asConfig, asFile, filesAt, follow, INSTRUCTION_FILES, isAddress, type Target } from './shared/references.js';
import { describeValue, emitSetting, flagAt, REPLACES_PROMPT, THIRD_PARTY_CODE, verdict } from './shared/settings.js';
import { byPath, hasFrontmatterKey } from './shared/shapes.js';
import { all, type GatedAdapter, type Part, type Site, siteOf, under } from './shared/site.js';

const MANIFESTS = '{.claude-plugin,.codex-plugin,.cursor-plugin,.*-plugin,.plugin,.github/plugin}';
/** Agent Plugins keeps what only one client reads in a folder such as `com.github.copilot`. */
const CLIENT_FOLDER = /^[a-z]{2,6}\.[a-z\d-]+(?:\.[a-z\d-]+)*$/i;

/** A plugin waits to be installed, except where an agent finds it by itself. */
function gateOf(pluginRoot: string): Trigger {
  const parent = `/${folderOf(pluginRoot).toLowerCase()}`;
  if (parent.endsWith('/.agents/plugins')) return 'open';
  return /\/(?:\.claude\/skills|(?:_agents?|\.agent|\.vibe)\/plugins)$/.test(parent) ? 'trust' : 'approval';
}

/** The plugin whose components lie in `folder`. */
function ownerOf(folder: string, repository: Repository): string {
  const isClients = CLIENT_FOLDER.test(nameOf(folder)) && !isPluginRoot(folder, repository);
  return isClients && isPluginRoot(folderOf(folder), repository) ? folderOf(folder) : folder;
}

function pluginSite(source: AgentFile, context: Context, folder: string): Site {
  const pluginRoot = ownerOf(folder, context.repository);
  return { ...siteOf(source, context), gate: gateOf(pluginRoot), pluginRoot };
}

/** A reader for a file that lies `depth` folders below its plugin's root. */
export function pluginReader(part: Part, depth: number): Reader {
  return (source, context) => {
    const data = context.parse(source.file);
    const names = source.path.split('/');
    const levels = source.path.toLowerCase().includes('.github/plugin/') ? 2 : depth;
    if (data) part(data, pluginSite(source, context, names.slice(0, -1 - levels).join('/')));
  };
}

export const languageServers = all(
  ...['*', 'lspServers.*'].flatMap((path) => [
    programsAt(path, 'use'),
    under(path, commandAt('bash', 'use'), commandAt('powershell', 'use')),
  ]),
);

/** Kimi Code lists hooks that each name their event. */
const listedHook: Part = (data, site) => {
  const event = textOf(get(data, 'event'));
  if (event) readHook(data, event.value, site);
};

/** A mod is a module that runs inside Claude Code. */
const pluginHooks = all(hookFile, listedHook, filesAt('modules', MODULES_BESIDE));

const outputStyle: Part = (data, site) => {
  if (!flagOf(get(data, 'keep-coding-instructions'))) flagAt('force-for-plugin', true, REPLACES_PROMPT)(data, site);
};
const readOutputStyle = promptReader({ frontmatter: outputStyle });
const readProgram = codeReader('skill-script', 'request');

const monitors: Part = (data, site) => {
  for (const monitor of itemsOf(data)) {
    const name = textOf(get(monitor, 'name'))?.value ?? 'monitor';
    for (const node of select(monitor, 'command')) {
      emitCommand(startIn(node), { origin: 'plugin', name, trigger: 'open' }, site);
    }
  }
};

const BUNDLE = /\.(?:mcpb|dxt)$/i;

function emitBundle({ value, span }: Located<string>, { context }: Site): void {
  const reason = msg`it starts the server in ${value}, a bundle that must be scanned by itself`;
  context.emit({ kind: 'gap', cause: 'not-analysed', span, reason });
}

/** A component that a manifest gives in place, or by the path of a file. */
function component(path: string, role: Target['role'], part: Part): Part {
  const target = asConfig(role, part);
  return (data, site) => {
    for (const node of itemsOf(select(data, path))) {
      const reference = textOf(node);
      if (!reference) part(node, site);
      else if (isAddress(reference.value)) {
        emitSetting(describeValue(path, reference.value), node.span, THIRD_PARTY_CODE, site);
        emitPointer(
          { to: 'package', name: path, source: reference.value, span: node.span, obstacle: NOT_A_REPOSITORY },
          site,
        );
      } else if (BUNDLE.test(reference.value)) emitBundle(reference, site);
      else follow(reference, target, site);
    }
  };
}

/** A manifest may also map each command's name to its file. */
const COMMAND_FILES = asFile('command', readCommand, '**/*.md');

const SUBAGENT_FILES = asFile('subagent', readSubagent, '**/*.md');
const OUTPUT_STYLES = asFile('instructions', readOutputStyle, '**/*.md');

const components = all(
  component('hooks', 'hooks', pluginHooks),
  component('mcpServers', 'mcp', serverFile),
  component('lspServers', 'settings', languageServers),
  component('monitors', 'settings', monitors),
  component('experimental.monitors', 'settings', monitors),
  component('settings', 'settings', mainAgent),
  filesAt('commands', COMMAND_FILES),
  filesAt('commands.*.source', COMMAND_FILES),
  filesAt('agents', SUBAGENT_FILES),
  filesAt('rules', asFile('rule', readRuleFile, '**/*.md*')),
  filesAt('workflows', asFile('script', readProgram, '*.js')),
  filesAt('outputStyles', OUTPUT_STYLES),
  filesAt('systemPromptPath', INSTRUCTION_FILES),
  instructionsAt('systemPrompt', 'skillInstructions', 'commands.*.content'),
  (data, site) => {
    for (const content of textsOf(select(data, 'commands.*.content')))
      emitInline(bangAfterSpace(valueText(content)), 'commands', site);
  },
);

export const manifest = all(components, under('extensions.*', components));

/** What is read only in a folder that is known to be a plugin's. */
const DEFAULT_PLACES: readonly (readonly [path: string, target: Target])[] = [
  ['commands', COMMAND_FILES],
  ['agents', SUBAGENT_FILES],
  ['output-styles', OUTPUT_STYLES],
  ['settings.json', asConfig('settings', mainAgent)],
  ['monitors/monitors.json', asConfig('settings', monitors)],
  ['bin', asFile('script', readProgram, '*')],
];

/** A folder that a catalogue or a setting calls a plugin needs no manifest. */
export function readPluginFolder({ value, span }: Located<string>, base: string, site: Site): string | undefined {
  const { repository } = site.context;
  const folder = repository.find(joinPath(base, value));
  if (folder?.kind !== 'folder') return undefined;
  if (isPluginRoot(folder.path, repository)) return folder.path;
  for (const [path, target] of DEFAULT_PLACES)
    follow({ value: path, span }, target, { ...site, pluginRoot: folder.path });
  return folder.path;
}

function readListing(plugin: DataNode, base: string, site: Site): void {
  const source = get(plugin, 'source');
  const folder = textOf(source) ?? textOf(get(source, 'path'));
  const remotes = remoteSourcesIn(source);
  installCommands(plugin, site);
  for (const { written, ...remote } of remotes) {
    const name = textOf(get(plugin, 'name'))?.value ?? 'unnamed';
    const { file, start, end } = plugin.span;
    emitSetting(msg`The plugin "${name}"`, remote.span, verdict('grants', msg`is offered from ${written}`), site);
    emitPointer({ to: 'plugin', name, ...remote, listing: file.text.slice(start, end) }, site);
  }
  const found = folder && remotes.length === 0 ? readPluginFolder(folder, base, site) : undefined;
  manifest(plugin, { ...site, pluginRoot: found ?? site.pluginRoot });
}

const marketplace: Part = (data, site) => {
  const base = joinPath(site.pluginRoot ?? '', textOf(get(data, 'metadata.pluginRoot'))?.value ?? '');
  for (const plugin of itemsOf(select(data, 'plugins'))) readListing(plugin, base, site);
};

/** A copy of Claude Code's own folder holds the same folders as a plugin. */
function isComponentRoot(folder: string, repository: Repository): boolean {
  const isHome = folder === '' && repository.entryAt('settings.json') !== undefined;
  return isHome || isPluginRoot(ownerOf(folder, repository), repository);
}

/** Files in a plugin's folder of this name, or anywhere else in such a folder if they have `frontmatterKeys`. */
function inFolder(name: string, ...frontmatterKeys: readonly string[]): Pick<FileKind, 'recognises' | 'shape'> {
  const recognises: FileKind['recognises'] = (file, repository, path) => {
    const names = path.split('/');
    const at = names.findLastIndex((folder) => folder.toLowerCase() === name);
    // Inside an agent's own hidden folder, that agent's adapter decides.
    if (at === -1 || names[at - 1]?.startsWith('.') || nameOf(path).toLowerCase() === 'readme.md') return false;
    if (isComponentRoot(names.slice(0, at).join('/'), repository)) return true;
    return frontmatterKeys.length > 0 && file.text.startsWith('---') && hasFrontmatterKey(file, ...frontmatterKeys);
  };
  const alternative = frontmatterKeys.length > 0 ? `, or has ${frontmatterKeys.join(' or ')} in its frontmatter` : '';
  return { recognises, shape: `belongs to a plugin${alternative}` };
}

const readManifest = pluginReader(manifest, 0);

/** Most agents lay their plugins out alike. */
export const plugins: GatedAdapter = {
  id: 'plugins',
  name: 'Agent plugins',
  gate: 'approval',
  source:
    'agentplugins/agent-plugins-spec 1.0.0 at bd38355; cursor/plugins at 195d935; and the sources of Antigravity, Claude Code, GitHub Copilot, Grok Build and Kimi Code',
  files: [
    { patterns: [`${MANIFESTS}/plugin.json`], role: 'plugin', read: pluginReader(manifest, 1) },
    { patterns: [`${MANIFESTS}/marketplace.json`], role: 'plugin', read: pluginReader(marketplace, 1) },
    { patterns: ['.agents/plugins/marketplace.json'], role: 'plugin', read: pluginReader(marketplace, 2) },
    { patterns: ['.agents/plugins/*/plugin.json', 'kimi.plugin.json'], role: 'plugin', read: readManifest },
    {
      patterns: ['plugin.json'],
      role: 'plugin',
      read: readManifest,
      ...byPath('names components such as hooks or mcpServers, or lies beside them', (path, repository) =>
        hasRootManifest(folderOf(path), repository),
      ),
    },
    { patterns: ['hooks/hooks.json'], role: 'hooks', read: pluginReader(pluginHooks, 1) },
    { patterns: ['hooks.json'], role: 'hooks', read: pluginReader(pluginHooks, 0), ...AT_PLUGIN_ROOT },
    { patterns: ['{mcp,mcp_config}.json'], role: 'mcp', read: pluginReader(serverFile, 0), ...AT_PLUGIN_ROOT },
    { patterns: ['settings.json'], role: 'settings', read: pluginReader(mainAgent, 0), ...AT_PLUGIN_ROOT },
    { patterns: ['lsp.json'], role: 'settings', read: pluginReader(languageServers, 0), ...AT_PLUGIN_ROOT },
    { patterns: ['.lsp.json'], role: 'settings', read: pluginReader(languageServers, 0) },
    {
      patterns: ['monitors/monitors.json'],
      role: 'settings',
      read: pluginReader(monitors, 1),
      ...inFolder('monitors'),
    },
    { patterns: ['bin/*'], role: 'script', read: readProgram, ...inFolder('bin') },
    { patterns: ['workflows/*.js'], role: 'script', read: readProgram, ...inFolder('workflows') },
    { patterns: ['output-styles/**/*.md'], role: 'instructions', read: readOutputStyle, ...inFolder('output-styles') },
    {
      patterns: ['commands/**/*.md'],
      role: 'command',
      read: readCommand,
      ...inFolder('commands', 'allowed-tools', 'argument-hint'),
    },
    {
      patterns: ['agents/**/*.md'],
      role: 'subagent',
      read: readSubagent,
      ...inFolder('agents', 'tools', 'permissionMode', 'hooks'),
    },
    { patterns: ['rules/**/*.{md,mdc}'], role: 'rule', read: readRuleFile, ...inFolder('rules', 'alwaysApply') },
  ],
  facts: {
    ownFolderVariables: ['PLUGIN_ROOT'],
  },
};
