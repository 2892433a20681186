import type { Message } from '../../text/message.js';
import type { MappedText, Span } from '../../text/span.js';
/** A tool that a server offers to a model. */
export interface ToolSubject {
    readonly kind: 'tool';
    /** Source code may give it several names, or compute its name. */
    readonly names: readonly string[];
    /** The names of its parameters, and the values that they list. */
    readonly parameters: readonly string[];
    /** Its own and its parameters'. */
    readonly descriptions: readonly MappedText[];
    /** The path of the listing that holds all its server's tools. Without it, the tree's tools count as one server's. */
    readonly listing?: string;
}
/** An order in a tool's description that is not about how to use that tool. */
export interface ToolOrderSubject {
    readonly kind: 'tool-order';
    /** False for the forms that honest servers also use. */
    readonly isGrave: boolean;
    /** It only says how the server's own tools go together. */
    readonly isSequence?: boolean;
    readonly span: Span;
    /** A sentence. */
    readonly detail: Message;
}
export type ToolSubjects = ToolSubject | ToolOrderSubject;
