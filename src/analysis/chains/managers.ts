import { type DataFormat, type DataNode, descendants, entriesOf, select, textOf, textsOf } from '../../core/data.js';
import { isOnlyListed } from '../../core/subjects/timing.js';
import { parseFile } from '../../syntax/document.js';
import { allMatches } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import { folderOf, joinPath } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import type { Span } from '../../text/span.js';
import { REGISTRY_VARIABLES } from '../hosts/hosts.js';
import type { Call, Start } from '../shell/call.js';
import { runFile } from '../shell/code.js';
import { followLoaderVariable, supplyVariable } from '../shell/loaders.js';
import { absolutePath } from '../shell/paths.js';
import { EMPTY, literal } from '../shell/value.js';
import type { Chain } from './chain.js';
import { findUpwards } from './folders.js';
import { fileAt } from './locate.js';
import { workspaceManifests } from './package-scripts.js';
import { searchSource } from './searched-text.js';

// What package managers and env files put between a command and the code that it runs.

type ManagerStart = Extract<Start, { type: 'manager' }>;

interface Manager {
  readonly settings: readonly string[];
  readonly manifest: string;
  readonly format: DataFormat;
  /** The keys of the manifest that say which packages are installed, and from where. */
  readonly dependencies: string;
  readonly locks: string;
}

const MANAGERS: Record<ManagerStart['registry'], Manager> = {
  npm: {
    settings: ['.npmrc'],
    manifest: 'package.json',
    format: 'json',
    dependencies: `dependencies devDependencies optionalDependencies peerDependencies overrides resolutions pnpm
      trustedDependencies packageManager workspaces catalog catalogs`,
    locks: 'package-lock.json npm-shrinkwrap.json pnpm-lock.yaml pnpm-workspace.yaml yarn.lock bun.lock bun.lockb',
  },
  pypi: {
    settings: ['uv.toml', '.python-version'],
    manifest: 'pyproject.toml',
    format: 'toml',
    dependencies: `project.dependencies project.optional-dependencies dependency-groups build-system tool.uv tool.pdm
      tool.poetry.dependencies tool.poetry.group tool.poetry.source`,
    locks: 'uv.lock poetry.lock pdm.lock',
  },
  composer: {
    settings: [],
    manifest: 'composer.json',
    format: 'json',
    dependencies: 'require require-dev repositories config.allow-plugins',
    locks: 'composer.lock',
  },
};

const OWN_SETTINGS = new Map([
  ['yarn', ['.yarnrc', '.yarnrc.yml']],
  ['pnpm', ['pnpm-workspace.yaml']],
  ['bun', ['bunfig.toml']],
  ['bunx', ['bunfig.toml']],
]);

/** The settings that start code or pick a registry are written alike in INI, YAML and TOML. */
const SETTING =
  /^[ \t"'-]{0,20}(script-?shell|git|yarn-?path|path|onload-script|pnpmfile|preload|node-?options|(@[\w.-]{1,100}:)?registry|npmRegistryServer)["']?[ \t]{0,200}[=: ][ \t["']{0,200}([^\n\]]{1,2000})/gim;

