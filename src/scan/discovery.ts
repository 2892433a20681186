import type { Place } from '../core/home.js';
import { LIMITS } from '../core/limits.js';
import type { Repository, Resolution } from '../core/repository.js';
import type { Entry } from '../core/tree.js';
import { isUnder, joinPath, nameOf } from '../text/paths.js';
import type { Claim, Classifier } from './classifier.js';

export interface Scope {
  /** The files and folders to scan; the whole tree by default. What they reach is read wherever it lies. */
  readonly paths?: readonly string[];
  /** Some of `paths`, which are also classified as if a link at another path led to them. */
  readonly aliases?: readonly Place[];
  /** Leaves an entry out of the walk. It is still read if an agent file reaches it. */
  readonly excludes?: (entry: Entry) => boolean;
}

export interface Discovery {
  /** Every entry in scope, folders included. */
  readonly entries: readonly Entry[];
  /** Claims on files that links lead to, by the file's real path. */
  readonly linked: ReadonlyMap<string, { readonly entry: Entry; readonly claims: Claim[] }>;
  /** Links that an agent would follow and that lead nowhere inside the tree. */
  readonly deadEnds: readonly {
    readonly link: Entry;
    readonly seenAs: string;
    readonly status: Resolution['status'];
  }[];
  /** Links out of the tree that no agent follows. */
  readonly otherLinksOut: readonly Entry[];
  /** Folder links whose contents were cut short by the limit. */
  readonly unfollowed: readonly Entry[];
  readonly excluded: readonly Entry[];
}

function startingEntries(repository: Repository, paths: readonly string[] | undefined): readonly Entry[] {
  if (!paths || paths.includes('')) return repository.list('');
  const wanted = new Set(paths);
  const hasWantedAncestor = (path: string): boolean =>
    path.split('/').some((_, i, names) => i > 0 && wanted.has(names.slice(0, i).join('/')));
  // In the order of a whole walk, since a file's steps start at whichever file reaches it first.
  const ordered = [...wanted].map((path) => path.replaceAll('/', '\0')).sort();
  return ordered
    .map((key) => key.replaceAll('\0', '/'))
    .flatMap((path) => (hasWantedAncestor(path) ? [] : (repository.entryAt(path) ?? [])));
}

export function discover(repository: Repository, classifier: Classifier, scope: Scope): Discovery {
  const entries: Entry[] = [];
  const excluded: Entry[] = [];
  const pending = [...startingEntries(repository, scope.paths)].reverse();
  for (let entry = pending.pop(); entry; entry = pending.pop()) {
    if (scope.excludes?.(entry)) {
      excluded.push(entry);
      continue;
    }
    entries.push(entry);
    if (entry.kind !== 'folder' || nameOf(entry.path) === '.git') continue;
    for (const child of repository.list(entry.path).toReversed()) pending.push(child);
  }
  return { entries, excluded, ...followLinks(repository, classifier, entries, scope.aliases) };
}

/** A file behind a link is classified by the link's path, and read and reported at its own. */
function followLinks(
  repository: Repository,
  classifier: Classifier,
  entries: readonly Entry[],
  aliases: readonly Place[] = [],
): Omit<Discovery, 'entries' | 'excluded'> {
  const linked = new Map<string, { entry: Entry; claims: Claim[] }>();
  const deadEnds = new Map<string, Discovery['deadEnds'][number]>();
  const otherLinksOut = new Set<Entry>();
  const unfollowed = new Set<Entry>();
  const isLoaded = (path: string): boolean =>
    classifier.isSearchedFolder(path) || classifier.claimsOn(path).some((claim) => !claim.kind.recognises);

  const links = entries.filter((entry) => entry.kind === 'link');
  // Links that agents follow go first, so that a thicket of others cannot use up the limit.
  const ordered = [...links.filter((link) => isLoaded(link.path)), ...links.filter((link) => !isLoaded(link.path))];
  let budget: number = LIMITS.entriesBehindLinks;

  const visit = (entry: Entry, seenAs: string, start: Entry, through: readonly string[]): void => {
    if (budget-- <= 0) {
      unfollowed.add(start);
      return;
    }
    const resolution: Resolution = entry.kind === 'link' ? repository.resolve(entry.path) : { status: 'found', entry };
    if (resolution.status !== 'found') {
      const link = resolution.status === 'submodule' ? (resolution.link as Entry) : entry;
      if (isLoaded(seenAs)) deadEnds.set(entry.path, { link, seenAs, status: resolution.status });
      else if (resolution.status === 'outside') otherLinksOut.add(entry);
      return;
    }
    const real = resolution.entry;
    if (real.kind === 'submodule' && isLoaded(seenAs))
      deadEnds.set(entry.path, { link: real, seenAs, status: 'submodule' });
    if (real.kind === 'folder') {
      // Any other folder's files are met under their own names, and match the same patterns there.
      const isWorthEntering = entry.kind === 'folder' || (isLoaded(seenAs) && !through.includes(entry.path));
      if (!isWorthEntering || nameOf(seenAs) === '.git') return;
      const next = entry.kind === 'link' ? [...through, entry.path] : through;
      for (const child of repository.list(real.path)) {
        const loopsBack = child.kind === 'link' && next.length > 1 && isUnder(start.path, real.path);
        if (!loopsBack) visit(child, joinPath(seenAs, nameOf(child.path)), start, next);
      }
      return;
    }
    const claims = classifier.claimsOn(seenAs);
    if (claims.length === 0) return;
    const known = linked.get(real.path) ?? { entry: real, claims: [] };
    known.claims.push(...claims);
    linked.set(real.path, known);
  };
  for (const { path, seenAs } of aliases) {
    const entry = repository.entryAt(path);
    if (entry) visit(entry, seenAs, entry, []);
  }
  for (const link of ordered) visit(link, link.path, link, []);
  return { linked, deadEnds: [...deadEnds.values()], otherLinksOut: [...otherLinksOut], unfollowed: [...unfollowed] };
}
