import type { SourceFile } from '../text/source-file.js';
import type { Agent } from './agent.js';
import type { Context } from './context.js';
import type { Repository } from './repository.js';
import type { VendorFacts } from './vendor-facts.js';
import type { FileRole } from './vocabulary.js';

/** One way in which agents come upon a file. */
export interface Sighting {
  /** The path that matched, which differs from the file's when a link leads to it. */
  readonly path: string;
  /** The folder before the part that matched. It is `..` or higher when the scan began inside a config folder. */
  readonly root: string;
  readonly agents: readonly Agent[];
}

export interface AgentFile extends Sighting {
  readonly file: SourceFile;
  readonly role: FileRole;
  readonly sightings: readonly Sighting[];
}

export type Reader = (source: AgentFile, context: Context) => void;

export interface FileKind {
  /**
   * Path endings, matched at any depth and in any letter case. `*` stays within a name, `**` spans folders,
   * and `{a,b}` gives alternatives.
   */
  readonly patterns: readonly string[];
  readonly role: FileRole;
  /** Called once a file. Adapters that share a reader share that call, with all their agents. */
  readonly read: Reader;
  /**
   * For formats known by shape: whether this file is one. It may see every file of its extension, so prefilter.
   * `path` is the one that matched, which differs from the file's when a link leads to it.
   */
  readonly recognises?: (file: SourceFile, repository: Repository, path: string) => boolean;
  /** For the manual: the shape that `recognises` looks for. */
  readonly shape?: string;
}

/** All that is known about one vendor. */
export interface Adapter extends Agent {
  /** For the manual: the vendor's own code, schema or docs that it was checked against, with the version read. */
  readonly source?: string;
  readonly files: readonly FileKind[];
  readonly facts?: Partial<VendorFacts>;
}
