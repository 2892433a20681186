import { posix } from 'node:path';
import { select, selectEntries, textsOf } from '../../core/data.js';
import { isOnlyListed, runsUnasked } from '../../core/subjects/timing.js';
import type { Entry } from '../../core/tree.js';
import { codeLanguageOf } from '../../syntax/code/language.js';
import { parseFile } from '../../syntax/document.js';
import { globMatcher } from '../../text/glob.js';
import { nameOf } from '../../text/paths.js';
import { isScriptAt, isScriptName } from '../code/bundled/scripts.js';
import { type Call, type Dialect, isModelled } from '../shell/call.js';
import { absolutePath, isRelative, programName, resolvePath, treePath } from '../shell/paths.js';
import { isKnown, isWhollyUnknown, withHolesAs } from '../shell/value.js';
import type { Chain } from './chain.js';
import { isWorthAnalysing } from './code-strings.js';
import { findUpwards, foldersBelow } from './folders.js';
import { followPackage } from './node-modules.js';

const ENDINGS: Partial<Record<Dialect, readonly string[]>> = {
  javascript: ['', '.js', '.cjs', '.mjs', '.ts', '/index.js', '/index.ts'],
  python: ['', '/__main__.py'],
  other: ['', '.rb'],
};
/** Windows finds a program by these. */
const PROGRAM_ENDINGS = ['', '.cmd', '.bat', '.ps1', '.exe'];
const SYSTEM_FOLDER = /^\/(?:usr|s?bin|opt|etc|dev|proc|Library|System|Applications|Windows|Program Files)\b/;
const TOOL_FOLDER = /(?:^|\/)(?:bin|shims|Scripts|nodejs|npm)\/[^/]{1,255}$/;
const ADD_ON_FOLDER = /\/(?:skills|plugins|extensions|hooks)\//;

/** The tree path of a file, or of a link that leaves the tree, which loading will report. */
export function fileAt(path: string, chain: Chain): string | undefined {
  const inTree = treePath(path);
  if (inTree === undefined) return undefined;
  const resolution = chain.context.repository.resolve(inTree);
  if (resolution.status === 'found') return resolution.entry.kind === 'folder' ? undefined : inTree;
  return resolution.link && resolution.status !== 'missing' ? inTree : undefined;
}

function isPattern(name: string): boolean {
  return /[*?[]/.test(name) || !isKnown(name);
}

/** A path with globs or unknown parts may be any file that fits. If nothing of its name is known, that is any script. */
function filesLike(path: string, { trace }: Call, { context, command }: Chain): string[] {
  const { repository } = context;
  const names = path.split('/');
  const first = names.findIndex(isPattern);
  const start = treePath(names.slice(0, first).join('/'));
  const isNameless = isWhollyUnknown(nameOf(path)) || path.endsWith('**/*');
  // A skill's scripts are all followed already.
  if (start === undefined || (isNameless && command.origin === 'skill-script')) return [];
  const isApplication = (at: string): boolean =>
    isOnlyListed(command) && codeLanguageOf(at) !== undefined && !isWorthAnalysing(at, context);
  let found: Entry[] = [repository.find(start) ?? []].flat();
  for (const name of names.slice(first)) {
    if (name === '**') {
      found = found.flatMap((entry) => foldersBelow(entry, context));
      trace.spend(found.length);
      continue;
    }
    const matches = globMatcher(withHolesAs(name, () => '*').replace(/\[[^\]]{1,100}\]/g, '?'));
    const entries = found
      .flatMap((entry) => (entry.kind === 'link' ? (repository.find(entry.path) ?? []) : entry))
      .flatMap((entry) => (entry.kind === 'folder' ? repository.list(entry.path) : []));
    trace.spend(entries.length >> 2);
    found = entries.filter((entry) => matches(nameOf(entry.path)));
  }
  return found.flatMap(({ kind, path: at }) =>
    kind !== 'folder' && (!isNameless || isScriptAt(at, repository)) && !isApplication(at) ? [at] : [],
  );
}

/** The folders that an unknown start of a path most often stands for. */
export function homesOf({ scope }: Call, { command }: Chain): string[] {
  const folders = [
    scope.script && posix.dirname(scope.script),
    command.ownFolder !== undefined && absolutePath(command.ownFolder),
    scope.project,
  ];
  return [...new Set(folders.flatMap((folder) => folder || []))];
}

/** On a user's machine, a runtime or a compiled tool is named by its path as often as it is found on PATH. */
function isInstalledTool(inHome: string, resolved: string, call: Call, { context }: Chain): boolean {
  if (SYSTEM_FOLDER.test(resolved) && inHome.endsWith(resolved)) return true;
  if (!TOOL_FOLDER.test(inHome) || ADD_ON_FOLDER.test(inHome)) return false;
  return isModelled(programName(inHome), call) || context.repository.peek(inHome)?.isBinary === true;
}

