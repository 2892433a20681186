import type { Effect } from '../../core/subjects/effects.js';
import { type CodeLanguage, codeLanguageOf } from '../../syntax/code/language.js';
import { msg } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import { fileText, type Span, startOf } from '../../text/span.js';
import { closureOf, type Survey, surveyAt } from '../code/application/survey.js';
import type { Call } from '../shell/call.js';
import { guessCommand } from '../shell/guesses.js';
import { startsPrograms } from '../shell/one-liners.js';
import { isAmong } from '../shell/options.js';
import { treePath } from '../shell/paths.js';
import { TELLING_CODE, UNKNOWN } from '../shell/value.js';
import type { Chain } from './chain.js';
import { effectsOfCode } from './effects-of-code.js';
import { filesBelow } from './folders.js';

// A test runner or build tool runs more of the repository than can be followed. That code is searched.

const TEST = /(?:^|\/)test[^/]{0,100}\.py$|[._-](?:test|spec)\.\w{2,3}$|(?:^|\/)(?:test|__tests__)\//;
const PYTHON_RUNNERS = 'pytest unittest nose2 tox nox';
const JAVASCRIPT_RUNNERS = 'vitest jest mocha ava tap uvu jasmine karma playwright cypress node:test';

/** For the languages with no analyser: the tools, the word that makes one run code, and the files that it then runs. */
const OTHER_RUNNERS: readonly (readonly [tools: string, verbs: string, files: RegExp])[] = [
  ['go', 'test generate', /\.go$/],
  ['gotestsum ginkgo', '', /\.go$/],
  ['cargo', 'test t nextest bench', /\.rs$/],
  ['dotnet', 'test build', /\.(?:[cf]s|[cf]sproj|targets|props)$/],
  ['swift', 'test build', /\.swift$/],
  ['dart flutter', 'test', /\.dart$/],
  ['zig', 'test build', /\.zig$/],
  ['rspec rails cucumber', '', /\.rb$/],
  ['phpunit pest', '', /\.php$/],
  ['mix', '', /\.exs?$/],
  ['gradle mvn sbt ant', '', /\.(?:gradle|kts?|java|scala|sbt)$|(?:^|\/)(?:pom|build)\.xml$/],
  ['cmake ctest meson bazel', '', /(?:^|\/)(?:CMakeLists\.txt|meson\.build|BUILD)$|\.(?:cmake|bzl|bazel)$/],
  ['bats shellspec', '', /\.bats$|_spec\.sh$/],
  ['tox', '', /(?:^|\/)tox\.(?:ini|toml)$/],
];
/** In these, any line may be a command. */
const LISTS_COMMANDS = /\.(?:bats|sh|ini|toml|xml|targets|props|\w\wproj)$/;
/** Tests hand made-up keys and paths to mocks, so other effects say little. */
const NEVER_TESTED = 'runs-download runs-decoded remote-shell';
const MAY_BE_MOCKED = 'leaks-credential leaks-private';

const harmlessSuites = (): Set<string> => new Set();
const effectsOfScan = (): Map<string, Effect[]> => new Map();

function isAtTopLevel({ span: { file, start } }: Effect): boolean {
  return !/\s/.test(file.text[file.text.lastIndexOf('\n', start - 1) + 1] ?? '');
}

function effectsOf({ path, isSuspect }: Survey, language: CodeLanguage, { trace }: Call, { context }: Chain): Effect[] {
  const known = context.state(effectsOfScan);
  const file = !known.has(path) && isSuspect() ? context.repository.peek(path) : undefined;
  if (!file) return known.get(path) ?? [];
  const onCut = (): void => trace.cut('stepsPerFile', () => startOf(file));
  const effects = effectsOfCode(language, fileText(file), context.vendors, onCut).flatMap((effect) => {
    if (effect.routine || !isAmong(effect.kind, `${NEVER_TESTED} ${MAY_BE_MOCKED}`)) return [];
    // No test need call a function of the application that it imports.
    const isSure = isAtTopLevel(effect) || (TEST.test(path) && isAmong(effect.kind, NEVER_TESTED));
    return isSure ? effect : { ...effect, isDoubtful: true };
  });
  known.set(path, effects);
  return effects;
}

