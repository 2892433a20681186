import { realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import { LIMITS, MB } from '../../core/limits.js';
import { Repository } from '../../core/repository.js';
import { FolderTree } from '../../sources/folder.js';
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

export function configFileIn(repository: Repository): SourceFile | undefined {
  const [first, second] = CONFIG_FILES.flatMap((name) => storedFile(repository, name) ?? []);
  if (first && second) throw new AgentLintError(`there are both ${first.path} and ${second.path}; keep one`);
  return first;
}

/** A config that the user named. */
export function configFileOnDisk(path: string, shownAs = path): SourceFile {
  let real: string;
  try {
    real = realpathSync(path);
  } catch (error) {
    throw new AgentLintError(`cannot read ${shownAs}: ${reasonOf(error)}`);
  }
  const file = storedFile(new Repository(new FolderTree(dirname(real))), basename(real), shownAs);
  if (!file) throw new AgentLintError(`cannot read ${shownAs}: its folder cannot be listed`);
  return file;
}

/** The validator is loaded only when there is a config. */
export async function configFrom(file: SourceFile | undefined): Promise<Config> {
  return file ? (await import('./parse.js')).parseConfig(file) : DEFAULT_CONFIG;
}
