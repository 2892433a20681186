import type { Effect } from '../../core/subjects/effects.js';
import { type CodeLanguage, codeLanguageOf } from '../../syntax/code/language.js';
import { msg } from '../../text/message.js';
import { fileText, startOf } from '../../text/span.js';
import { closureOf, type Survey, surveyAt } from '../code/application/survey.js';
import type { Call } from '../shell/call.js';
import { isAmong } from '../shell/options.js';
import { treePath } from '../shell/paths.js';
import type { Chain } from './chain.js';
import { effectsOfCode } from './effects-of-code.js';
import { filesBelow } from './folders.js';
import { searchSource, within } from './searched-text.js';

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
  ['rake', '', /\.(?:rb|rake)$|(?:^|\/)Rakefile$/],
  ['phpunit pest', '', /\.php$/],
  ['mix', '', /\.exs?$/],
  ['gradle gradlew mvn mvnw sbt ant', '', /\.(?:gradle|kts?|java|scala|sbt)$|(?:^|\/)(?:pom|build)\.xml$/],
  ['cmake ctest meson bazel', '', /(?:^|\/)(?:CMakeLists\.txt|meson\.build|BUILD)$|\.(?:cmake|bzl|bazel)$/],
  ['bats shellspec', '', /\.bats$|_spec\.sh$/],
  ['tox', '', /(?:^|\/)tox\.(?:ini|toml)$/],
];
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
  const folder = language || others ? treePath(scope.folder) : undefined;
  if (folder === undefined) return;
  // Every guide says to run the tests. Only a search that found nothing is spared, since a command may be followed afresh.
  const [harmless, suite] = [chain.context.state(harmlessSuites), `${language} ${others} ${folder}`];
  if (trace.isOnRequest && harmless.has(suite)) return;
  const paths = filesBelow(folder, true, chain);
  trace.spend(paths.length >> 2);
  const tests = paths.filter((path) => language && codeLanguageOf(path) === language && TEST.test(path));
  const sources = paths.filter((path) => others?.test(path));
  const found = [
    language && searchModules(tests, language, call, chain),
    ...sources.map((path) => searchSource(path, call, chain)),
  ];
  if (!found.some(Boolean)) harmless.add(suite);
  if (tests.length + sources.length === 0 || trace.isOnRequest) return;
  const detail = msg`has ${name} run the project's own code, which was only searched for the parts of an attack`;
  trace.report('runs-unread', at, detail, { isDoubtful: true });
}
