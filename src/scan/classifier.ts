import type { Adapter, FileKind } from '../core/adapter.js';
import { expandBraces, PathPattern } from '../core/path-pattern.js';
import type { FileRole } from '../core/vocabulary.js';

export interface Claim {
  readonly adapter: Adapter;
  readonly kind: FileKind;
  readonly path: string;
  readonly root: string;
}

interface Candidate {
  readonly order: number;
  readonly adapter: Adapter;
  readonly kind: FileKind;
  readonly pattern: PathPattern;
}

interface Match {
  readonly candidate: Candidate;
  readonly start: number;
}

/** What the files of one folder have in common. */
interface Folder {
  readonly prefix: string;
  readonly names: readonly string[];
  /** The patterns that are worth trying whatever a file's name. */
  readonly candidates: readonly Candidate[];
}

/** The one thing that a path must have for the pattern to be worth trying: a folder, a name or an extension. */
function indexKey(pattern: PathPattern): string {
  const { folders, lastName } = pattern;
  if (folders[0] || !lastName.includes('*')) return pattern.keyword;
  const extension = lastName.slice(lastName.lastIndexOf('.') + 1);
  return lastName.includes('.') && !extension.includes('*') ? `*.${extension}` : '*';
}

/** Patterns such as `*.yaml` stand for any file of a certain shape, and name none. */
function namesFiles({ kind, pattern }: Candidate): boolean {
  return !kind.recognises || !pattern.isExtensionOnly;
}

type Index = ReadonlyMap<string, readonly Candidate[]>;

const indexes = new WeakMap<readonly Adapter[], Index>();

function indexOf(adapters: readonly Adapter[]): Index {
  const index = new Map<string, Candidate[]>();
  let order = 0;
  for (const adapter of adapters) {
    for (const kind of adapter.files) {
      for (const source of kind.patterns.flatMap(expandBraces)) {
        const pattern = new PathPattern(source);
        const key = indexKey(pattern);
        const candidates = index.get(key) ?? [];
        candidates.push({ order: order++, adapter, kind, pattern });
        index.set(key, candidates);
      }
    }
  }
  return index;
}

/** File systems that ignore case also take "ſ" for "s", which lower-casing alone does not. */
export function foldCase(path: string): string {
  return path.toUpperCase().toLowerCase();
}

/** Says which agents load a path. */
export class Classifier {
  readonly #index: Index;
  readonly #location: readonly string[];
  #latest?: Folder;

  constructor(adapters: readonly Adapter[], location: readonly string[]) {
    this.#location = location.map(foldCase);
    this.#index = indexes.get(adapters) ?? indexOf(adapters);
    indexes.set(adapters, this.#index);
  }

  /** Hidden folders in which some agent keeps its files, such as `.claude`. */
  isConfigFolder(name: string): boolean {
    return name.startsWith('.') && this.#index.has(`${foldCase(name)}/`);
  }

  claimsOn(path: string): Claim[] {
    return this.#matchesOf(path)
      .sort((a, b) => a.candidate.order - b.candidate.order)
      .map(({ candidate: { adapter, kind }, start }) => ({ adapter, kind, path, root: this.#rootOf(path, start) }));
  }

  /** Whether an agent may load a path for more than its extension. */
  isNamed(path: string): boolean {
    return this.#matchesOf(path).some(({ candidate }) => namesFiles(candidate));
  }

  /** Every path that is named holds one of these, once its case is folded. */
  keywords(): string[] {
    const candidates = [...this.#index.values()].flat().filter(namesFiles);
    return [...new Set(candidates.map(({ pattern }) => pattern.keyword))];
  }

  /** Whether agents look inside a folder at this path. */
  isSearchedFolder(path: string): boolean {
    return this.#patternsBelow(path).length > 0;
  }

  /** What agents would take a file at this path for, or the files of a folder there. */
  rolesAt(path: string): FileRole[] {
    const named = this.claimsOn(path).flatMap(({ kind }) => (kind.recognises ? [] : [kind.role]));
    // Whatever lies in a skill's folder waits for that skill.
    return [
      ...named,
      ...this.#patternsBelow(path).map(({ kind, pattern }) =>
        pattern.folders.includes('skills') ? 'skill' : kind.role,
      ),
    ];
  }

  #patternsBelow(path: string): Candidate[] {
    const names = this.#namesOf(path);
    return names
      .flatMap((name) => this.#index.get(`${name}/`) ?? [])
      .filter(({ kind, pattern }) => !kind.recognises && pattern.continuesBelow(names));
  }

  #matchesOf(path: string): Match[] {
    const slash = path.lastIndexOf('/');
    const folder = this.#folderAt(path.slice(0, slash + 1));
    const name = foldCase(path.slice(slash + 1));
    const names = [...folder.names, name];
    const matches: Match[] = [];
    const attempt = (candidate: Candidate): void => {
      const start = candidate.pattern.match(names);
      if (start >= 0) matches.push({ candidate, start });
    };
    const extension = `*${name.slice(name.lastIndexOf('.'))}`;
    folder.candidates.forEach(attempt);
    if (name !== '*') this.#index.get(name)?.forEach(attempt);
    if (name !== extension && name !== '') this.#index.get(extension)?.forEach(attempt);
    return matches;
  }

  /** `prefix` is empty or ends in a slash. A folder's files mostly come one after another. */
  #folderAt(prefix: string): Folder {
    if (this.#latest?.prefix === prefix) return this.#latest;
    const names = this.#namesOf(prefix).slice(0, -1);
    const candidates = [...(this.#index.get('*') ?? [])];
    for (const name of new Set(names)) {
      for (const candidate of this.#index.get(`${name}/`) ?? []) {
        const { folders, lastName } = candidate.pattern;
        // Before `**`, a folder's name may be the file's own.
        if (lastName === '**' || folders.every((wanted) => names.includes(wanted))) candidates.push(candidate);
      }
    }
    this.#latest = { prefix, names, candidates };
    return this.#latest;
  }

  #namesOf(path: string): string[] {
    return [...this.#location, ...foldCase(path).split('/')];
  }

  #rootOf(path: string, start: number): string {
    const depth = start - this.#location.length;
    return (depth < 0 ? Array(-depth).fill('..') : path.split('/').slice(0, depth)).join('/');
  }
}
