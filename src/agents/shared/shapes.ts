import type { FileKind } from '../../core/adapter.js';
import { select } from '../../core/data.js';
import type { Repository } from '../../core/repository.js';
import { formatOf, parseFile } from '../../syntax/document.js';
import { frontmatterOf } from '../../syntax/frontmatter.js';
import { KeywordSet } from '../../text/keywords.js';
import { joinPath } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';

export type Recogniser = Pick<FileKind, 'recognises' | 'shape'>;

/** Any letter of a key may be written as an escape. */
export const LETTER_ESCAPES = ['\\u00', '\\x'].flatMap((prefix) => [4, 5, 6, 7].map((digit) => `${prefix}${digit}`));

export function holds(folder: string, names: readonly string[], repository: Repository): boolean {
  return names.some((name) => repository.entryAt(joinPath(folder, name)));
}

/** A file with a common name, which is an agent's only in some places. */
export function byPath(shape: string, fits: (path: string, repository: Repository) => boolean): Recogniser {
  return { shape, recognises: (_file, repository, path) => fits(path, repository) };
}

/** The same, where one of `names` must lie in the folder `levels` above the file's own. */
export function near(shape: string, names: readonly string[], levels = 0): Recogniser {
  return byPath(shape, (path, repository) =>
    holds(
      path
        .split('/')
        .slice(0, -1 - levels)
        .join('/'),
      names,
      repository,
    ),
  );
}

export function hasKey(file: SourceFile, keys: readonly string[]): boolean {
  const { root } = parseFile(file, formatOf(file.path) ?? 'json');
  return keys.some((key) => select(root, key).length > 0);
}

/** A file with a common name, which is an agent's only if it has one of `keys`. */
export function withKey(...keys: readonly string[]): Recogniser {
  // Every name on the way to a key must occur, and the longest is the least likely to.
  const longest = (key: string): string => key.split('.').reduce((a, b) => (b.length > a.length ? b : a));
  const words = new KeywordSet([...keys.map(longest), ...LETTER_ESCAPES]);
  return {
    recognises: (file) => words.occursIn(file.searchable) && hasKey(file, keys),
    shape: `has a key such as ${keys.slice(0, 2).join(' or ')}`,
  };
}

/** The same at the top of the scanned folder, which may be a copy of an agent's own folder under another name. */
export function atTopWithKey(...keys: readonly string[]): Recogniser {
  const { recognises, shape } = withKey(...keys);
  return {
    recognises: (file, repository, path) => !path.includes('/') && recognises?.(file, repository, path) === true,
    shape: `lies at the top of the scanned folder and ${shape}`,
  };
}

export function hasFrontmatterKey(file: SourceFile, ...keys: readonly string[]): boolean {
  return frontmatterOf(file)?.data.entries.some(({ key }) => keys.includes(key.value)) ?? false;
}
