import type { Message } from '../../text/message.js';
import type { Span } from '../../text/span.js';
import type { Step } from '../step.js';
export type Flaw = 'shell-injection' | 'code-injection' | 'regex-injection' | 'regex-argument' | 'option-injection' | 'query-injection' | 'slow-regex' | 'xml-entities' | 'unbounded-amount' | 'path-traversal' | 'follows-redirects' | 'path-prefix' | 'path-unresolved' | 'path-clamped' | 'whole-environment' | 'inherited-environment' | 'loose-sample' | 'terminal-decides' | 'backend-name-decides' | 'approval-bypassed' | 'unknown-senders' | 'tls-off' | 'open-server' | 'unconfined-backend' | 'ungated-shell';
/** A flaw in an agent's or MCP server's own code. */
export interface WeaknessSubject {
    readonly kind: 'weakness';
    readonly flaw: Flaw;
    readonly span: Span;
    /** A sentence. */
    readonly detail: Message;
    /** From the source up to `span`. */
    readonly steps?: readonly Step[];
    readonly related?: readonly Step[];
}
/** Code that a skill ships or a command reaches, and that a reviewer cannot read. */
export interface OpaqueCodeSubject {
    readonly kind: 'opaque-code';
    readonly form: 'bytecode' | 'executable' | 'archive' | 'packed';
    readonly span: Span;
    /** A noun phrase, as in "Python bytecode". */
    readonly what: Message;
}
/** A script whose imports are too many to analyse. */
export interface SearchedApplicationSubject {
    readonly kind: 'searched-application';
    readonly span: Span;
}
/** Something that a skill's script does although the skill's own declaration leaves it out. */
export interface UndeclaredAbilitySubject {
    readonly kind: 'undeclared-ability';
    /** The declaration. */
    readonly span: Span;
    /** A clause that starts with a verb, and where the script does it. */
    readonly use: Step;
}
export type CodeSubjects = WeaknessSubject | OpaqueCodeSubject | SearchedApplicationSubject | UndeclaredAbilitySubject;
