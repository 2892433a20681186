import type { FileKind } from '../../core/adapter.js';
import { select } from '../../core/data.js';
import { formatOf, parseFile } from '../../syntax/document.js';
import { frontmatterOf } from '../../syntax/frontmatter.js';
import { KeywordSet } from '../../text/keywords.js';
import type { SourceFile } from '../../text/source-file.js';

type Recogniser = Pick<FileKind, 'recognises' | 'shape'>;

function hasAnyKey(file: SourceFile, keys: readonly string[]): boolean {
  const { root } = parseFile(file, formatOf(file.path) ?? 'json');
  return keys.some((key) => select(root, key).length > 0);
}

/** A file with a common name, which is an agent's only if it has one of `keys`. */
export function withKey(...keys: readonly string[]): Recogniser {
  // An escape could spell any key.
  const words = new KeywordSet([...keys.map((key) => key.split('.')[0] ?? key), '\\u', '\\x']);
  return {
    recognises: (file) => words.occursIn(file.searchable) && hasAnyKey(file, keys),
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
