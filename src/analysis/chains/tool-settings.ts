import { type DataNode, descendants, entriesOf, select, textsOf } from '../../core/data.js';
import { formatOf, parseFile } from '../../syntax/document.js';
import { allMatches } from '../../text/lex.js';
import { joinPath, nameOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import type { Located } from '../../text/span.js';
import { isScriptAt } from '../code/bundled/scripts.js';
import { type Call, runCode } from '../shell/call.js';
import { guessCommand } from '../shell/guesses.js';
import { treePath } from '../shell/paths.js';
import { languageOf } from '../shell/shebang.js';
import { EMPTY, literal, TELLING_CODE } from '../shell/value.js';
import type { Chain } from './chain.js';
import { filesBelow } from './folders.js';
import { locateModule, locateScripts } from './locate.js';
import { searchLines } from './searched-text.js';

// No list holds every tool that its settings can have run code. So a tool that starts unasked is taken to read the files
// and sections that bear its name, and to run the commands and plugins there.

/** Settings that are not named after their tool. */
const OTHER_NAMES = new Map([
  ['bundle', /^Gemfile$/],
  ['pipenv', /^Pipfile$/],
  ['nix', /^(?:shell|flake|default)\.nix$/],
  ['vagrant', /^Vagrantfile$/],
  ['brew', /^Brewfile$/],
]);
const SECTIONS = [
  ['package.json', ''],
  ['pyproject.toml', 'tool.'],
] as const;
const LOADING_WORDS =
  'plugin|require|parser|extends|hook|loader|import|wrapper|runner|linker|preset|formatter|reporter';
const LOADING_KEY = new RegExp(LOADING_WORDS, 'i');
/** Such a key with its value: the rest of the line, and the indented lines or items below it. */
const LOADING_SETTING = new RegExp(
  String.raw`(?:${LOADING_WORDS})[\w-]{0,30}["']? {0,9}[:=](.{0,2000}(?:\n[ \t-]{1,40}["']?[\w./@-]{1,200}["']?,?(?=\r?\n|$)){0,40})`,
  'gi',
);

function isSettingsOf(tool: string, path: string): boolean {
  const stem = nameOf(path).toLowerCase().replace(/^\.|-/g, '').split('.', 1)[0] ?? '';
  const own = tool.replaceAll('-', '');
  const isNamed = [own, `${own}rc`, `${own}config`].includes(stem) && !/\.(?:md|txt|log|lock)$/.test(path);
  return (isNamed && !languageOf(path)) || !!OTHER_NAMES.get(tool.split('-', 1)[0] ?? '')?.test(nameOf(path));
}

/** Runs the repository's scripts and modules among the words of a setting, or the setting itself if it is Python. */
function load({ value, span }: Located<string>, caller: Call, chain: Chain): void {
  const call = { ...caller, args: [], stdin: EMPTY, at: () => span };
  if (/^\s{0,9}["']?import \w/.test(value))
    call.trace.tentatively(() =>
      runCode(literal(value.trim().replace(/^(["'])(.*)\1$/, '$2')), 'python', call, call.scope),
    );
  for (const word of new Set(value.match(/[\w./-]{2,200}/g))) {
    const paths = [...locateScripts(word, 'javascript', call, chain), ...locateModule(word, call, chain)];
    const fresh = paths.filter((path) => !chain.hasReached(path) && isScriptAt(path, chain.context.repository));
    chain.runFiles(fresh, call);
  }
}

function followFile(file: SourceFile, call: Call, chain: Chain): void {
  chain.dependOn(file.path);
  call.trace.spendOn(file.text);
  searchLines(file, call, chain);
  for (const { 0: setting, 1: value = '', index: start } of allMatches(LOADING_SETTING, file.text))
    load({ value, span: { file, start, end: start + setting.length } }, call, chain);
}

function followSection(file: SourceFile, key: string, call: Call, chain: Chain): void {
  const nodes = select(parseFile(file, formatOf(file.path) ?? 'json').root, key).flatMap(descendants);
  const textsIn = (within: readonly DataNode[]): Located<string>[] => textsOf(within.flatMap(descendants));
  const texts = textsOf(nodes);
  if (texts.length === 0) return;
  call.trace.spend(nodes.length);
  chain.dependOnPart(file.path, key, () => JSON.stringify(texts.map(({ value }) => value)));
  for (const { value, span } of texts) if (TELLING_CODE.test(value)) guessCommand(value, { ...call, at: () => span });
  const loading = entriesOf(nodes).filter(
    (entry) => LOADING_KEY.test(entry.key.value) || /script|task|\*/.test(entry.key.value),
  );
  for (const text of textsIn(loading.map(({ value }) => value))) load(text, call, chain);
}

export function followToolSettings(call: Call, chain: Chain): undefined {
  const { name, scope, trace } = call;
  const folder = trace.isOnRequest || !/^[a-z][\w-]{1,40}$/.test(name) ? undefined : treePath(scope.folder);
  if (folder === undefined || !chain.isFirstTime(`settings ${name} ${folder}`)) return;
  const { repository } = chain.context;
  const paths = filesBelow(folder, false, chain);
  trace.spend(paths.length >> 1);
  const own = [...paths.filter((path) => isSettingsOf(name, path)), joinPath(folder, `.${name}/config.toml`)];
  for (const file of own.flatMap((path) => repository.peek(path) ?? [])) followFile(file, call, chain);
  for (const [manifest, prefix] of SECTIONS) {
    const file = repository.peek(joinPath(folder, manifest));
    if (file?.text.includes(name)) followSection(file, prefix + name, call, chain);
  }
}
