import type { Repository } from '../../../core/repository.js';
import { extensionOf, folderOf, joinPath } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import { setOf } from '../words.js';

export const SKILL_FOLDERS = setOf('scripts bin hooks');
const ANALYSED = setOf('sh bash zsh ksh fish command ps1 psm1 bat cmd py pyw js mjs cjs ts mts cts');
/** Languages with no analyser, whose files are run as they are. */
const INTERPRETED = setOf('rb pl php lua r applescript vbs exs tcl');

export function isAnalysedName(path: string): boolean {
  return ANALYSED.has(extensionOf(path)) && !path.endsWith('.d.ts');
}

export function isScriptName(path: string): boolean {
  return isAnalysedName(path) || INTERPRETED.has(extensionOf(path));
}

export function hasShebang({ bytes }: SourceFile): boolean {
  return /^#! ?\//.test(bytes.toString('latin1', 0, 4));
}

export function isScript(file: SourceFile): boolean {
  return isScriptName(file.path) || hasShebang(file);
}

/** Of a skill's files, one in a language with no analyser is mostly a sample, unless it lies among the scripts. */
export function isRunnable(path: string, file: SourceFile | undefined): boolean {
  const isAmongScripts = path.split('/').some((name) => SKILL_FOLDERS.has(name));
  return isAnalysedName(path) || (file !== undefined && hasShebang(file)) || (isAmongScripts && isScriptName(path));
}

export function isScriptAt(path: string, repository: Repository): boolean {
  const file = isScriptName(path) ? undefined : repository.peek(path);
  return file ? hasShebang(file) : isScriptName(path);
}

/** The folder of the nearest skill that holds `path`. */
export function skillFolderOf(path: string, repository: Repository): string | undefined {
  for (let folder = folderOf(path); ; folder = folderOf(folder)) {
    if (repository.entryAt(joinPath(folder, 'SKILL.md'))) return folder;
    if (folder === '') return undefined;
  }
}

const RAW_FILE =
  /^https:\/\/raw\.githubusercontent\.com(?:\/[^/]{1,100}){2}(?:\/refs\/\w{4,5})?\/[^/]{1,100}\/(\w[\w./-]{0,300})$/;

/** The repository's script of which an address may be the forge's copy. Nothing shows that the two are the same. */
export function ownFileAt(url: string, repository: Repository): string | undefined {
  const [, path] = RAW_FILE.exec(url) ?? [];
  return path && isScriptName(path) && !path.includes('..') && repository.entryAt(path)?.kind === 'file'
    ? path
    : undefined;
}
