import { mayBeAgentCode } from '../analysis/code/tool/agent-code.js';
import { INSTALL_MARKS } from '../analysis/packages/install-scripts.js';
import type { Adapter, FileKind, Reader } from '../core/adapter.js';
import { type DataNode, get, select, selectEntries, textOf, textsOf } from '../core/data.js';
import { DEPENDENCY_KEYS, INSTALL_EVENTS, LISTING, programPath } from '../sources/package/npm-listing.js';
import { allMatches } from '../text/lex.js';
import { msg } from '../text/message.js';
import { folderOf, joinPath, nameOf } from '../text/paths.js';
import { derivedText, fileText, type Span, startOf } from '../text/span.js';
import { ADAPTERS } from './index.js';
import { packageManagers } from './lifecycle.js';
import { type CommandFacts, emitCommand, emitOwnFile, shellLine } from './shared/commands.js';
import { followEntries, NO_MODULE } from './shared/modules.js';
import { emitPointer } from './shared/pointers.js';
import { filesAt, follow, type Target } from './shared/references.js';
import { byPath } from './shared/shapes.js';
import { all, configReader, type GatedAdapter, type Part, siteOf } from './shared/site.js';

// What a package from a registry runs. In a repository the same files only say how to build one.

const MENTIONS_MCP = /mcp(?![a-z])|mcpName|model.?context.?protocol/i;
const REQUIREMENT = /^Requires-Dist:[ \t]{0,99}([\w.-]{1,200})(.*)/gim;
const ONLY_FOR_EXTRA = /^(?:.{1,300} and)? {0,9}extra {0,9}== {0,9}['"][\w.-]{1,100}['"] {0,9}$/;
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

/**
 * A server's program is held to more than any other: an agent starts it, and nobody watches it run. It is the one with the
 * package's name, which `npx` and `uvx` start. Those beside it are a person's to run, and often register the server.
 */
function programFacts(manifest: string, own: string, names: readonly string[]): (name: string) => CommandFacts {
  const [isServer, hasMain] = [MENTIONS_MCP.test(manifest), names.includes(own)];
  return (name) =>
    isServer && (!hasMain || name === own) ? { origin: 'mcp-server', name, trigger: 'registration' } : onRequest(name);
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

function ownName(data: DataNode): string {
  return nameOf(textOf(get(data, 'name'))?.value ?? 'unnamed');
}

/** `bin` is one path, a list of them, or a map from names. */
function programsIn(data: DataNode): { name: string; path: string; span: Span }[] {
  const named = (node: DataNode, name?: string) =>
    textsOf(node).map(({ value, span }) => ({ name: name ?? nameOf(value), path: programPath(value), span }));
  return select(data, 'bin').flatMap((bin) =>
    bin.type === 'map'
      ? bin.entries.flatMap(({ key, value }) => named(value, key.value))
      : named(bin, bin.type === 'list' ? undefined : ownName(data)),
  );
}

const dependencies: Part = (data, site) => {
  for (const { key, value } of DEPENDENCY_KEYS.flatMap((path) => selectEntries(data, `${path}.*`))) {
    const source = `npm:${key.value}@${textOf(value)?.value || '*'}`;
    emitPointer({ to: 'dependency', name: key.value, source, span: key.span }, site);
  }
};

const programs: Part = (data, site) => {
  const declared = programsIn(data);
  const factsOf = programFacts(
    site.file.text,
    ownName(data),
    declared.map(({ name }) => name),
  );
  for (const { name, path, span } of declared)
    emitCommand({ span, invocation: { type: 'file', path } }, factsOf(name), site);
  const read: Target['read'] = (at, path) => emitOwnFile(factsOf(nameOf(path)), at);
  filesAt('directories.bin', { role: 'script', inFolder: '**/*', read })(data, site);
};

const declarations = all(installScripts, dependencies, programs);

const npmManifest: Part = (data, site) => {
  declarations(data, site);
  const modules = modulesBut(new Set(programsIn(data).map(({ path }) => path)));
  followEntries(data, modules, site);
  if (!get(data, 'main') && !get(data, 'exports')) follow({ value: 'index.js', span: data.span }, modules, site);
};

const bundledManifest: Part = (data, site) => installScripts(data, { ...site, root: folderOf(site.file.path) });

const reportInstallMark: Reader = ({ file }, context) => {
  const reason = msg`it makes the code beside it pass for installed packages, which are not analysed`;
  context.emit({ kind: 'gap', cause: 'not-analysed', span: startOf(file), reason, isUnasked: false });
};

const npmPackage: GatedAdapter = {
  id: 'npm',
  name: 'npm',
  gate: 'approval',
  files: [
    { patterns: ['package.json'], role: 'plugin', read: configReader(npmManifest), ...atDepth(0) },
    { patterns: [LISTING], role: 'plugin', read: configReader(declarations), ...atDepth(1) },
    // The dependencies that it brings along.
    { patterns: ['node_modules/{*,@*/*}/package.json'], role: 'script', read: configReader(bundledManifest) },
    { patterns: INSTALL_MARKS.map((name) => `node_modules/${name}`), role: 'plugin', read: reportInstallMark },
    {
      // Loading it is enough to have it checked. In a repository, a build is passed over for the source beside it.
      patterns: ['{dist,build,out}/**/*.{js,mjs,cjs}'],
      role: 'script',
      read: () => undefined,
      recognises: mayBeAgentCode,
    },
  ],
};

/** The description that follows them may mention anything. */
function headersIn(metadata = ''): string {
  return metadata.split(/\r?\n\r?\n/, 1)[0] ?? '';
}

const readEntryPoints: Reader = (source, context) => {
  const site = { ...siteOf(source, context), root: '' };
  const { file } = source;
  const metadata = headersIn(context.repository.peek(joinPath(folderOf(file.path), 'METADATA'))?.text);
  const lines = [...allMatches(ENTRY_POINT, file.text)];
  const own = /^Name: {0,9}(\S{1,200})/m.exec(metadata)?.[1] ?? '';
  const factsOf = programFacts(
    metadata,
    own,
    lines.map(([, , key = '']) => key.trim()),
  );
  let isProgram = false;
  for (const { 0: line, 1: section, 2: key = '', 3: module, 4: member, index } of lines) {
    if (section) isProgram = SCRIPT_SECTION.test(section);
    if (!module) continue;
    const span = { file, start: index, end: index + line.length };
    const code = member ? `from ${module} import ${member.split('.', 1)[0]}; ${member}()` : `import ${module}`;
    const facts = isProgram ? factsOf(key.trim()) : onRequest(key.trim());
    emitCommand({ span, invocation: { type: 'code', language: 'python', text: derivedText(code, span) } }, facts, site);
  }
};

/** Whenever Python starts, it runs each line of such a file that begins with `import`. Some control characters end a line. */
const readPathFile: Reader = (source, context) => {
  const { file } = source;
  for (const { 0: line, index } of allMatches(/(?<![^\p{Cc}\p{Zl}\p{Zp}])import[ \t].*/gu, file.text)) {
    const span = { file, start: index, end: index + line.length };
    const invocation = { type: 'code', language: 'python', text: fileText(file, span.start, span.end) } as const;
    emitCommand({ span, invocation }, onInstall(source.path), siteOf(source, context));
  }
};

/** One that only an extra asks for is not installed with the package. */
const readRequirements: Reader = (source, context) => {
  const { file } = source;
  for (const { 0: line, 1: name = '', 2: rest = '', index } of allMatches(REQUIREMENT, headersIn(file.text))) {
    const [range = '', marker = ''] = rest.split(';', 2);
    const span = { file, start: index, end: index + line.length };
    if (!ONLY_FOR_EXTRA.test(marker))
      emitPointer({ to: 'dependency', name, source: `pypi:${name}${range.trim()}`, span }, siteOf(source, context));
  }
};

const readStartUpModule: Reader = (source, context) => emitOwnFile(onInstall(source.path), siteOf(source, context));

const wheel: GatedAdapter = {
  id: 'pip',
  name: 'pip',
  gate: 'approval',
  files: [
    { patterns: ['*.dist-info/entry_points.txt'], role: 'plugin', read: readEntryPoints, ...atDepth(1) },
    { patterns: ['*.dist-info/METADATA'], role: 'plugin', read: readRequirements, ...atDepth(1) },
    { patterns: ['*.pth'], role: 'plugin', read: readPathFile, ...atDepth(0) },
    { patterns: ['*.data/data/**/site-packages/*.pth'], role: 'plugin', read: readPathFile },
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
