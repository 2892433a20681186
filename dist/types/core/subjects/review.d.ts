import type { Span } from '../../text/span.js';
export declare const VERDICTS: readonly ['hostile', 'suspicious'];
export type Verdict = (typeof VERDICTS)[number];
/** A passage that the user's own model objects to. Only `--review` makes these. */
export interface OpinionSubject {
    readonly kind: 'opinion';
    readonly verdict: Verdict;
    /** Where the model's quotation was found. */
    readonly span: Span;
    readonly model: string;
    /** The model's words, which the scanned text may have steered. */
    readonly reason: string;
}
export type ReviewSubjects = OpinionSubject;
