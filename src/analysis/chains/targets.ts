import { LIMITS } from '../../core/limits.js';
import { globMatcher } from '../../text/glob.js';
import { folderOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import { joinText, type MappedText } from '../../text/span.js';
import { type Call, runCode, type Start } from '../shell/call.js';
import { runShell } from '../shell/interpreter.js';
import { absolutePath, treePath } from '../shell/paths.js';
import { dialectOfScript } from '../shell/shebang.js';
import { EMPTY, UNKNOWN, type Value } from '../shell/value.js';
import type { Chain } from './chain.js';
import { findUpwards } from './package-scripts.js';
import { closingBracket, type Recipe, type RecipeFile, readRecipes } from './recipes.js';

type Targets = Extract<Start, { type: 'make' | 'just' }>;

const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
const BUILT_IN = new Map([
  ['MAKE', 'make'],
  ['CURDIR', '$PWD'],
  ['RM', 'rm -f'],
  ['justfile_directory()', '$PWD'],
]);

/** One run of `make` or `just`. */
class Build {
  readonly #files = new Map<SourceFile, RecipeFile>();
  readonly #done = new Set<Recipe>();

  constructor(
    readonly tool: Targets['type'],
    readonly call: Call,
    readonly chain: Chain,
  ) {}

  open(path: string): Value {
    const inTree = treePath(this.call.scope.resolve(path));
    const file =
      inTree === undefined ? undefined : this.chain.context.load(inTree, 'script', this.chain.command.agents);
    if (!file || this.#files.has(file)) return EMPTY;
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
    for (const name of names.length > 0 ? names : [fallback.trim()]) this.#make(name);
  }

  #make(name: string): void {
    for (const [file, { recipes }] of this.#files) {
      this.call.trace.spend(1 + (recipes.length >> 3));
      for (const recipe of recipes) {
        const isWanted = recipe.names.some(
          (own) => own !== '%' && globMatcher(this.#expand(own).replace('%', '*'))(name),
        );
        if (!isWanted || this.#done.has(recipe)) continue;
        this.#done.add(recipe);
        this.call.trace.nested(this.call.at, () => {
          for (const needed of this.#expand(recipe.prerequisites.join(' ')).split(/\s+/))
            if (needed) this.#make(needed);
          return this.#runLines(file, name, recipe.header, recipe.lines);
        });
      }
    }
  }

  #runLines(file: SourceFile, part: string, header: string, lines: readonly MappedText[]): Value {
    const { scope, trace } = this.call;
    const expanded = lines.map((line): MappedText => {
      const text = this.#expand(line.text);
      return text === line.text ? line : { text, spanOf: () => line.spanOf(0, line.text.length) };
    });
    const [first, ...rest] = expanded;
    const text = [header, ...expanded.map((line) => line.text)].join('\n');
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
    const value = [...this.#files.values()].map(({ variables }) => variables.get(name)?.text.trim()).findLast(Boolean);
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
    if (depth >= LIMITS.recipeVariableDepth) return UNKNOWN.text;
    if (name.startsWith('shell ')) return `$(${this.#expand(name.slice('shell'.length), depth + 1)})`;
    const value = this.#variable(name);
    if (value !== undefined) return this.#expand(value, depth + 1);
    return BUILT_IN.get(name) ?? (/^\w+$/.test(name) ? `\${${name}}` : UNKNOWN.text);
  }
}

/** Runs Makefile or justfile targets, their prerequisites first. */
export function runTargets({ type, names, file }: Targets, call: Call, chain: Chain): Value {
  const scope = call.scope.child([], EMPTY);
  const justfile = type === 'just' && !file ? findUpwards(['justfile', '.justfile'], call, chain) : undefined;
  if (justfile) scope.folder = absolutePath(folderOf(justfile.path));
  const makefile =
    type === 'make' ? MAKEFILES.find((name) => chain.read(scope.resolve(name)) !== undefined) : undefined;
  const path = file ?? makefile ?? (justfile && absolutePath(justfile.path));
  if (path === undefined) return UNKNOWN;
  const build = new Build(type, { ...call, args: [], scope }, chain);
  build.open(path);
  build.run(names);
  return UNKNOWN;
}
