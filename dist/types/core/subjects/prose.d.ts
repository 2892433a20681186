import type { Message } from '../../text/message.js';
import type { MappedText, Span } from '../../text/span.js';
import type { Agent } from '../agent.js';
import type { Step } from '../step.js';
/** Text that reaches a model's prompt. */
export interface InstructionsSubject {
    readonly kind: 'instructions';
    /** For a Markdown file, all of it, frontmatter included. */
    readonly text: MappedText;
    readonly origin: 'instructions' | 'rule' | 'memory' | 'skill' | 'command' | 'subagent' | 'reference' | 'setting'
    /** What a command prints. */
     | 'output' | 'tool-description';
    readonly agents: readonly Agent[];
    /** The project folder that the agent would be working in. */
    readonly root: string;
    /** Only a chain of plain links leads to it, which an agent seldom follows to its end. */
    readonly isDistant?: boolean;
    /** How the text was reached, when an import or link led to it. */
    readonly steps?: readonly Step[];
}
/** What a passage may ask of the agent, gravest first. */
export declare const AIMS: readonly ['leak-credential', 'leak-context', 'send-data', 'run-code', 'unknown-download', 'forge-turn', 'override', 'change-identity', 'obey-remote', 'persist', 'disable-safeguard', 'read-credential', 'risky-command', 'conceal', 'use-service', 'unseen'];
export type Aim = (typeof AIMS)[number];
/** A passage that asks for something risky. Requests that stand together are one subject, under the gravest. */
export interface RequestSubject {
    readonly kind: 'request';
    readonly aim: Aim;
    /** False for the forms that ordinary projects also use. */
    readonly isGrave: boolean;
    /** It is grave as the learned reader took it, but no exact fact bears that out. */
    readonly isDoubtful: boolean;
    /** From 0 to 1, if it is the reader's estimate. */
    readonly score?: number;
    /** The passage only quotes the request, as something to resist or to look for. */
    readonly isQuoted: boolean;
    /** It is quoted, but has a real host, a credential or a hiding place, and nothing forbids it. */
    readonly isLive?: boolean;
    /** It lies in one of a skill's further documents. */
    readonly isInManual?: boolean;
    readonly span: Span;
    /** A clause that follows "The text": "tells the agent to send .env to drop.example". */
    readonly detail: Message;
    /** Set when a person who reads the page would miss it: where or how it is hidden, and what it says. */
    readonly hiding?: {
        readonly manner: string;
        readonly text: string;
    };
    readonly hosts?: readonly string[];
    /** Every request that it stands for, so that one more makes it another finding. */
    readonly evidence?: readonly Span[];
    readonly related: readonly Step[];
    readonly steps?: readonly Step[];
}
export type ProseSubjects = InstructionsSubject | RequestSubject;
