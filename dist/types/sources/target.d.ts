import type { ScannedPackage } from '../core/result.js';
import type { Subject } from '../core/subject.js';
import type { Tree } from '../core/tree.js';
import type { FetchRules } from './fetch-rules.js';
import type { History } from './git/history.js';
export interface OpenedTarget {
    readonly tree: Tree;
    /** What reports call the target, if not what was typed: a URL loses its credentials. */
    readonly name?: string;
    /** The part of the tree that was asked for; all of it by default. */
    readonly paths?: readonly string[];
    readonly commit?: string;
    readonly package?: ScannedPackage;
    readonly notices?: readonly string[];
    /** What the source itself came upon, for the rules to judge. */
    readonly subjects?: readonly Subject[];
    /** Its commits, if they were asked for. */
    readonly history?: History;
    close?(): void;
}
export interface TargetOptions {
    readonly ref?: string;
    readonly history?: boolean;
    /** For an address that the user did not choose. Only a package or a public https URL is then opened. */
    readonly anonymous?: FetchRules;
    /** Whether the caller reads a file of this name as it is, whatever its first bytes pretend. */
    readonly isReadByName?: (path: string) => boolean;
    /** Whether a folder of this name holds a project's settings. */
    readonly isConfigFolder?: (name: string) => boolean;
}
export declare function isRemote(target: string): boolean;
/** A name that exists is taken literally, even if it holds glob characters or reads as `host:path`. */
export declare function openTarget(target: string, options?: TargetOptions): Promise<OpenedTarget>;
