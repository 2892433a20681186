import { basename } from 'node:path';
import type { Subject } from '../../core/subject.js';
import { msg } from '../../text/message.js';
import { pathSpan } from '../../text/span.js';
import { irregularEntries } from '../catalogue.js';
import type { OpenedTarget } from '../target.js';
import { ARCHIVE_ENDING, type ArchiveFormat } from './format.js';
import { type ArchiveInput, withFileInput } from './input.js';
import { readTar } from './tar.js';
import { ArchiveTree, ENCRYPTED } from './tree.js';
import { readZip } from './zip.js';

export async function fill(
  tree: ArchiveTree,
  path: string,
  input: ArchiveInput,
  formats: readonly ArchiveFormat[],
): Promise<void> {
  if (formats.length > 1) throw new Error(`it could be read as ${formats.join(' or as ')}`);
  // The oldest tar format has no signature, and neither has an empty tar.
  const [format = /\.tar$/i.test(path) ? 'tar' : undefined] = formats;
  if (format === 'zip') return readZip(input, tree);
  if (format === 'tar' || format === 'gzip') return readTar(input, format === 'gzip', tree);
  if (format) throw new Error(`${format} cannot be read; unpack it and scan the folder`);
  throw new Error('it is not a zip, tar or gzip file');
}

/** Reads the whole archive first, so that a damaged one is never half scanned. */
export async function openArchive(
  path: string,
  formats: readonly ArchiveFormat[],
  tree = new ArchiveTree([basename(path).replace(ARCHIVE_ENDING, '')]),
): Promise<OpenedTarget> {
  await withFileInput(path, (input) => fill(tree, path, input, formats));

  const { catalogue } = tree;
  const files = [...catalogue.items()].filter(([, item]) => item.kind === 'file');
  const encrypted = files.filter(([, item]) => !item.contents);
  if (encrypted.length > 0 && !files.some(([, item]) => item.contents?.size)) throw new Error(ENCRYPTED);
  const subjects = [
    ...irregularEntries(catalogue.irregularities),
    ...encrypted.map(
      ([at]): Subject => ({ kind: 'gap', cause: 'unreadable', span: pathSpan(at), reason: msg`${ENCRYPTED}` }),
    ),
  ];
  return { tree, subjects };
}
