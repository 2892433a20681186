import { pastLimit } from '../../core/budget.js';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import { LIMITS, type LimitName } from '../../core/limits.js';
import type { Tree } from '../../core/tree.js';
import { append } from '../../text/group.js';
import { formatMessage } from '../../text/message.js';
import { Catalogue } from '../catalogue.js';
import { BlobReader } from './blobs.js';
import type { GitRepository } from './command.js';
import { isShallow, runGit, splitRecords, tryGit } from './run.js';

/** Some commits of a repository. */
export interface History {
  readonly repository: GitRepository;
  /** As `git rev-list` takes them. */
  readonly revisions: readonly string[];
  /** More of them, as ids, which may be too many for a command line. */
  readonly tips?: readonly string[];
  /** They are a change: where a shallow clone ends, the files that it inherits are no part of it. */
  readonly isChange?: boolean;
}

/** What a commit stores at a path. */
export interface Version {
  readonly path: string;
  readonly id: string;
}

/** A record of git's raw diff, with the new side of the file. A deleted one has the mode 000000. */
export interface RawChange extends Version {
  readonly mode: string;
  /** Set where one diff follows another. */
  readonly commit: string;
}

export const RAW_DIFF = ['--raw', '-z', '--no-abbrev', '--no-renames'];

/** A merge's record has a colon, a mode and an id for each parent. */
export function* rawChanges(output: Buffer): Iterable<RawChange> {
  const records = splitRecords(output);
  let commit = '';
  for (let i = 0; i < records.length; i++) {
    const record = records[i] as string;
    const fields = record.split(' ');
    if (!record.startsWith(':')) commit = record;
    else
      yield { commit, mode: fields[(fields.length - 3) / 2] ?? '', id: fields.at(-2) ?? '', path: records[++i] ?? '' };
  }
}

/** The latest commits, from `from` back, that edit a file of the user's own repository. */
export function lastEdits(root: string, path: string, from: string, most: number): string[] {
  const { stdout } = tryGit(root, ['rev-list', `--max-count=${most}`, from, '--', path]);
  return stdout.toString().split('\n').filter(Boolean);
}

function requireWithin(name: LimitName, amount: number): void {
  if (amount > LIMITS[name])
    throw new AgentLintError(`cannot search the history: ${formatMessage(pastLimit(name), String)}`);
}

/** The versions of files that some commits introduce, oldest first, each once. */
export class Versions {
  readonly byCommit = new Map<string, Version[]>();
  readonly commits: number;
  /** The clone is shallow, and ends within these commits. */
  readonly isCut: boolean;
  readonly #positions = new Map<string, number>();
  readonly #blobs: BlobReader;
  #bytes = 0;

  constructor({ repository, revisions, tips = [], isChange }: History, isWanted: (version: Version) => boolean) {
    const most = `--max-count=${LIMITS.historyCommits + 1}`;
    const listing = ['rev-list', '--parents', '--topo-order', '--reverse', most, '--stdin', ...revisions, '--'];
    const lines = runGit(repository, listing, { input: tips.map((id) => `${id}\n`).join('') }).toString();
    const all = lines.split('\n').filter(Boolean);
    requireWithin('historyCommits', all.length);
    const hasParent = (line: string): boolean => line.includes(' ');
    this.isCut = !all.every(hasParent) && isShallow(repository);
    const commits = isChange && this.isCut ? all.filter(hasParent) : all;
    this.commits = commits.length;

    // A change is not blamed for what it merges in. Elsewhere a merge is compared with its first parent.
    const input = commits.map((line) => `${line.split(' ', isChange ? 1 : 2).join(' ')}\n`).join('');
    const diff = ['diff-tree', '--stdin', '-r', '-c', '--root', ...RAW_DIFF];
    // Git holds a commit's whole diff before it prints any, and a few trees can stand for billions of files.
    const env = typeof repository === 'string' ? {} : { GIT_ALLOC_LIMIT: String(LIMITS.historyListBytes) };
    const seen = new Set<string>();
    for (const { commit, mode, id, path } of input ? rawChanges(runGit(repository, diff, { input, env })) : []) {
      if (!mode.startsWith('100') || seen.size === seen.add(`${id} ${path}`).size) continue;
      requireWithin('historyVersions', seen.size);
      if (!isWanted({ path, id })) continue;
      if (!this.#positions.has(id)) this.#positions.set(id, this.#positions.size);
      append(this.byCommit, commit, { path, id });
    }
    this.#blobs = new BlobReader(repository, [...this.#positions.keys()]);
  }

  /** A tree that holds these versions and nothing else. One that cannot be read stops the job. */
  treeOf(versions: readonly Version[], location: readonly string[]): Tree {
    const catalogue = new Catalogue<{ kind: 'file'; id: string }>(LIMITS.ownEntries);
    for (const { path, id } of versions) catalogue.add(path, { kind: 'file', id });
    return {
      location,
      list: (folder) => catalogue.list(folder, () => ''),
      read: ({ path }, offset, length) => {
        try {
          const position = this.#positions.get(catalogue.get(path)?.id ?? '') as number;
          const blob = this.#blobs.read(position, offset + length);
          const bytes = Buffer.from(blob.bytes.subarray(offset, offset + length));
          this.#bytes += bytes.length;
          requireWithin('historyBytes', this.#bytes);
          return { bytes, size: blob.size, executable: false };
        } catch (error) {
          if (error instanceof AgentLintError) throw error;
          throw new AgentLintError(`cannot read an earlier version of ${path}: ${reasonOf(error)}`);
        }
      },
    };
  }
}
