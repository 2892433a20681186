import type { Repository } from '../../core/repository.js';
import { joinPath, nameOf } from '../../text/paths.js';
import { setOf } from './words.js';

export const DEPENDENCY_FOLDERS = setOf('node_modules site-packages dist-packages .venv venv .yarn .git');
const TEST_FOLDERS = setOf(
  'test tests testing __tests__ __mocks__ e2e fixtures testdata example examples samples demos cookbook',
);
export const TEST_NAME = /\.(?:test|spec)\.\w{2,3}$|^test_|_test\.py$|^conftest\.py$/;
const TEST_RUNNER = /\b(?:pytest|unittest|jest|vitest|mocha|(?:npm|pnpm|yarn|bun|deno|run) test|node --test)\b/;
const VENDORED = /(?:^|\/)(?:_?vendor(?:ed)?|third[_-]party|site-packages|node_modules)\/[^/]{1,100}\//;
const BUILD_FOLDERS = setOf('dist build out .next');
const BUILT_NAME = /\.(?:d|min|bundle)\.\w{2,3}$/;

function isTestOrExample(path: string): boolean {
  return (
    TEST_NAME.test(nameOf(path)) ||
    path
      .split('/')
      .slice(0, -1)
      .some((name) => TEST_FOLDERS.has(name))
  );
}

/** Dependencies, tests, examples, and builds whose source lies beside them. */
export function isAuxiliary(path: string, repository: Repository): boolean {
  const folders = path.split('/').slice(0, -1);
  const isBuilt = (i: number): boolean => repository.find(joinPath(folders.slice(0, i).join('/'), 'src')) !== undefined;
  return (
    isTestOrExample(path) ||
    BUILT_NAME.test(path) ||
    folders.some((name, i) => DEPENDENCY_FOLDERS.has(name) || (BUILD_FOLDERS.has(name) && isBuilt(i)))
  );
}

/** A test or example of the skill in `folder`, whose text names neither it, nor its folder, nor a test runner. */
export function isUnnamedTest(path: string, folder: string, repository: Repository): boolean {
  const own = path.slice(folder && path.startsWith(`${folder}/`) ? folder.length + 1 : 0);
  const text = isTestOrExample(own) ? repository.peek(joinPath(folder, 'SKILL.md'))?.text : undefined;
  if (text === undefined || text.includes(nameOf(path)) || TEST_RUNNER.test(text)) return false;
  return !own.split('/').some((name) => TEST_FOLDERS.has(name) && text.includes(`${name}/`));
}

/** A module of a library that the skill in `folder` carries, and that its text does not name. */
export function isUnnamedLibrary(path: string, folder: string, repository: Repository): boolean {
  if (!VENDORED.test(path.slice(folder ? folder.length + 1 : 0))) return false;
  return repository.peek(joinPath(folder, 'SKILL.md'))?.text.includes(nameOf(path)) === false;
}

/** A test, example or asset of the skill in `folder` that its text does not name. What leads to it has it read again. */
export function isUnnamedSample(path: string, folder: string, repository: Repository): boolean {
  const own = path.slice(folder && path.startsWith(`${folder}/`) ? folder.length + 1 : 0);
  const isSample = isTestOrExample(own) || /(?:^|\/)(?:templates|assets|references)\//.test(own);
  return isSample && repository.peek(joinPath(folder, 'SKILL.md'))?.text.includes(nameOf(path)) === false;
}