/** The places that a path may mean, in groups. A later group counts only if there is nothing at the earlier ones. */
function* candidates(path: string, call: Call, chain: Chain): Generator<string[]> {
  const { scope } = call;
  const { root, origin, ownFolder } = chain.command;
  const guesses = (rest: string): string[] => homesOf(call, chain).map((home) => resolvePath(`./${rest}`, home));
  // Two names that fit are no chance, wherever they lie.
  const anywhere = (names: readonly string[]): string[] =>
    runsUnasked(chain.command) &&
    names.length > 1 &&
    isScriptName(names.at(-1) ?? '') &&
    !names.slice(-2).some(isPattern)
      ? [`${absolutePath(ownFolder ?? root)}/**/${names.slice(-2).join('/')}`]
      : [];
  const resolved = scope.resolve(path);
  const { home } = chain.context;
  const inHome = resolved.startsWith('/...') ? undefined : home?.pathOf(isRelative(path) ? resolved : path);
  if (inHome !== undefined) return yield isInstalledTool(inHome, resolved, call, chain) ? [] : [absolutePath(inHome)];
  // When an agent's own folder is scanned, its parent is the home folder.
  if (resolved.startsWith('~/') && root.startsWith('..')) return yield [resolvePath(resolved.slice(2), scope.project)];
  if (isRelative(path) && !resolved.startsWith('~')) {
    const isCertain = isKnown(scope.folder) && origin !== 'skill-script' && ownFolder === undefined;
    const former = scope.formerFolders.map((folder) => resolvePath(path, folder));
    yield isCertain ? [resolved, ...former] : [resolved, ...former, ...guesses(path)];
    if (treePath(scope.folder) === undefined) yield anywhere(path.replace(/^\.\//, '').split('/'));
    return;
  }
  if (resolved.startsWith('/...')) return yield [resolved];
  if (SYSTEM_FOLDER.test(resolved)) return;
  // The repository may be installed or checked out anywhere, so a path elsewhere is known by its end.
  const names = (isKnown(path.slice(0, 1)) ? resolved : path.replaceAll('\\', '/')).split('/');
  for (let at = 1; at < names.length; at++) {
    const rest = names.slice(at);
    const isTelling = rest.length > 1 || !isKnown(names[at - 1] ?? '');
    const isAnchored = rest.length > 1 ? !isPattern(rest[0] ?? '') : !isWhollyUnknown(rest[0] ?? '');
    if (isTelling && isAnchored) yield guesses(rest.join('/'));
  }
  if (!resolved.startsWith('~')) yield anywhere(names);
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
  const endings = dialect ? (ENDINGS[dialect] ?? ['']) : PROGRAM_ENDINGS;
  const filesAt = (candidate: string): string[] => {
    call.trace.spendOn(candidate);
    const exact = fileAt(candidate, chain);
    if (exact !== undefined) return [exact];
    if (isPattern(candidate)) return filesLike(candidate, call, chain);
    const entries = dialect === 'javascript' ? entryPoints(candidate, chain) : [];
    const module = dialect === 'powershell' ? fileAt(`${candidate}/${nameOf(candidate)}.psm1`, chain) : undefined;
    if (module !== undefined) return [module];
    return [...entries, ...endings.slice(1).flatMap((ending) => fileAt(candidate + ending, chain) ?? [])];
  };
  for (const group of candidates(path, call, chain)) {
    const found = [...new Set(group)].flatMap(filesAt);
    if (found.length > 0) return [...new Set(found)];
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

/** The module behind a program that a Python project declares. */
export function locateEntryPoint(name: string, call: Call, chain: Chain): string[] {
  const manifest = findUpwards(['pyproject.toml'], call, chain);
  if (!manifest?.text.includes(name)) return [];
  const { root } = parseFile(manifest, 'toml');
  const entries = selectEntries(root, 'project.scripts.*').filter(({ key }) => key.value === name);
  return textsOf(entries.map(({ value }) => value)).flatMap(({ value }) => {
    chain.dependOnPart(manifest.path, name, () => value);
    return locateModule(value.split(':', 1)[0] ?? '', call, chain);
  });
}

/** A program that the repository supplies: through a folder that it put on PATH, or as a package's binary. */
export function locateProgram(name: string, call: Call, chain: Chain): string[] {
  const folders = name.includes('/') ? [call.scope.folder] : searchPath('PATH', call);
  const found = folders.map((folder) => fileAt(`${folder}/${name}`, chain)).find((path) => path !== undefined);
  if (found === undefined) return [];
  // An installed package's binary is a link into that package, which is a registry's code and not the repository's.
  const target = chain.context.repository.find(found)?.path ?? '';
  if (!target.includes('node_modules/') || target.includes('node_modules/.bin/')) return [found];
  return followPackage(target, call, chain) ? [] : [found];
}
