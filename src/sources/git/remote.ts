import { AgentLintError, reasonOf } from '../../core/errors.js';
import { counted, listed } from '../../text/message.js';
import { irregularEntries } from '../catalogue.js';
import { DOWNLOAD_LIMITS, type DownloadLimits } from '../download.js';
import type { FetchRules } from '../fetch-rules.js';
import type { OpenedTarget } from '../target.js';
import { cloneNameOf, gitUrlOf, publicName, withoutCredentials } from './address.js';
import { fetchAnonymously } from './anonymous.js';
import { readBlobs } from './blobs.js';
import type { GitRepository } from './command.js';
import { fetchCommit } from './fetch.js';
import { isLfsPointer, POINTER_BYTES } from './lfs.js';
import { createScratch, type Scratch } from './scratch.js';
import { commitTree, type GitTree } from './tree.js';

const POINTERS_PER_BATCH = 4000;

function lfsPointersIn(repository: GitRepository, tree: GitTree): string[] {
  const candidates = [...tree.items()].filter(
    ([, { kind, size }]) => kind === 'file' && size >= POINTER_BYTES.least && size <= POINTER_BYTES.most,
  );
  const pointers: string[] = [];
  for (let start = 0; start < candidates.length; start += POINTERS_PER_BATCH) {
    const batch = candidates.slice(start, start + POINTERS_PER_BATCH);
    const ids = batch.map(([, { id }]) => id);
    const blobs = readBlobs(repository, ids, 2 * POINTERS_PER_BATCH * POINTER_BYTES.most);
    for (const [path, { id }] of batch) {
      const blob = blobs.get(id);
      if (blob && isLfsPointer(blob.bytes)) pointers.push(path);
    }
  }
  return pointers.sort();
}

/** Fetches one commit into a temporary bare repository. No work tree ever exists, so nothing of the target's can run. */
export async function openRemote(
  target: string,
  ref?: string,
  limits: DownloadLimits = DOWNLOAD_LIMITS,
  withHistory = false,
  anonymous?: FetchRules,
): Promise<OpenedTarget> {
  const name = publicName(target);
  let scratch: Scratch | undefined;
  try {
    const url = gitUrlOf(target);
    scratch = createScratch();
    const options = { ref, limits, withHistory };
    const commit = await (anonymous
      ? fetchAnonymously(scratch, url, options, anonymous)
      : fetchCommit(scratch, url, options));
    const repository = { gitDir: scratch.path };
    const tree = commitTree(repository, commit, [cloneNameOf(target)]);
    const pointers = lfsPointersIn(repository, tree);
    const notice = `Not scanned: the contents behind ${counted(pointers.length, 'Git LFS pointer')} (${listed(pointers)}).`;
    const subjects = irregularEntries(tree.irregularities);
    const history = withHistory ? { repository, revisions: [ref === undefined ? '--all' : commit] } : undefined;
    return {
      name,
      tree,
      commit,
      subjects,
      history,
      notices: pointers.length > 0 ? [notice] : [],
      close: scratch.remove,
    };
  } catch (error) {
    scratch?.remove();
    throw new AgentLintError(`cannot fetch ${name}: ${withoutCredentials(reasonOf(error), target)}`);
  }
}
