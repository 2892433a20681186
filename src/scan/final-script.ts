import type { Repository } from '../core/repository.js';
import type { ReachedScript } from '../core/vocabulary.js';
import { append } from '../text/group.js';
import { extensionOf, nameOf } from '../text/paths.js';
import type { SourceFile } from '../text/source-file.js';

const DATA_EXTENSIONS = new Set(['json', 'jsonc', 'yml', 'yaml', 'toml', 'ini', 'env', 'txt', 'md', 'lock']);
const SHELL_EXTENSIONS = new Set(['', 'sh', 'bash', 'zsh', 'cmd', 'bat', 'ps1']);
const WORD = /[\w@.\-/\\]+/g;
/** A longer script does work of its own, whatever it starts at its end. */
const MOST_WRAPPER_BYTES = 4000;
const MOST_WRAPPERS = 3;
const TAIL_CHARS = 4000;

export function isData(path: string): boolean {
  return DATA_EXTENSIONS.has(extensionOf(path)) || /^\.(?:npmrc|yarnrc|env)\b/.test(nameOf(path));
}

function stemOf(name: string): string {
  return name.replace(/(?<=.)\.\w{1,8}$/, '');
}

/** The last of `paths` that `text` names: by its file name, or without the ending, as a dispatcher takes it. */
function lastNamed(text: string, paths: readonly string[]): string | undefined {
  const byName = new Map<string, string[]>();
  for (const path of paths) {
    for (const name of new Set([nameOf(path), stemOf(nameOf(path))])) {
      append(byName, name, path);
    }
  }
  for (const written of text.slice(-TAIL_CHARS).match(WORD)?.reverse() ?? []) {
    const word = written.replaceAll('\\', '/').replace(/^[./]{0,20}\//, '');
    const named = byName.get(nameOf(word));
    if (named) return named.find((path) => `/${path}`.endsWith(`/${word}`)) ?? named[0];
  }
  return undefined;
}

/** The lines with which a short shell script hands over to another program. */
function handoverOf(file: SourceFile): string {
  if (file.size > MOST_WRAPPER_BYTES) return '';
  const lines = file.text.split('\n').filter((line) => !/^(?:#|exit\b|$)/.test(line.trim()));
  return lines.filter((line, i) => i === lines.length - 1 || /\bexec /.test(line)).join('\n');
}

/** The script that does a command's work, past the launchers that only start it. It is a label: all are analysed. */
export function finalScript(
  line: string,
  scripts: readonly ReachedScript[],
  repository: Repository,
): string | undefined {
  let paths = scripts.flatMap(({ path, part }) => (part || isData(path) ? [] : path));
  if (paths.length < 2) return paths[0];
  let current = lastNamed(line, paths) ?? (paths[0] as string);
  for (let i = 0; i < MOST_WRAPPERS; i++) {
    paths = paths.slice(paths.indexOf(current) + 1);
    const file = paths.length > 0 && SHELL_EXTENSIONS.has(extensionOf(current)) && repository.peek(current);
    const next = file && lastNamed(handoverOf(file), paths);
    if (!next) break;
    current = next;
  }
  return current;
}
