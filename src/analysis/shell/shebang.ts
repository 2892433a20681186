import { extensionOf } from '../../text/paths.js';
import type { Dialect } from './call.js';
import { isAmong } from './options.js';
import { programName } from './paths.js';

export const SHELLS = 'sh bash zsh dash ksh ash mksh fish csh tcsh';

/** Each list is separated by spaces. */
export interface ScriptLanguage {
  readonly dialect: Dialect;
  readonly name: string;
  readonly programs: string;
  readonly extensions: string;
  /** Where there is no analyser: the files that mark a project as written in it. */
  readonly manifests?: string;
}

function unanalysed(name: string, programs: string, extensions: string, manifests = ''): ScriptLanguage {
  return { dialect: 'other', name, programs, extensions, manifests };
}

const SHELL: ScriptLanguage = {
  dialect: 'shell',
  name: 'shell',
  programs: `${SHELLS} bats`,
  extensions: 'sh bash zsh ksh command bats',
};
export const FISH: ScriptLanguage = { dialect: 'shell', name: 'fish', programs: 'fish', extensions: 'fish' };
const UNKNOWN_LANGUAGE = unanalysed('its language', '', '');

const LANGUAGES: readonly ScriptLanguage[] = [
  FISH,
  SHELL,
  { dialect: 'python', name: 'Python', programs: 'python pypy uv uvx', extensions: 'py pyw' },
  {
    dialect: 'javascript',
    name: 'JavaScript',
    programs: 'node nodejs bun deno tsx ts-node zx npx pnpm bunx',
    extensions: 'js cjs mjs jsx ts cts mts tsx',
  },
  { dialect: 'powershell', name: 'PowerShell', programs: 'pwsh powershell', extensions: 'ps1 psm1' },
  { dialect: 'cmd', name: 'batch', programs: '', extensions: 'bat cmd' },
  unanalysed('Ruby', 'ruby', 'rb rake', 'Gemfile'),
  unanalysed('Perl', 'perl', 'pl pm', 'cpanfile Makefile.PL'),
  unanalysed('PHP', 'php', 'php', 'composer.json'),
  unanalysed('Go', '', 'go', 'go.mod'),
  unanalysed('Rust', 'rust-script cargo', 'rs', 'Cargo.toml'),
  unanalysed(
    'Java',
    'java jbang kotlin groovy',
    'java jar kts groovy',
    'pom.xml gradlew build.gradle build.gradle.kts',
  ),
  unanalysed('C#', 'dotnet', 'cs csx fsx', 'global.json Directory.Build.props'),
  unanalysed('Swift', 'swift', 'swift', 'Package.swift'),
  unanalysed('Dart', 'dart', 'dart', 'pubspec.yaml'),
  unanalysed('Elixir', 'elixir', 'exs', 'mix.exs'),
  unanalysed('R', 'rscript', 'r', 'DESCRIPTION'),
  unanalysed('Lua', 'lua luajit', 'lua'),
  unanalysed('AppleScript', 'osascript', 'applescript scpt'),
  unanalysed('VBScript', '', 'vbs'),
];

function shebangOf(text: string): string[] | undefined {
  return text.startsWith('#!') ? (text.slice(2, 512).split('\n', 1)[0] ?? '').trim().split(/\s+/) : undefined;
}

/** The language that a file's first line or its name says it is in. */
export function languageOf(path: string, text = ''): ScriptLanguage | undefined {
  // In Rust, `#![` starts an attribute.
  const words = path.endsWith('.rs') && text.startsWith('#![') ? undefined : shebangOf(text)?.map(programName);
  if (!words) return LANGUAGES.find(({ extensions }) => isAmong(extensionOf(path), extensions));
  const program = words.find((word) => word !== 'env' && !word.startsWith('-') && !word.includes('='));
  return LANGUAGES.find(({ programs }) => isAmong(program, programs)) ?? UNKNOWN_LANGUAGE;
}

/** The language of a file that is run by its own name. With no sign of one, a shell runs it itself. */
export function dialectOfScript(path: string, text: string): Dialect {
  return languageOf(path, text)?.dialect ?? 'shell';
}
