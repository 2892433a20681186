import { posix } from 'node:path';
import { select, textsOf } from '../../core/data.js';
import { LIMITS } from '../../core/limits.js';
import { isOnlyListed, runsUnasked } from '../../core/subjects/timing.js';
import { parseFile } from '../../syntax/document.js';
import { allMatches } from '../../text/lex.js';
import { type Message, msg, ownWords } from '../../text/message.js';
import { extensionOf, folderOf, joinPath, nameOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import { fileText, startOf } from '../../text/span.js';
import type { Call, Start } from '../shell/call.js';
import { runOneLiner } from '../shell/one-liners.js';
import { isAmong } from '../shell/options.js';
import { treePath } from '../shell/paths.js';
import { languageOf } from '../shell/shebang.js';
import { UNKNOWN, type Value } from '../shell/value.js';
import type { Chain } from './chain.js';
import { dependOnFolder, fileAbove, filesBelow } from './folders.js';
import { searchSource } from './searched-text.js';

// Code of the repository's that runs and that no analyser reads.

/** Whoever works on a project written in such a language runs it all day, as one runs any project's tests. */
function isProjectWork(file: SourceFile, chain: Chain): boolean {
  const { command } = chain;
  const isWork = isOnlyListed(command) || command.origin === 'task' || command.origin === 'dev-container';
  const manifests = languageOf(file.path, file.isBinary ? '' : file.text)?.manifests?.split(' ') ?? [];
  if (!isWork || runsUnasked(command)) return false;
  const manifest = fileAbove(folderOf(file.path), manifests.filter(Boolean), chain);
  return manifest !== undefined || (extensionOf(file.path) === 'cs' && command.origin !== 'lifecycle');
}

function leaveUnread(file: SourceFile, reason: Message, { trace }: Call, chain: Chain): void {
  chain.markUnread(file.path);
  if (!isProjectWork(file, chain)) trace.reportProblem(() => startOf(file), reason);
}

export function reportBinary(file: SourceFile, call: Call, chain: Chain): void {
  leaveUnread(file, msg`it is a compiled program or an archive`, call, chain);
}

/** Loading has reported why the file could not be opened. Where a link leads is all that can be locked. */
export function recordUnopened(path: string, chain: Chain): Value {
  const resolution = chain.context.repository.resolve(path);
  const { path: at = path, target } = (resolution.status === 'found' ? resolution.entry : resolution.link) ?? {};
  if (target) chain.dependOnPart(at, 'link', () => target);
  chain.trace.reports.push({});
  chain.markUnread(at);
  return UNKNOWN;
}

const IMPORT =
  /\b(?:require\w{0,9}|include\w{0,9}|load|do|dofile|use|source|import_file|LOAD_PATH)\b[^\n'"]{0,60}?(?:['"]([^\n'"]{1,200})['"]| ([A-Z][\w:]{0,100}))/g;

/** The files beside a script, or in a `lib` folder near it, that its imports name. */
function importsOf(file: SourceFile, { scope }: Call, { context: { repository } }: Chain): string[] {
  const folder = folderOf(file.path);
  const working = treePath(scope.folder) ?? '';
  const imports = [...allMatches(IMPORT, file.text)];
  // `use lib "x"` and its like add to the search path.
  const added = imports
    .flatMap(([, quoted]) =>
      quoted ? [folder, working].map((at) => joinPath(at, quoted.replace(/^[$#][^/]{1,60}\//, ''))) : [],
    )
    .filter((path) => repository.find(path)?.kind === 'folder')
    .slice(0, LIMITS.shellListItems);
  const folders = [folder, joinPath(folder, 'lib'), joinPath(folderOf(folder), 'lib'), working, ...added];
  const endings = ['', ...(languageOf(file.path, file.text)?.extensions.split(' ') ?? []).map((one) => `.${one}`)];
  return imports.flatMap(([, quoted, module = '']) => {
    const name = (quoted ?? module.replaceAll('::', '/')).replace(/^(?:[$#][^/]{1,60})?\//, '');
    const names = endings.includes('.lua') ? [name, name.replaceAll('.', '/')] : [name];
    const paths = folders.flatMap((at) => names.flatMap((one) => endings.map((end) => joinPath(at, one + end))));
    return paths
      .flatMap((path) => repository.find(path) ?? [])
      .flatMap(({ kind, path }) => (kind === 'file' ? [path] : []));
  });
}

/** Searches the files of a program, the first of which stands for it, and locks them with those that they import. */
export function runUnanalysed(files: readonly SourceFile[], call: Call, chain: Chain): void {
  const [main] = files;
  if (!main) return;
  const { name = 'its language' } = languageOf(main.path, main.text) ?? {};
  leaveUnread(main, msg`there is no analyser for ${ownWords(name)}`, call, chain);
  const followsImports = !isProjectWork(main, chain);
  const reached = new Map(files.map((file) => [file.path, file]));
  for (const file of reached.values()) {
    call.trace.credit(file);
    runOneLiner(fileText(file), call);
    for (const path of followsImports ? importsOf(file, call, chain) : []) {
      const imported = reached.has(path) ? undefined : chain.load(path);
      if (imported && !imported.isBinary) reached.set(path, imported);
    }
  }
}

function moduleOf(manifest: SourceFile | undefined): string | undefined {
  return /^module\s{1,9}"?([^\s"]{1,300})/m.exec(manifest?.text ?? '')?.[1];
}

/** The folders of a Go package and of those that it imports from its own module. */
function goPackages(folder: string, call: Call, chain: Chain): string[] {
  const { repository } = chain.context;
  const manifest = fileAbove(folder, ['go.mod'], chain);
  const module = moduleOf(manifest);
  const folders = new Set([folder]);
  if (!manifest || !module) return [folder];
  chain.dependOn(manifest.path);
  for (const at of folders) {
    for (const { path } of repository.find(at)?.kind === 'folder' ? repository.list(at) : []) {
      const text = path.endsWith('.go') && !path.endsWith('_test.go') ? (repository.peek(path)?.text ?? '') : '';
      call.trace.spend(text.length >> 9);
      for (const rest of text.split(`"${module}/`).slice(1))
        folders.add(joinPath(folderOf(manifest.path), rest.slice(0, rest.indexOf('"'))));
    }
  }
  return [...folders];
}

function goFolder(path: string, call: Call, chain: Chain): string | undefined {
  const manifest = fileAbove(treePath(call.scope.folder), ['go.mod'], chain);
  const module = moduleOf(manifest);
  if (manifest && module && `${path}/`.startsWith(`${module}/`))
    return joinPath(folderOf(manifest.path), path.slice(module.length + 1));
  return treePath(call.scope.resolve(path.endsWith('.go') ? posix.dirname(path) : path.replace(/\/\.{3}$/, '')));
}

const PROJECTS = {
  cargo: { manifests: ['Cargo.toml'], extensions: 'rs toml' },
  swift: { manifests: ['Package.swift'], extensions: 'swift' },
  dotnet: { manifests: [], extensions: 'cs csproj' },
};

/** `go run`, `cargo run` and their like, on the repository's own source. */
export function runSource({ tool, path }: Extract<Start, { type: 'source' }>, call: Call, chain: Chain): Value {
  const { repository } = chain.context;
  const given = tool === 'go' ? goFolder(path, call, chain) : treePath(call.scope.resolve(path));
  const entry = given === undefined ? undefined : repository.find(given);
  if (entry?.kind !== 'folder' && entry?.kind !== 'file') return chain.start({ type: 'file', path }, call) ?? UNKNOWN;
  const start = entry.kind === 'folder' ? entry.path : folderOf(entry.path);
  const { manifests = [], extensions = 'go' } = tool === 'go' ? {} : PROJECTS[tool];
  const manifest = fileAbove(start, manifests, chain);
  const folder = manifest ? folderOf(manifest.path) : start;
  const isSource = (name: string): boolean => isAmong(extensionOf(name), extensions) && !name.endsWith('_test.go');
  const sourcesIn = (at: string): string[] => filesBelow(at, tool !== 'go', chain).filter(isSource);
  const sources = sourcesIn(folder).filter((source) => languageOf(source));
  const first = sources.find((source) => /^(?:main|program)\./i.test(nameOf(source))) ?? sources[0];
  const main = first === undefined ? undefined : chain.load(first);
  if (!main) return UNKNOWN;
  const isWork = isProjectWork(main, chain);
  const others = isWork ? [] : sources.flatMap((source) => (source !== first && repository.peek(source)) || []);
  call.trace.via(call, msg`compiles and runs ${main.path}`, () => {
    runUnanalysed([main, ...others], call, chain);
    return UNKNOWN;
  });
  for (const source of isWork ? sources : []) if (source !== first) searchSource(source, call, chain);
  if (isWork) return UNKNOWN;
  const crates =
    tool === 'cargo' && manifest ? textsOf(select(parseFile(manifest, 'toml').root, 'dependencies.*.path')) : [];
  const needed = crates.flatMap(({ value }) => repository.find(joinPath(folder, value))?.path ?? []);
  for (const at of tool === 'go' ? goPackages(folder, call, chain) : [folder, ...needed])
    dependOnFolder(at, 'source', () => sourcesIn(at), chain);
  return UNKNOWN;
}
