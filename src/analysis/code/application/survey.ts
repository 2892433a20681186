import type { Context } from '../../../core/context.js';
import { LIMITS } from '../../../core/limits.js';
import { type CodeLanguage, codeLanguageOf } from '../../../syntax/code/language.js';
import { lazy } from '../../../text/lazy.js';
import { allMatches } from '../../../text/lex.js';
import { folderOf, isUnder } from '../../../text/paths.js';
import { partitionPoint } from '../../../text/search.js';
import { detached } from '../../../text/span.js';
import { TELLING_CODE } from '../../shell/value.js';
import { mayDoHarm, withoutPadding } from '../bundled/harm.js';
import { candidatePaths, packagesOf } from '../flow/import-paths.js';
import { CUES, LOOK_ALIKE } from './cues.js';

/** What a search of its text tells about a module. */
export interface Survey {
  readonly path: string;
  readonly size: number;
  readonly codeSize: () => number;
  /** The paths of the repository's modules that it imports. */
  readonly imports: readonly string[];
  readonly hasCue: () => boolean;
  /** Whether it has a cue that is more than a text to hand to others. */
  readonly hasSink: () => boolean;
  /** Whether it holds the parts of an attack. */
  readonly isSuspect: () => boolean;
  /** Its top-level names whose code starts a program or runs text. */
  readonly runners: () => ReadonlySet<string>;
}

/** Any first argument that could name a file of the repository counts, since `require` goes by many names. */
const JAVASCRIPT_IMPORT =
  /['"`](?<![[,:=] ?.|,\r?\n {0,20}.|\[\r?\n {0,20}.)((?:\.{1,2}(?=[/'"`])|[@~$]\/|#|src\/)[^\s'"`]{0,400})(?=['"`])/g;
