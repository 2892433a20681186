import type { Tree } from '../../core/tree.js';
import type { GitRepository } from './command.js';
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
export declare const RAW_DIFF: string[];
/** A merge's record has a colon, a mode and an id for each parent. */
export declare function rawChanges(output: Buffer): Iterable<RawChange>;
/** The latest commits, from `from` back, that edit a file of the user's own repository. */
export declare function lastEdits(root: string, path: string, from: string, most: number): string[];
/** The versions of files that some commits introduce, oldest first, each once. */
export declare class Versions {
    #private;
    readonly byCommit: Map<string, Version[]>;
    readonly commits: number;
    /** The clone is shallow, and ends within these commits. */
    readonly isCut: boolean;
    constructor({ repository, revisions, tips, isChange }: History, isWanted: (version: Version) => boolean);
    /** A tree that holds these versions and nothing else. One that cannot be read stops the job. */
    treeOf(versions: readonly Version[], location: readonly string[]): Tree;
}
