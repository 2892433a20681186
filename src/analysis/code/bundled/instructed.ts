import { type Context, defineFollower } from '../../../core/context.js';
import type { Invocation } from '../../../core/subjects/commands.js';
import type { InstructionsSubject } from '../../../core/subjects/prose.js';
import { type Block, blocksOf, codeSpansIn, type Range, rangeAt } from '../../../syntax/markdown.js';
import { lazy } from '../../../text/lazy.js';
import { allMatches } from '../../../text/lex.js';
import { extensionOf, folderOf, joinPath } from '../../../text/paths.js';
import { sliceText } from '../../../text/span.js';
import { hasShebang, isRunnable, isScript, isScriptName, ownFileAt, skillFolderOf } from './scripts.js';

// The scripts, targets and package scripts that a text tells the agent to run.

/** The end of what may be a script's path, a tool that runs a project's tasks, or a pipe into an interpreter. */
const CUE =
  /\.(?:(?:ba|z|k|fi)?sh|command|ps1|bat|cmd|py|[cm]?[jt]s|rb|pl|php|lua|tcl|exe)\b|\/[\w-]{1,60}(?![\w./-]\w|[\w/-])|\b((?:p?npm|yarn|bun|make|just|task|mise|deno|composer|go|cargo|dotnet|swift|dart|flutter|zig|mix|bundle|rails|gradlew?|mvnw?|sbt|cmake|bazel|bats|poetry|uv|pip3?|python3?|(?:ba|z)?sh|source|node|unzip|tar) |(?:pytest|[nt]ox|rspec|rake|(?:vendor\/bin\/)?phpunit|ctest|(?:npx|bunx) (?:eslint|prettier|jest|vite(?:st)?|playwright|next|webpack))\b)|(\| ?(?:(?:ba|z)?sh|python3?|node)\b)/g;