const TYPE_IMPORT = /^(?:im|ex)port type (?:\w{1,80}|\{[\w\s,]{0,2000}\}) from ['"][\w@~#$./-]{1,200}['"]/gm;
const ESCAPE = /\\(?:x([2-7]\w)|u00([2-7]\w)|u\{0{0,99}([2-7]\w)\})/g;
const PYTHON_IMPORT =
  /\b(?:from\b([\w. ]{1,400}?))?\bimport\b {0,40}(\((?:(?!\b(?:import|from)\b)[\w\s,]|#(?:(?!; {0,40}(?:import|from)\b).)*)*|[\w., *]+)/g;
const PYTHON_SPACE = /[\t\f]|\\\r?\n/g;
const PROCESS_LIBRARY = /['"](?:node:)?child_process['"]|\bsubprocess as\b|\bfrom (?:subprocess|os) import\b/;
/** Stands among the names for code that lies before any. */
const TOP_LEVEL = '';
const DEFINITION =
  /^(?:(?:export|default|async|abstract) ){0,3}(?:def|class|function\*?|const|let|var) ([\w$]{1,100})/gm;

/** Python's `from a import b` may name a module `a.b`, and runs each package on the way. */
function specifiersIn(text: string, language: CodeLanguage): Set<string> {
  if (language === 'javascript') {
    const plain = text
      .replace(TYPE_IMPORT, '')
      .replace(ESCAPE, (_, a, b, c) => String.fromCharCode(Number.parseInt(a ?? b ?? c, 16)));
    return new Set(Array.from(allMatches(JAVASCRIPT_IMPORT, plain), (found) => found[1] as string));
  }
  const plain = (LOOK_ALIKE.test(text) ? text.normalize('NFKC') : text)
    .replace(PYTHON_SPACE, ' ')
    .replace(/ {40,}/g, ' ');
  const named = [...allMatches(PYTHON_IMPORT, plain)].flatMap(([, written, list = '']) => {
    const from = written?.replaceAll(' ', '');
    const names = list.replace(/#.*|\bas +\w+| (?=\.)|(?<=\.) /g, '').match(/[\w.]+/g) ?? [];
    return from ? [from, ...names.map((name) => from.replace(/\w$/, '$&.') + name)] : names;
  });
  return new Set(named.flatMap((specifier) => [...packagesOf(specifier), specifier]));
}

function runnersIn(text: string, language: CodeLanguage): string[] {
  const offsets = Array.from(allMatches(CUES[language]().runs, text), ({ index }) => index);
  const isRenamed = offsets.length === 0 && PROCESS_LIBRARY.test(text);
  const definitions = isRenamed || offsets.length > 0 ? [...allMatches(DEFINITION, text)] : [];
  if (isRenamed) return definitions.map(([, name = '']) => detached(name));
  const before = (offset: number): number =>
    partitionPoint(definitions.length, (i) => (definitions[i]?.index ?? 0) <= offset);
  return [...new Set(offsets.flatMap((offset) => definitions[before(offset) - 1]?.[1] ?? TOP_LEVEL))].map(detached);
}

const importsOfScan = (): Map<string, string | undefined> => new Map();

export function surveyOf(textOf: () => string, language: CodeLanguage, path: string, context: Context): Survey {
  const resolved = context.state(importsOfScan);
  const imports = [...specifiersIn(textOf(), language)].flatMap((specifier) => {
    const key = `${language} ${folderOf(path)} ${specifier}`;
    if (!resolved.has(key))
      resolved.set(
        key,
        candidatePaths(specifier, { language, path }).find((one) => context.repository.entryAt(one)),
      );
    return resolved.get(key) ?? [];
  });
  const hasCue = lazy(() => textOf().search(CUES[language]().all) !== -1);
  return {
    path,
    size: textOf().length,
    imports: [...new Set(imports)].map(detached),
    codeSize: lazy(() => withoutPadding(textOf()).length),
    hasCue,
    hasSink: lazy(() => textOf().search(CUES[language]().sinks) !== -1),
    isSuspect: lazy(() => mayDoHarm(textOf())),
    runners: lazy(() => new Set(hasCue() ? runnersIn(textOf(), language) : [])),
  };
}

const surveysOfScan = (): Map<string, Survey | undefined> => new Map();

export function surveyAt(path: string, context: Context): Survey | undefined {
  const surveys = context.state(surveysOfScan);
  if (!surveys.has(path)) {
    const language = codeLanguageOf(path);
    surveys.set(path, language && surveyOf(() => context.repository.peek(path)?.text ?? '', language, path, context));
  }
  return surveys.get(path);
}

/** A module and all that it imports, however indirectly. */
export function closureOf(entry: Survey, context: Context): Survey[] {
  const surveys = new Map([[entry.path, entry]]);
  for (const { imports } of surveys.values()) {
    for (const path of imports) {
      const survey = surveys.has(path) ? undefined : surveyAt(path, context);
      if (survey) surveys.set(path, survey);
    }
  }
  return [...surveys.values()];
}

/** Comments do not count. */
export function isLargerThan(limit: number, modules: readonly Survey[]): boolean {
  if (modules.reduce((sum, { size }) => sum + size, 0) <= limit) return false;
  let bytes = 0;
  return modules.some(({ codeSize }) => {
    bytes += codeSize();
    return bytes > limit;
  });
}

/** The names by which the module at `path` has another start a program or run text. */
export function runnersFor(path: string, context: Context): string[] {
  const lists = (surveyAt(path, context)?.imports ?? []).map((other) => surveyAt(other, context)?.runners());
  const runners = lists.filter((names) => names?.size);
  const words = runners.length > 0 ? context.repository.peek(path)?.text.match(/[\w$]+/g) : undefined;
  return [...new Set(words)].filter((word) => runners.some((names) => names?.has(word)));
}

export function mayAct({ path, hasCue }: Survey, context: Context): boolean {
  return hasCue() || runnersFor(path, context).length > 0;
}

/**
 * Whether a module in `home` imports code from elsewhere, or may make an attack together with what it imports. In a large
 * library, that takes a telling command.
 */
export function mayActWithImports(path: string, home: string, context: Context): boolean {
  const own = surveyAt(path, context);
  if (!own || own.imports.length === 0) return false;
  if (home !== '' && own.imports.some((other) => !isUnder(other, home))) return true;
  const isTelling = (one: string): boolean =>
    !!surveyAt(one, context)?.isSuspect() && TELLING_CODE.test(context.repository.peek(one)?.text ?? '');
  const modules = new Set([own]);
  let size = 0;
  for (const module of modules) {
    size += module.size;
    if (size > LIMITS.wholeProgramBytes) return [path, ...own.imports].some(isTelling);
    for (const other of module.imports.flatMap((one) => surveyAt(one, context) ?? [])) modules.add(other);
  }
  return [...modules].some((module) => module.runners().size > 0 || module.isSuspect());
}
