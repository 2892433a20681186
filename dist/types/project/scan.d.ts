import type { FailOn, PolicyName, ScanResult } from '../core/result.js';
import type { FetchRules } from '../sources/fetch-rules.js';
import { type OpenedTarget } from '../sources/target.js';
import type { ReviewOptions } from './review/options.js';
export interface ScanOptions {
    /** `strict` by default. */
    readonly policy?: PolicyName;
    /** Overrides the level at which the policy fails. */
    readonly failOn?: FailOn;
    /** The branch, tag or commit to read, for a git URL. */
    readonly ref?: string;
    /** Also look for secrets in every commit of a git URL or of a repository's folder. */
    readonly history?: boolean;
    /** The path of a config to obey. The target's own is never read. */
    readonly config?: string;
    /** Have a language model read the agent files too. They are sent only where this says. */
    readonly review?: ReviewOptions;
    /** Another target, or a version or commit of this one. The result's `changes` start from it. */
    readonly since?: string;
    /** Also fetch and scan the plugins, MCP packages and submodules that the target points to. */
    readonly follow?: boolean;
    /** Each `HOST` or `HOST:PORT` from which `follow` may fetch, even at a private address. */
    readonly followHosts?: readonly string[];
    /** For an address that someone else chose: fetch only a package or a public https URL, and send no git credentials. */
    readonly anonymous?: FetchRules;
    readonly onProgress?: (done: number, total: number) => void;
}
export type NamedTarget = OpenedTarget & {
    readonly name: string;
};
/**
 * Scans a folder, file, glob, archive, git URL or package. Nothing in the target is run, and nothing in it can silence
 * the scan. Rejects with an `AgentLintError` when the job cannot be done.
 */
export declare function scan(target?: string, options?: ScanOptions): Promise<ScanResult>;
