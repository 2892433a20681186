import type { Message } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import type { Span } from '../../text/span.js';
import type { DataFormat, DataNode } from '../data.js';
import type { Step } from '../step.js';
import type { Entry } from '../tree.js';
import type { FileRole } from '../vocabulary.js';
export declare const PROSE_ROLES: ReadonlySet<FileRole>;
/** Every name in the tree. */
export interface PathSubject {
    readonly kind: 'path';
    readonly entry: Entry;
}
/** Every text file, an agent's or not. A large one comes as several windows. */
export interface TextFileSubject {
    readonly kind: 'text-file';
    readonly file: SourceFile;
}
/** A file that an agent loads or runs, once. */
export interface AgentFileSubject {
    readonly kind: 'agent-file';
    readonly file: SourceFile;
    readonly role: FileRole;
}
/** The paths of all the files that agents load or run, sorted, at the end of a scan. */
export interface LoadedPathsSubject {
    readonly kind: 'loaded-paths';
    readonly paths: readonly string[];
}
/** An agent's parsed configuration file. */
export interface DocumentSubject {
    readonly kind: 'document';
    readonly file: SourceFile;
    readonly format: DataFormat;
    readonly root: DataNode;
}
/** Something that an agent would load and that could not be read in full. */
export interface GapSubject {
    readonly kind: 'gap';
    readonly cause: 'unparseable' | 'too-large' | 'unreadable' | 'link-outside' | 'broken-link' | 'user-import' | 'not-analysed';
    readonly span: Span;
    /** A clause without a full stop, as in "it nests more than 100 levels deep". */
    readonly reason: Message;
    /** Where a link or import leads. */
    readonly target?: string;
    readonly steps?: readonly Step[];
    /** Whether the part that is unread takes effect unasked. By default that follows from how its file is reached. */
    readonly isUnasked?: boolean;
}
/** A gap, once the whole scan has shown when it takes effect. That decides its level, and its cause does not. */
export interface UnreadSubject extends Omit<GapSubject, 'kind' | 'isUnasked'> {
    readonly kind: 'unread';
    readonly isUnasked: boolean;
    /** The file's SHA-256, or what a link holds. */
    readonly digest: string;
    /** The other gaps of the same skill or plugin that wait for a request. */
    readonly related: readonly Step[];
}
export type FileSubjects = PathSubject | TextFileSubject | AgentFileSubject | LoadedPathsSubject | DocumentSubject | GapSubject | UnreadSubject;
