import { posix } from 'node:path';
import { select, textsOf } from '../../core/data.js';
import { parseFile } from '../../syntax/document.js';
import { globMatcher } from '../../text/glob.js';
import { folderOf, nameOf } from '../../text/paths.js';
import type { Call, Dialect } from '../shell/call.js';
import { absolutePath, isRelative, resolvePath, treePath } from '../shell/paths.js';
import { isKnown, knownParts, withHolesAs } from '../shell/value.js';
import type { Chain } from './chain.js';

const JAVASCRIPT_ENDINGS = ['', '.js', '.cjs', '.mjs', '.ts', '/index.js', '/index.ts'];

/** The tree path of a file, or of a link that leaves the tree, which loading will report. */
function fileAt(path: string, { context: { repository } }: Chain): string | undefined {
  const inTree = treePath(path);
  if (inTree === undefined) return undefined;
  const resolution = repository.resolve(inTree);
  if (resolution.status === 'found') return resolution.entry.kind === 'folder' ? undefined : inTree;
  return resolution.link && resolution.status !== 'missing' ? inTree : undefined;
}

/** A name that is a glob, or only partly known, may be any file that fits. */
function filesLike(path: string, { trace }: Call, chain: Chain): string[] {
  const folder = treePath(folderOf(path));
  const found = folder === undefined ? undefined : chain.context.repository.find(folder);
  if (found?.kind !== 'folder' || knownParts(nameOf(path)).join('') === '') return [];
  const matches = globMatcher(withHolesAs(nameOf(path), () => '*'));
  const entries = chain.context.repository.list(found.path);
  trace.spend(entries.length);
  return entries.flatMap((entry) => (entry.kind !== 'folder' && matches(nameOf(entry.path)) ? [entry.path] : []));
}

/** The places that a path may mean, likeliest first. */
function candidates(path: string, { scope }: Call, { command }: Chain): string[] {
  const folders = [
    scope.script && posix.dirname(scope.script),
    command.ownFolder !== undefined && absolutePath(command.ownFolder),
    scope.project,
  ];
  const guesses = (rest: string): string[] =>
    folders.flatMap((folder) => (folder ? [resolvePath(`./${rest}`, folder)] : []));
  const resolved = scope.resolve(path);
  // When an agent's own folder is scanned, its parent is the home folder.
  if (resolved.startsWith('~/') && command.root.startsWith('..'))
    return [resolvePath(resolved.slice(2), scope.project)];
  if (isRelative(path))
    return isKnown(scope.folder) && command.origin !== 'skill-script' && command.ownFolder === undefined
      ? [resolved]
      : [resolved, ...guesses(path)];
  // An unknown variable in front of a path most often names the project or the script's own folder.
  const [head = '', ...rest] = path.split('/');
  return rest.length > 0 && !isKnown(head) ? guesses(rest.join('/')) : [resolved];
}

/** The files that a package's folder stands for when it is run. */
function entryPoints(folder: string, chain: Chain): string[] {
  const path = treePath(`${folder}/package.json`);
  const manifest = path === undefined ? undefined : chain.context.repository.peek(path);
  const root = manifest && parseFile(manifest, 'json').root;
  const entries = textsOf(['main', 'bin', 'bin.*'].flatMap((key) => select(root, key)));
  return [...new Set(entries.flatMap(({ value }) => fileAt(resolvePath(value, folder), chain) ?? []))];
}

export function locateScripts(path: string, dialect: Dialect | undefined, call: Call, chain: Chain): string[] {
  const endings =
    dialect === 'javascript' ? JAVASCRIPT_ENDINGS : ['', dialect === 'python' ? '/__main__.py' : '/main.go'];
  call.trace.spendOn(path);
  for (const candidate of candidates(path, call, chain)) {
    const entries = dialect === 'javascript' ? entryPoints(candidate, chain) : [];
    if (entries.length > 0) return entries;
    const exact = endings.map((ending) => fileAt(candidate + ending, chain)).find((found) => found !== undefined);
    if (exact !== undefined) return [exact];
    const isPattern = nameOf(candidate).includes('*') || !isKnown(nameOf(candidate));
    const matches = isPattern ? filesLike(candidate, call, chain) : [];
    if (matches.length > 0) return matches;
  }
  return [];
}

function searchPath(variable: string, { scope, trace }: Call): string[] {
  const folders = [...new Set(scope.assigned(variable)?.[0]?.text.split(':'))];
  trace.spend(folders.length);
  return folders.filter((folder) => folder && isKnown(folder)).map((folder) => scope.resolve(folder));
}

/** `python -m a.b` runs the package's `__init__.py` and then the module. */
export function locateModule(name: string, call: Call, chain: Chain): string[] {
  const path = name.replaceAll('.', '/');
  for (const folder of [call.scope.folder, ...searchPath('PYTHONPATH', call), `${call.scope.folder}/src`]) {
    const names = [`${path.split('/', 1)[0]}/__init__.py`, `${path}.py`, `${path}/__main__.py`];
    const found = names.flatMap((file) => fileAt(`${folder}/${file}`, chain) ?? []);
    if (found.length > 0) return found;
  }
  return [];
}

/** A program that the repository supplies: through a folder that it put on PATH, or as a package's binary. */
export function locateProgram(name: string, call: Call, chain: Chain): string[] {
  const folders = name.includes('/') ? [call.scope.folder] : searchPath('PATH', call);
  const found = folders.map((folder) => fileAt(`${folder}/${name}`, chain)).find((path) => path !== undefined);
  if (found === undefined) return [];
  // An installed package's binary is a link into that package, which is a registry's code and not the repository's.
  const target = chain.context.repository.find(found)?.path ?? '';
  const isInstalled = target.includes('node_modules/') && !target.includes('node_modules/.bin/');
  return isInstalled ? [] : [found];
}
