import type { FileKind } from '../../core/adapter.js';
import { type DataFormat, select } from '../../core/data.js';
import { LIMITS } from '../../core/limits.js';
import type { Repository } from '../../core/repository.js';
import { formatOf, parseFile } from '../../syntax/document.js';
import { frontmatterOf } from '../../syntax/frontmatter.js';
import { KeywordSet } from '../../text/keywords.js';
import { folderOf, joinPath } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';

export type Recogniser = Pick<FileKind, 'recognises' | 'shape'>;

/** Any letter of a key may be written as an escape. */
const LETTER_ESCAPES = ['\\u00', '\\x'].flatMap((prefix) => [4, 5, 6, 7].map((digit) => `${prefix}${digit}`));

/** Whether the file holds one of `words`, however far past the part that is parsed. */
export function mentions(file: SourceFile, words: KeywordSet, { tree }: Repository): boolean {
  if (words.occursIn(file.searchable)) return true;
  const step = LIMITS.windowBytes / 2;
  for (let offset = step; !file.isWhole && offset < file.size; offset += step) {
    if (offset > LIMITS.searchedBytesPerFile) return true;
    if (words.occursIn(tree.read({ path: file.path, kind: 'file' }, offset, LIMITS.windowBytes).bytes)) return true;
  }
  return false;
}

/** Whether a limit hid part of a file. Its shape is then in doubt, so it counts, and its reader leaves a gap. */
export function isCut(file: SourceFile, format: DataFormat): boolean {
  return !file.isWhole || (parseFile(file, format).problem?.kind ?? 'syntax') !== 'syntax';
}

export function holds(folder: string, names: readonly string[], repository: Repository): boolean {
  return names.some((name) => repository.entryAt(joinPath(folder, name)));
}

/** A file with a common name, which is an agent's only if one of `names` lies in its folder. */
export function beside(...names: readonly string[]): Recogniser {
  return {
    recognises: ({ path }, repository) => holds(folderOf(path), names, repository),
    shape: `lies beside ${names.join(' or ')}`,
  };
}

/** A file with a common name, which is an agent's only if it has one of `keys`. */
export function withKey(...keys: readonly string[]): Recogniser {
  // Every name on the way to a key must occur, and the longest is the least likely to.
  const longest = (key: string): string => key.split('.').reduce((a, b) => (b.length > a.length ? b : a));
  const words = new KeywordSet([...keys.map(longest), ...LETTER_ESCAPES]);
  return {
    recognises(file, repository) {
      if (!mentions(file, words, repository)) return false;
      const format = formatOf(file.path) ?? 'json';
      return isCut(file, format) || keys.some((key) => select(parseFile(file, format).root, key).length > 0);
    },
    shape: `has a key such as ${keys.slice(0, 2).join(' or ')}`,
  };
}

/** The same at the top of the scanned folder, which may be a copy of an agent's own folder under another name. */
export function atTopWithKey(...keys: readonly string[]): Recogniser {
  const { recognises, shape } = withKey(...keys);
  return {
    recognises: (file, repository) => !file.path.includes('/') && recognises?.(file, repository) === true,
    shape: `lies at the top of the scanned folder and ${shape}`,
  };
}

export function hasFrontmatterKey(file: SourceFile, ...keys: readonly string[]): boolean {
  return frontmatterOf(file)?.data.entries.some(({ key }) => keys.includes(key.value)) ?? false;
}
