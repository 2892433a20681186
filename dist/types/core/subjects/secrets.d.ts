import type { Message } from '../../text/message.js';
import type { Span } from '../../text/span.js';
/** What a secret is, weighed with where it lies. Each rating has one rule. */
export type SecretRating = 'provider-token' | 'private-key' | 'url-password'
/** No known format, but its name and its place leave no doubt. */
 | 'opaque' | 'doubtful' | 'in-tests'
/** A key pair that was made for a test, or a token that a scanner keeps beside its patterns. */
 | 'sample'
/** Public by design, or good for a test mode only. */
 | 'limited'
/** Not worth a finding, and still not to be printed. */
 | 'unreported';
/** A credential. The reporter masks `value`, and the text of `span`, wherever they would be printed. */
export interface SecretSubject {
    readonly kind: 'secret';
    readonly value: string;
    readonly span: Span;
    readonly rating: SecretRating;
    /** A noun phrase with its article: "a GitHub token, encoded in base64". */
    readonly description: Message;
}
/** The first file met of a saved conversation history or set of checkpoints. */
export interface ConversationSubject {
    readonly kind: 'conversation';
    readonly span: Span;
    /** The folder that holds the history, or the file itself. */
    readonly store: string;
}
export type SecretSubjects = SecretSubject | ConversationSubject;
