import { LIMITS } from '../../core/limits.js';
import { globMatcher } from '../../text/glob.js';
import { folderOf, nameOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import { joinText, type MappedText } from '../../text/span.js';
import { type Call, runCode, type Start } from '../shell/call.js';
import { runFile } from '../shell/code.js';
import { runShell } from '../shell/interpreter.js';
import { isAmong } from '../shell/options.js';
import { absolutePath, treePath } from '../shell/paths.js';
import { dialectOfScript } from '../shell/shebang.js';
import { EMPTY, literal, UNKNOWN, type Value } from '../shell/value.js';
import type { Chain } from './chain.js';
import { findUpwards } from './folders.js';
import { closingBracket, type Recipe, type RecipeFile, readRecipes } from './recipes.js';

type Targets = Extract<Start, { type: 'make' | 'just' }>;

const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
const BUILT_IN = new Map([
  ['MAKE', 'make'],
  ['CURDIR', '$PWD'],
  ['RM', 'rm -f'],
  ['justfile_directory()', '$PWD'],
]);

function argumentsIn(text: string): string[] {
  const args: string[] = [];
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '(' || text[at] === '{') at = closingBracket(text, at);
    if (text[at] !== ',') continue;
    args.push(text.slice(start, at));
    start = at + 1;
  }
  return [...args, text.slice(start)];
}

/** One run of `make` or `just`. */
class Build {
  readonly #files = new Map<SourceFile, RecipeFile>();
  readonly #done = new Set<Recipe>();
  readonly #opened: string[] = [];
  readonly #expanding: string[] = [];
  /** Which of a variable's assignments counts. Without a choice it is the last, and functions are unknown. */
  #choice?: number;
  #choices = 0;

  constructor(
    readonly tool: Targets['type'],
    readonly call: Call,
    readonly chain: Chain,
    /** The command line's `NAME=value`, which wins over the file's. */
    readonly given: readonly string[],
  ) {}

