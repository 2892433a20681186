/** The job could not be done (usage, bad config, no such target). The CLI prints the message and exits 2. */
export declare class AgentLintError extends Error {
    readonly name = "AgentLintError";
}
/** One line for any thrown value, without the machine's paths that system errors carry. */
export declare function reasonOf(error: unknown): string;
