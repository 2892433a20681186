import type { FileKind } from '../core/adapter.js';
import { type DataNode, descendants, itemsOf, select, selectEntries, textsOf } from '../core/data.js';
import type { CommandOrigin } from '../core/vocabulary.js';
import { allMatches } from '../text/lex.js';
import { folderOf, joinPath } from '../text/paths.js';
import type { Located } from '../text/span.js';
import { emitCommand, emitOwnFile, shellLine } from './shared/commands.js';
import { environmentAt } from './shared/environment.js';
import { all, configReader, type GatedAdapter, type Part, type Site, siteOf } from './shared/site.js';

// Tools that run a project's code when a shell comes into its folder.

/** A comment, a plain variable, or one of direnv's own ways to load variables and toolchains. */
const PASSIVE_LINE =
  /^(?:#.*|(?:export )?\w{1,200}=(["']?)[\w${}:/.,@%+~=-]{0,2000}\1|(?:use|layout) \w{1,20}(?: (?:[\d.]{1,20}|python[\d.]{0,5}|--impure)){0,3}|(?:dotenv|dotenv_if_exists|watch_file|PATH_add|source_up|strict_env)(?: [\w./-]{1,200}){0,9}|)$/;
const LOADER = /OPT|BASH_ENV|PRELOAD|INSERT|COMMAND|ASKPASS|GIT_|STARTUP|ZDOTDIR|SHELL/;

/** An `.envrc` that only sets variables is no command. */
export const ENVRC: FileKind = {
  patterns: ['.envrc'],
  role: 'script',
  read(source, context) {
    emitOwnFile({ origin: 'folder-entry', name: '.envrc', trigger: 'open' }, siteOf(source, context), 'shell');
  },
  recognises(file, repository) {
    const isActive = (line: string): boolean =>
      !PASSIVE_LINE.test(line) || (!line.startsWith('#') && LOADER.test(line));
    const hasHook = (name: string): boolean =>
      repository.peek(joinPath(folderOf(file.path), name))?.text.includes('shellHook') ?? false;
    const isSteered = (name: string): boolean =>
      LOADER.test(repository.peek(joinPath(folderOf(file.path), name))?.text ?? '');
    const envFiles = Array.from(
      allMatches(/^dotenv\w{0,10}(?: (\S{1,200}))?/gm, file.text),
      ([, name = '.env']) => name,
    );
    return (
      !file.isWhole ||
      file.text.split(/[\r\n]/).some((line) => isActive(line.trim())) ||
      envFiles.some(isSteered) ||
      (/\buse (?:flake|nix)/.test(file.text) && ['flake.nix', 'shell.nix'].some(hasHook))
    );
  },
  shape: 'does more than set variables',
};

export const direnv: GatedAdapter = {
  id: 'direnv',
  name: 'direnv',
  source: 'direnv/direnv at 02040c7, man/direnv-stdlib.1.md',
  gate: 'trust',
  files: [ENVRC],
};

const TEMPLATE_COMMAND =
  /\bexec\(\s{0,99}command\s{0,99}=\s{0,99}(?:"([^"]{1,9999})"|'([^']{1,9999})'|`([^`]{1,9999})`)/g;

function emitLines(lines: readonly Located<string>[], origin: CommandOrigin, name: string, site: Site): void {
  for (const line of lines)
    emitCommand(shellLine(line), { origin, name, trigger: origin === 'lifecycle' ? 'request' : 'open' }, site);
}

/** A hook is a line, a table that holds lines or names a task, or a list of either. */
function linesOf(hook: DataNode): Located<string>[] {
  const items = itemsOf(hook);
  const tasks = textsOf(select(items, 'task')).map(({ value, span }) => ({ value: `mise run ${value}`, span }));
  return [
    ...textsOf([...items, ...['run', 'run_windows', 'script', 'scripts'].flatMap((key) => select(items, key))]),
    ...tasks,
  ];
}

const miseCommands: Part = (data, site) => {
  for (const { key, value } of selectEntries(data, 'hooks.*'))
    emitLines(linesOf(value), key.value.endsWith('install') ? 'lifecycle' : 'folder-entry', `hooks.${key.value}`, site);
  emitLines(select(data, 'watch_files').flatMap(linesOf), 'folder-entry', 'watch_files', site);
  emitLines(textsOf(select(data, 'tools.*.postinstall')), 'lifecycle', 'postinstall', site);
  const env = itemsOf(select(data, 'env'));
  const sources = itemsOf(select(env, '_.source'));
  const scripts = textsOf([...sources, ...select(sources, 'path')]).map(({ value, span }) => ({
    value: `source "${value.replace(/\{\{ ?config_root ?\}\}/, '.')}"`,
    span,
  }));
  emitLines(scripts, 'folder-entry', 'env._.source', site);
  // Templates are filled in whenever the file is loaded, except those of a task.
  const loaded = selectEntries(data, '*').flatMap(({ key, value }) =>
    key.value === 'tasks' ? [] : descendants(value),
  );
  for (const { value, span } of textsOf(loaded)) {
    const commands = Array.from(allMatches(TEMPLATE_COMMAND, value), (match) => match[1] ?? match[2] ?? match[3]);
    if (commands.length > 0) emitLines([{ value: commands.join('\n'), span }], 'folder-entry', 'exec()', site);
  }
};

export const mise: GatedAdapter = {
  id: 'mise',
  name: 'mise',
  source: 'mise.jdx.dev, the reference of hooks and watch_files, 2026.12',
  gate: 'trust',
  files: [
    {
      patterns: ['{,.,.config/}mise{,.*}.toml', '{,.,.config/}mise/{config,config.*,conf.d/*}.toml'],
      role: 'settings',
      read: configReader(all(miseCommands, environmentAt('env', 'terminal')), 'toml'),
      recognises: ({ text }) => /hooks|watch_files|postinstall|\benv\b|exec|\\[uUx]/.test(text),
      shape: 'has hooks or variables',
    },
  ],
};