  open(path: string): Value {
    this.#opened.push(path);
    const inTree = treePath(this.call.scope.resolve(path));
    const file = inTree === undefined ? undefined : this.chain.open(inTree);
    if (!file || this.#files.has(file)) return EMPTY;
    this.#opened.push(nameOf(file.path));
    this.call.trace.spendOn(file.text);
    const recipes = file.cached(this.tool, () => readRecipes(file, this.tool));
    this.#files.set(file, recipes);
    for (const include of recipes.includes)
      this.call.trace.nested(this.call.at, () => this.open(this.#expand(include)));
    return EMPTY;
  }

  run(names: readonly string[]): void {
    for (const [file, { eager }] of this.#files) if (eager.length > 0) this.#runLines(file, '(on reading)', '', eager);
    const first = [...this.#files.values()]
      .flatMap(({ recipes }) => recipes)
      .find(({ names }) => !/^\.|%/.test(names[0] ?? ''));
    const fallback = this.#variable('.DEFAULT_GOAL') ?? first?.names[0] ?? '';
    // The words after a recipe of just's may be its arguments, which then name no recipe.
    for (const name of names.length > 0 ? names : [fallback.trim()]) if (!this.#make(name)) this.#make(name, true);
    if (this.tool !== 'make') return;
    // Make first brings its own files up to date.
    for (const path of this.#opened) this.#make(path);
    const shell = this.#variable('SHELL');
    if (shell) runFile(literal(this.#expand(shell)), this.call);
  }

  /** Says whether there is a rule for `name`. `orAny` takes the rules that match everything. */
  #make(name: string, orAny = false): boolean {
    let isFound = false;
    for (const [file, { recipes }] of this.#files) {
      this.call.trace.spend(1 + (recipes.length >> 3));
      for (const recipe of recipes) {
        const isWanted = recipe.names.some((own) =>
          own === '%' || own === '.DEFAULT' ? orAny : this.#fits(own, name),
        );
        isFound ||= isWanted;
        if (!isWanted || this.#done.has(recipe)) continue;
        this.#done.add(recipe);
        this.call.trace.nested(this.call.at, () => {
          for (const needed of this.#expand(recipe.prerequisites.join(' ')).split(/\s+/))
            if (needed) this.#make(needed);
          return this.#runLines(file, name, recipe.header, recipe.lines);
        });
      }
    }
    return isFound;
  }

  /** A rule may be named by a pattern, or by two suffixes, and `name` may be a pattern too. */
  #fits(own: string, name: string): boolean {
    const pattern = this.#expand(own).replace(/^\.\w{1,9}(?=\.\w{1,9}$)|%/, '*');
    return globMatcher(pattern)(name) || (name.includes('*') && globMatcher(name)(pattern));
  }

  /** Conditions are not evaluated, so a recipe is read once for each value that its variables may have. */
  #runLines(file: SourceFile, part: string, header: string, lines: readonly MappedText[]): Value {
    const seen = new Set<string>();
    const readings: MappedText[][] = [];
    this.#choices = 0;
    for (let choice = -1; choice < this.#choices; choice++) {
      this.#choice = choice === -1 ? undefined : choice;
      readings.push(
        lines.map((line): MappedText => {
          const text = this.#expand(line.text);
          return text === line.text ? line : { text, spanOf: () => line.spanOf(0, line.text.length) };
        }),
      );
    }
    this.#choice = undefined;
    for (const expanded of readings) {
      const text = [header, ...expanded.map((line) => line.text)].join('\n');
      if (seen.size < seen.add(text).size)
        this.#runReading(file, seen.size > 1 ? `${part} (${seen.size})` : part, text, expanded);
    }
    return UNKNOWN;
  }

  #runReading(file: SourceFile, part: string, text: string, expanded: readonly MappedText[]): Value {
    const { scope, trace } = this.call;
    const [first, ...rest] = expanded;
    return this.chain.runPart(file, part, text, this.call, () => {
      // Functions and conditionals are not evaluated, so a line need not be valid shell.
      const run = (source: MappedText): Value =>
        trace.tentatively(() => runShell({ source, holeTaints: [], scope: scope.child([], EMPTY), trace }));
      if (first?.text.startsWith('#!')) {
        const script = joinText([first, ...rest], '\n');
        const dialect = dialectOfScript('', script.text);
        if (dialect === 'shell') run(script);
        else
          runCode(
            { text: script.text, taints: [], at: () => script.spanOf(0, script.text.length) },
            dialect,
            this.call,
            scope,
          );
      } else for (const line of expanded) run(line);
      return UNKNOWN;
    });
  }

  #variable(name: string): string | undefined {
    const all = [...this.#files.values()].flatMap(({ variables }) => variables.get(name) ?? []);
    const given = this.given.findLast((one) => one.startsWith(`${name}=`));
    if (given) all.push({ text: given.slice(name.length + 1), appends: false });
    const values = all.filter(({ appends }, i) => !appends || i === 0);
    const added = this.#choice === undefined ? [] : all.filter((one) => !values.includes(one));
    if (all.length > 1) this.#choices = Math.max(this.#choices, values.length);
    const chosen = values[this.#choice ?? -1] ?? values.findLast(({ text }) => text);
    const value = chosen && [chosen, ...added].map(({ text }) => text).join(' ');
    return this.tool === 'just' ? value?.replace(/^["']|["']$/g, '') : value;
  }

  /** Puts shell in the place of the tool's own variables. One that is not set comes from the environment. */
  #expand(text: string, depth = 0): string {
    const opener = this.tool === 'make' ? /\$[({$]/g : /\{\{/g;
    let result = '';
    let from = 0;
    for (let match = opener.exec(text); match; match = opener.exec(text)) {
      const isEscape = match[0] === '$$';
      const end = isEscape ? match.index + 1 : closingBracket(text, match.index + 1);
      const piece = isEscape ? '$' : this.#reference(text.slice(match.index + 2, end).trim(), depth);
      this.call.trace.spendOn(piece);
      result += text.slice(from, match.index) + piece;
      from = end + (this.tool === 'make' ? 1 : 2);
      opener.lastIndex = from;
    }
    return result + text.slice(from);
  }

  #reference(name: string, depth: number): string {
    if (depth >= LIMITS.recipeVariableDepth) {
      const { trace, at } = this.call;
      if (!trace.isOnRequest && this.#variable(name) && new Set(this.#expanding).size === this.#expanding.length)
        trace.cut('recipeVariableDepth', at);
      return UNKNOWN.text;
    }
    if (name.startsWith('shell ')) return `$(${this.#expand(name.slice('shell'.length), depth + 1)})`;
    const value = this.#variable(name);
    if (value !== undefined) {
      this.#expanding.push(name);
      const text = this.#expand(value, depth + 1);
      this.#expanding.pop();
      return text;
    }
    return BUILT_IN.get(name) ?? (/^\w+$/.test(name) ? `\${${name}}` : this.#function(name, depth));
  }

  /** `call` gives its macro. A function that picks or repeats text may give any of its arguments but the first. */
  #function(reference: string, depth: number): string {
    const [, name, rest = ''] =
      /^(call|if|or|and|foreach|strip|eval|subst|patsubst|filter|filter-out|sort|word|firstword|lastword)\s(.*)/s.exec(
        reference,
      ) ?? [];
    if (!name) return UNKNOWN.text;
    const [first = '', ...args] = argumentsIn(rest);
    if (name === 'subst' && args.length === 2 && first) {
      const [from = '', to = '', text = ''] = [first, ...args].map((one) => this.#expand(one, depth + 1));
      this.call.trace.spend(((text.length / (from.length || 1)) * to.length) >> 5);
      return from ? text.split(from).join(to) : text;
    }
    const picks = isAmong(name, 'or and strip eval') || args.length === 0;
    const results = name === 'call' ? [first] : picks ? [first, ...args] : args;
    this.#choices = Math.max(this.#choices, results.length);
    if (this.#choice === undefined) return UNKNOWN.text;
    const macro = (): string =>
      (this.#variable(first.trim()) ?? '').replace(/\$[({]?(\d)[)}]?/g, (_, at) => args[Number(at) - 1] ?? '');
    return this.#expand(name === 'call' ? macro() : (results[this.#choice] ?? results.at(-1) ?? ''), depth + 1);
  }
}

/** Runs Makefile or justfile targets, their prerequisites first. */
export function runTargets({ type, names, file, variables }: Targets, call: Call, chain: Chain): Value {
  const scope = call.scope.child([], EMPTY);
  const justfile = type === 'just' && !file ? findUpwards(['justfile', '.justfile'], call, chain) : undefined;
  if (justfile) scope.folder = absolutePath(folderOf(justfile.path));
  const makefile =
    type === 'make' ? MAKEFILES.find((name) => chain.read(scope.resolve(name)) !== undefined) : undefined;
  const path = file ?? makefile ?? (justfile && absolutePath(justfile.path));
  if (path === undefined) return UNKNOWN;
  const build = new Build(type, { ...call, args: [], scope }, chain, variables);
  build.open(path);
  build.run(type === 'just' ? names.flatMap((name) => name.split('::')) : names);
  return UNKNOWN;
}
