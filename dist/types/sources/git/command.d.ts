/**
 * A string is a folder of the user's own repository, read with the variables that git gives a hook.
 * `gitDir` is a bare repository that holds someone else's objects, read without them and within tighter limits.
 */
export type GitRepository = string | {
    readonly gitDir: string;
};
export interface GitCommand {
    readonly args: string[];
    readonly options: {
        readonly cwd: string;
        readonly env: NodeJS.ProcessEnv;
        readonly windowsHide: true;
    };
}
/** How every git process is started: no shell, hook, monitor, replaced object, pager or prompt. */
export declare function gitCommand(repository: GitRepository, args: readonly string[], env?: NodeJS.ProcessEnv, inherited?: NodeJS.ProcessEnv): GitCommand;
