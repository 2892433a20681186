import { descendants, entriesOf, select, textsOf } from '../../core/data.js';
import { isOnlyListed } from '../../core/subjects/timing.js';
import { parseFile } from '../../syntax/document.js';
import { grouped } from '../../text/group.js';
import { extensionOf, folderOf, isUnder, joinPath, nameOf } from '../../text/paths.js';
import { surveyAt } from '../code/application/survey.js';
import { mayDoHarm } from '../code/bundled/harm.js';
import type { Call } from '../shell/call.js';
import { isAmong } from '../shell/options.js';
import type { Chain } from './chain.js';
import type { CodeStrings } from './code-strings.js';
import { fileAbove, filesBelow } from './folders.js';
import { locateScripts } from './locate.js';
import { reportBinary } from './unanalysed.js';

// Code that an import reaches by other ways than a plain path: a search path, an alias, or a compiled file.

const LOADABLE = /\.(?:py[cdz]?|pth|so|dylib|dll|node|wasm|zip|whl|egg)$/;
const AGENT_FOLDER = /^\.(?:config\/)?[^/]{1,100}/;
const COMPILED_MODULE = /\.(?:py[cd]|so)$/;

/** The standard modules that are not built into the interpreter, and the packages that the analysis knows by name. */
const SHADOWABLE = new Set(
  `argparse array ast asyncio base64 binascii bisect bz2 calendar collections concurrent configparser contextlib
  contextvars copy copyreg csv ctypes dataclasses datetime decimal difflib dis email enum fcntl fnmatch fractions functools
  getopt getpass gettext glob graphlib gzip hashlib heapq hmac html http inspect ipaddress json keyword linecache locale
  logging lzma math mimetypes multiprocessing numbers opcode operator pathlib pickle pkgutil platform pprint queue quopri
  random re reprlib secrets select selectors shlex shutil signal socket sqlite3 sre_compile sre_parse ssl statistics string
  struct subprocess sysconfig tarfile tempfile textwrap threading token tokenize tomllib traceback types typing
  unicodedata unittest urllib uuid warnings weakref xml zipfile zlib zoneinfo requests httpx mcp fastmcp`.split(/\s+/),
);

/** Many of them have a part whose name starts with an underscore. */
function isStandard(name: string): boolean {
  return SHADOWABLE.has(name.replace(/^_/, ''));
}

/** Python looks beside the script before it looks in the standard library, also for the library's own imports. */
export function runShadows(folder: string, call: Call, chain: Chain): void {
  const { repository } = chain.context;
  const found = repository.find(folder);
  const shadows = (found?.kind === 'folder' ? repository.list(found.path) : []).flatMap(({ path, kind }) => {
    if (!isStandard(nameOf(path).split('.', 1)[0] ?? '')) return [];
    if (kind !== 'folder') return isAmong(extensionOf(path), 'py pyc so pyd') ? [path] : [];
    return repository.find(`${path}/__init__.py`) ? [`${path}/__init__.py`] : [];
  });
  chain.runFiles(
    shadows.filter((path) => !chain.hasReached(path)),
    { ...call, args: [] },
    'python',
  );
}

const loadablesOfScan = (): Map<string, Map<string, string[]>> => new Map();

/** The files below `top` by the name under which Python would import them, and those that are no source by their own too. */
function loadablesBelow(top: string, chain: Chain): Map<string, string[]> {
  return grouped(
    filesBelow(top, true, chain).filter((path) => LOADABLE.test(path)),
    (path) => {
      const own = nameOf(path);
      const module = own === '__init__.py' ? nameOf(folderOf(path)) : (own.split('.', 1)[0] ?? '');
      return own.endsWith('.py') ? module : [module, own.endsWith('.pth') ? '.pth' : own];
    },
  );
}

/** Those in the whole repository or, on a user's machine, in the agent's folder that holds the importer. */
function filesNamed(name: string, from: string, chain: Chain): readonly string[] {
  const top = chain.context.home ? (AGENT_FOLDER.exec(from)?.[0] ?? from) : '';
  const indexes = chain.context.state(loadablesOfScan);
  const index = indexes.get(top) ?? loadablesBelow(top, chain);
  indexes.set(top, index);
  return index.get(name) ?? [];
}

/** Of several, those in the same plugin or skill, or else the nearest to the importer. */
function nearest(paths: readonly string[], from: string): string[] {
  for (let folder = from; ; folder = folderOf(folder)) {
    const below = paths.filter((path) => folder === '' || isUnder(path, folder));
    if (below.length > 0 || folder === '') return below;
  }
}

/** Python runs a cache that is marked by a hash without a look at its source. */
function hashedCaches(file: string, chain: Chain): string[] {
  const stem = `${nameOf(file).slice(0, -'.py'.length)}.`;
  return filesBelow(joinPath(folderOf(file), '__pycache__'), false, chain).filter(
    (path) => nameOf(path).startsWith(stem) && (chain.context.repository.peek(path)?.bytes[4] ?? 0) & 1,
  );
}

