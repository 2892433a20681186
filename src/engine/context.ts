import type { Agent } from '../model/agent.js';
import type { Subject, SubjectKind, SubjectOf } from '../model/subject.js';
import type { FileRole } from '../model/vocabulary.js';
import type { DataFormat, DataNode } from '../syntax/data.js';
import type { SourceFile } from '../text/source-file.js';
import type { Span } from '../text/span.js';
import type { Repository } from './repository.js';

/** What adapters and followers may do. Rules get none of it. */
export interface Context {
  readonly repository: Repository;
  emit(subject: Subject): void;
  /**
   * Reads a file that an agent reaches, through links inside the tree, and records it as loaded.
   * One that is too large, unreadable or linked outside becomes a gap; one that is missing is only `undefined`.
   */
  load(path: string, role: FileRole, agents: readonly Agent[]): SourceFile | undefined;
  /** Parses an agent's file, by its extension unless told. A problem becomes a gap, and what was recovered is returned. */
  parse(file: SourceFile, format?: DataFormat): DataNode | undefined;
  /** Calls `finish` later in the scan. It holds on to `chars` characters of `file` until then, and may only emit. */
  postpone(file: SourceFile, chars: number, finish: () => void): void;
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
  follow(subject: SubjectOf<K>, context: Context): void;
}

export function defineFollower<K extends SubjectKind>(follower: Follower<K>): Follower {
  return follower as unknown as Follower;
}