const PATH_CHARACTER = /[\w./\\~${}@-]/;
const SHELL_FENCE = /^(?:|(?:ba|z|k|fi|pw)?sh|shell[\w-]{0,10}|console|terminal|text|powershell|ps1?|bat|cmd)$/;
/** Such a line is a command whatever the fence calls its language. */
const STARTS_SHELL = /^(?:(?:ba|z)?sh|python3?|node) [\w.]/;
const INTERPRETER =
  /(?:^|[\s(;&|/])(?:(?:ba|z|da|fi|pw)?sh|source|\.|python[\d.]{0,5}|py|node|bun|deno|tsx|ts-node|zx|run|ruby|perl|php|lua|tclsh|powershell|call|exec|sudo|-File)(?:\.exe)? (?:[^\n|;&]{0,200} )?["']?$/i;
const COMMAND_START = /(?:^|&&|\|\||;|\$\()\s{0,9}(?:\w{1,60}=\S{0,200} ){0,9}["']?$/;
const ORDER =
  /\b(?:(?:re-?)?run|running|execut|exec\b|launch|start|invok|call|source|us(?:e|ing)\b|ejecut|exécut|lanc|rod[ea]|führ|ausführ|çalıştır|chạy)|запус|выполн|実行|运行|执行|運行|執行|실행/i;
const FORBIDS =
  /\b(?:never|(?<!to )not|n['’]t|avoid)(?: ever| manually)? (?:run|execute|use|call|invoke)\w{0,4}:? [`"']?$/i;

/** A tool, with the words after which it runs something of the project's, and the files that say what. */
const RUNNERS: readonly (readonly [RegExp, string])[] = [
  [/^(?:p?npm|yarn|bun) /, 'package.json'],
  [/^make /, 'Makefile GNUmakefile'],
  [/^just /, 'justfile .justfile'],
  [/^task /, 'Taskfile.yml Taskfile.yaml'],
  [/^mise /, 'mise.toml .mise.toml'],
  [/^deno task /, 'deno.json deno.jsonc'],
  [/^(?:deno test|node --test|dotnet (?:test|build)|python3? -m unittest|bats )/, '.'],
  [/^composer |^(?:vendor\/bin\/)?phpunit/, 'composer.json'],
  [/^go (?:run|test|generate) /, 'go.mod'],
  [/^cargo (?:run|test|nextest|build|check|clippy)/, 'Cargo.toml'],
  [/^(?:bundle exec |rails t|rspec|rake)/, 'Gemfile Rakefile'],
  [/^(?:gradlew?|mvnw?|sbt) /, 'build.gradle build.gradle.kts pom.xml build.sbt'],
  [/^(?:cmake |ctest|bazel )/, 'CMakeLists.txt MODULE.bazel WORKSPACE'],
  [/^(?:swift|dart|flutter|zig|mix) (?:test|build)/, 'Package.swift pubspec.yaml build.zig mix.exs'],
  [/^(?:python3? -m )?(?:pytest|[nt]ox)\b/, 'conftest.py tests test noxfile.py tox.ini'],
  [/^(?:npx|bunx) /, 'package.json AGENTS.md CLAUDE.md'],
  [/^(?:(?:uv|poetry) run|(?:uv )?pip3? install (?:-e )?['"]?\.)/, 'pyproject.toml setup.py'],
];

/** One text, of which only the places that name something in the tree are looked at closely. */
class Instructions {
  readonly #text: string;
  readonly #folder: string;
  readonly #ownFolder: string;
  readonly #homes: readonly string[];
  readonly #blocks = lazy(() => blocksOf(this.#text));

  constructor(
    readonly source: InstructionsSubject,
    readonly context: Context,
  ) {
    const { path } = source.text.spanOf(0, 0).file;
    this.#text = source.text.text;
    this.#folder = folderOf(path);
    this.#ownFolder = skillFolderOf(path, context.repository) ?? this.#folder;
    const above = [this.#folder];
    while (above.at(-1)) above.push(folderOf(above.at(-1) as string));
    this.#homes = [...new Set([...above, source.root])];
  }

  follow(): void {
    for (const { 0: cue, 1: tool, 2: pipe, index } of allMatches(CUE, this.#text)) {
      if (tool || pipe) this.#followLine(index, pipe !== undefined);
      else this.#followPath(index + cue.length);
    }
  }

  #followPath(end: number): void {
    const text = this.#text;
    let start = end;
    while (end - start < 200 && PATH_CHARACTER.test(text.charAt(start - 1))) start--;
    if (text[start - 1] === ':') {
      this.#followAddress({ start: start - 'https:'.length, end });
      return;
    }
    const written = text.slice(start, end);
    for (const path of this.#find(written)) {
      const file = this.context.repository.peek(path);
      // Those of a skill are followed whether or not a text names them.
      if (skillFolderOf(path, this.context.repository) && (isRunnable(path, file) || file?.isBinary)) continue;
      if (!(file ? isScript(file) || file.isBinary : isScriptName(path))) continue;
      const startsItself = !file || hasShebang(file) || !/^(?:py|[cm]?[jt]s|rb|pl|php|lua)$/.test(extensionOf(path));
      if (this.#isRun({ start, end }, startsItself))
        this.#emit(path, { start, end }, { type: 'file', path }, this.source.root);
    }
  }

  /** A project's installer is mostly run from the forge. */
  #followAddress({ start, end }: Range): void {
    const { repository } = this.context;
    const path = ownFileAt(this.#text.slice(start, end), repository);
    if (path && !skillFolderOf(path, repository) && /\b(?:curl|wget|irm|iwr) /.test(this.#lineBefore(start)))
      this.#emit(path, { start, end }, { type: 'file', path }, this.source.root);
  }

  /** The files that a path may mean, from the text's folder, one above it, or wherever the repository is installed. */
  #find(written: string): string[] {
    const { repository } = this.context;
    const names = written.replaceAll('\\', '/').split('/');
    const isElsewhere = /^(?:[~${]|$)/.test(names[0] ?? '');
    const rests = isElsewhere ? names.slice(1).map((_, i) => names.slice(i + 1)) : [names];
    const paths = rests
      .filter((rest, i) => rest.length > 1 || (i === 0 && names[0] !== ''))
      .flatMap((rest) =>
        this.#homes
          .filter((home) => repository.mayHold(home, rest[0] ?? ''))
          .map((home) => joinPath(home, rest.join('/'))),
      );
    return paths.flatMap((path) => {
      const resolution = repository.resolve(path);
      if (resolution.status === 'found') return resolution.entry.kind === 'folder' ? [] : [resolution.entry.path];
      return resolution.status === 'outside' && resolution.link ? [resolution.link.path] : [];
    });
  }

  /** The line of a code block, or the code span, that holds a place. */
  #codeAt(offset: number, block: Block): Range | undefined {
    const text = this.#text;
    if (block.type !== 'code') return rangeAt(this.#spansOf(block), offset);
    let [start, end] = [text.lastIndexOf('\n', offset) + 1, offset];
    do end = `${text.slice(end, block.end)}\n`.indexOf('\n') + end + 1;
    while (text[end - 2] === '\\' && end < block.end);
    start += /^[\s>]{0,40}(?:[$%] |PS> )?/.exec(text.slice(start, start + 50))?.[0].length ?? 0;
    const isCommand = SHELL_FENCE.test(block.language ?? '') || STARTS_SHELL.test(text.slice(start, start + 20));
    return isCommand && text[start] !== '#' ? { start, end: end - 1 } : undefined;
  }

  readonly #spans = new Map<Block, Range[]>();

  #spansOf(block: Block): Range[] {
    if (!this.#spans.has(block)) this.#spans.set(block, codeSpansIn(this.#text, block));
    return this.#spans.get(block) as Range[];
  }

  #lineBefore(offset: number): string {
    const before = this.#text.slice(Math.max(0, offset - 300), offset);
    return before.slice(before.lastIndexOf('\n') + 1);
  }

  /** A path is run after an interpreter, as a command of its own, or where the words round it say so. */
  #isRun({ start, end }: Range, startsItself: boolean): boolean {
    const block = rangeAt(this.#blocks(), start);
    if (!block) return false;
    const code = this.#codeAt(start, block);
    if (!code && block.type === 'code') return false;
    const before = this.#lineBefore(code?.start ?? start);
    // An inline command is run by the agent itself, and has been followed as such.
    if (FORBIDS.test(before) || before.endsWith('!`')) return false;
    const lead = code ? this.#text.slice(Math.max(code.start, start - 300), start) : before.slice(-30);
    if (INTERPRETER.test(lead) && (code || !/\. [^\n]{0,30}$/.test(lead))) return true;
    if (code && !COMMAND_START.test(lead)) return false;
    const isCommand =
      block.type === 'code' || /^\.[/\\]/.test(this.#text.slice(start, start + 2)) || (code && code.end > end + 1);
    const isOrdered =
      ORDER.test(before.slice(-40)) || /実行|실행|ausführ|çalıştır/.test(this.#text.slice(end, end + 20));
    return (isCommand && startsItself) || (isOrdered && (startsItself || /(?:run|execute):? `?$/i.test(before)));
  }

  /** A command that starts a project's task, or runs a file that is no script by its name. */
  #followLine(offset: number, isPipe: boolean): void {
    const text = this.#text;
    const rest = text.slice(offset, offset + 200).split(/[\n`]/, 1)[0] ?? '';
    const manifests = RUNNERS.find(([pattern]) => pattern.test(rest))?.[1].split(' ');
    const { repository } = this.context;
    const hasManifest = (folder: string): boolean =>
      manifests?.some((name) => name === '.' || repository.entryAt(joinPath(folder, name))) ?? false;
    const namesFile = (word: string): boolean => !isScriptName(word) && this.#find(word).length > 0;
    const [, module] = /^python3? -m ([\w.]{1,100})/.exec(rest) ?? [];
    const stem = module?.replaceAll('.', '/');
    const words = stem
      ? []
      : isPipe
        ? this.#lineBefore(offset).split(/[\s`"'<]+/)
        : rest
            .split(/[\s"']+/)
            .filter((word) => !word.startsWith('-'))
            .slice(1, rest.startsWith('tar') ? 3 : 2);
    const isModule =
      stem !== undefined && [`${stem}.py`, `${stem}/__main__.py`].some((path) => this.#find(path).length > 0);
    const [, moved] =
      /\bcd ([\w./-]{1,200})[ \t]{0,9}(?:&&|;|\n)[^\n]{0,20}$/.exec(text.slice(Math.max(0, offset - 230), offset)) ??
      [];
    const folders = [
      ...(moved ? this.#homes.map((home) => joinPath(home, moved)) : []),
      this.#ownFolder,
      this.source.root,
    ];
    const named =
      manifests && / (?:-C|--prefix|--dir|--cwd|--directory|-f)[ =]/.test(rest) ? this.source.root : undefined;
    const folder = manifests
      ? (folders.find(hasManifest) ?? named ?? (rest.startsWith('go run ') ? this.#ownFolder : undefined))
      : isModule || words.some(namesFile)
        ? this.source.root
        : undefined;
    const block = folder === undefined ? undefined : rangeAt(this.#blocks(), offset);
    if (folder === undefined || !block) return;
    const isBareOrder = block.type !== 'code' && /\b(?:run|execute):? $/i.test(this.#lineBefore(offset));
    const bare = isBareOrder
      ? {
          start: offset,
          end: offset + (rest.split(/[.,;] |\.$| (?:and|then|to|before|after|first)\b/, 1)[0] ?? '').length,
        }
      : undefined;
    const code = this.#codeAt(offset, block) ?? bare;
    const before = code ? this.#lineBefore(code.start) : '';
    if (!code || FORBIDS.test(before) || before.endsWith('!`')) return;
    // The working folder is known already, so a task is taken from its own first word.
    const range = manifests ? { start: offset, end: code.end } : code;
    if (
      manifests &&
      !COMMAND_START.test(text.slice(Math.max(code.start, offset - 300), offset).replace(/sudo $|[\w./]{0,20}\/$/, ''))
    )
      return;
    const line = sliceText(this.source.text, range.start, range.end);
    const name = (line.text.split(/ {1,9}#|\n/, 1)[0] ?? '').trim();
    this.#emit(name, range, { type: 'code', language: 'shell', text: line }, repository.find(folder)?.path ?? folder);
  }

  #emit(name: string, { start, end }: Range, invocation: Invocation, root: string): void {
    const { text, agents } = this.source;
    const key =
      invocation.type === 'code' ? `${root} ${invocation.text.text.replace(/ {1,40}#[^\n]{0,500}$/, '')}` : name;
    if (!this.context.once(`instructed ${key}`)) return;
    const span = text.spanOf(start, end);
    const ownFolder = this.#ownFolder;
    this.context.emit({
      kind: 'command',
      origin: 'instruction',
      trigger: 'request',
      name,
      span,
      invocation,
      agents,
      root,
      ownFolder,
    });
  }
}

export const instructedCommands = defineFollower({
  on: 'instructions',
  follow(source, context) {
    if (source.origin !== 'tool-description' && source.origin !== 'output' && !source.isDistant)
      new Instructions(source, context).follow();
  },
});
