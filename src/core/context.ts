import { lazy, whenLoaded } from '../text/lazy.js';
import type { SourceFile } from '../text/source-file.js';
import type { Span } from '../text/span.js';
import type { Agent } from './agent.js';
import type { Budget } from './budget.js';
import type { DataFormat, DataNode } from './data.js';
import type { Home } from './home.js';
import type { Repository } from './repository.js';
import type { Subject, SubjectKind, SubjectOf } from './subject.js';
import type { VendorFacts } from './vendor-facts.js';
import type { FileRole } from './vocabulary.js';

/** What adapters and followers may do. Rules get none of it. */
export interface Context {
  readonly repository: Repository;
  readonly budget: Budget;
  readonly home?: Home;
  /** The facts that all adapters declare. */
  readonly vendors: VendorFacts;
  /** The file that the walk has come to. Work is charged to its share of the budget. */
  readonly path: string;
  /** Whether input without a keyword may be skipped. That must never change a result. */
  readonly prefilter: boolean;
  emit(subject: Subject): void;
  /**
   * Reads a file that an agent reaches, through links inside the tree, and records it as loaded.
   * One that is too large, unreadable or linked outside becomes a gap; one that is missing is only `undefined`.
   * `isUnasked` says that it takes effect without anyone asking, which by default follows from its role.
   */
  load(path: string, role: FileRole, agents: readonly Agent[], isUnasked?: boolean): SourceFile | undefined;
  /**
   * Parses an agent's file, by its extension unless told. A problem becomes a gap, and what was recovered is returned.
   * `isInert` says that nothing in it takes effect unasked, however its syntax is mended.
   */
  parse(file: SourceFile, format?: DataFormat, isInert?: boolean): DataNode | undefined;
  /** What an analysis keeps for the length of a scan: `create` is called once in each, and is the key. */
  state<T>(create: () => T): T;
  /** The role under which a file has been loaded so far. */
  roleOf(path: string): FileRole | undefined;
  /** True the first time in a scan that it is given `key`. */
  once(key: string): boolean;
  /** The same for a place, in far less memory than a key for each would take. */
  onceAt(what: string, place: Span): boolean;
}

/** Derives subjects from subjects: a command's effects, an instruction file's imports, a file's secrets. */
export interface Follower<K extends SubjectKind = SubjectKind> {
  readonly on: K;
  /** False only for a subject from which `follow` is certain to derive nothing. */
  prefilter?(subject: SubjectOf<K>): boolean;
  /** Asynchronous only to load code that most scans do not need. */
  follow(subject: SubjectOf<K>, context: Context): void | Promise<void>;
}

export function defineFollower<K extends SubjectKind>(follower: Follower<K>): Follower {
  return follower as unknown as Follower;
}

/** A follower whose code is loaded when a scan first has a subject for it. It may use what is `onDemand`. */
export function lazyFollower<K extends SubjectKind>(on: K, load: () => Promise<Follower<K>['follow']>): Follower {
  const loaded = lazy(load);
  return defineFollower({
    on,
    async follow(subject, context) {
      const follow = await loaded();
      await whenLoaded(() => follow(subject, context));
    },
  });
}
