import { LIMITS } from '../../core/limits.js';
import { isOnlyListed, runsUnasked } from '../../core/subjects/timing.js';
import { type CodeLanguage, codeLanguageOf } from '../../syntax/code/language.js';
import { formatOf } from '../../syntax/document.js';
import { append } from '../../text/group.js';
import { extensionOf, folderOf, isUnder, joinPath, nameOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import { mayDoHarm } from '../code/bundled/harm.js';
import { isCompiled } from '../code/bundled/opaque.js';
import { isScript, isScriptAt } from '../code/bundled/scripts.js';
import { isDocumentName } from '../documents.js';
import { type Call, type Dialect, isModelled } from '../shell/call.js';
import { reportHandedDownload } from '../shell/handed.js';
import { isAmong } from '../shell/options.js';
import { absolutePath, resolvePath, treePath } from '../shell/paths.js';
import { takesData } from '../shell/program-kinds.js';
import { noteUnknownWrites } from '../shell/unread.js';
import { inexact, isKnown, isWhollyUnknown, UNKNOWN } from '../shell/value.js';
import type { Chain } from './chain.js';
import type { CodeStrings } from './code-strings.js';
import { filesBelow } from './folders.js';
import { fileAt, homesOf, locateModule, locateScripts } from './locate.js';
import { searchLines } from './searched-text.js';
import { runTests } from './test-files.js';
import { runToolConfigs } from './tool-configs.js';
import { followToolSettings } from './tool-settings.js';

// Code whose target is worked out at run time reaches every script that it could be.

/** Tools that read or rewrite the files that they are given, and run none of them. */
const READERS = `shellcheck shfmt checkbashisms eslint prettier biome oxlint oxfmt dprint stylelint standard tsc esbuild swc
  babel rollup tsup terser ruff black isort flake8 pylint mypy pyright ty pyflakes pycodestyle autopep8 yapf bandit
  py_compile compileall gofmt goimports golangci-lint rustfmt rubocop standardrb phpstan php-cs-fixer swiftlint swiftformat
  stylua luacheck markdownlint cspell codespell semgrep gitleaks diff cmp comm realpath readlink rmdir unlink xattr dos2unix
  code cursor nano xdg-open logger type hash`;

/** Everything in a skill's folder is a command of its own. */
function isWorthRunning(path: string, chain: Chain): boolean {
  const { origin, ownFolder } = chain.command;
  const isBundled = origin === 'skill-script' && !!ownFolder && isUnder(path, ownFolder);
  return !isBundled && isScriptAt(path, chain.context.repository);
}

/** A tool with no model may take any file but a document for its script. */
function mayBeObeyed(path: string, call: Call): boolean {
  const { name, trace } = call;
  return (
    !trace.isOnRequest &&
    name !== '' &&
    !takesData(name) &&
    !isModelled(name, call) &&
    !isDocumentName(path) &&
    !/\.(?:log|jsonl|html)$/.test(path)
  );
}

/** A runtime is given a compiled program, or told to run a source file. */
function isProgramFor(file: SourceFile, { args }: Call): boolean {
  if (file.isBinary || isCompiled(file)) return isCompiled(file);
  const isSource =
    /\.\w{1,6}$/.test(file.path) && !formatOf(file.path) && !/\.(?:xml|ini|cfg|conf|csv|env)$/.test(file.path);
  return isSource && isAmong(args[0]?.text, 'run r exec') && !!args[1]?.text.endsWith(nameOf(file.path));
}

function wordsOf({ args }: Call): string[] {
  const words = args
    .flatMap(({ text, otherwise = [] }) => [text, ...otherwise])
    .map((text) => text.replace(/^--?[\w-]{1,60}=/, '').replace(/(?<=\.py):\w{1,60}$/, ''));
  return words.filter(
    (word) => /^[^-\s][^\n]{0,300}$/.test(word) && !isWhollyUnknown(nameOf(word)) && !word.includes('://'),
  );
}

/** Runs the scripts that a call's arguments name. Another file that the command itself names may steer it. */
export function runNamedScripts(call: Call, chain: Chain, dialect: Dialect = 'shell'): void {
  const isOwnLine = call.at().file === chain.command.span.file;
  // An application on macOS is a folder.
  for (const word of wordsOf(call).map((one) => one.replace(/([^/]{1,200})\.app$/, '$&/Contents/MacOS/$1'))) {
    for (const path of word.includes('*') ? [] : locateScripts(word, dialect, call, chain)) {
      if (!isWorthRunning(path, chain)) {
        if (isOwnLine && isKnown(word)) chain.dependOn(path);
        const file = mayBeObeyed(path, call) ? chain.context.repository.peek(path) : undefined;
        if (file && isProgramFor(file, call)) chain.runFiles([path], { ...call, args: [] }, 'other');
        else if (file) searchLines(file, call, chain);
      } else {
        chain.markDirected();
        if (!chain.hasReached(path)) chain.runFiles([path], { ...call, args: call.args.map(inexact) });
      }
    }
  }
}

/** Servers and workers are told their application as `package.module:name`, and a monorepo's runner a script of each package. */
function runNamedModules(call: Call, chain: Chain): void {
  const words = call.args.map(({ text }) => text);
  for (const module of words.flatMap((word) => /^([\w.]{1,200}):\w/.exec(word)?.[1] ?? []))
    chain.runFiles(locateModule(module, call, chain), { ...call, args: [] }, 'python');
  const names = isAmong(call.name, 'turbo nx lerna lage') ? words.filter((word) => /^\w[\w:-]{0,99}$/.test(word)) : [];
  if (names.length > 0) chain.start({ type: 'package-scripts', names, everywhere: true }, { ...call, args: [] });
}

export function runUnknownProgram(call: Call, chain: Chain): undefined {
  if (isAmong(call.name, 'import-module ipmo')) runNamedScripts(call, chain, 'powershell');
  if (call.name) reportHandedDownload(call);
  if (call.name && !isAmong(call.name, READERS)) noteUnknownWrites(call);
  runToolConfigs(call, chain);
  followToolSettings(call, chain);
  runTests(call, chain);
  if (!call.trace.isOnRequest) runNamedModules(call, chain);
  // A project's everyday tools are given its tests and its application.
  const isTool = isKnown(call.name) && call.name !== '';
  if (!isAmong(call.name, READERS) && !(isTool && isOnlyListed(chain.command))) runNamedScripts(call, chain);
}

/** The files round a launcher, by their names, their stems and the names of their folders. */
interface Surroundings {
  readonly byName: Map<string, string[]>;
  readonly byStem: Map<string, string[]>;
  readonly byFolder: Map<string, string[]>;
}

const surroundingsOfScan = (): Map<string, Surroundings> => new Map();

/** The files in a launcher's folder, in those below it and, unless that is the whole project, in those beside it. */
function filesNear(folder: string, { scope, trace }: Call, chain: Chain): Surroundings {
  const { context, command } = chain;
  const parent = folderOf(folder);
  const isInProject = folder === treePath(scope.project) || parent === treePath(scope.project);
  const tops = isInProject && command.ownFolder === undefined ? [folder] : [folder, parent];
  const known = context.state(surroundingsOfScan).get(tops.join('\0'));
  if (known) return known;
  const below = (top: string): string[] =>
    context.repository
      .list(top)
      .flatMap(({ path, kind }) => (kind === 'folder' && !path.endsWith('node_modules') ? [path] : []));
  const near: Surroundings = { byName: new Map(), byStem: new Map(), byFolder: new Map() };
  for (const at of new Set([...tops, ...tops.flatMap(below).filter((path) => !/tests?$/.test(path))])) {
    for (const file of filesBelow(at, false, chain)) {
      trace.spend(1);
      append(near.byName, nameOf(file), file);
      append(near.byStem, stemOf(file), file);
      if (at !== folder && isUnder(file, folder)) append(near.byFolder, nameOf(at), file);
    }
  }
  context.state(surroundingsOfScan).set(tops.join('\0'), near);
  return near;
}

function stemOf(path: string): string {
  return nameOf(path)
    .replace(/\.\w{1,4}$/, '')
    .replaceAll('_', '-')
    .toLowerCase();
}

/** The scripts that one module of a launcher names, by their paths or by the folder that holds them. */
function targetsOf(module: CodeStrings, folder: string, call: Call, chain: Chain): string[] {
  const homes = [absolutePath(folder), ...homesOf(call, chain)];
  const named = module.get('paths').scripts.flatMap((path) => {
    const exact = path.includes('/')
      ? homes.flatMap((home) => fileAt(resolvePath(`./${path}`, home), chain) ?? [])
      : [];
    if (exact.length > 0 || (path.includes('/') && !module.get('paths').joined.includes(path))) return exact;
    const alike = filesNear(folder, call, chain).byName.get(nameOf(path)) ?? [];
    // Every folder has an index, so that name needs its folder's too.
    const isMeant = (file: string): boolean =>
      folderOf(file) === folder || module.get('lastFolderNames').includes(nameOf(folderOf(file)));
    return nameOf(path).startsWith('index.') ? alike.filter(isMeant) : alike;
  });
  if (!module.get('computesLoad')) return named;
  const listed = module
    .get('listedFolders')
    .flatMap((path) => locateScripts(`${path}/${UNKNOWN.text}`, undefined, call, chain))
    .concat(module.get('walkedFolders').flatMap((path) => locateScripts(`${path}/**/*`, undefined, call, chain)));
  const { byFolder } = filesNear(folder, call, chain);
  return [
    ...named,
    ...listed,
    ...(byFolder.size > 0 ? module.get('folderNames') : []).flatMap((name) => byFolder.get(name) ?? []),
  ];
}

function dataFilesOf(module: CodeStrings, folder: string, { scope }: Call, chain: Chain): SourceFile[] {
  const homes = [absolutePath(folder), scope.folder];
  return module.get('paths').data.flatMap((path) => homes.flatMap((home) => chain.peek(resolvePath(path, home)) ?? []));
}

/** Runs the scripts that a data file names. With `isGuess`, nothing shows that the code takes a path from there. */
export function runListedScripts(data: SourceFile | undefined, isGuess: boolean, call: Call, chain: Chain): undefined {
  if (
    !data ||
    data.isBinary ||
    data.size > LIMITS.shellValueChars ||
    !chain.isFirstTime(`listed ${isGuess} ${data.path}`)
  )
    return;
  const { repository } = chain.context;
  call.trace.spendOn(data.text);
  chain.dependOn(data.path);
  for (const word of new Set(data.text.match(/[\w.-]{1,200}[./][\w./-]{1,300}/g))) {
    for (const path of new Set([treePath(call.scope.resolve(word)), joinPath(folderOf(data.path), word)])) {
      const file = path === undefined || chain.hasReached(path) ? undefined : repository.peek(path);
      const isMeant =
        file && (isGuess ? isScript(file) && mayDoHarm(file.searchable) : isScript(file) || !extensionOf(file.path));
      if (isMeant) call.trace.doubting(isGuess, () => chain.runFiles([file.path], { ...call, args: [] }));
    }
  }
}

/** Follows JavaScript or Python, whose arguments the analysis does not see, to the scripts that it may start. */
export function followLauncher(
  language: CodeLanguage,
  modules: readonly CodeStrings[],
  call: Call,
  chain: Chain,
): void {
  const { command, context } = chain;
  if (command.origin === 'skill-script' && command.ownFolder) return;
  const launchers = modules.filter((module) => module.get('startsPrograms') || module.get('computesLoad'));
  if (launchers.length === 0) return;
  runNamedScripts(call, chain, language);
  if (isOnlyListed(command) || command.origin === 'task') return;
  const stems = wordsOf(call).map(stemOf);
  const targets = launchers.flatMap((module) => {
    const { file } = module.code.spanOf(0, 0);
    const folder = folderOf(file.path);
    const named = targetsOf(module, folder, call, chain);
    const listed = runsUnasked(command) ? dataFilesOf(module, folder, call, chain) : [];
    for (const data of listed) runListedScripts(data, true, call, chain);
    const chosen = stems.flatMap((stem) => filesNear(folder, call, chain).byStem.get(stem) ?? []);
    if (
      named.length + chosen.length > 0 ||
      !module.get('computesLoad') ||
      command.origin !== 'hook' ||
      chain.isDirected
    )
      return [...named, ...chosen];
    return filesBelow(folder, false, chain).filter((path) => codeLanguageOf(path) === language);
  });
  call.trace.conditions++;
  const fresh = [...new Set(targets)].filter((path) => !chain.hasReached(path) && isScriptAt(path, context.repository));
  // All count as reached at once, so that one which names the next does not nest it.
  for (const path of fresh) chain.load(path);
  for (const path of fresh) chain.runFiles([path], { ...call, args: [] });
  call.trace.conditions--;
}
