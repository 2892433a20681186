import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import { nameOf } from '../../text/paths.js';
import { formatsOf } from '../archive/format.js';
import { openArchive } from '../archive/open.js';
import { ArchiveTree } from '../archive/tree.js';
import { DOWNLOAD_LIMITS } from '../download.js';
import { createScratch, type Scratch } from '../git/scratch.js';
import type { OpenedTarget } from '../target.js';
import { Client, type Registry } from './client.js';
import { npm } from './npm.js';
import { pypi } from './pypi.js';
import { parsePackage } from './spec.js';

const REGISTRIES = { npm, pypi };

async function digestOf(path: string, { digest: { algorithm, lead, encoding } }: Registry): Promise<string> {
  const hash = createHash(algorithm);
  await pipeline(createReadStream(path), hash);
  return lead + hash.digest(encoding);
}

/** Has the user's own client fetch the archive, which is then read in memory and laid out as an install would. */
export async function openPackage(target: string, limits = DOWNLOAD_LIMITS): Promise<OpenedTarget> {
  let scratch: Scratch | undefined;
  try {
    const spec = parsePackage(target);
    const registry = REGISTRIES[spec.registry];
    scratch = createScratch();
    const client = new Client(scratch, limits);
    const { file, version } = await registry.fetch(spec, client);
    const path = join(client.folder, file);
    const tree = new ArchiveTree([nameOf(spec.name)], undefined, registry.installedAs);
    const opened = await openArchive(path, formatsOf(path), tree);
    await registry.complete?.(tree, { ...spec, version }, client);
    return { ...opened, package: { ...spec, version, file, digest: await digestOf(path, registry) } };
  } catch (error) {
    throw new AgentLintError(`cannot fetch ${target}: ${reasonOf(error)}`);
  } finally {
    scratch?.remove();
  }
}
