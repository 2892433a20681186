import { realpathSync } from 'node:fs';
import { basename, dirname, posix, resolve, win32 } from 'node:path';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import { LIMITS, MB } from '../../core/limits.js';
import { Repository } from '../../core/repository.js';
import { FolderTree } from '../../sources/folder.js';
import { sha256 } from '../../text/digest.js';
import { folderOf } from '../../text/paths.js';
import { SourceFile } from '../../text/source-file.js';
import { type Config, DEFAULT_CONFIG } from './config.js';
import { CONFIG_FILES } from './names.js';

/** A config, lock or signature. One that is there and cannot be read is an error, never the same as none. */
export function storedFile(repository: Repository, path: string, shownAs = path): SourceFile | undefined {
  const resolution = repository.resolve(path);
  if (resolution.status === 'missing' && !resolution.link) return undefined;
  try {
    if (resolution.status !== 'found') throw new Error('it links to nothing inside the repository');
    if (resolution.entry.kind !== 'file') throw new Error('it is not a regular file');
    const { bytes, size } = repository.tree.read(resolution.entry, 0, LIMITS.storedBytes);
    if (size > LIMITS.storedBytes) throw new Error(`it is over ${LIMITS.storedBytes / MB} MB`);
    return new SourceFile(shownAs, bytes);
  } catch (error) {
    throw new AgentLintError(`cannot read ${shownAs}: ${reasonOf(error)}`);
  }
}

/** A config's text, and the way to the files that it extends. */
export interface ConfigFile {
  readonly file: SourceFile;
  /** The same for two spellings of one path. */
  readonly key: string;
  /** Its path in the repository, if it has a version in each commit. */
  readonly tracked?: string;
  /** Throws if there is no such file. */
  beside(path: string): ConfigFile;
}

/** What it extends comes from the same version of the repository, and never from outside it. */
export function configAt(repository: Repository, path: string): ConfigFile | undefined {
  const file = storedFile(repository, path);
  const key = repository.find(path)?.path ?? path;
  const beside = (other: string): ConfigFile => {
    const target = posix.join(folderOf(key), other);
    if (win32.isAbsolute(other) || target.startsWith('../')) throw new Error('it is outside the repository');
    const found = configAt(repository, target);
    if (!found) throw new Error('the repository has no such file');
    return found;
  };
  return file && { file, key, tracked: path, beside };
}

export function configIn(repository: Repository): ConfigFile | undefined {
  const [first, second] = CONFIG_FILES.flatMap((name) => configAt(repository, name) ?? []);
  if (first && second) throw new AgentLintError(`there are both ${first.key} and ${second.key}; keep one`);
  return first;
}

/** A config that the user named. `open` finds the files that it extends, by their absolute paths. */
export function configOnDisk(
  path: string,
  shownAs = path,
  open: (path: string) => ConfigFile = configOnDisk,
): ConfigFile {
  let real: string;
  try {
    real = realpathSync(path);
  } catch (error) {
    throw new AgentLintError(`cannot read ${shownAs}: ${reasonOf(error)}`);
  }
  const file = storedFile(new Repository(new FolderTree(dirname(real))), basename(real), shownAs);
  if (!file) throw new AgentLintError(`cannot read ${shownAs}: its folder cannot be listed`);
  return { file, key: real, beside: (other) => open(resolve(dirname(real), other)) };
}

/** The validator is loaded only when there is a config. */
export async function configFrom(source: ConfigFile | undefined): Promise<Config> {
  return source ? (await import('./parse.js')).parseConfig(source) : DEFAULT_CONFIG;
}

/** What a signature records of a config. Locks store it, so this formula is fixed. */
export function configDigest({ files }: Config): string {
  const texts = files.map(({ file }) => file.text);
  return sha256(texts.length > 1 ? `\0${JSON.stringify(texts)}` : (texts[0] ?? ''));
}
