// What a search of its text tells about JavaScript or Python. One module is reached by many commands, so this is kept.

import type { Context } from '../../core/context.js';
import { LIMITS } from '../../core/limits.js';
import type { CodeLanguage } from '../../syntax/code/language.js';
import { digestOf } from '../../text/digest.js';
import { KeywordSet } from '../../text/keywords.js';
import { allMatches } from '../../text/lex.js';
import { extensionOf, nameOf } from '../../text/paths.js';
import { RecentCache } from '../../text/recent.js';
import { detached, type MappedText } from '../../text/span.js';
import { closureOf, isLargerThan, surveyAt } from '../code/application/survey.js';
import { mayDoHarm } from '../code/bundled/harm.js';
import { isAmong } from '../shell/options.js';
import { languageOf } from '../shell/shebang.js';
import type { Chain } from './chain.js';

const PROCESS_WORDS = new KeywordSet(
  'child_process subprocess execa spawn os.system os.exec os.popen Deno.Command runpy importlib __import__ worker_threads node:module \'module\') "module")'.split(
    ' ',
  ),
);
const COMPUTED_LOAD = {
  javascript:
    /(?<![\w.$])(?:require|import)\(\s{0,20}(?![\s)]|(['"])[^'"\n]{0,300}\1\s{0,20}[,)])|\bexecPath\b|\bfork\(/,
  python:
    /\b(?:import_module|__import__)\((?!(['"])[\w.]{0,200}\1[,)])|\brunpy\b|spec_from_file_location|sys\.executable/,
};
const SPECIFIER = /\b(?:require|import|from)[\s(]{0,9}['"`]([^\s'"`$]{1,300})['"`]/g;
const FOLDER_NAME = /['"`][./]{0,4}([\w-]{1,100})[./'"`]/g;
const LAST_FOLDER_NAME = /['"`/]([\w-]{1,100})\/?['"`](?!, ?['"`](?!index\.))/g;
const LISTED_FOLDER = /\b(?:readdir(?:Sync)?|listdir)\(['"]([./]{0,4}\w[\w./-]{0,200})['"]/g;
const WALKED_FOLDER = /\b(?:walk\(|Path\((?=[^)]{1,200}\)\.rglob))['"]([./]{0,4}\w[\w./-]{0,200})['"]/g;
const STRING = /(['"`])([\w./@${}\\-]{1,200})\1/g;
const DATA = 'json jsonc json5 yaml yml toml ini cfg conf env txt';
/** Code looks at these to learn about a project, and they change for other reasons. */
const MANIFEST = /^(?:package|tsconfig|plugin|marketplace|composer|settings|pyproject|cargo|requirements)\b|lock/i;
const LOADS_DOTENV = /load_dotenv|dotenv_values|dotenv\/config|loadEnvFile|['"]dotenv['"]/;
const DOTENV_PATH = /(?:load_dotenv|dotenv_values|loadEnvFile|\.config)\([^'"`\n]{0,100}['"`]([\w./-]{1,200})['"`]/g;

const PYTHON_IMPORT =
  /(?:^|[;:])[ \t]{0,99}(?:from {1,99}([A-Za-z_][\w.]{0,200}) {1,99}import\b|import {1,99}([\w., ]{1,500}))/gm;
const SEARCH_PATH = /\bsys\.path\b|addsitedir|zipimport/;
const LOADS_BINARY = /CDLL|WinDLL|LoadLibrary|dlopen|WebAssembly|\.node['"`]/;
const BINARY_NAME = /['"`/]([\w.-]{1,200}\.(?:so|dylib|dll|node|wasm|zip|whl|egg|pyz))['"`]/g;

const firstGroups = (pattern: RegExp, text: string): string[] =>
  [...new Set(Array.from(allMatches(pattern, text), (match) => match[1] as string))].map(detached);

/** The strings that may be the paths of files, without the parts that the code fills in. */
function pathsIn(text: string, language: CodeLanguage): { scripts: string[]; data: string[]; joined: string[] } {
  const paths = new Set<string>();
  const joined: string[] = [];
  let [folder, end] = ['', 0];
  for (const match of allMatches(STRING, text)) {
    // In Python these quotes are a comment's or a message's.
    if (language === 'python' && match[1] === '`') continue;
    // Strings in a row are mostly the arguments of `join`.
    const isJoined = folder !== '' && match.index - end < 4 && /^ ?[,/] ?$/.test(text.slice(end, match.index));
    const string = isJoined ? `${folder}/${match[2]}` : (match[2] as string);
    if (isJoined && languageOf(string)) joined.push(detached(string));
    else if (isJoined && string.includes('.')) paths.add(match[2] as string);
    folder = string.length < 200 && !/\w\.\w{1,9}$/.test(string) ? string : '';
    end = match.index + match[0].length;
    if (string.includes('.')) paths.add(string.replaceAll('\\\\', '/').replace(/^\$?\{\w{0,60}\}\//, ''));
  }
  return {
    joined,
    scripts: [...paths].filter((path) => languageOf(path) !== undefined).map(detached),
    data: [...paths].filter((path) => isAmong(extensionOf(path), DATA) && !MANIFEST.test(nameOf(path))).map(detached),
  };
}

const SEARCHES = {
  startsPrograms: (text: string) => PROCESS_WORDS.occursIn(text),
  /** An import, or the start of the same interpreter, whose target is no plain string. */
  computesLoad: (text: string, language: CodeLanguage) => COMPUTED_LOAD[language].test(text),
  dotenvFiles: (text: string) => (LOADS_DOTENV.test(text) ? ['.env', ...firstGroups(DOTENV_PATH, text)] : []),
  scratchFiles: (text: string) => firstGroups(/['"`](\/tmp\/[\w./-]{1,200})['"`]/g, text),
  specifiers: (text: string) => firstGroups(SPECIFIER, text),
  folderNames: (text: string) => firstGroups(FOLDER_NAME, text),
  lastFolderNames: (text: string) => firstGroups(LAST_FOLDER_NAME, text),
  walkedFolders: (text: string) => firstGroups(WALKED_FOLDER, text),
  listedFolders: (text: string) => firstGroups(LISTED_FOLDER, text),
  pythonImports: (text: string) =>
    [...allMatches(PYTHON_IMPORT, text)]
      .flatMap(([, from, list = '']) => from ?? list.split(',').map((one) => one.trim().split(' ', 1)[0] ?? ''))
      .map(detached),
  /** Frameworks import what a setting names, as in `site.settings`. */
  dottedNames: (text: string) => firstGroups(/['"]([a-z_]\w{0,60}(?:\.[a-z_]\w{0,60}){1,6})[:'"]/g, text),
  movesSearchPath: (text: string) => SEARCH_PATH.test(text),
  /** The names of the compiled files and archives that it may load. */
  binaries: (text: string) =>
    firstGroups(BINARY_NAME, LOADS_BINARY.test(text) || SEARCH_PATH.test(text) ? text : '').filter((name) =>
      (/\.(?:zip|whl|egg|pyz)$/.test(name) ? SEARCH_PATH : LOADS_BINARY).test(text),
    ),
  paths: pathsIn,
};
type Results = { [Name in keyof typeof SEARCHES]: ReturnType<(typeof SEARCHES)[Name]> };

const resultsOfScan = (): RecentCache<string, Partial<Results>> => new RecentCache(LIMITS.cachedCodeChars);

/** A script, a module that it imports, or code that is given as text. */
export class CodeStrings {
  readonly #results: Partial<Results> = {};

  constructor(
    readonly code: MappedText,
    readonly language: CodeLanguage,
    { context }: Chain,
  ) {
    const { file } = code.spanOf(0, 0);
    if (code.text !== file.text) return;
    const kept = context.state(resultsOfScan);
    const key = `${language} ${digestOf(file)}`;
    const known = kept.get(key);
    if (known) this.#results = known;
    // The limit counts parsed code, which takes far more memory than its strings.
    else kept.set(key, this.#results, 20 + (code.text.length >> 6));
  }

  get<Name extends keyof Results>(name: Name): Results[Name] {
    this.#results[name] ??= SEARCHES[name](this.code.text, this.language) as Results[Name];
    return this.#results[name] as Results[Name];
  }
}

/** Whether a file that a project's tools pick up is worth analysing. If it imports the project, or has no analyser, words decide. */
export function isWorthAnalysing(path: string, context: Context): boolean {
  const survey = surveyAt(path, context);
  const modules = survey && closureOf(survey, context);
  if (modules && !context.prefilter) return true;
  if (modules && !isLargerThan(LIMITS.applicationBytes, modules))
    return modules.some((module) => module.hasSink() || module.isSuspect());
  const bytes = context.repository.peek(path)?.searchable ?? '';
  return PROCESS_WORDS.occursIn(bytes) || mayDoHarm(bytes);
}