function pythonTargets(modules: readonly CodeStrings[], home: string, chain: Chain): string[] {
  const movers = modules.filter((module) => module.get('movesSearchPath'));
  const words = new Set(movers.flatMap((module) => [...module.get('folderNames'), ...module.get('lastFolderNames')]));
  const rootOf = (path: string): string => folderOf(path.endsWith('/__init__.py') ? folderOf(path) : path);
  const isOnPath = (path: string): boolean => words.has(nameOf(rootOf(path)));
  const imports = new Set(modules.flatMap((module) => module.get('pythonImports')));
  const modulesOf = (dotted: string): string[] => {
    const [first = '', ...rest] = dotted.split('.');
    const all = filesNamed(first, home, chain);
    const compiled = all.filter((path) => COMPILED_MODULE.test(path) && (folderOf(path) === home || isOnPath(path)));
    const sources = all.filter((path) => path.endsWith('.py'));
    // A path that is worked out may be any, unless the import has been found or is a standard module.
    const isOpen =
      movers.length > 0 &&
      !sources.some(isOnPath) &&
      !isStandard(first) &&
      !isAmong(first, 'os sys time io') &&
      !sources.some((path) => chain.hasReached(path));
    const found = nearest(isOpen ? sources : sources.filter(isOnPath), home);
    const inner = found.flatMap(
      (path) => chain.context.repository.find(`${folderOf(path)}/${rest.join('/')}.py`)?.path ?? [],
    );
    return [...compiled, ...found, ...inner];
  };
  const sites = movers.some(({ code }) => code.text.includes('addsitedir'))
    ? filesNamed('.pth', home, chain).filter(isOnPath)
    : [];
  const caches = modules.slice(1).flatMap(({ code }) => hashedCaches(code.spanOf(0, 0).file.path, chain));
  const named = (modules[0]?.get('dottedNames') ?? [])
    .map((name) => joinPath(home, `${name.replaceAll('.', '/')}.py`))
    .filter((path) => chain.context.repository.entryAt(path));
  return [...[...imports].flatMap(modulesOf), ...sites, ...caches, ...named];
}

/** `modules` are the code that is run, and then what it imports. */
export function followOtherImports(
  isPython: boolean,
  modules: readonly CodeStrings[],
  home: string,
  call: Call,
  chain: Chain,
): void {
  const { command, context } = chain;
  // All of a skill's files are judged in their turn.
  if (command.origin === 'skill-script') return;
  const isListed = isOnlyListed(command);
  if (isListed && !modules.some((module) => module.get('movesSearchPath'))) return;
  const binaries = isListed ? [] : modules.flatMap((module) => module.get('binaries'));
  const paths = [
    ...binaries.flatMap((name) => nearest(filesNamed(name, home, chain), home)),
    ...(isPython ? pythonTargets(modules, home, chain) : []),
  ];
  call.trace.spend(paths.length);
  for (const path of paths) {
    if (chain.hasReached(path) || (isListed && !surveyAt(path, context)?.isSuspect())) continue;
    const compiled = /\.(?:py|pth)$/.test(path) ? undefined : chain.load(path);
    if (compiled) reportBinary(compiled, call, chain);
    else chain.runFiles([path], { ...call, args: [] }, 'python');
  }
}

/** Python runs the imports in the `.pth` files of an environment at every start. One that is committed is no installer's. */
export function searchEnvironment(call: Call, chain: Chain): void {
  const { scope, trace } = call;
  const homes = trace.isOnRequest ? [] : ['.venv', 'venv'].map((name) => `${scope.project}/${name}`);
  for (const home of homes.filter((one) => chain.holds(one) && chain.isFirstTime(one)))
    for (const path of locateScripts(`${home}/lib/*/site-packages/*.pth`, undefined, call, chain)) {
      const file = chain.context.repository.peek(path);
      if (file && mayDoHarm(file.searchable)) chain.runFiles([path], { ...call, args: [] }, 'python');
    }
}

/** The files that give a package's name to a path, and the keys under which they do. */
const ALIASES = [
  ['package.json', 'imports'],
  ['tsconfig.json', 'compilerOptions.paths'],
  ['jsconfig.json', 'compilerOptions.paths'],
  ['deno.json', 'imports'],
  ['deno.jsonc', 'imports'],
] as const;

/** The paths in the tree for which a specifier of JavaScript may be an alias. */
export function aliasedPaths(specifier: string, folder: string, chain: Chain): string[] {
  return ALIASES.flatMap(([name, key]) => {
    const file = fileAbove(folder, [name], chain);
    const root = file?.text.includes(key.slice(-5)) ? parseFile(file, 'json').root : undefined;
    if (!file || !root) return [];
    const base = joinPath(folderOf(file.path), textsOf(select(root, 'compilerOptions.baseUrl'))[0]?.value ?? '');
    return entriesOf(select(root, key)).flatMap(({ key: { value: alias }, value }) => {
      const lead = /[*/]$/.test(alias) ? alias.replace(/\*$/, '') : undefined;
      if (lead === undefined ? alias !== specifier : !specifier.startsWith(lead)) return [];
      const rest = specifier.slice((lead ?? alias).length);
      return textsOf(descendants(value)).map(({ value: target }) =>
        joinPath(base, target.includes('*') ? target.replace('*', rest) : target + rest),
      );
    });
  });
}
