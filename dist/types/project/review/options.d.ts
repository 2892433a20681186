export declare const REVIEW_APIS: readonly ['openai', 'anthropic'];
export declare const KEY_VARIABLE = "AGENT_LINT_REVIEW_KEY";
/** A second reading by a language model. Give `url` and `model`, or `command`. */
export interface ReviewOptions {
    /** The base URL of the endpoint, such as `http://localhost:11434/v1`. */
    readonly url?: string;
    /** With `command`, it is only the name that reports give the model. */
    readonly model?: string;
    /** `openai` by default. */
    readonly api?: (typeof REVIEW_APIS)[number];
    /** `AGENT_LINT_REVIEW_KEY` by default. */
    readonly key?: string;
    /** A shell command that takes the prompt on standard input, and answers on standard output. */
    readonly command?: string;
    /** Send nothing, and put the prompts in the result. */
    readonly dryRun?: boolean;
    /** The most tokens to use. */
    readonly budget?: number;
    /** The seconds to wait for one answer. */
    readonly timeout?: number;
    /** How many requests run at once. */
    readonly jobs?: number;
    readonly onProgress?: (done: number, total: number) => void;
}
/** Nothing, unless the user gave at least one of the options. */
export declare function ifAsked(options: ReviewOptions): ReviewOptions | undefined;
