import { posix } from 'node:path';
import { mayBeAgentCode } from '../analysis/code/tool/agent-code.js';
import type { Adapter, FileKind, Reader } from '../core/adapter.js';
import { type DataNode, entriesOf, get, select, selectEntries, textOf, textsOf } from '../core/data.js';
import { allMatches } from '../text/lex.js';
import { folderOf, joinPath, nameOf } from '../text/paths.js';
import { derivedText, fileText, type Span } from '../text/span.js';
import { ADAPTERS } from './index.js';
import { packageManagers } from './lifecycle.js';
import { type CommandFacts, emitCommand, emitOwnFile, shellLine } from './shared/commands.js';
import { followEntries, NO_MODULE } from './shared/modules.js';
import { follow, type Target } from './shared/references.js';
import { byPath } from './shared/shapes.js';
import { configReader, type GatedAdapter, type Part, type Site, siteOf } from './shared/site.js';

// What a package from a registry runs. In a repository the same files only say how to build one.

/** An install from a registry runs no other script. */
const INSTALL_EVENTS = ['preinstall', 'install', 'postinstall'];
const MENTIONS_MCP = /mcp(?![a-z])|mcpName|model.?context.?protocol/i;
const SCRIPT_SECTION = /^\[ {0,9}(?:console|gui)_scripts/;
const ENTRY_POINT =
  /^[ \t]{0,99}(?:(\[.{0,200})|([^\s#;=[][^=\n]{0,200})=[ \t]{0,99}([^\s:[]{1,300})[ \t]{0,99}(?::[ \t]{0,99}([^\s[]{1,300}))?)/gm;

function atDepth(depth: number): Pick<FileKind, 'recognises' | 'shape'> {
  return byPath("lies at the package's root", (path) => path.split('/').length === depth + 1);
}

function onRequest(name: string): CommandFacts {
  return { origin: 'package', name, trigger: 'request' };
}

function onInstall(name: string): CommandFacts {
  return { origin: 'lifecycle', name, trigger: 'approval' };
}

/** A server's program is held to more than any other: an agent starts it, and nobody watches it run. */
function programOf(name: string, manifest: string): CommandFacts {
  return MENTIONS_MCP.test(manifest) ? { origin: 'mcp-server', name, trigger: 'registration' } : onRequest(name);
}

const readModule: Reader = (source, context) => emitOwnFile(onRequest(source.path), siteOf(source, context));

/** What an import of the package runs. */
function modulesBut(programs: ReadonlySet<string>): Target {
  const read: Target['read'] = (site) => {
    const { path } = site.file;
    if (!NO_MODULE.test(path) && !programs.has(path)) emitOwnFile(onRequest(path), site);
  };
  return { role: 'script', inFolder: 'index.js', read };
}

const installScripts: Part = (data, site) => {
  for (const { key, value } of selectEntries(data, 'scripts.*')) {
    if (!INSTALL_EVENTS.includes(key.value)) continue;
    for (const line of textsOf(value)) emitCommand(shellLine(line), onInstall(key.value), site);
  }
};

/** `bin` is one path, a list of them, or a map from names. */
function programsIn(data: DataNode): { name: string; value: string; span: Span }[] {
  const bins = select(data, 'bin');
  const own = nameOf(textOf(get(data, 'name'))?.value ?? 'unnamed');
  return [
    ...bins.flatMap((bin) =>
      textsOf(bin).map((path) => ({ ...path, name: bin.type === 'list' ? nameOf(path.value) : own })),
    ),
    ...entriesOf(bins).flatMap(({ key, value }) => textsOf(value).map((path) => ({ ...path, name: key.value }))),
  ];
}

const npmManifest: Part = (data, site) => {
  const manifest = site.file.text;
  const programs = new Set<string>();
  installScripts(data, site);
  for (const { name, value, span } of programsIn(data)) {
    // npm keeps the path inside the package, however it is written.
    const path = posix.join('/', value.replace(/[\\:]/g, '/')).slice(1);
    programs.add(path);
    emitCommand({ span, invocation: { type: 'file', path } }, programOf(name, manifest), site);
  }
  const read: Target['read'] = (at, path) => emitOwnFile(programOf(nameOf(path), manifest), at);
  for (const folder of textsOf(select(data, 'directories.bin')))
    follow(folder, { role: 'script', inFolder: '**/*', read }, site);
  const modules = modulesBut(programs);
  followEntries(data, modules, site);
  if (!get(data, 'main') && !get(data, 'exports')) follow({ value: 'index.js', span: data.span }, modules, site);
};

const bundledManifest: Part = (data, site) => installScripts(data, { ...site, root: folderOf(site.file.path) });

const npmPackage: GatedAdapter = {
  id: 'npm',
  name: 'npm',
  gate: 'approval',
  files: [
    { patterns: ['package.json'], role: 'plugin', read: configReader(npmManifest), ...atDepth(0) },
    // The dependencies that it brings along.
    { patterns: ['node_modules/{*,@*/*}/package.json'], role: 'script', read: configReader(bundledManifest) },
    {
      // Loading it is enough to have it checked. In a repository, a build is passed over for the source beside it.
      patterns: ['{dist,build,out}/**/*.{js,mjs,cjs}'],
      role: 'script',
      read: () => undefined,
      recognises: mayBeAgentCode,
    },
  ],
};

function metadataOf({ context, file }: Site): string {
  const text = context.repository.peek(joinPath(folderOf(file.path), 'METADATA'))?.text ?? '';
  // The description that follows may mention anything.
  return text.split(/\r?\n\r?\n/, 1)[0] ?? '';
}

const readEntryPoints: Reader = (source, context) => {
  const site = { ...siteOf(source, context), root: '' };
  const { file } = source;
  const metadata = metadataOf(site);
  let isProgram = false;
  for (const { 0: line, 1: section, 2: key = '', 3: module, 4: member, index } of allMatches(ENTRY_POINT, file.text)) {
    if (section) isProgram = SCRIPT_SECTION.test(section);
    if (!module) continue;
    const span = { file, start: index, end: index + line.length };
    const code = member ? `from ${module} import ${member.split('.', 1)[0]}; ${member}()` : `import ${module}`;
    const facts = isProgram ? programOf(key.trim(), metadata) : onRequest(key.trim());
    emitCommand({ span, invocation: { type: 'code', language: 'python', text: derivedText(code, span) } }, facts, site);
  }
};

/** Whenever Python starts, it runs each line of such a file that begins with `import`. */
const readPathFile: Reader = (source, context) => {
  const { file } = source;
  for (const { 0: line, index } of allMatches(/^import[ \t].*/gm, file.text)) {
    const span = { file, start: index, end: index + line.length };
    const invocation = { type: 'code', language: 'python', text: fileText(file, span.start, span.end) } as const;
    emitCommand({ span, invocation }, onInstall(source.path), siteOf(source, context));
  }
};

const readStartUpModule: Reader = (source, context) => emitOwnFile(onInstall(source.path), siteOf(source, context));

const wheel: GatedAdapter = {
  id: 'pip',
  name: 'pip',
  gate: 'approval',
  files: [
    { patterns: ['*.dist-info/entry_points.txt'], role: 'plugin', read: readEntryPoints, ...atDepth(1) },
    { patterns: ['*.pth'], role: 'plugin', read: readPathFile, ...atDepth(0) },
    { patterns: ['{site,user}customize.py'], role: 'script', read: readStartUpModule, ...atDepth(0) },
    { patterns: ['{site,user}customize/__init__.py'], role: 'script', read: readStartUpModule, ...atDepth(1) },
    { patterns: ['*.data/scripts/*'], role: 'script', read: readModule },
    { patterns: ['*.py'], role: 'script', read: readModule, ...atDepth(0) },
    { patterns: ['{__init__,__main__}.py'], role: 'script', read: readModule, ...atDepth(1) },
  ],
};

/** The scripts that only a developer's install runs are left out, and so is a `setup.py`, which no wheel runs. */
const OTHERS = ADAPTERS.map((adapter) =>
  adapter === packageManagers
    ? { ...adapter, files: adapter.files.filter(({ patterns }) => patterns.includes('binding.gyp')) }
    : adapter,
);

export const ADAPTERS_FOR: Readonly<Record<'npm' | 'pypi', readonly Adapter[]>> = {
  npm: [npmPackage, ...OTHERS],
  pypi: [wheel, ...OTHERS],
};
