import type { Message } from '../text/message.js';
import type { Span } from '../text/span.js';
/** A place with a few words on its part: one step of a chain, or one line of a combination. */
export interface Step {
    readonly span: Span;
    readonly message: Message;
}
