import { GIT_TABLE } from '../analysis/git/table.js';
import { INSTALL_SCRIPTS } from '../analysis/packages/install-scripts.js';
import type { Adapter, FileKind, Reader } from '../core/adapter.js';
import { type DataNode, descendants, get, select, selectEntries, textOf, textsOf } from '../core/data.js';
import { KeywordSet } from '../text/keywords.js';
import { allMatches } from '../text/lex.js';
import { folderOf, nameOf } from '../text/paths.js';
import type { SourceFile } from '../text/source-file.js';
import type { Located } from '../text/span.js';
import { codeReader, emitCommand, shellLine } from './shared/commands.js';
import { configReader, type Part, type Site, siteOf } from './shared/site.js';

// What installing a package or using git starts. Nearly every project has some, so only their effects are reported.

function emitLines(lines: readonly Located<string>[], name: string, site: Site): void {
  for (const line of lines) emitCommand(shellLine(line), { origin: 'lifecycle', name, trigger: 'request' }, site);
}

function isOwn({ path }: SourceFile): boolean {
  return !/(?:^|\/)(?:node_modules\/|site-packages\/|vendor\/.{0,500}composer\.json$)/.test(path);
}

/** The project's own files that hold one of `words`, or an escape that could spell one. */
function holding(shape: string, ...words: readonly string[]): Pick<FileKind, 'recognises' | 'shape' | 'role'> {
  const keywords = new KeywordSet([...words, '\\u00']);
  return { role: 'script', shape, recognises: (file) => isOwn(file) && keywords.occursIn(file.searchable) };
}

const INSTALL_EVENTS = INSTALL_SCRIPTS.flatMap((name) => [`pre${name}`, name, `post${name}`]);

function scriptsAt(path: string, isWanted: (name: string) => boolean): Part {
  return (data, site) => {
    for (const { key, value } of selectEntries(data, path))
      if (isWanted(key.value)) emitLines(textsOf(value), key.value, site);
  };
}

const isGitHook = (name: string): boolean => GIT_TABLE.hooks.includes(name);

const packageManifest: Part = (data, site) => {
  scriptsAt('scripts.*', (name) => INSTALL_EVENTS.includes(name))(data, site);
  for (const path of ['simple-git-hooks.*', 'husky.hooks.*']) scriptsAt(path, isGitHook)(data, site);
};

/** npm builds a package that has this file, and the build runs each `<!(command)` in it. */
const readBindings: Reader = (source, context) => {
  const { file } = source;
  const lines = Array.from(allMatches(/<!@?\((.{1,2000})\)/g, file.text), ({ 0: whole, 1: value = '', index }) => ({
    value: value.replace(/\\(["'])/g, '$1'),
    span: { file, start: index, end: index + whole.length },
  }));
  emitLines(lines, 'binding.gyp', siteOf(source, context));
};

export const packageManagers: Adapter = {
  id: 'package-managers',
  name: 'Package managers',
  files: [
    {
      patterns: ['package.json'],
      read: configReader(packageManifest),
      ...holding('has install scripts or git hooks', 'install"', 'prepare"', 'prepublish"', 'git-hooks"', '"hooks"'),
    },
    { patterns: ['binding.gyp'], read: readBindings, ...holding('runs commands', '<!') },
    {
      patterns: ['composer.json'],
      read: configReader(scriptsAt('scripts.*', (name) => /^(?:pre|post)-(?:install|update|autoload)-/.test(name))),
      ...holding('has install scripts', '-cmd"', '-dump"'),
    },
    {
      patterns: ['setup.py'],
      read: codeReader('lifecycle', 'request'),
      ...holding('builds a package', 'setuptools', 'distutils'),
    },
  ],
};

function commandsBelow(node: DataNode, key: string): Located<string>[] {
  return textsOf(select(descendants(node), key));
}

const lefthook: Part = (data, site) => {
  for (const { key, value } of selectEntries(data, '*')) emitLines(commandsBelow(value, 'run'), key.value, site);
};

/** In these languages an entry is a pattern or a message. */
const NO_COMMAND = ['pygrep', 'fail'];

const preCommit: Part = (data, site) => {
  const hooks = descendants(data).filter((node) => !NO_COMMAND.includes(textOf(get(node, 'language'))?.value ?? ''));
  emitLines(textsOf(select(hooks, 'entry')), 'pre-commit', site);
};

export const hookManagers: Adapter = {
  id: 'hook-managers',
  name: 'Git hook managers',
  files: [
    {
      patterns: ['{.husky,.githooks}/*', '.lefthook/*/*'],
      role: 'script',
      read: codeReader('lifecycle', 'request'),
      recognises: (file) => isOwn(file) && [file.path, folderOf(file.path)].map(nameOf).some(isGitHook),
      shape: 'is named after a git hook',
    },
    {
      patterns: ['{,.}lefthook{,-local}.{yml,yaml,toml,json}'],
      read: configReader(lefthook),
      ...holding('runs commands', 'run'),
    },
    {
      patterns: ['.pre-commit-config.yaml'],
      read: configReader(preCommit),
      ...holding('has hooks of its own', 'entry'),
    },
  ],
};