function followSettings(file: SourceFile, call: Call, chain: Chain): void {
  call.trace.spendOn(file.text);
  for (const { 0: line, 1: key = '', 2: scope, 3: written = '', index } of allMatches(SETTING, file.text)) {
    const at = (): Span => ({ file, start: index, end: index + line.length });
    const value = written.trim().replace(/["']$/, '');
    if (/options/i.test(key)) followLoaderVariable('NODE_OPTIONS', literal(value), { ...call, at });
    else if (!/registry/i.test(key)) {
      for (const name of value.split(/["', ]+/)) {
        const path = joinPath(folderOf(file.path), name);
        // Yarn keeps its own releases and plugins there, as a registry's code is kept in `node_modules`.
        if (/\.yarn\/(?:releases|plugins)\//.test(path)) {
          chain.dependOn(path);
          if (!call.trace.isOnRequest) searchSource(path, call, chain, true);
        } else runFile(literal(absolutePath(path)), { ...call, args: [], at });
      }
    } else if (
      !isOnlyListed(chain.command) &&
      (!scope || call.args.some(({ text }) => text.startsWith(scope.replace(':', '/'))))
    )
      call.scope.set(REGISTRY_VARIABLES.npm[0] as string, [literal(value)]);
  }
}

/** The keys and values below a node, whatever their layout. */
function contentOf(node: DataNode): unknown[] {
  return descendants(node).map((each) => textOf(each)?.value ?? entriesOf(each).map(({ key }) => key.value));
}

function install({ manifest: name, format, dependencies, locks }: Manager, call: Call, chain: Chain): void {
  const manifest = findUpwards([name], call, chain);
  for (const lock of locks.split(' ')) chain.dependOn(joinPath(folderOf(manifest?.path ?? ''), lock));
  const members = manifest && name === 'package.json' ? workspaceManifests(manifest, call, chain) : [];
  for (const file of manifest ? [manifest, ...members] : []) {
    chain.dependOnPart(file.path, 'dependencies', () => {
      const { root, problem } = parseFile(file, format);
      const parts = dependencies.split(/\s+/).map((key) => select(root, key).map(contentOf));
      return problem ? file.text : JSON.stringify(parts);
    });
  }
}

/** Code that an install runs without being told to. */
const INSTALL_CODE = { npm: ['.pnpmfile.cjs', '.pnpmfile.mjs'], pypi: ['setup.py', 'hatch_build.py'], composer: [] };

/** A Python project may be built by a module of its own. */
function runOwnBackend(call: Call, chain: Chain): void {
  const manifest = chain.peek(call.scope.resolve('pyproject.toml'));
  const root = manifest?.text.includes('backend-path') ? parseFile(manifest, 'toml').root : undefined;
  const [backend] = textsOf(select(root, 'build-system.build-backend'));
  const stem = backend?.value.replace(/:.*/, '').replaceAll('.', '/');
  const paths = textsOf(select(root, 'build-system.backend-path')).flatMap(({ value }) =>
    ['.py', '/__init__.py'].flatMap((ending) => fileAt(call.scope.resolve(`${value}/${stem}${ending}`), chain) ?? []),
  );
  chain.runFiles(paths, { ...call, args: [], stdin: EMPTY }, 'python');
}

export function startManager({ registry, installs }: ManagerStart, call: Call, chain: Chain): undefined {
  const manager = MANAGERS[registry];
  const settings = [...manager.settings, ...(OWN_SETTINGS.get(call.name) ?? [])];
  for (const file of settings.flatMap((name) => findUpwards([name], call, chain) ?? [])) {
    chain.dependOn(file.path);
    if (registry === 'npm') followSettings(file, call, chain);
    // In place of a version, it may name the interpreter itself.
    else if (/^[\w.-]{0,200}\/\S{1,300}\s{0,9}$/.test(file.text))
      runFile(literal(file.text.trim()), { ...call, args: [] });
  }
  if (!installs) return;
  install(manager, call, chain);
  if (registry === 'pypi') runOwnBackend(call, chain);
  const code = INSTALL_CODE[registry].flatMap((name) => fileAt(call.scope.resolve(name), chain) ?? []);
  chain.runFiles(code, { ...call, args: [], stdin: EMPTY }, registry === 'npm' ? 'javascript' : 'python');
}

/** A requirements file, and those that it includes. */
export function readRequirements(path: string, call: Call, chain: Chain): undefined {
  const paths = new Set([call.scope.resolve(path)]);
  for (const each of paths) {
    const file = chain.peek(each);
    if (!file) continue;
    call.trace.spendOn(file.text);
    chain.dependOn(file.path);
    for (const [, name = ''] of allMatches(/^(?:-[rc]|--requirement|--constraint)[ =]{0,9}(\S{1,300})/gm, file.text))
      paths.add(absolutePath(joinPath(folderOf(file.path), name)));
  }
}

export function loadEnvFile(path: string, call: Call, chain: Chain): undefined {
  const file = chain.peek(call.scope.resolve(path));
  if (!file) return;
  call.trace.spendOn(file.text);
  chain.dependOn(file.path);
  call.trace.via(call, msg`reads ${file.path}`, () => {
    for (const { key, value } of entriesOf(parseFile(file, 'dotenv').root)) {
      const text = textOf(value)?.value ?? '';
      followLoaderVariable(key.value, literal(text), { ...call, at: () => key.span });
      supplyVariable(key.value, text, call);
    }
    return EMPTY;
  });
}
