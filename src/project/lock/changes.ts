import { structuredPatch } from 'diff';
import { LIMITS } from '../../core/limits.js';
import { Repository } from '../../core/repository.js';
import { lastEdits, Versions } from '../../sources/git/history.js';
import type { Inspection } from '../check/inspection.js';
import type { Workspace } from '../check/workspace.js';
import { LOCK_FILE } from '../config/names.js';
import { secretsIn } from '../history.js';
import type { Item } from './pending.js';

type ChangedFile = Item['files'][number];

const LINE_CHARS = 2000;

/** A tree with the file as it was approved: by its hash or, where the lock has none, as it was when the lock was last committed. */
function approvedVersion(
  { path, sha256 }: ChangedFile,
  { root }: Workspace,
  location: readonly string[],
): Repository | undefined {
  const [from] = sha256 ? ['HEAD'] : lastEdits(root, LOCK_FILE, 'HEAD', 1);
  const tips = from ? lastEdits(root, path, from, sha256 ? LIMITS.diffVersions : 1) : [];
  if (tips.length === 0) return undefined;
  const versions = new Versions(
    { repository: root, revisions: ['--no-walk'], tips },
    (version) => version.path === path,
  );
  return [...versions.byCommit.values()]
    .reverse()
    .map((one) => new Repository(versions.treeOf(one, location)))
    .find((candidate) => !sha256 || candidate.digestOf(path) === sha256);
}

async function changeOf(
  changed: ChangedFile,
  workspace: Workspace,
  { repository, analysis }: Inspection,
): Promise<string[]> {
  const { path, sha256 } = changed;
  const old = workspace.isGit ? approvedVersion(changed, workspace, repository.tree.location) : undefined;
  const [before, now] = [old?.peek(path), repository.peek(path)];
  const noDiff = (reason: string): string[] => [`No diff of ${path}: ${reason}. Read the whole file.`];
  if (!old || !before || !now) return noDiff('git does not have the version that was approved');
  if ([before, now].some((file) => file.isBinary || !file.isWhole)) return noDiff('it is binary or too large');
  const patch = structuredPatch('', '', before.text, now.text, '', '', {
    context: 2,
    stripTrailingCr: true,
    maxEditLength: LIMITS.diffLines,
  });
  if (!patch) return noDiff('most of it has changed');
  if (patch.hunks.length === 0) return noDiff('the change is in its line ends, or was committed before the lock');

  const { sanitiser } = analysis;
  for (const tree of [old.tree, repository.tree])
    for (const secret of (await secretsIn(tree, [path])).secrets) sanitiser.addSecret(secret);
  return [
    `--- ${path}, ${sha256 ? 'as approved' : 'when the lock was last committed'}`,
    ...patch.hunks.flatMap(({ newStart, lines }) => [
      `@@ line ${newStart}`,
      ...lines
        .filter((line) => !line.startsWith('\\'))
        .map((line) => line.charAt(0) + sanitiser.value(line.slice(1), LINE_CHARS)),
    ]),
  ];
}

/** How files differ from the versions that were approved, as masked lines of a diff. */
export async function changesOf(files: Item['files'], workspace: Workspace, now: Inspection): Promise<string[]> {
  const lines: string[][] = [];
  for (const file of files) lines.push(await changeOf(file, workspace, now));
  return lines.flat();
}
