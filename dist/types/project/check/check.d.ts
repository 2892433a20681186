import type { ScanResult } from '../../core/result.js';
import type { ScanOptions } from '../scan.js';
export interface CheckOptions extends Pick<ScanOptions, 'policy' | 'failOn' | 'review' | 'onProgress'> {
    /** A folder of the repository; the working folder by default. */
    readonly cwd?: string;
    /** Report only on these files and folders, and on what they lead to. */
    readonly paths?: readonly string[];
    /** Check what is about to be committed, not the files on disk. */
    readonly staged?: boolean;
    /** Report only what has been introduced since this branch, tag or commit, and judge it by the settings there. */
    readonly base?: string;
    /** Check this branch, tag or commit, from git's objects, in place of the files on disk. */
    readonly head?: string;
    /**
     * With `base`: the label by which a maintainer accepts this very change, and whether they have set it. Findings are
     * then reported and do not fail, unless the config names signers.
     */
    readonly label?: {
        readonly name: string;
        readonly isSet: boolean;
    };
    /** With `base`, obey the change's own config, lock and suppression comments. */
    readonly trustHead?: boolean;
    /** The path of a config to obey in place of `.agent-lint.yml`. */
    readonly config?: string;
    /** Use the default settings, and obey no config, lock or suppression comment. */
    readonly untrusted?: boolean;
}
/**
 * Checks your own repository under its config, lock and suppression comments. Paths in the result are relative to the
 * git root. Rejects with an `AgentLintError` when the job cannot be done.
 */
export declare function check(given?: CheckOptions): Promise<ScanResult>;