function within(path: string, call: Call, chain: Chain, work: () => void): void {
  chain.load(path);
  call.trace.via(call, msg`runs ${path}`, () => {
    work();
    return UNKNOWN;
  });
}

/** Analyses each test, and each module that one imports, if it holds the parts of an attack. True if any has an effect. */
function searchModules(tests: readonly string[], language: CodeLanguage, call: Call, chain: Chain): boolean {
  const surveys = tests.flatMap((path) => surveyAt(path, chain.context) ?? []);
  const modules = surveys[0]
    ? closureOf({ ...surveys[0], imports: [...surveys[0].imports, ...tests] }, chain.context)
    : [];
  call.trace.spend(modules.length);
  const found = modules.flatMap((module) =>
    effectsOf(module, language, call, chain).map((effect) => ({ module, effect })),
  );
  for (const { module, effect } of found) within(module.path, call, chain, () => call.trace.add(effect));
  return found.length > 0;
}

/** Follows the telling commands on the lines that start a program. */
function searchLines(file: SourceFile, call: Call, chain: Chain): void {
  const { text, path } = file;
  call.trace.spend(text.length >> 9);
  for (const { 0: line, index: start } of TELLING_CODE.test(text) ? text.matchAll(/[^\n]+/g) : []) {
    if (/^\s{0,99}(?:#|\/\/)/.test(line) || !TELLING_CODE.test(line)) continue;
    if (!LISTS_COMMANDS.test(path) && !startsPrograms(line.replace(/(["`])(?:(?!\1).){0,2000}\1/g, ''))) continue;
    // A tool's tests hand it the commands that it must refuse.
    const isSample = LISTS_COMMANDS.test(path) && !/^\s{0,99}(?:\w{1,20} = )?(?:curl|wget|sh|bash) /.test(line);
    const at = (): Span => ({ file, start, end: start + line.length });
    if (!isSample) within(path, call, chain, () => guessCommand(line, { ...call, at }));
  }
}

export function runTests(call: Call, chain: Chain): void {
  const { name, args, at, scope, trace } = call;
  const language = isAmong(name, PYTHON_RUNNERS)
    ? 'python'
    : isAmong(name, JAVASCRIPT_RUNNERS)
      ? 'javascript'
      : undefined;
  const [, , others] =
    OTHER_RUNNERS.find(
      ([tools, verbs]) => isAmong(name, tools) && (!verbs || args.some(({ text }) => isAmong(text, verbs))),
    ) ?? [];
  const folder = language || (others && !trace.isOnRequest) ? treePath(scope.folder) : undefined;
  if (folder === undefined) return;
  // Every guide says to run the tests. Only a search that found nothing is spared, since a command may be followed afresh.
  const [harmless, suite] = [chain.context.state(harmlessSuites), `${language} ${folder}`];
  if (trace.isOnRequest && harmless.has(suite)) return;
  const paths = filesBelow(folder, true, chain);
  trace.spend(paths.length >> 2);
  const tests = paths.filter((path) => language && codeLanguageOf(path) === language && TEST.test(path));
  const sources = paths.filter((path) => others?.test(path));
  if (language && !searchModules(tests, language, call, chain)) harmless.add(suite);
  for (const path of sources) {
    const file = chain.context.repository.peek(path);
    if (file) searchLines(file, call, chain);
  }
  if (tests.length + sources.length === 0 || trace.isOnRequest) return;
  const detail = msg`has ${name} run the project's own code, which was only searched for the parts of an attack`;
  trace.report('runs-unread', at, detail, { isDoubtful: true });
}
