import type { AgentFile, FileKind, Reader } from '../core/adapter.js';
import type { Context } from '../core/context.js';
import { type DataNode, get, itemsOf, select, textOf } from '../core/data.js';
import type { Repository } from '../core/repository.js';
import type { Trigger } from '../core/vocabulary.js';
import { msg } from '../text/message.js';
import { folderOf, joinPath, nameOf } from '../text/paths.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { codeReader, commandAt, emitCommand, programsAt, startIn } from './shared/commands.js';
import { hookFile } from './shared/hooks.js';
import { serverFile } from './shared/mcp.js';
import { isPluginRoot } from './shared/plugin-root.js';
import { readCommand, readSubagent } from './shared/prompts.js';
import { asConfig, asFile, filesAt, follow, INSTRUCTION_FILES, type Target } from './shared/references.js';
import { emitSetting, verdict } from './shared/settings.js';
import { hasFrontmatterKey } from './shared/shapes.js';
import { all, type GatedAdapter, type Part, type Site, siteOf } from './shared/site.js';

const MANIFEST_FOLDERS = '{.claude-plugin,.codex-plugin,.cursor-plugin,.plugin,.github/plugin}';

/** A plugin waits to be installed, except where Goose or Claude Code finds it by itself. */
function gateOf(pluginRoot: string): Trigger {
  const parent = `/${folderOf(pluginRoot).toLowerCase()}`;
  if (parent.endsWith('/.agents/plugins')) return 'open';
  return parent.endsWith('/.claude/skills') ? 'trust' : 'approval';
}

function pluginSite(source: AgentFile, context: Context, pluginRoot: string): Site {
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

const languageServers = all(programsAt('*', 'use'), programsAt('lspServers.*', 'use'));

const monitors: Part = (data, site) => {
  for (const monitor of itemsOf(data)) {
    const name = textOf(get(monitor, 'name'))?.value ?? 'monitor';
    for (const node of select(monitor, 'command')) {
      emitCommand(startIn(node), { origin: 'plugin', name, trigger: 'open' }, site);
    }
  }
};

/** A component that a manifest gives in place, or by the path of a file. */
function component(path: string, role: Target['role'], part: Part): Part {
  const target = asConfig(role, part);
  return (data, site) => {
    for (const node of itemsOf(select(data, path))) {
      const reference = textOf(node);
      if (reference) follow(reference, target, site);
      else part(node, site);
    }
  };
}

/** A manifest may also map each command's name to its file. */
const COMMAND_FILES = asFile('command', readCommand, '**/*.md');

const manifest = all(
  component('hooks', 'hooks', hookFile),
  component('mcpServers', 'mcp', serverFile),
  component('lspServers', 'settings', languageServers),
  component('monitors', 'settings', monitors),
  component('experimental.monitors', 'settings', monitors),
  filesAt('commands', COMMAND_FILES),
  filesAt('commands.*.source', COMMAND_FILES),
  filesAt('agents', asFile('subagent', readSubagent, '**/*.md')),
  filesAt('rules', asFile('rule', readRuleFile, '**/*.md*')),
  filesAt('outputStyles', INSTRUCTION_FILES),
);

function readListing(plugin: DataNode, base: string, site: Site): void {
  const source = get(plugin, 'source');
  const folder = textOf(source)?.value ?? textOf(get(source, 'path'))?.value;
  const remote = textOf(get(source, 'repo') ?? get(source, 'url') ?? get(source, 'package'));
  commandAt('source.command', 'approval', 'plugin')(plugin, site);
  if (remote) {
    const name = textOf(get(plugin, 'name'))?.value ?? 'unnamed';
    emitSetting(msg`The plugin "${name}"`, remote.span, verdict('grants', msg`is offered from ${remote.value}`), site);
  }
  const found = folder && !remote ? site.context.repository.find(joinPath(base, folder)) : undefined;
  manifest(plugin, { ...site, pluginRoot: found?.path ?? site.pluginRoot });
}

const marketplace: Part = (data, site) => {
  const base = joinPath(site.pluginRoot ?? '', textOf(get(data, 'metadata.pluginRoot'))?.value ?? '');
  for (const plugin of itemsOf(select(data, 'plugins'))) readListing(plugin, base, site);
};

/** A copy of Claude Code's own folder holds the same folders as a plugin. */
function isComponentRoot(folder: string, repository: Repository): boolean {
  const isHome = folder === '' && repository.entryAt('settings.json') !== undefined;
  return isHome || isPluginRoot(folder, repository);
}

/** Files in a plugin's folder of this name, or anywhere else in such a folder if they have `frontmatterKeys`. */
function inFolder(name: string, ...frontmatterKeys: readonly string[]): Pick<FileKind, 'recognises' | 'shape'> {
  const recognises: FileKind['recognises'] = (file, repository) => {
    const names = file.path.split('/');
    const at = names.findLastIndex((folder) => folder.toLowerCase() === name);
    // Inside an agent's own hidden folder, that agent's adapter decides.
    if (at === -1 || names[at - 1]?.startsWith('.') || nameOf(file.path).toLowerCase() === 'readme.md') return false;
    if (isComponentRoot(names.slice(0, at).join('/'), repository)) return true;
    return frontmatterKeys.length > 0 && file.text.startsWith('---') && hasFrontmatterKey(file, ...frontmatterKeys);
  };
  const alternative = frontmatterKeys.length > 0 ? `, or has ${frontmatterKeys.join(' or ')} in its frontmatter` : '';
  return { recognises, shape: `belongs to a plugin${alternative}` };
}

/** Claude Code, Codex, Copilot, Cursor and Goose lay their plugins out alike. */
export const plugins: GatedAdapter = {
  id: 'plugins',
  name: 'Agent plugins',
  gate: 'approval',
  files: [
    { patterns: [`${MANIFEST_FOLDERS}/plugin.json`], role: 'plugin', read: pluginReader(manifest, 1) },
    { patterns: [`${MANIFEST_FOLDERS}/marketplace.json`], role: 'plugin', read: pluginReader(marketplace, 1) },
    { patterns: ['.agents/plugins/marketplace.json'], role: 'plugin', read: pluginReader(marketplace, 2) },
    { patterns: ['.agents/plugins/*/plugin.json'], role: 'plugin', read: pluginReader(manifest, 0) },
    {
      patterns: ['hooks/hooks.json'],
      role: 'hooks',
      read: pluginReader(hookFile, 1),
    },
    { patterns: ['.lsp.json'], role: 'settings', read: pluginReader(languageServers, 0) },
    {
      patterns: ['monitors/monitors.json'],
      role: 'settings',
      read: pluginReader(monitors, 1),
      ...inFolder('monitors'),
    },
    { patterns: ['bin/*'], role: 'script', read: codeReader('skill-script', 'request'), ...inFolder('bin') },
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
